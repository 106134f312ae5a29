"""A seat's view, turned into phrases that any language can say."""
