"""The one way through: rights, one transaction, the history, one reply path, one error path."""
