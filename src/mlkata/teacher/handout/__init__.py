"""Assignments: a workspace with no solutions in it, and the bundles that grade it."""
