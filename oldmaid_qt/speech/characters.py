"""What sets the characters' voices apart."""

# In the order in which they are given the women's voices, where there are several.
ARE_SHE = ("maid", "fox", "cat", "rabbit", "elephant")
# In semitones from the narrator.
PITCHES = {
    "bear": -6.0,
    "elephant": -4.5,
    "owl": -3.0,
    "dog": -1.5,
    "frog": 1.5,
    "fox": 3.0,
    "maid": 4.5,
    "cat": 6.0,
    "rabbit": 7.5,
}
