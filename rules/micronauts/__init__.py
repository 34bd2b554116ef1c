"""The Micronauts RPG: battle scenes, duels and threat."""
