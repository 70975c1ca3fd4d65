"""`kata grade`: from a class's download to marks, feedback and a report. `steps` leads."""
