"""Igor on Discord."""
