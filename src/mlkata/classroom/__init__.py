"""`kata grade`: from a class's download to marks, feedback and a report. `regrade` leads.

In: `entries`, `downloads`, `candidates`, `roster`, `corrections`.
Grading: `findings`, `judges`, `judge_process`, `class_grader`, `saved_keys`.
Out: `gradebook`, `record`, `notices`, `sheets`, `feedback`, `class_report`, `publishing`.
"""
