"""/transgression, and the cards and buttons of a degeneration check."""

from collections.abc import Sequence

from discord import ButtonStyle
from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.cogs.genius.dice import throws
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.cogs.party import queue_for_gms
from bot.core import waiting
from bot.core.answers import Answer, InPlace
from bot.core.cards import text
from bot.core.cards.card import Box, Button, Card, Field, Form, Saved, Tone, to
from bot.core.cards.symbols import LOCK
from bot.core.cards.text import escape
from bot.core.click import Click
from bot.core.help import Rule, Usage
from bot.core.options import Note, OwnCharacter
from bot.core.plugin import Feature
from bot.core.secret_options import Secret
from bot.core.waiting import ON_GM, Clicker, shown_by
from rules import values
from rules.genius import obligation
from rules.genius.acting import attempt
from rules.genius.acting.attempt import Takes
from rules.genius.obligation import Degeneration, DegenerationCheck, Deranged, Transgressed, Waived
from rules.genius.sheet.genius import Genius

ROLL = "check.roll"
WAIVE = "check.waive"
ASK_LEVEL = "check.ask_level"
SET_LEVEL = "check.set_level"
ASK_DERANGEMENT = "check.ask_name"
SET_DERANGEMENT = "check.set_name"
REOPEN = "check.reopen"


def transgressed(result: Transgressed) -> Card:
    if result.needs_check:
        ruling = f"That calls for a degeneration check of **{result.dice} dice**."
    elif result.died:
        ruling = "The dead owe no check."
    else:
        ruling = "That is above their rating, so it calls for no check."
    return Card(
        title=f"Transgression: level {result.level}",
        who=result.name,
        tone=Tone.WAITING if result.needs_check else Tone.PLAIN,
        lines=[
            text.quote(result.note),
            f"The GM changed it from level {result.changed_from}." if result.changed_from else "",
            f"Obligation is **{result.obligation}**. {ruling}",
        ],
    )


def degeneration(result: Degeneration) -> Card:
    lines = [text.quote(result.note), *throws.thrown(result.throw)]
    if result.sanity is None:
        lines.append(f"Obligation stays at **{result.obligation}**.")
        return Card(title="Degeneration: HOLDS", who=result.name, tone=Tone.GOOD, lines=lines)
    mind = "a derangement, which the GM names" if result.deranged else "no derangement"
    return Card(
        title="Degeneration: FALLS",
        who=result.name,
        tone=Tone.DIRE if result.deranged else Tone.BAD,
        lines=[*lines, f"Obligation {result.obligation} → **{result.obligation - 1}**"],
        fields=[Field(f"The new rating: {mind}", "\n".join(throws.thrown(result.sanity)))],
    )


def waived(result: Waived) -> Card:
    title = f"The GM waives the {result.what}"
    return Card(title=title, who=result.name, lines=[text.quote(result.note)])


def deranged(result: Deranged) -> Card:
    line = f"**{escape(result.derangement)}** goes on the sheet."
    return Card(title="A derangement", who=result.name, tone=Tone.DIRE, lines=[line])


def awaiting_derangement(name: str, check: DegenerationCheck) -> Card:
    return Card(title="A derangement awaits its name", who=name, lines=[text.quote(check.deed)])


def with_next_step(card: Card, check: DegenerationCheck | None) -> Card:
    if check is None:
        return card
    if check.secret:
        news = ON_GM if check.awaits_derangement else "The GM sees it in `/party`."
        card = card.but(lines=[*card.lines, f"{LOCK}{news}"])
    if check.awaits_derangement:
        steps = [
            Button("Name derangement", to(ASK_DERANGEMENT, check), ButtonStyle.primary, for_gm=True)
        ]
    else:
        steps = [
            Button("Roll degeneration", to(ROLL, check), ButtonStyle.primary),
            Button("Change level", to(ASK_LEVEL, check), for_gm=True),
        ]
    return card.but(shows=check.key).with_controls(
        *steps, Button("Waive", to(WAIVE, check), for_gm=True)
    )


def with_check(result: Transgressed | Degeneration, card: Card, saved: Saved) -> Card:
    return with_next_step(card, saved.of(DegenerationCheck))


def level_form(check: DegenerationCheck) -> Form:
    hint = "From 1 (the worst) to 10 (the mildest)."
    box = Box("level", "Level", str(check.level), hint=hint, required=True)
    return Form("Change the level", to(SET_LEVEL, check), [box])


def derangement_form(check: DegenerationCheck) -> Form:
    box = Box("derangement", "Derangement", required=True)
    return Form("Name the derangement", to(SET_DERANGEMENT, check), [box])


def pending_line(check: DegenerationCheck) -> str:
    what = "A derangement" if check.awaits_derangement else f"A level {check.level} check"
    return f"{what}: {escape(check.deed)}" if check.deed else what


def reopen_button(check: DegenerationCheck) -> Button:
    return Button("Pending check", to(REOPEN, check), ButtonStyle.primary)


class ObligationCommands(Cog):
    @TABLES.command()
    async def transgression(
        self,
        table: GeniusTable,
        level: Range[int, 1, 10],
        deed: Note | None = None,
        character: OwnCharacter | None = None,
        secret: Secret = False,
    ) -> Answer:
        """Record a transgression against Obligation, and offer its degeneration check

        Args:
            level: From 1 (the worst) to 10 (the mildest)
            deed: What they did
            character: Who did it (default: your current character)
            secret: Only the player and the GM see it, and what comes of it
        """
        genius = await table.character(character)
        attempt.check_able(as_actor(table, genius), Takes.NOTHING)
        record = obligation.transgress(genius, level, deed or "", table.house_rules, secret=secret)
        shown = await table.apply([record])
        if secret and not record.changed:
            await queue_for_gms(table, genius, "secret transgression")
        return shown

    @TABLES.control(ROLL)
    async def roll(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        [card] = await table.apply(
            obligation.degenerate(check, genius, table.house_rules, table.dice)
        )
        if check.secret and not await table.documents.get(DegenerationCheck, check.id):
            await queue_for_gms(table, genius, "secret transgression")
        return InPlace(card)

    @TABLES.control(WAIVE, gm=True)
    async def waive(self, table: GeniusTable, click: Click) -> Answer:
        return await waiting.cancel(table, DegenerationCheck, click)

    @TABLES.control(ASK_LEVEL, gm=True, write=False)
    async def ask_level(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click)
        return level_form(check)

    @TABLES.control(SET_LEVEL, gm=True)
    async def set_level(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        level = values.number(click.typed["level"], "The level")
        updates = obligation.rejudge(check, genius, level, table.house_rules)
        return InPlace(*await table.apply(updates))

    @TABLES.control(ASK_DERANGEMENT, gm=True, write=False)
    async def ask_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click)
        return derangement_form(check)

    @TABLES.control(SET_DERANGEMENT, gm=True)
    async def set_derangement(self, table: GeniusTable, click: Click) -> Answer:
        check, [genius] = await waiting.clicked(table, DegenerationCheck, click)
        return await table.apply(obligation.derange(check, genius, click.typed["derangement"]))

    @TABLES.control(REOPEN, write=False)
    async def reopen(self, table: GeniusTable, click: Click) -> Answer:
        check, _ = await waiting.clicked(table, DegenerationCheck, click, Clicker.INVOLVED)
        return await waiting.card(table, check)


def live_card(check: DegenerationCheck, cast: Sequence[Genius], table: GeniusTable) -> Card:
    [genius] = cast
    if check.awaits_derangement:
        card = awaiting_derangement(genius.public_name, check)
    else:
        card = transgressed(obligation.describe(check, genius, table.house_rules))
    return with_next_step(card, check)


RULES = (
    Rule(
        name="Obligation and degeneration",
        text=(
            "Obligation is a genius's morality, and a transgression is a deed that goes "
            "against it. If its level is at or below your Obligation, you roll a degeneration "
            "check, without Willpower.\n"
            "If that fails, you lose a dot of Obligation and roll your new rating. If that "
            "fails too, you gain a derangement."
        ),
        commands=["transgression"],
        rulings=[
            (
                "The check waits until the player or the GM rolls it. Until then, the GM can "
                "change its level or waive it."
            ),
        ],
        defaults=[
            "The check has as many dice as one for Morality at that level.",
        ],
        settings=["degeneration_dice"],
        words=(
            "morality, humanity, integrity, derangement, insanity, sanity, lower obligation, "
            "alignment"
        ),
    ),
)

USAGE = (
    Usage(
        "transgression",
        ["/transgression level:7 deed:Stole the centrifuge"],
        words=(
            "sin, crime, murder, i killed someone, breaking point, torture, evil, immoral, "
            "atrocity, guilt, cruel, did something bad"
        ),
    ),
)


FEATURE = Feature(
    cogs=[ObligationCommands],
    documents=[DegenerationCheck],
    cards=[transgressed, degeneration, waived, deranged],
    next_steps=[with_check],
    waits=[shown_by(live_card)],
    rules=RULES,
    usage=USAGE,
)
