"""Qt item models, which hold rows of plain data."""
