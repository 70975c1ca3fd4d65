"""Decides which checks an answer's results pass. No learner's code runs here."""
