"""The game on Wayland and PipeWire: scripts/test --wayland."""
