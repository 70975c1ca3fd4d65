"""The code that starts, watches and ends workers."""
