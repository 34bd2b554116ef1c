"""Hidden foes and aliases. A row's `name` is safe to show, unless the row is hidden."""

from rules import names, secrecy
from rules.genius.battle.combatants import Battle, Fighter, Row
from rules.secrecy import Audience


def audience(*cast: Fighter) -> Audience:
    """For any result about these, the actor first: the table, or if one is hidden, the GMs."""
    everyone = secrecy.openly(*(one.genius for one in cast))
    return everyone.only() if any(one.row.hidden for one in cast) else everyone


def reveal(battle: Battle, row: Row) -> Battle:
    """Whoever attacks is seen from then on, by their alias if they have one."""
    return battle.with_row(row.id, hidden=False)


def gives_away(battle: Battle, typed: str) -> bool:
    """Whether the text, perhaps a list with commas, fits a name that players must not read."""
    secrets = [row.name for row in battle.rows if row.hidden]
    secrets += [row.true_name for row in battle.rows if row.true_name]
    return any(names.matches(part, secrets) for part in (typed, *typed.split(",")))
