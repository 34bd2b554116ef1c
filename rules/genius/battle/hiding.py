"""Hidden foes and aliases. A row's `name` is safe to show, unless the row is hidden."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from rules import names, secrecy
from rules.consequences import Update, WithLinks
from rules.errors import RuleError
from rules.genius.battle import naming
from rules.genius.battle.battlefield import Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.sheet.genius import Genius
from rules.model import CHARACTER, DocumentChange
from rules.naming import names_in
from rules.secrecy import Audience

T = TypeVar("T")


def audience(*cast: Fighter) -> Audience:
    """For any result about these, the actor first: the table, or if one is hidden, the GMs."""
    everyone = secrecy.openly(*(one.genius for one in cast))
    return everyone.only() if any(one.row.hidden for one in cast) else everyone


def apart(
    news: Sequence[tuple[Fighter, T]],
) -> Iterator[tuple[list[tuple[Fighter, T]], Audience]]:
    """News of several rows: first what is for the table, then what is for the GMs."""
    for hidden in False, True:
        if alike := [(one, what) for one, what in news if one.row.hidden == hidden]:
            yield alike, audience(*(one for one, _ in alike))


def reveal(battle: Battle, row: Row) -> Battle:
    """Whoever attacks is seen from then on. Read the row again: Guard 3 may be just Guard now."""
    if not row.hidden:
        return battle
    for member in battle.members(row):
        battle = naming.rename(
            battle.with_row(member.id, hidden=False), [member], member.group_name
        )
    return battle


def hide(battle: Battle, fighter: Fighter) -> Battle:
    _require_the_gms(fighter)
    return battle.with_group(fighter.row, hidden=True)


def disguise(battle: Battle, fighter: Fighter, alias: str) -> Battle:
    """`none`, or the true name, drops an alias."""
    row, members = fighter.row, battle.members(fighter.row)
    true_name = row.true_name or row.group_name
    if names.key(alias) in {"none", names.key(true_name)}:
        if not row.true_name:
            raise RuleError(f"{row.name} has no alias to drop.")
        return naming.rename(battle.with_group(row, true_name=""), members, true_name)
    _require_the_gms(fighter)
    return naming.rename(battle.with_group(row, true_name=true_name), members, names.checked(alias))


def gives_away(battle: Battle, typed: str) -> bool:
    """Whether the text, perhaps a list with commas, fits a name that players must not read."""
    secrets = [row.name for row in battle.rows if row.hidden]
    secrets += [row.true_name for row in battle.rows if row.true_name]
    if not secrets:
        return False
    shown = {names.key(row.name) for row in battle.rows if not row.hidden}
    parts = (part for part in names_in(typed) if names.key(part) not in shown)
    return any(names.loosely(part, secrets) for part in parts)


def keep_names_in_step(change: DocumentChange[Any]) -> Iterator[Update]:
    """Introduce an NPC who comes into sight or is renamed, and rename one who is introduced."""
    before, after = change.before, change.after
    if isinstance(after, Battle):
        seen = {row.id: row.group_name for row in before.rows if not row.hidden} if before else {}
        for row in after.rows:
            is_new = seen.get(row.id) != row.group_name
            if row.sheet_id and not row.hidden and (is_new or row.true_name):
                yield WithLinks((CHARACTER, row.sheet_id), partial(_introduce, row, is_new))
    if isinstance(after, Genius) and before and after.known_as not in {"", before.known_as}:
        for battle in change.linked_of(Battle):
            yield WithLinks(battle.key, partial(_rename_row, after))


def _introduce(row: Row, is_new: bool, npc: Genius, _: Sequence[Any]) -> Iterator[Update]:
    name = row.name if row.true_name else npc.name
    if npc.hidden and npc.known_as != name and (is_new or not npc.known_as):
        yield npc.but(known_as=name)


def _rename_row(npc: Genius, battle: Battle, _: Sequence[Any]) -> Iterator[Update]:
    for row in battle.rows:
        if row.sheet_id == npc.id and npc.known_as not in {row.name, row.group_name}:
            true_name = "" if npc.known_as == npc.name else npc.name
            yield naming.rename(battle.with_row(row.id, true_name=true_name), [row], npc.known_as)


def _require_the_gms(fighter: Fighter) -> None:
    name = fighter.row.name
    if fighter.owner is not None:
        raise RuleError(f"{name} is a player's. Only the GM's own can be hidden or have an alias.")
    if fighter.row.minions:
        raise RuleError(f"{name} came from the minions' battle, so everyone has seen them.")
