"""The voice process. Nothing here imports Qt, so that it starts quickly."""
