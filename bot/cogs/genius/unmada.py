"""The unmada check: calling for one, and its cards and buttons."""

from collections.abc import Sequence
from typing import Literal

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.genius.dice import throws
from bot.cogs.genius.table import TABLES, GeniusTable, one_in_scene
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards.card import Button, Card, Saved, Tone, to
from bot.core.cards.text import escape, labelled
from bot.core.click import Click
from bot.core.help import Rule
from bot.core.plugin import Feature
from bot.core.waiting import Clicker, shown_by
from rules.genius import unmada
from rules.genius.sheet.genius import Genius
from rules.genius.unmada import Called, Checked, Drawn, Ruled, UnmadaCheck

ROLL = "unmada.roll"
RULE = "unmada.rule"
REOPEN = "unmada.reopen"


def with_tally(card: Card, drawn: int, safe: int) -> Card:
    tally = labelled("Drawn this scene", f"{drawn}, where {safe} is safe")
    return card.but(lines=[*card.lines, tally])


def called(result: Called) -> Card:
    return Card(
        title="An unmada check is due",
        who=result.name,
        tone=Tone.WAITING,
        lines=[
            f"{escape(result.cause)}.",
            labelled("Pool", throws.arithmetic(result.pool)),
            f"Causing one is a level {unmada.TRANSGRESSION} transgression.",
            "*The traits in this pool are a house rule, not the book's word.*",
        ],
    )


def checked(result: Checked) -> Card:
    throw = result.throw
    return Card(
        title=f"Unmada check: {throws.verdict(throw)}",
        who=result.name,
        tone=throws.TONES[throw.outcome],
        lines=[*throws.thrown(throw), "" if throw.successes else "The GM says what comes of it."],
    )


def ruled(result: Ruled) -> Card:
    if result.unmada:
        return Card(title="Now unmada", who=result.name, tone=Tone.DIRE)
    return Card(title="The GM lets the unmada check pass", who=result.name)


def with_next_step(card: Card, check: UnmadaCheck | None) -> Card:
    if check is None:
        return card
    roll = Button("Roll unmada check", to(ROLL, check), ButtonStyle.primary)
    return card.but(shows=check.key).with_controls(
        *([] if check.throw else [roll]),
        Button("Mark unmada", to(RULE, check, "unmada"), ButtonStyle.danger, for_gm=True),
        Button("Let it pass", to(RULE, check), for_gm=True),
    )


def with_check(result: Called | Checked, card: Card, saved: Saved) -> Card:
    return with_next_step(card, saved.of(UnmadaCheck))


def pending_line(check: UnmadaCheck) -> str:
    return f"{'A failed' if check.throw else 'An'} unmada check: {escape(check.cause)}"


def reopen_button(check: UnmadaCheck) -> Button:
    return Button("Pending unmada check", to(REOPEN, check), ButtonStyle.primary)


async def is_safe(table: GeniusTable, genius: Genius, amount: int) -> bool:
    drawn = await one_in_scene(table, Drawn, character=genius.id)
    _, check = unmada.take_in(genius, drawn, amount, table.house_rules)
    return check is None


async def take_in(table: GeniusTable, genius: Genius, amount: int, card: Card) -> list[Card]:
    """Count Mania toward the scene's safe draw. Returns the move's card, and any that follow."""
    drawn = await one_in_scene(table, Drawn, character=genius.id)
    drawn, check = unmada.take_in(genius, drawn, amount, table.house_rules)
    await table.save(drawn)
    if check:
        return [card, *await table.apply(unmada.call_for(check, genius, table.house_rules))]
    if genius.hidden and card.private is False:
        return [card]
    return [with_tally(card, drawn.amount, genius.sheet.turn_limit(table.house_rules))]


class UnmadaControls(Cog):
    @TABLES.control(ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, UnmadaCheck, click, Clicker.INVOLVED)
        return InPlace(
            *await table.apply(unmada.roll(check, genius, table.house_rules, table.dice))
        )

    @TABLES.control(RULE, gm=True)
    async def rule(
        self, table: GeniusTable, click: Click, verdict: Literal["unmada", ""]
    ) -> Answer:
        if not verdict:
            return await waiting.cancel(table, UnmadaCheck, click)
        check, [genius] = await waiting.clicked(table, UnmadaCheck, click)
        return InPlace(*await table.apply(unmada.make_unmada(check, genius)))

    @TABLES.control(REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, UnmadaCheck, click, Clicker.INVOLVED)
        return await waiting.card(table, check)


def live_card(check: UnmadaCheck, cast: Sequence[Genius], table: GeniusTable) -> Card:
    card = table.plugins.card_for(unmada.describe(check, cast[0], table.house_rules))
    return with_next_step(card, check)


RULES = (
    Rule(
        name="Unmada checks",
        text=(
            "An unmada check is a roll to avoid unmada, the madness of geniuses. You make one "
            "when you rant, or draw too much Mania. Causing one is a level 8 transgression."
        ),
        commands=["capacitor draw", "mania gain"],
        rulings=[
            "Wound penalties do not apply to the check.",
        ],
        defaults=[
            "You roll Inspiration.",
            (
                "A failed check changes nothing by itself. The GM has a button that marks the "
                "genius as unmada."
            ),
        ],
        settings=["unmada_pool"],
        words="madness, go mad, crazy, illuminated, insane, delusion, lose my mind",
    ),
)


FEATURE = Feature(
    cogs=[UnmadaControls],
    documents=[Drawn, UnmadaCheck],
    cards=[called, checked, ruled],
    next_steps=[with_check],
    waits=[shown_by(live_card)],
    rules=RULES,
)
