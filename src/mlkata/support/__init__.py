"""Files, caches, zips and threads. Nothing here knows what a kata is."""
