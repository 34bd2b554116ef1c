"""The cast of the Micronauts tests, and ways to read the channel."""

from tests.bot.table import text_of

BRAKK = "grit 1, strength D10, duel D8, agility D6, endurance D8, armour D6, technical D10"
# Sizes that nobody else has, so that a leak can be searched for.
WARDEN = "grit 9, strength D14, duel D16, endurance D18"


def no_board(server):
    return not server.query("SELECT message FROM live_cards WHERE kind = 'board'")


def seen_by(server, person):
    return "\n".join(map(text_of, server.channel.history(viewer=person.actor)))
