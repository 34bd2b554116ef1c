"""A result in, a card out: no decisions and no I/O."""
