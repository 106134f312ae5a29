"""Runs the real Windows build on Linux, under Wine."""
