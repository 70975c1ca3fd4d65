"""Grades every answer of a class on secret cases, on all cores."""
