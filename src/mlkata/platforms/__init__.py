"""One module for each platform, with its result format and what a bundle runs there."""
