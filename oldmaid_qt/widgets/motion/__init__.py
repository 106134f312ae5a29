"""Animation. It only trails the table, and can be dropped at any moment."""
