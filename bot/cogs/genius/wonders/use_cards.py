"""A wonder about to be used, waiting to be accepted, and used."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from discord import ButtonStyle

from bot.cogs.genius.conditions import cards as condition_cards
from bot.cogs.genius.dice import throws
from bot.cogs.genius.wonders import cards
from bot.core.cards import text
from bot.core.cards.card import (
    MENU_SIZE,
    Address,
    Box,
    Button,
    Card,
    Form,
    Menu,
    Option,
    Saved,
    Tone,
    to,
)
from bot.core.cards.text import escape, labelled, signed
from rules import names
from rules.genius.acting.affecting import Befell
from rules.genius.dice import odds
from rules.genius.dice.pools import Outcome
from rules.genius.sheet import possessions
from rules.genius.sheet.genius import Genius, Held
from rules.genius.wonders.aiming import UsePlan
from rules.genius.wonders.consent import Gift, ProposedUse
from rules.genius.wonders.using import Reached, Used

PREPARE = "wonder.prepare"
ASK_USE = "wonder.ask_use"
ASK_MORE = "wonder.ask_more"
USE = "wonder.use"
USE_ON = "wonder.use_on"
ACCEPT = "wonder.accept"
DECLINE = "wonder.decline"
REFUSE = "wonder.refuse"

ACCEPTED = Card(title="Accepted")
"""For when a concealed wonder leaves nothing else to show."""


def menu(holder: Genius, *, with_concealed: bool = False) -> Menu | None:
    """List the wonders that do something, for a sheet or a board."""
    options = [
        Option(label, str(held.wonder.id), held.wonder.about or held.wonder.terms)
        for label, held in possessions.wonders(holder).items()
        if held.wonder.has_effect or (held.wonder.armor and held.wonder.is_off)
        if with_concealed or not held.wonder.concealed
        if not held.wonder.orphan and held.wonder.borrower in {None, holder.id}
    ]
    address = Address(PREPARE, holder.id)
    return Menu("Use a wonder", address, options[:MENU_SIZE]) if options else None


def preview(plan: UsePlan, chances: Mapping[str, float | None]) -> Card:
    """`chances` has each name that can be picked, with its chance if the user may know that."""
    wonder, pool, holder = plan.wonder, plan.own_pool, plan.actor.genius.id
    options = [
        Option(name, name, "" if chance is None else f"{text.percent(chance)} to work")
        for name, chance in chances.items()
    ]
    on_them = Address(USE_ON, holder).carrying(wonder.id, None)
    on_self = on_them.carrying(wonder.id, True)
    price, per_wound = plan.use.price(), plan.actor.rules.healing_mania if wonder.does.heal else 0
    costs = [f"{price} Mania" if price else "", f"{per_wound} Mania a wound" if per_wound else ""]
    return Card(
        title=f"Use {wonder.name}",
        who=plan.actor.genius.name,
        tone=Tone.WAITING,
        lines=[
            labelled("Effect", escape(wonder.terms)),
            labelled("Pool", throws.arithmetic(pool) if pool else ""),
            labelled("Odds", _odds(plan)),
            labelled("Costs", ", and ".join(filter(None, costs))),
        ],
        private=True,
    ).with_controls(
        Menu("On whom", on_them, options[:MENU_SIZE], several=True) if options else None,
        None if wonder.needs_target else Button("Use it", on_self, ButtonStyle.primary),
        Button("More options", Address(ASK_MORE, holder).carrying(wonder.id)),
    )


def form(held: Held, holder: Genius) -> Form:
    wonder = held.wonder
    can_attack = bool(wonder.weapon and holder.derived.turns)
    hint = "Such as int+science wp. Leave it empty for no roll."
    if wonder.pool or can_attack:
        hint = "Such as wp or +2, which adds to its own."
    boxes = [Box("pool", "Pool", hint=hint)]
    if wonder.has_effect or can_attack:
        boxes.insert(0, Box("target", "Target", hint="Such as Tobias, or Thug x3."))
    return Form(f"Use {wonder.name}", Address(USE, holder.id).carrying(wonder.id), boxes)


def proposal(proposed: ProposedUse, cast: Sequence[Genius], _: object) -> Card:
    awaited = names.listing((one.name for one in cast if one.id in proposed.awaited), "and")
    return Card(
        title=f"Wants to use {proposed.what} on {awaited}",
        who=cast[0].name,
        tone=Tone.WAITING,
        lines=[escape(proposed.terms), "Nothing happens until their player or the GM accepts."],
        controls=[
            Button("Accept", Address(ACCEPT, proposed.id), ButtonStyle.primary),
            Button("Decline", Address(DECLINE, proposed.id)),
        ],
    )


def used(result: Used) -> Card:
    throw = result.throw
    verdict = throws.verdict(throw) if throw else result.verdict.upper() or "in use"
    tone = throws.TONES[throw.outcome] if throw else Tone.PLAIN
    if result.is_resisted:
        verdict, tone = "RESISTED", Tone.BAD
    elif not throw and any(one.impact for one in result.reached):
        tone = Tone.GOOD
    penalty = f"{signed(result.penalty)} ({result.why})" if result.penalty and not throw else ""
    return Card(
        title=f"{result.wonder}: {verdict}",
        who=names.capitalised(result.user),
        tone=tone,
        lines=[
            text.quote(result.note),
            f"*{escape(result.about)}*" if result.about else "",
            *(throws.thrown(throw) if throw else _unresisted(result)),
            labelled("Penalty", penalty),
            labelled("Takes time", result.waits),
            *(text.block(*_reached(one)) for one in _alike_together(result.reached)),
            text.changes(result.costs),
        ],
    )


def after_use(result: Used | Befell, card: Card, saved: Saved) -> Card:
    gifts = [one for one in saved if isinstance(one, Gift)]
    for gift in gifts:
        label = "Refuse" if len(gifts) == 1 else f"Refuse: {gift.name}"
        card = card.with_controls(Button(label, to(REFUSE, gift)))
    if isinstance(result, Used) and result.emptied:
        holder = result.audience.characters[0]
        reload = Address(cards.RELOAD, holder).carrying(result.emptied)
        return card.with_controls(Button("Reload", reload))
    return card


def _odds(plan: UsePlan) -> str:
    if plan.own_pool is None:
        return ""
    chances = odds.outcomes(plan.own_pool)
    chance = text.percent(chances[Outcome.SUCCESS] + chances[Outcome.EXCEPTIONAL])
    return f"{chance} to succeed" + (", before any resistance" if plan.wonder.against else "")


def _unresisted(result: Used) -> list[str]:
    pool = result.unresisted
    return [labelled("Pool", f"{throws.arithmetic(pool)}, less their resistance")] if pool else []


def _alike_together(reached: Sequence[Reached]) -> Iterator[Reached]:
    for one, alike in groupby(reached, key=lambda one: one.called("")):
        all_ = [member.name for member in alike]
        yield one.called(f"Each of {names.listing(all_, 'and')}" if all_[1:] else all_[0])


def _reached(one: Reached) -> Iterator[str]:
    if one.impact:
        yield from condition_cards.impact_lines(one.impact)
    else:
        yield f"**{escape(one.name)}** {'resists' if one.resisted else 'is its target'}."
    if resistance := one.resistance:
        rolled = f"{throws.faces(resistance)} ({throws.arithmetic(resistance.pool)})"
        yield labelled("Resistance", rolled)
