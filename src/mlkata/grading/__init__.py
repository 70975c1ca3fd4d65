"""From an answer to its verdict, in three steps: run, judge and explain. `grader` leads."""
