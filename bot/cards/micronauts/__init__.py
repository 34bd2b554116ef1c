"""Cards for Micronauts."""
