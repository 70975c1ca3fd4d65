"""`kata show`: a kata's experiment, run with someone's own code. Nothing here grades."""
