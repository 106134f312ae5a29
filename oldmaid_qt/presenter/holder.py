"""Who plays a phone's seat."""

from enum import Enum, auto


class Holder(Enum):
    PHONE = auto()
    SCREEN = auto()
    COMPUTER = auto()
