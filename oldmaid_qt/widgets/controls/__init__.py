"""The few kinds of control that every screen is made of."""
