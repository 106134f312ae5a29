"""What is said of reaching this computer from a phone."""

from __future__ import annotations

import sys

from oldmaid_qt.language.phrases import Language, Phrase, Text, fill, joined, translate
from oldmaid_qt.phones.network import Place

ADVICE_AFTER_MS = 45_000
#: Advice, when no phone has connected. Use the names that Windows has in your language.
_ON_WINDOWS = translate(
    "Phones",
    "In Windows' Settings, make this Wi-Fi a Private network. "
    "Then open Allow an app through Windows Firewall, and check this game or Python.",
)
#: A button, where a phone is to connect.
CANNOT_CONNECT = translate("Phones", "My Phone Cannot Connect")
#: A button: the computer has several addresses, and a phone may reach only one.
ANOTHER_ADDRESS = translate("Phones", "Another Address")
ADVICE = joined(
    [
        #: Advice, when no phone has connected.
        translate("Phones", "Put the phone and this computer on the same Wi-Fi."),
        #: Advice, when no phone has connected.
        translate("Phones", "Do not use a guest network, since it keeps devices apart."),
        #: Advice, when no phone has connected. "This game" is the program.
        translate("Phones", "Allow this game through the computer's firewall."),
        _ON_WINDOWS if sys.platform == "win32" else None,
        #: Advice, when no phone has connected. "Another Address" is a button.
        translate("Phones", "If there is a button for Another Address, try it and scan again."),
    ],
    "\n",
)


def cannot_listen(wanted: Place | None) -> Phrase:
    if wanted:
        #: {address} is like 192.168.1.20:8642.
        message = translate(
            "Phones", "Phones cannot connect to {address}. It is in use, or not this computer's."
        )
        return fill(message, address=spelled(wanted))
    #: On the Phones screen.
    return translate(
        "Phones", "This computer is not on a home network. Connect it to your Wi-Fi, and try again."
    )


def spelled(place: Place, code: str = "") -> Phrase:
    def text(language: Language) -> Text:
        #: Said between the numbers of an address, as in 192.168.1.20.
        dot = translate("Phones", "dot")(language).spoken
        #: Said before the last number of an address, for the sign ":".
        colon = translate("Phones", "colon")(language).spoken
        spoken = str(place).replace(".", f", {dot} ").replace(":", f", {colon} ")
        if code:
            #: Said in an address, for the sign "/".
            slash = translate("Phones", "slash")(language).spoken
            spoken += f", {slash} {' '.join(code)}"
        return Text(_from_the_left(f"{place}/{code}".removesuffix("/"), language), spoken)

    return text


def digits_of(code: str) -> Phrase:
    digits = " ".join(code)
    return lambda language: Text(_from_the_left(digits, language), digits)


def _from_the_left(signs: str, language: Language) -> str:
    return f"\u2066{signs}\u2069" if language.is_right_to_left else signs
