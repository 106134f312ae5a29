"""The screens that come before a deal."""
