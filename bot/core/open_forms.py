"""Remembers the forms that people have open, since Discord sends back only the boxes' values."""

from collections import OrderedDict
from dataclasses import dataclass, field, replace
from typing import Self

from discord import Interaction, Message

from bot.core.cards.card import Address, Box, Form
from bot.core.click import Click, StaleError, buttons_on
from bot.core.invocation import Invocation
from rules import limits

CORRECT = "form.correct"
REOPENING = "reopening"
"""The key, in an interaction's extras, of the Draft that it is opening again."""

_REMEMBERED = 1_000


@dataclass(frozen=True)
class Draft:
    form: Form
    """As Igor filled it in."""
    opener: Click | Invocation | None
    """What opened it, and can open it afresh."""
    typed: dict[str, str] = field(default_factory=dict)

    def as_typed(self) -> Form:
        boxes = [_filled(box, self.typed.get(box.key, _value(box))) for box in self.form.boxes]
        return replace(self.form, boxes=boxes)

    def moved_to(self, fresh: Form) -> Self:
        """Return the draft with its author's changes applied to a newer version of the form."""
        old, new = self.form.address, fresh.address
        if (old.action, old.id) != (new.action, new.id):
            raise StaleError
        before = {box.key: _value(box) for box in self.form.boxes}
        typed = {
            box.key: _merged(box, before[box.key], self.typed[box.key])
            for box in fresh.boxes
            if box.key in before and box.key in self.typed
        }
        return replace(self, form=fresh, typed=typed)


class OpenForms:
    """The latest forms, in memory only. What is typed into them is not kept here."""

    def __init__(self) -> None:
        self._drafts: OrderedDict[tuple[int, Address], Draft] = OrderedDict()

    def opening(self, interaction: Interaction, form: Form) -> Form:
        """Remember the form, and return it as it is to be shown."""
        if reopened := interaction.extras.get(REOPENING):
            draft: Draft = reopened.moved_to(form)
        else:
            draft = Draft(form, Invocation.of(interaction) or Click.of(interaction))
        key = interaction.user.id, form.address
        self._drafts[key] = replace(draft, typed={})
        self._drafts.move_to_end(key)
        if len(self._drafts) > _REMEMBERED:
            self._drafts.popitem(last=False)
        return draft.as_typed()

    def submitted(self, user: int, click: Click) -> Draft | None:
        """None if Igor has restarted since the form was opened."""
        draft = self._drafts.get((user, click.address))
        return replace(draft, typed=click.typed) if draft else None

    def forget(self, user: int) -> None:
        for key in [key for key in self._drafts if key[0] == user]:
            del self._drafts[key]


def stands_in_for_public_card(message: Message) -> bool:
    """Whether this is the refusal of a form that was not opened from a private card."""
    return any(
        one.address.action == CORRECT and one.address.argument.endswith("public")
        for one in buttons_on(message)
    )


def _value(box: Box) -> str:
    return next((option.value for option in box.options if option.chosen), box.text)


def _filled(box: Box, value: str) -> Box:
    if not box.options:
        return replace(box, text=value)
    return replace(box, options=[replace(one, chosen=one.value == value) for one in box.options])


def _merged(box: Box, before: str, typed: str) -> str:
    """Combine what was typed with what has changed in the box since, line by line if it is long."""
    now = _value(box)
    if typed == before:
        return now
    if now == before or not box.long:
        return typed
    old_lines, new_lines, typed_lines = (text.splitlines() for text in (before, now, typed))
    removed = set(old_lines) - set(new_lines)
    added = set(new_lines) - set(old_lines) - set(typed_lines)
    lines = [line for line in typed_lines if line not in removed]
    merged = "\n".join(lines + [line for line in new_lines if line in added])
    return merged if len(merged) <= limits.FORM_TEXT.most else typed
