"""The screens for grown-ups: people, settings, voices and phones."""
