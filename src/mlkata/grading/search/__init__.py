"""Finds the line to change, by trying small edits until the answer passes."""
