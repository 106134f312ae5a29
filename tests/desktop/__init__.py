"""Tests that play the installed game in a real window, on a private desktop."""
