"""Cards for Genius: The Transgression."""
