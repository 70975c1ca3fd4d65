"""Grading on a platform: what a bundle runs there, and how secret cases stay secret."""
