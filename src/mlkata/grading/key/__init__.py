"""A key is everything about a kata that is slow to compute or would reveal a solution, as data."""
