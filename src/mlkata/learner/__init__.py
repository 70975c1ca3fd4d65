"""What the learner's commands do, apart from grading."""
