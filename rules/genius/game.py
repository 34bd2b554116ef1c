"""Genius as the shared code sees it."""

from collections.abc import Iterator
from typing import Any

from rules import graves, names
from rules.campaign import Campaign
from rules.clock import Clock
from rules.consequences import Update
from rules.dice import Dice
from rules.game import Game
from rules.genius import experience, limits, luck, medicine, orphans
from rules.genius.acting import affecting, points, timers
from rules.genius.battle import endings, hiding, initiative, recurrences
from rules.genius.battle.combatants import Battle
from rules.genius.beholden import ledger
from rules.genius.editing import creation, edit_checks, forms, kinds, sheet_edit
from rules.genius.editing.vocabulary import VOCABULARY
from rules.genius.house_rules import GeniusRules
from rules.genius.sheet import encumbrance, healing, possessions, scene_state
from rules.genius.sheet.genius import Genius
from rules.genius.sheet.sheet import Sheet
from rules.genius.surgery import surgery
from rules.genius.traits import Kind
from rules.genius.wonders import automaton_sheets, lending
from rules.genius.workshop import projects
from rules.model import Change, Document, DocumentChange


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
    with_stated = staticmethod(kinds.with_stated)
    remark = staticmethod(kinds.remark)
    resumed = staticmethod(sheet_edit.resumed)
    amended = staticmethod(edit_checks.amended)
    warning = staticmethod(edit_checks.warning)
    check = staticmethod(creation.check)
    gm_only_action = staticmethod(edit_checks.gm_only_action)
    is_gain = staticmethod(edit_checks.is_gain)
    retell = staticmethod(edit_checks.retell)
    phrase = staticmethod(edit_checks.phrase)
    count_dice = staticmethod(luck.count_dice)

    def new_day(self, genius: Genius, rules: GeniusRules) -> Genius:
        return timers.new_day(points.new_day(genius, rules))

    def blank_sheet(self, *, for_player: bool) -> Sheet:
        return Sheet(kind=Kind.GENIUS) if for_player else Sheet()

    def spelled_out(self, sheet: Sheet, rules: GeniusRules) -> Sheet:
        groups = (group.but(heads=group.head_count(rules)) for group in sheet.beholden)
        return sheet.but(beholden=tuple(groups))

    def gains(self, before: Sheet, after: Sheet) -> Iterator[Change]:
        # Wounds that were dealt again are fewer, but no better.
        boxes = max(after.health, after.damage.total)
        before = before.but(damage=before.track.but(health=boxes).refitted().damage)
        yield from super().gains(
            edit_checks.in_plain_sight(before), edit_checks.in_plain_sight(after)
        )
        yield from edit_checks.burdens_shed(before, after)

    def gives_away(self, document: Document, typed: str) -> bool:
        if isinstance(document, Genius):
            at_hand = (held.wonder for held in possessions.wonders(document).values())
            return names.mentions(typed, [one.name for one in at_hand if one.concealed])
        return isinstance(document, Battle) and hiding.gives_away(document, typed)

    def is_within_limits(self, genius: Genius, rules: GeniusRules) -> bool:
        sheet = genius.sheet
        return (
            sheet.mania <= points.most(genius, "mania", rules)
            and sheet.willpower <= points.most(genius, "willpower", rules)
            and sheet.damage.total <= genius.track.health
        )

    def consequences(
        self, change: DocumentChange[Any], clock: Clock, rules: GeniusRules, dice: Dice
    ) -> Iterator[Update]:
        yield from endings.follow(change, rules)
        yield from hiding.keep_names_in_step(change)
        yield from recurrences.follow(change, rules, dice)
        yield from initiative.follow(change, rules, dice)
        yield from scene_state.follow(change, clock)
        before, after = change.before, change.after
        yield from projects.advance(change)
        if isinstance(before, Campaign) and isinstance(after, Campaign):
            yield from encumbrance.announce_rule(before, after)
        if not isinstance(before or after, Genius):
            return
        if before and before.is_dead:
            yield from graves.left_by(before, after)
        yield from automaton_sheets.follow(before, after)
        yield from ledger.carry_costs(change, clock.chapter)
        if after:
            yield from experience.account_for_edits(before, after)
            yield from healing.end_stability(before, after)
            yield from affecting.fit_wounds(after)
            yield from medicine.notice_dying(change)
        if before and after:
            yield from surgery.return_implants(before, after)
            yield from lending.announce_changes(change, before, after)
            yield from encumbrance.announce_change(before, after, rules, rules)
            if after.is_dead and not before.is_dead:
                yield from orphans.after_death(after, dice)


GENIUS = _Genius()
