"""Workers that the operating system keeps from everything but their libraries and one folder."""
