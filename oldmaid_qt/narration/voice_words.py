"""What a grown-up is told about natural voices."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.narration.settings_words import percent as percent

#: Above the voices that can be downloaded.
CHOOSE = translate("NaturalVoice", "A natural voice sounds like a person, and is easier to follow.")
#: Above any other voices that can be downloaded.
HAVE_ONE = translate("NaturalVoice", "You have a natural voice already. You can add another.")
#: A notice. A sentence about where to add another voice follows.
TOO_SLOW = translate("NaturalVoice", "This natural voice is too slow for this computer.")
#: A button that turns down a download.
NOT_NOW = translate("NaturalVoice", "Not Now")
#: In place of the list of voices.
NONE_YET = translate("NaturalVoice", "There is no natural voice for this language yet.")
#: A button. {name} is like "Kokoro".
GET = translate("NaturalVoice", "Download {name}")
#: "Downloading Kokoro: 25%. You can play meanwhile."
DOWNLOADING = translate("NaturalVoice", "Downloading {name}: {percent}%. You can play meanwhile.")
#: Piper is a program's name.
INSTALLING = translate(
    "NaturalVoice", "Installing Piper, which speaks the voice. You can play meanwhile."
)
#: After Cancel.
STOPPED = translate(
    "NaturalVoice", "Stopped. If you try again, a download goes on from where it was."
)
#: After a voice has been added.
READY = translate("NaturalVoice", "The new voice is ready.")
#: After a download that did not work.
OFFLINE = translate(
    "NaturalVoice",
    "The voices cannot be reached. Check the internet, and try again. You can still play.",
)
#: After a download that did not work.
DAMAGED = translate(
    "NaturalVoice", "The download was damaged, so it was not kept. Please try again."
)
#: After a voice could not be stored.
NO_ROOM = translate("NaturalVoice", "The voice could not be saved. The disk may be full.")
#: Piper is a program's name.
NO_LIBRARY = translate("NaturalVoice", "Piper could not be installed. You can still play.")
#: Piper and Python are programs' names.
PIPER_IS_GONE = translate(
    "NaturalVoice",
    "Your natural voice is still here, but Piper, which speaks it, must be installed again. "
    "That happens when Python changes.",
)
#: Follows a sentence about a voice. It names a button and a screen.
WHERE_TO_ADD = translate(
    "NaturalVoice", "A grown-up can choose Add a Natural Voice, under Voice and sound."
)
#: A button. Piper is a program's name.
INSTALL = translate("NaturalVoice", "Install Piper")
#: Leave the two file endings as they are.
NOT_A_VOICE = translate(
    "NaturalVoice",
    "That is not a Piper voice. Choose an .onnx file that has its .onnx.json file beside it.",
)
#: A button that stops a download.
CANCEL = translate("NaturalVoice", "Cancel")
#: A button, after something did not work.
TRY_AGAIN = translate("Phones", "Try Again")
#: The button that ends a task.
DONE = translate("Family", "Done")


def no_build(python_with_one: tuple[int, int] | None = None) -> Phrase:
    if python_with_one is None:
        #: Piper is a program's name.
        return translate(
            "NaturalVoice", "Natural voices need Piper, which cannot be installed on this computer."
        )
    #: Piper and Python are programs' names. {version} is like "3.14".
    message = translate(
        "NaturalVoice",
        "Natural voices need Piper, which does not work with so new a Python. "
        "It works with Python {version}.",
    )
    return fill(message, version="{}.{}".format(*python_with_one))


def hard_to_understand(language: Phrase) -> Phrase:
    #: A notice, where no better voice can be had. {language} is like "Français".
    message = translate(
        "NaturalVoice", "This computer's voice is hard to understand in this language: {language}."
    )
    return fill(message, language=language)


def size(megabytes: int) -> Phrase:
    #: Under the Install Piper button.
    return fill(translate("NaturalVoice", "{size} MB from the internet."), size=megabytes)


#: A license: free for anyone to use.
PUBLIC_DOMAIN = translate("NaturalVoice", "public domain")
#: A voice's license.
WITH_CREDIT = translate("NaturalVoice", "free to use, with credit to its makers")
#: A voice's license, when it is none of the usual ones.
OWN_TERMS = translate("NaturalVoice", "its makers' own terms")
#: A voice's license.
NON_COMMERCIAL = translate("NaturalVoice", "not for commercial use")
#: In place of a license, where the voice's makers name none.
NOT_STATED = translate("NaturalVoice", "not stated")


def about(megabytes: int, terms: Phrase) -> Phrase:
    #: About a voice: "64 MB from the internet. License: public domain."
    message = translate("NaturalVoice", "{size} MB from the internet. License: {license}.")
    return fill(message, size=megabytes, license=terms)
