"""Genius: The Transgression."""
