"""Secret and blind rolls of any game: who gets which card, and the GM's Peek and Reveal."""

from discord import ButtonStyle

from bot.core.cards.card import Button, Card, Tone, to
from bot.core.click import Click, StaleError
from bot.core.secret_options import RollSecrecy
from bot.core.table import AnyTable
from bot.core.waiting import Wait
from rules.secrecy import GMS
from rules.secret_rolls import Unrevealed

PEEK = "roll.peek"
REVEAL = "roll.reveal"


async def record(table: AnyTable, roll: Unrevealed, secret: RollSecrecy | None) -> list[Card]:
    blind, result = secret == "blind", roll.rolled
    reader = None if blind or table.is_gm else table.user
    own = await table.record(result.but(audience=result.audience.only(reader)))
    kept = await table.save(roll)
    screen = _screen(kept, blind=blind)
    if table.is_gm:
        return [screen if blind else own.with_controls(_reveal_button(kept))]
    # The private card answers the command, since Discord shows a public answer's options to all.
    return [own.but(title="Rolled blind") if blind else own, screen.but(private=False)]


async def clicked(table: AnyTable, click: Click, kind: str) -> Unrevealed:
    roll = await table.documents.at((kind, click.id))
    if not isinstance(roll, Unrevealed) or roll.revision != click.revision:
        raise StaleError
    return roll


async def waits(roll: Unrevealed, table: AnyTable) -> list[Wait]:
    """It need never be revealed, so only an undo brings its card back."""
    return [Wait("roll to reveal", lambda: _screen(roll, blind=False), GMS)]


def _screen(roll: Unrevealed, *, blind: bool) -> Card:
    """Says that there was a roll, and nothing of it."""
    who_knows = "Only the GM" if blind else "Only the GM and the roller"
    return Card(
        title="A blind roll" if blind else "A secret roll",
        who=roll.roller,
        tone=Tone.WAITING,
        lines=[f"{who_knows} can see the result."],
        controls=[Button("Peek", to(PEEK, roll, roll.KIND)), _reveal_button(roll)],
    )


def _reveal_button(roll: Unrevealed) -> Button:
    return Button("Reveal", to(REVEAL, roll, roll.KIND), ButtonStyle.primary)
