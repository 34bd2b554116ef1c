"""Genius as the shared code sees it."""

from collections.abc import Iterator
from typing import Any

from rules.campaign import Clock
from rules.consequences import Effect, Wake
from rules.dice import Dice
from rules.game import Game
from rules.genius import limits
from rules.genius.beholden import ledger
from rules.genius.belongings import encumbrance
from rules.genius.character import creation, forms, gate, sheet_edit
from rules.genius.character.genius import Genius
from rules.genius.character.sheet import Sheet
from rules.genius.character.vocabulary import VOCABULARY
from rules.genius.conditions import endings
from rules.genius.experience import experience
from rules.genius.house_rules import GeniusRules
from rules.genius.odds import luck
from rules.genius.points import points
from rules.genius.wonders import lending, orphans
from rules.genius.workshop import projects
from rules.model import Change


class _Genius(Game[Genius, GeniusRules]):
    system = "genius"
    title = "Genius: The Transgression"
    sheet_command = "character"
    elsewhere = "This campaign plays Genius: use /character, /roll and /battle here."
    sheet = Sheet
    character = Genius
    house_rules = GeniusRules
    limits = limits
    vocabulary = VOCABULARY
    edit_form = forms.EDIT_FORM
    guide_menus = forms.GUIDE_MENUS
    guide_forms = forms.GUIDE_FORMS

    set_traits = staticmethod(sheet_edit.set_traits)
    complete = staticmethod(sheet_edit.complete)
    resumed = staticmethod(sheet_edit.resumed)
    amended = staticmethod(gate.amended)
    warning = staticmethod(gate.warning)
    check = staticmethod(creation.check)
    takes_gm = staticmethod(gate.takes_gm)
    is_gain = staticmethod(gate.is_gain)
    phrase = staticmethod(gate.phrase)
    count_dice = staticmethod(luck.count_dice)
    new_day = staticmethod(points.new_day)

    def spelled_out(self, sheet: Sheet, rules: GeniusRules) -> Sheet:
        groups = (group.but(heads=group.head_count(rules)) for group in sheet.beholden)
        return sheet.but(beholden=tuple(groups))

    def gains(self, before: Sheet, after: Sheet) -> Iterator[Change]:
        # Wounds that were dealt again are fewer, but no better.
        before = before.but(damage=before.track.but(health=after.health).refitted().damage)
        yield from super().gains(gate.in_plain_sight(before), gate.in_plain_sight(after))
        yield from gate.burdens_shed(before, after)

    def consequences(
        self, wake: Wake[Any], clock: Clock, rules: GeniusRules, dice: Dice
    ) -> Iterator[Effect]:
        yield from endings.follow(wake, rules)
        before, after = wake.before, wake.after
        yield from projects.advance(wake)
        if not isinstance(before or after, Genius):
            return
        yield from ledger.carry_costs(wake, clock.chapter)
        if after:
            yield from experience.account_for_edits(before, after)
        if before and after:
            yield from lending.tell_of_loans(wake, before, after)
            yield from encumbrance.tell_of_burden(before, after, rules)
            if after.is_dead and not before.is_dead:
                yield from orphans.mourn(after, dice)


GENIUS = _Genius()
