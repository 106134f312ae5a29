"""The Windows build under Wine: scripts/test --windows."""
