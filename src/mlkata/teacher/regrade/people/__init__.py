"""Whose work is whose: downloads, rosters, and how the two are joined."""
