"""Undo: which actions depend on one, and what the documents become without them."""
