"""Finds the answers in what a learner hands in."""
