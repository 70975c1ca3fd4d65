"""An answer on one example, line by line, for `kata explain`."""
