"""The files and the summary that a regrade writes."""
