"""The ways to play, as a grown-up picks one by its picture."""

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.options.option import Choice

_WORDS = {
    #: How someone plays: the usual way. It stands under a small picture, so keep it short.
    "read": translate("Ways", "Mouse, touch or keys"),
    #: How someone plays: a small child. It stands under a small picture, so keep it short.
    "little": translate("Ways", "Cannot read yet"),
    #: How someone plays, with low vision.
    "large": translate("Ways", "Large print"),
    #: How someone plays who is blind. It stands under a small picture, so keep it short.
    "ear": translate("Ways", "Without seeing"),
    #: How someone plays who has a switch. It stands under a small picture, so keep it short.
    "switch": translate("Ways", "One big button"),
    #: How someone plays, with an eye tracker or a head mouse.
    "gaze": translate("Ways", "Eye gaze"),
}
WAY_CHOICES = {way: Choice(way, words, picture=f"ways/{way}") for way, words in _WORDS.items()}
