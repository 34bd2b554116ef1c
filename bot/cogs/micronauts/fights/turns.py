"""The steps of a round, each of which both a command and the board can take."""

from dataclasses import dataclass, field

from discord import Interaction

from bot.cogs.micronauts.fights import cards
from bot.cogs.micronauts.fights.state import note_injury, settle
from bot.cogs.micronauts.table import MicroTable
from bot.core import boards
from bot.core.cards.card import Card, Ping
from bot.core.exchange import reply
from rules import secrecy
from rules.micronauts.fights import rounds
from rules.micronauts.fights.fight import Arena
from rules.micronauts.fights.rounds import DuelRound
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.wounds import wounds


@dataclass(frozen=True)
class News:
    cards: list[Card]
    waiting: list[int] = field(default_factory=list)
    """The players who now have Grit to choose."""

    async def post(self, interaction: Interaction) -> None:
        """Tell it, and bring the board down beneath it."""
        await reply(interaction, *self.cards)
        ping = Ping(self.waiting, "Wounds! Choose how much Grit to spend.")
        await boards.post(interaction, ping if self.waiting else None)


async def play_round(table: MicroTable, arena: Arena) -> News:
    arena, fought = rounds.play(arena, table.dice)
    for result in fought:
        duel = isinstance(result, DuelRound)
        # An entry is filed under one persona, so only a duel or a lone hero's battle is.
        hero = arena.cast[next(iter(result.cast))] if duel or len(result.cast) == 1 else None
        await table.record(
            result.but(audience=secrecy.about(hero)),
        )
        for hurt in result.hurts:
            await note_injury(table, hurt)
    endings = await settle(table, arena)
    public = [table.plugins.card_for(result.for_players()) for result in (*fought, *endings)]
    secret = [one for one in fought if isinstance(one, DuelRound) and one.villain]
    owners = {arena.cast[id_].owner or table.user for id_ in arena.fight.waiting}
    return News([*public, *map(cards.behind_the_screen, secret)], sorted(owners - {table.user}))


async def spend_grit(table: MicroTable, arena: Arena, persona: Persona, grit: int) -> News:
    arena, result = wounds.spend_grit(arena, persona.id, grit)
    await note_injury(table, result.hurt)
    endings = await settle(table, arena, result, about=persona)
    return News([table.plugins.card_for(one.for_players()) for one in (result, *endings)])
