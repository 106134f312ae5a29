"""Old Maid for the desktop: large cards, spoken play, any input."""

__version__ = "0.1.0"
