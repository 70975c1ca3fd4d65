"""Learn machine learning by writing it."""

__version__ = "0.2.0"
