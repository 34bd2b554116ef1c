"""The menus of targets for an attack, and the form for typing its pool."""

from bot.cogs.genius.battle.lineup import Lineup
from bot.core.cards.card import MENU_SIZE, Box, Card, Form, Menu, Option, to
from rules import names
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Row
from rules.genius.limits import BLOWS
from rules.genius.track import Wound

AIM = "battle.aim"
AMBUSH = "battle.ambush"
ADJUST = "battle.adjust"
TARGETS = "battle.targets"
CAUGHT = "battle.caught"
SWING = "battle.swing"
LAST_SWING = "battle.last_swing"
TYPE_POOL = "battle.type"
STRIKE = "battle.strike"

SOMEONE_ELSE = "0"
BLAST = "blast "
"""Before a weapon's id, where the menu offers that weapon in place of a target."""
MOST_BLASTS = 4
BY_POOL = "pool"
REACH = {
    BY_POOL: (None, "Applies, unless Firearms is used"),
    "no": (False, "Applies: close or thrown"),
    "yes": (True, "Does not apply: a firearm"),
}


def board_menu(fight: Battlefield, attacker: Fighter) -> Menu | None:
    """The other side's standing rows. The last option leads to everyone who is not among them."""
    others = _possible_targets(fight, attacker)
    foes = [one for one in others if one.row.side != attacker.row.side and one.standing]
    if not foes:
        return None
    # The board is public, so it names no weapon of the GM's and no concealed one.
    weapons = attacker.actor.weapons if attacker.owner and attacker.row.sheet_id else []
    blasts = [one for one in weapons if one.weapon.blast and not one.concealed][:MOST_BLASTS]
    room = MENU_SIZE - len(blasts)
    listed = foes if len(others) == len(foes) <= room else foes[: room - 1]
    options = [Option(one.row.name, str(one.row.id)) for one in listed]
    options += [Option(f"{one.name}…", f"{BLAST}{one.id}", "Pick who is caught") for one in blasts]
    if len(listed) < len(others):
        options.append(Option("Someone else…", SOMEONE_ELSE))
    if attacker.row.hidden:
        return Menu(f"{attacker.row.name} attacks", to(AMBUSH, None, attacker.row.id), options)
    return Menu("Attack", to(AIM, fight.battle), options)


def targets(fight: Battlefield, lineup: Lineup, attacker: Fighter) -> Card:
    """Every row that can be hit, 25 to a menu. The pick joins the lineup's targets."""
    others = sorted(
        _possible_targets(fight, attacker),
        key=lambda one: (one.row.side == attacker.row.side, names.key(one.row.name)),
    )
    menus = []
    for start in range(0, len(others), MENU_SIZE):
        rows = [one.row for one in others[start : start + MENU_SIZE]]
        options = [
            Option(row.name, str(lineup.but(targets=(*lineup.targets, row.id))), row.side.title())
            for row in rows
        ]
        span = f"{rows[0].name} … {rows[-1].name}" if len(others) > MENU_SIZE else "Target"
        menus.append(Menu(span, to(ADJUST, fight.battle, start), options))
    return Card(title="Attack whom?", who=attacker.row.name, controls=menus, private=True)


def caught_menu(fight: Battlefield, lineup: Lineup, attacker: Fighter) -> Menu:
    """An option for each member. If not all fit: the chosen, then each row's first, and so on."""
    rows = [one.row for one in (*_possible_targets(fight, attacker), attacker)]
    members = [(row, number) for number in range(BLOWS.most) for row in rows if number < row.count]
    members.sort(key=lambda one: one[1] >= lineup.targets.count(one[0].id))
    listed = sorted(members[:MENU_SIZE], key=lambda one: (rows.index(one[0]), one[1]))
    options = [
        Option(
            f"{row.name} ({number + 1} of {row.count:,})" if row.count > 1 else row.name,
            f"{row.id}.{number}",
            row.side.title(),
            chosen=number < lineup.targets.count(row.id),
        )
        for row, number in listed
    ]
    return Menu("Who is caught", to(CAUGHT, fight.battle, lineup), options, several=True)


def _possible_targets(fight: Battlefield, attacker: Fighter) -> list[Fighter]:
    """A player is not told which of the GM's fallen are dead, so those all stay on the list."""
    return [
        one
        for one in fight.known
        if one.row.id != attacker.row.id and one.row.count and one.actor.state != "down"
    ]


def pool_form(battle: Battle, lineup: Lineup, attacker: Row, target: Row) -> Form:
    usual = attacker.stats.attack if attacker.stats else None
    last = attacker.last_attack
    kinds = [
        Option("Bashing with Brawl, else lethal", BY_POOL, chosen=last.kind is None),
        *(Option(kind.title(), kind, chosen=kind is last.kind) for kind in Wound),
    ]
    reach = [
        Option(label, value, chosen=ranged is last.ranged)
        for value, (ranged, label) in REACH.items()
    ]
    pool = last.pool or ("" if usual is None else str(usual))
    hint = "Such as 6. Igor takes off Defense, armor and wounds."
    boxes = [
        Box("pool", "Pool", pool, hint=hint, required=True),
        Box("kind", "Damage", options=kinds, required=True),
        Box("ranged", "Their Defense", options=reach, required=True),
        Box("source", "Source", hint="Such as fire, in case they are vulnerable to it."),
    ]
    return Form(f"Attack {target.name}", to(STRIKE, battle, lineup), boxes)
