"""A listener's real output, with its settings and its voice."""

from oldmaid_qt.language import catalogs
from oldmaid_qt.speech.voice_output import VoiceOutput
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.settings import Preferences
from tests.speech.listening import Listener


class Room(Listener):
    def __init__(self, qtbot, folder, natural=None):
        super().__init__(qtbot, natural)
        self.preferences = Preferences(DataFolder(folder), {}, {})
        self.output = VoiceOutput(self.preferences, self.voice)
        self.language = catalogs.load("en")

    def tell(self, phrase):
        """Returns once all of it has been heard."""
        heard = []
        self.output.speak(phrase(self.language), self.language, heard.append)
        self.wait(lambda: heard)
        assert heard == [True]


HEADSET = "Zoë's headset"


def ids_of(voice):
    return [output.id for output in voice.outputs or () if output.name == HEADSET]
