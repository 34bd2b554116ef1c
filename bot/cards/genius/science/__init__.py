"""Cards for mad science."""
