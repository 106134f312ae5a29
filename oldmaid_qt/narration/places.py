"""What the places are called."""

from oldmaid_qt.language.phrases import Phrase, translate

PLACE_NAMES: dict[str, Phrase] = {
    #: A place to play in.
    "kitchen": translate("Playroom", "The kitchen"),
    #: A place to play in.
    "garden": translate("Playroom", "The garden"),
    #: A place to play in.
    "beach": translate("Playroom", "The beach"),
    #: A place to play in.
    "moon": translate("Playroom", "The moon"),
}
