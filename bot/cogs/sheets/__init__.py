"""Sheet handling, written once for every game."""
