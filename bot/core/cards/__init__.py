"""The frame of a card, and its text."""
