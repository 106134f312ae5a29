"""What the table looks like and how it moves, as marks that the window and a page both draw."""
