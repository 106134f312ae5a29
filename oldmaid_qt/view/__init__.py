"""One listener's whole table as plain data, and where its parts go. No Qt."""
