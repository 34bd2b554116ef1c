"""Turning a typed name into actors: characters, introduced NPCs and this channel's battle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from discord.app_commands import Transform

from bot.cogs.genius.battle import state
from bot.cogs.genius.table import TABLES, GeniusTable, as_actor
from bot.core import everyone, suggest
from bot.core.cards.card import Card
from rules import limits, names, naming
from rules.consequences import Update
from rules.errors import RuleError
from rules.genius.battle.battlefield import Battlefield
from rules.genius.battle.combatants import Battle
from rules.genius.battle.targets import Target, Whom
from rules.genius.limits import TARGETS
from rules.genius.sheet.genius import Genius
from rules.naming import Candidate, Chosen

Rule = Callable[[Target], Iterable[Update]]


@dataclass(frozen=True)
class _Named:
    """A character, or rows of the battle. Ids stay good while a list is worked through."""

    character: int = 0
    rows: tuple[int, ...] = ()
    is_own: bool = True
    """Whether the caller may act for them."""


async def one(table: GeniusTable, typed: str) -> Target:
    """Return whomever the caller names, whether or not they may act for them."""
    named = naming.one(await table.spelt_out(typed), await _candidates(table), "target")
    return await _first(table, named)


async def battlefield(table: GeniusTable, *sheets: Genius) -> Battlefield:
    """Return this channel's battle, or an empty one, with those sheets too."""
    nowhere = Battlefield(Battle(), {}, table.house_rules, table.is_gm)
    fight = await state.load_if_any(table) or nowhere
    return fight.now(fight.battle, *sheets)


async def several(
    table: GeniusTable, typed: str, fight: Battlefield
) -> tuple[Battlefield, list[Whom]]:
    """Return all whom a list names, for a rule that takes them together, and their sheets."""
    whom = []
    for entry in naming.several(typed, await _candidates(table), "target"):
        if id_ := entry.value.character:
            fight = fight.now(fight.battle, await table.anyone_by_id(id_))
            whom.append(Whom(character=id_))
        wanted = entry.count
        for row in map(fight.battle.row, entry.value.rows):
            if count := min(wanted, max(1, row.count)):
                whom.append(Whom(row=row.id, count=count))
                wanted -= count
    return fight, whom


async def offered(table: GeniusTable, fight: Battlefield, most: int) -> list[tuple[str, Target]]:
    """Return names for a menu, with whom each stands for. Nobody in it is dead or fallen."""
    found: list[tuple[str, Target]] = []
    for candidate in await _candidates(table):
        named = candidate.value
        if len(found) >= most:
            break
        if named.character:
            actor = as_actor(table, await table.anyone_by_id(named.character))
            target = Target.of_sheet(actor, fight)
        else:
            target = Target.of(fight, Whom(row=named.rows[0]))
        # A player cannot tell the GM's dead from the unconscious.
        if target.actor.state not in ({"down", "dead"} if target.actor.owner else {"down"}):
            whole = [f"all {candidate.name}"] if 1 < candidate.count <= TARGETS.most else []
            found += [(name, target) for name in (candidate.name, *whole)]
    return found


async def nameable(table: GeniusTable) -> list[Candidate[str]]:
    """Return the names that `one` takes, for an option that can also name other things."""
    return [
        Candidate(one.name, one.name, one.other_name, is_member=one.is_member)
        for one in await _candidates(table)
    ]


async def all_names(table: GeniusTable) -> list[str]:
    return [candidate.name for candidate in await _candidates(table)]


async def is_known(table: GeniusTable, entry: str) -> bool:
    """Whether one entry of a list could be meant for anyone whom the caller can name."""
    return naming.fits(entry, await _candidates(table))


async def apply_to(
    table: GeniusTable, typed: str, title: str, rule: Rule, *, together: bool = False
) -> list[Card]:
    """Apply a rule to each in a list, whether or not the caller may act for them.

    The title is for `all`. `together` takes a row's members as one, so that they stay in it.
    """
    candidates = await _candidates(table)
    chosen = naming.several(typed, candidates, "target")
    title = title if naming.means_party(typed, candidates) else ""
    return await _apply(table, chosen, title, rule, together=together)


async def own(table: GeniusTable, character: str | None, target: str | None) -> Target:
    """Like `one`, for someone whom the caller may act for, by default their current character."""
    if target:
        await _require_own(table, character, target)
        return await one(table, target)
    return await _first(table, _Named((await table.character(character)).id))


async def apply_to_own(
    table: GeniusTable,
    character: str | None,
    target: str | None,
    title: str,
    rule: Rule,
    *,
    together: bool = False,
) -> list[Card]:
    """Like `apply_to`, for those whom the caller may act for. `character` names only sheets."""
    if target:
        target = await table.spelt_out(target)
        await _require_own(table, character, target)
        return await apply_to(table, target, title, rule, together=together)
    listed = await everyone.named(table, character) if character else [await table.character()]
    chosen = [Chosen(_Named((await table.character_by_id(one.id)).id), 1) for one in listed]
    is_party = table.is_gm and naming.means_party(character or "", await table.candidates())
    return await _apply(table, chosen, title if is_party else "", rule, together=together)


async def _require_own(table: GeniusTable, character: str | None, target: str) -> None:
    if character:
        raise RuleError("Give either a character or a target, not both.")
    candidates = await _candidates(table)
    named = {entry.value for entry in naming.several(target, candidates, "target")}
    for candidate in candidates:
        if candidate.value in named and not candidate.value.is_own:
            raise RuleError(f"{candidate.name} is not yours. Ask their player or the GM.")


async def _candidates(table: GeniusTable) -> list[Candidate[_Named]]:
    """Return all that the caller can name. A row stands for its sheet, and for any namesake."""
    fight = await state.load_if_any(table)
    rows, covered, taken = [], set(), set()
    for found in fight.candidates if fight else ():
        members = sorted(found.value, key=lambda member: not member.standing)
        is_own = table.is_gm or table.user in members[0].players
        named = _Named(rows=tuple(member.row.id for member in members), is_own=is_own)
        rows.append(_standing_for(named, found))
        covered |= {one.row.sheet_id for one in members}
        taken |= {names.key(found.name), names.key(found.other_name)}
    sheets = (
        _standing_for(_Named(found.value.id, is_own=table.may_act_for(found.value)), found)
        for found in await table.candidates()
        if found.value.id not in covered and (found.in_party or names.key(found.name) not in taken)
    )
    return [*rows, *sheets]


def _standing_for(named: _Named, found: Candidate[Any]) -> Candidate[_Named]:
    return replace(found, value=named)


async def _first(table: GeniusTable, named: _Named, count: int = 1) -> Target:
    """Return the character, or up to `count` members of the first row, as they are now."""
    if named.character:
        actor = as_actor(table, await table.anyone_by_id(named.character))
        return Target.of_sheet(actor, await state.load_if_any(table))
    fight = await state.load(table)
    row = fight.battle.row(named.rows[0])
    return Target.of_row(fight, fight.fighter(row), max(1, min(row.count, count)))


async def _after(table: GeniusTable, named: _Named, first: Target) -> _Named | None:
    """Return those who come after the first, with any row that has just been split from it."""
    if not (named.rows and first.battle):
        return None
    rows = (await state.load(table)).battle.rows
    rest = (*(row.id for row in rows if row.id > first.battle.rows_made), *named.rows[1:])
    return replace(named, rows=rest) if rest else None


async def _apply(
    table: GeniusTable, chosen: list[Chosen[_Named]], title: str, rule: Rule, *, together: bool
) -> list[Card]:
    """Of a group, take as many as were asked for, passing over those whom the rule refuses."""
    members = sum(entry.count for entry in chosen if entry.value.rows)
    if not together and members > limits.NAMED.most:
        raise RuleError(
            f"That is {members:,} targets, and the limit is {limits.NAMED.most}. "
            "To fell many quick foes at once, use /battle set with count."
        )
    outcomes, errors = everyone.Outcomes(), []
    for entry in chosen:
        named: _Named | None = entry.value
        wanted, refusals = entry.count, []
        while named and wanted:
            target = await _first(table, named, wanted if together else 1)
            target = replace(target, is_alone=len(chosen) == 1 and not title)
            try:
                updates = list(rule(target))
            except RuleError as refusal:
                refusals.append(str(refusal))
                errors.append(refusal)
            else:
                outcomes.add(target.actor.name, await table.apply(updates))
                wanted -= target.count
            named = await _after(table, named, target)
        if wanted and not refusals:
            refusals.append(f"The order is full, so {target.actor.name} are hit one at a time.")
        for reason in refusals[:wanted]:
            outcomes.refuse(reason, of_npc=target.actor.owner is None)
    if len(errors) == 1 and not outcomes.shown:
        # As it was raised, so that it keeps its buttons.
        raise errors[0]
    if outcomes.shown and not title and sum(entry.count for entry in chosen) == 1:
        return [card for _, card in outcomes.shown]
    return outcomes.merged(table, title)


async def _own_candidates(table: GeniusTable) -> list[Candidate[_Named]]:
    candidates = [one for one in await _candidates(table) if one.value.is_own]
    whole = (replace(one, name=f"all {one.name}") for one in candidates if one.count > 1)
    return [*candidates, *whole]


AnyTargets = Transform[str, suggest.list_from_table(_candidates, TABLES)]
OwnTargets = Transform[str, suggest.list_from_table(_own_candidates, TABLES)]
