"""The screens of a game: the table, the curtain and the ending."""
