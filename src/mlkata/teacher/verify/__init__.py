"""The author's tools: start a kata, and prove it."""
