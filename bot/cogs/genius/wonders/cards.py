"""Using wonders, their faults, and Havoc."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.cogs.genius.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Address, Box, Button, Card, Field, Form, Saved, Tone, to
from bot.core.cards.text import escape, signed
from bot.core.waiting import ON_GM
from rules import names
from rules.genius.acting.havoc import Fate, Havoc, Rampage
from rules.genius.acting.wonder_use import NotReadyError
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.inventory import Happened
from rules.genius.sheet.wonder import Wonder
from rules.genius.variables.table import NO_RELOAD
from rules.genius.wonders.damage import StructureChanged

ASK_FAULT = "fault.ask"
NAME_FAULT = "fault.name"
WAIVE_FAULT = "fault.waive"
RELOAD = "wonder.reload"
CHARGE = "wonder.charge"
END_WAIT = "wonder.end_wait"
SWITCH_OFF = "wonder.switch_off"
REPAIR = "wonder.repair"
SHUT_DOWN = "wonder.shut_down"

_AFTERMATH: dict[Fate, str] = {
    "gains a fault": "The GM names it.",
    "runs amok": "It is a violent orphan for the scene, unless {rank} Mania shuts it down.",
    "is orphaned": "That is for good.",
}


def happened(result: Happened) -> Card:
    lines = [f"{escape(result.event)}.", text.changes(result.changes)]
    return Card(title=result.title, who=result.name, lines=lines)


def remedy(refusal: NotReadyError) -> Button:
    action = CHARGE if refusal.step == "charge" else RELOAD
    address = Address(action, refusal.user).carrying(refusal.wonder)
    return Button(refusal.step.title(), address, ButtonStyle.primary)


def structure_changed(result: StructureChanged) -> Card:
    throw, state = result.throw, "It is as good as new." if result.throw else ""
    if result.is_broken:
        state = "**It is broken**, and does nothing until it is repaired."
    elif result.is_damaged:
        state = f"It works at **{signed(result.penalty)}**." if result.penalty else "It works."
    if throw:
        title, tone = (
            f"Repairing {result.wonder}: {throws.verdict(throw)}",
            throws.TONES[throw.outcome],
        )
        how = throws.thrown(throw)
    else:
        title, tone = f"{result.wonder} takes {result.amount} damage", Tone.BAD
        stopped = min(result.amount, result.durability)
        how = [f"Its Durability stops {stopped}." if stopped else ""]
    lines = [state, *how, text.changes(result.changes)]
    return Card(title=title, who=result.name, tone=tone, lines=lines)


def with_repair(result: StructureChanged, card: Card, _: Saved) -> Card:
    address = Address(REPAIR, result.audience.characters[0]).carrying(result.wonder_id)
    return card.with_controls(Button("Repair", address)) if result.is_damaged else card


def havoc(result: Havoc) -> Card:
    fate = f"{names.capitalised(result.wonder)} {result.fate}"
    survival = "\n".join(throws.thrown(result.survival)) if result.survival else ""
    return Card(
        title=f"Havoc: {throws.verdict(result.throw) if result.throw else result.outcome.upper()}",
        who=result.name,
        tone=throws.TONES[result.outcome],
        lines=[
            f"**{escape(fate)}.** {_AFTERMATH.get(result.fate, '').format(rank=result.rank)}",
            *(throws.thrown(result.throw) if result.throw else []),
        ],
        fields=[Field("Does it survive?", survival)],
    )


def after_havoc(result: Havoc | Happened, card: Card, saved: Saved) -> Card:
    if isinstance(result, Havoc) and result.waits_unseen:
        card = card.but(lines=[*card.lines, ON_GM])
    if rampage := saved.of(Rampage):
        return card.with_controls(shut_down_button(rampage))
    owner = saved.of(Genius)
    if owner and isinstance(result, Havoc) and result.fate == "gains a fault":
        return card.with_controls(fault_button(owner, result.wonder_id))
    return card


def shut_down_button(rampage: Rampage, name: str = "") -> Button:
    return Button(f"Shut down {name}".strip(), to(SHUT_DOWN, rampage), ButtonStyle.primary)


def fault_button(genius: Genius, wonder: int | None = None, name: str = "") -> Button:
    address = Address(ASK_FAULT, genius.id).carrying(wonder)
    label = f"Name the fault in {name}" if name else "Name the fault"
    return Button(label, address, ButtonStyle.primary, for_gm=True)


def fault_buttons(genius: Genius, wonder: Wonder) -> list[Button]:
    waive = Button("Waive", Address(WAIVE_FAULT, genius.id).carrying(wonder.id), for_gm=True)
    return [fault_button(genius, wonder.id), waive]


def reload_button(holder: Genius, wonder: Wonder) -> Button:
    address = Address(RELOAD, holder.id).carrying(wonder.id)
    return Button("Reload", address, for_gm=bool(wonder.amount_of(NO_RELOAD)))


def switch_off_buttons(holder: Genius, wonders: Sequence[Wonder]) -> Iterator[Button]:
    """Yield a sheet's buttons, which name their wonders if there are several."""
    on_sheet = True
    for one in wonders:
        label = f"Switch off {one.name}" if len(wonders) > 1 else "Switch off"
        yield Button(label, Address(SWITCH_OFF, holder.id).carrying(one.id, on_sheet))


def fault_form(character: int, wonder: int) -> Form:
    boxes = [Box("fault", "Fault", hint="Such as Hums near cats.", required=True)]
    if not wonder:
        hint = "Such as fire, if the fault makes damage from it aggravated."
        boxes.append(Box("vulnerability", "Vulnerability", hint=hint))
    return Form("Name the fault", Address(NAME_FAULT, character).carrying(wonder), boxes)
