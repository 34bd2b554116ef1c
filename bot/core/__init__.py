"""The one way through: table, reply, errors, the frame of a card, workers. It knows no game."""
