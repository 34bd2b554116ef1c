"""The cast of the Micronauts tests, and a way to find the board."""

from tests.bot.table import Said, components, text_of

BRAKK = "grit 1, strength D10, duel D8, agility D6, endurance D8, armour D6, technical D10"
# Sizes that nobody else has, so that a leak can be searched for.
WARDEN = "grit 9, strength D14, duel D16, endurance D18"


def board(server):
    """The one board in the channel, or None."""
    found = [
        message
        for message in server.channel.history(viewer=server.other.actor)
        if any(part.get("label") == "Round" for part in components(message))
    ]
    assert len(found) <= 1
    return _Board(found[0]) if found else None


class _Board(Said):
    def __init__(self, message):
        self.message = message

    @property
    def messages(self):
        return [self.message]


def seen_by(server, person):
    return "\n".join(map(text_of, server.channel.history(viewer=person.actor)))


def spaced(text):
    """Cards hold short clauses together with no-break spaces."""
    return text.replace("\N{NO-BREAK SPACE}", " ")
