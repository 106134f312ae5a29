"""The names of the settings that the computer and a phone both have."""

from oldmaid_qt.language.phrases import Phrase, fill, isolated, translate


def percent(value: int) -> Phrase:
    #: "150%"
    return fill(translate("Options", "{number}%"), number=value)


#: A setting.
SIZE = translate("Options", "Size of cards and words")
#: A setting: the theme.
COLORS = translate("Options", "Colors")
#: A setting.
WHO_SPEAKS = translate("Options", "Who speaks")
#: A choice of who speaks.
MY_READER = translate("Options", "My screen reader")
#: A choice of who speaks.
NOBODY_SPEAKS = translate("Options", "Nobody: words on the screen only")
#: A setting: how much the game says.
SENTENCES = translate("Options", "How much the game says")
STYLES = {
    #: How much the game says.
    "little": translate("Options", "For a small child"),
    #: How much the game says.
    "story": translate("Options", "Whole sentences"),
    #: How much the game says.
    "brief": translate("Options", "Brief"),
    #: How much the game says: the shortest, for a braille display.
    "braille": translate("Options", "Braille"),
}


def group_name(group: str) -> Phrase:
    #: The people who are in no named group.
    return isolated(group) if group else translate("Command", "Family")
