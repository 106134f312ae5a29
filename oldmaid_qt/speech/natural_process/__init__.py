"""The process that renders natural voices. Nothing here imports Qt."""
