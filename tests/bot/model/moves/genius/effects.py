from tests.bot.model.move import Move, Press, Reference
from tests.bot.model.moves.genius.workshop import switching_on


def _effective(state):
    return [(id_, one) for id_, _, one in state.things() if one.get("does")]


def wielders(state):
    return [id_ for id_, _ in _effective(state)]


def effective(draw):
    me = draw.picks["me"]
    return draw.named("effective", lambda state: [one for by, one in _effective(state) if by == me])


def _wounds(state):
    return sum(sum(one["sheet"]["damage"].values()) for one in state.characters.values())


def healing(step):
    """A Mania for each wound that closes, besides any that switches the wonder on."""
    return [switching_on(step)[0] - max(0, _wounds(step.before) - _wounds(step.after))]


PICKS = [effective]
MOVES = [
    Move(
        "/wonder effect {wonder} does:{heal 2|armor rank, str +2|dice -1, wits -1|1 bashing} "
        "lasts:{scene|day|2 turns} character:{me}",
        shows="wonder",
        weight=3,
    ),
    Move(
        "/wonder use {effective} target:{other} character:{me}",
        among=wielders,
        shows="effective other me",
        mania=healing,
        weight=4,
    ),
    Press("wonder.accept", by="other", mania=healing),
    Press("wonder.decline"),
    Press("wonder.refuse", by="other"),
    Press("condition.turn"),
    Press("condition.end"),
]
REFERENCES = [
    Reference("character", "conditions.*.source.owner", "character"),
    Reference("character", "conditions.*.source.payer", "character"),
    Reference("character", "conditions.*.source.wonder", "wonders"),
    Reference("battle", "rows.*.conditions.*.source.owner", "character"),
    Reference("battle", "rows.*.conditions.*.source.wonder", "wonders"),
    Reference("proposed use", "targets.*", "character"),
]
