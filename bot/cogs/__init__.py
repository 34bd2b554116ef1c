"""A folder a feature: its commands, cards, help and heavy jobs."""
