"""Micronauts as the shared code sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.clock import Clock
from rules.consequences import Delete, Update, WithLinks
from rules.dice import Dice
from rules.game import Game, Pick
from rules.micronauts import limits
from rules.micronauts.fights import rounds
from rules.micronauts.fights.fight import Fight
from rules.micronauts.house_rules import MicronautsRules
from rules.micronauts.persona import forms, sheet_edit
from rules.micronauts.persona.sheet import Persona, Sheet
from rules.micronauts.persona.traits import WeaponKind
from rules.micronauts.persona.vocabulary import VOCABULARY
from rules.micronauts.wounds.injuries import Injuries
from rules.model import DocumentChange


class _Micronauts(Game[Persona, MicronautsRules]):
    system = "micronauts"
    title = "Micronauts"
    sheet_command = "persona"
    elsewhere = "This campaign plays Micronauts: use /persona, /micro task and /micro battle here."
    sheet = Sheet
    character = Persona
    house_rules = MicronautsRules
    limits = limits
    vocabulary = VOCABULARY
    edit_form = forms.BOXES
    guide_menus = (
        Pick("Weapon kind", tuple(map(str, WeaponKind)), lambda sheet: sheet.weapon_kind),
        Pick("Grit", tuple(map(str, range(11))), lambda sheet: str(sheet.grit)),
    )
    guide_forms = {"Species and traits": forms.BOXES}

    set_traits = staticmethod(forms.set_traits)
    is_gain = staticmethod(sheet_edit.is_gain)

    def complete(self, character: Persona, rules: MicronautsRules) -> Persona:
        return character.but(sheet=sheet_edit.complete(character.sheet, rules))

    def resumed(self, character: Persona, rules: MicronautsRules) -> Persona:
        sheet = character.sheet
        return character.but(sheet=sheet.but(grit_spent=min(sheet.grit_spent, sheet.grit)))

    def under_new_rules(
        self, character: Persona, old: MicronautsRules, new: MicronautsRules
    ) -> Persona:
        return character.but(sheet=sheet_edit.under_new_rules(character.sheet, old, new))

    def scales(self, rules: MicronautsRules) -> dict[str, tuple[str, ...]]:
        return {"status": rules.ladder.statuses}

    def consequences(
        self, change: DocumentChange[Any], clock: Clock, rules: MicronautsRules, dice: Dice
    ) -> Iterator[Update]:
        after = change.after
        if isinstance(after, Persona) and not rules.ladder.rung(after.sheet.status):
            yield from map(Delete, change.linked_of(Injuries))
        if isinstance(after, Fight) and after.begins_stage(change.before):
            yield after.but(serial=after.revision)
        for fight in [after] if isinstance(after, Fight) else change.linked_of(Fight):
            yield WithLinks(fight.key, partial(rounds.after_change, rules=rules))


MICRONAUTS = _Micronauts()
