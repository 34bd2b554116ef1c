"""Micronauts."""
