"""Decides on what a worker sent back, and names the mistake. No learner code runs here."""
