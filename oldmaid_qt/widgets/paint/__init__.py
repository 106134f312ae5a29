"""Drawing, with no widgets of its own."""
