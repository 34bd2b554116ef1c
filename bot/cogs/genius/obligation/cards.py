"""Transgressions and degeneration."""

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Box, Button, Card, Field, Form, Saved, Tone, to
from bot.core.cards.text import escape
from bot.core.waiting import ON_GM
from rules.genius.obligation import Degeneration, DegenerationCheck, Deranged, Transgressed, Waived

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
        card = card.but(lines=[*card.lines, f"🔒 {news}"])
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
