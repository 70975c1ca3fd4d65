"""Names the mistake behind a failure. Each module is one way to find it."""
