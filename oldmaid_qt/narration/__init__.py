"""A seat's view, turned into sentences in the current language."""
