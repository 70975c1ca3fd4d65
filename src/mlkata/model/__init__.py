"""The data that all other parts share: a course, a workspace, an answer's text and a report."""
