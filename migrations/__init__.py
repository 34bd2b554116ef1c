"""Numbered SQL scripts that take a database from one schema to the next."""
