"""Everyone's marks, with the teacher's corrections and what has changed."""
