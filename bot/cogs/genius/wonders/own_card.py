"""One wonder's card: all that its holder may know, and what they usually do with it."""

from collections.abc import Iterator, Mapping, Sequence

from discord import ButtonStyle

from bot.cogs.genius.wonders import cards, effect_cards, figures, use_cards
from bot.core.cards.card import MENU_SIZE, Address, Button, Card, Menu, Option
from bot.core.cards.text import escape, labelled, signed
from rules.character import Listed
from rules.genius.acting import timers, wonder_use
from rules.genius.sheet.genius import Genius, Held
from rules.genius.sheet.items import UNNAMED_FAULT
from rules.genius.sheet.wonder import Embodiment, Hands
from rules.genius.wonders import automaton_sheets

OPEN = "wonder.open"
CARRY = "wonder.carry"
LEND = "wonder.lend"
GIVE_SHEET = "wonder.give_sheet"
END_LOAN = "wonder.end_loan"


def card(
    held: Held, holder: Genius, known: Mapping[int | None, str], others: Sequence[Listed]
) -> Card:
    """`known` has the names that the holder may see, and `others` could borrow it."""
    wonder, is_own = held.wonder, held.owner.id == holder.id
    # A borrower knows what using it shows, and learns the rest by analysis.
    lines = _for_owner(held) if is_own else _for_borrower(held)
    return Card(
        title=wonder.name if wonder.count == 1 else f"{wonder.name} ×{wonder.count}",
        who=holder.name,
        lines=[*lines, *_in_use(held, holder), labelled("It is", _state(held, holder, known))],
        controls=list(_actions(held, holder, others)),
        private=True,
    )


def menu(holder: Genius, wonders: Mapping[str, Held]) -> Menu | None:
    options = [Option(label, str(held.wonder.id)) for label, held in wonders.items()]
    return Menu("Open a wonder", Address(OPEN, holder.id), options[:MENU_SIZE]) if options else None


def _for_owner(held: Held) -> list[str]:
    wonder = held.wonder
    return [
        *figures.of(wonder),
        labelled("Faults", escape("; ".join(wonder.faults))),
        labelled("Made by", escape(wonder.maker)),
    ]


def _for_borrower(held: Held) -> list[str]:
    core = held.wonder.core_modifier
    return [labelled("Core Modifier", signed(core) if core else "")]


def _in_use(held: Held, holder: Genius) -> list[str]:
    wonder, left = held.wonder, wonder_use.uses_left(held)
    uses = "" if left is None else f"{left} of {wonder_use.most_uses(held)}"
    if uses and not wonder_use.may_count(held, holder):
        uses = "some left" if left else "none left"
    dice, why = wonder_use.penalty(held, holder, wonder.loan.hands if wonder.loan else Hands.SELF)
    return [
        *figures.arms(wonder),
        *effect_cards.lines(wonder),
        labelled("Costs", _price(held)),
        labelled("Uses", uses),
        labelled("Takes time", wonder_use.waits(wonder)),
        labelled("Penalty", f"{signed(dice)} ({why})" if dice else ""),
    ]


def _price(held: Held) -> str:
    wonder = held.wonder
    if wonder.costs_each_use and wonder.mania_cost > 0:
        return f"{wonder.mania_cost} Mania a use"
    if wonder_use.most_uses(held) is not None:
        return f"{wonder.price_to_load} Mania to load a use" if wonder.price_to_load else ""
    return f"{wonder.mania_cost} Mania for the scene" if wonder.mania_cost > 0 else ""


def _state(held: Held, holder: Genius, known: Mapping[int | None, str]) -> str:
    wonder, loan = held.wonder, held.wonder.loan
    if held.owner.id != holder.id:
        lender = escape(known.get(held.owner.id, "someone"))
        place = f"borrowed from {lender}, {wonder.as_borrowed().carriage}"
    elif loan and loan.borrower:
        place = f"lent to {escape(known.get(loan.borrower, 'someone'))}"
    elif loan:
        place = f"lent to {escape(wonder_use.user(holder, loan.hands))}"
    elif wonder.automaton:
        place = "a character with its own sheet"
    elif wonder.form is Embodiment.ORDINARY:
        place = wonder.carriage
    else:
        place = "in the body" if wonder.installed else "not installed: see `/wonder install`"
    flags = {
        "**running amok**": held.is_amok,
        "**an orphan**": wonder.orphan,
        "**badly installed**": wonder.botched,
        "**broken**": wonder.is_broken,
        "damaged, at −1": wonder.damage_penalty and not wonder.is_broken,
        "**on**": wonder.is_running,
        "off": wonder.is_off and not wonder.sustains,
        "uncharged": timers.is_uncharged(held),
    }
    states = (state for state, applies in flags.items() if applies)
    return ", ".join(filter(None, [*states, timers.busy(held, holder), place]))


def _actions(held: Held, holder: Genius, others: Sequence[Listed]) -> Iterator[Button | Menu]:
    wonder, is_own = held.wonder, held.owner.id == holder.id
    is_portable = wonder.form is Embodiment.ORDINARY
    at_hand = not (is_own and wonder.borrower) and not wonder.orphan and not held.is_amok
    works = not wonder.is_broken and (is_portable or (wonder.installed and not wonder.botched))
    if at_hand and works:
        yield from _controls(held, holder)
    if at_hand and wonder.damage:
        yield Button("Repair", _to(cards.REPAIR, held, holder))
    if at_hand and is_portable and not (is_own and wonder.loan):
        for how, label in ("worn", "Wear"), ("carried", "Carry"), ("left behind", "Leave behind"):
            if how != wonder.as_borrowed().carriage:
                yield Button(label, _to(CARRY, held, holder, how))
    if wonder.loan:
        yield Button("Take back" if is_own else "Return", _to(END_LOAN, held, holder))
    elif at_hand and works and is_portable and others:
        options = [Option(one.name, str(one.id)) for one in others[:MENU_SIZE]]
        yield Menu("Lend to", _to(LEND, held, holder), options)
    if is_own:
        yield Button("What it does", _to(effect_cards.ASK_EFFECT, held, holder))
    if is_own and UNNAMED_FAULT in wonder.faults:
        yield from cards.fault_buttons(holder, wonder)


def _controls(held: Held, holder: Genius) -> Iterator[Button]:
    """Yield the buttons that work the wonder."""
    yield Button("Use", _to(use_cards.ASK_USE, held, holder), ButtonStyle.primary)
    if held.wonder.is_running:
        yield Button("Switch off", _to(cards.SWITCH_OFF, held, holder, None))
    if held.owner.id == holder.id and automaton_sheets.can_have_one(held.wonder):
        yield Button("Give it a sheet", _to(GIVE_SHEET, held, holder))
    if timers.busy(held, holder):
        yield Button("End the wait", _to(cards.END_WAIT, held, holder), for_gm=True)
    elif timers.is_uncharged(held):
        yield Button("Charge", _to(cards.CHARGE, held, holder))
    if wonder_use.uses_left(held) != wonder_use.most_uses(held):
        yield cards.reload_button(holder, held.wonder)


def _to(action: str, held: Held, holder: Genius, *more: object) -> Address:
    return Address(action, holder.id).carrying(held.wonder.id, *more)
