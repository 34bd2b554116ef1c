"""The games: pure functions over frozen models."""
