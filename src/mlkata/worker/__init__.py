"""Runs an answer in a process of its own, which never holds an expected value."""
