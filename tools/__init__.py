"""Scripts for the maintainers. None is part of the package."""
