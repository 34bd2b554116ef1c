"""Commands for mad science."""
