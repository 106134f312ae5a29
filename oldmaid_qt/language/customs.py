"""What a catalog says of how its families play."""

from oldmaid_qt.language.phrases import translate

__all__ = ["OWN_VARIANT"]  # Qt's extractor loses a comment that comes straight after an import.

#: Never shown. Which odd card families in your language play with. Write one of these as it is:
#: classic (a queen), joker (a card of its own), old-boy (a jack) or old-king (a king).
OWN_VARIANT = translate("Language", "classic")
