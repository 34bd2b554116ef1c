"""The minions' battle: its ticks, and the board of both sides."""

from bot.cogs.genius.dice import throws
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.symbols import symbol
from bot.core.cards.text import block, escape, labelled, tied
from rules.genius.battle import secondary
from rules.genius.battle.secondary import Minions, Redeployed, Secondary, Side, SideRoll, Tick
from rules.genius.house_rules import GeniusRules

BANNERS = {Side.ALLIES: "🔹", Side.ENEMIES: "🔻", Side.NOBODY: "🔸"}
_MEMBERS = {Side.ALLIES: "Ally:", Side.ENEMIES: "Enemy:", Side.NOBODY: "On no side:"}


def banner(side: Side) -> str:
    """Return the mark that goes before a name."""
    return symbol(BANNERS[side], _MEMBERS[side])


def sides(battle: Secondary, rules: GeniusRules | None = None) -> list[Field]:
    """List each side's groups. Given the house rules, also show the rank that it will roll."""
    fields = []
    for side in Side:
        groups = "\n".join(_group(group) for group in battle.of(side) if group.heads)
        if groups or (battle.groups and side is not Side.NOBODY):
            fields.append(Field(_heading(battle, side, rules), groups or "No minions"))
    return fields


def tick(result: Tick) -> Card:
    allies, enemies = result.rolls
    winner = f" for the {result.winner}" if result.winner else ""
    tones = {None: Tone.PLAIN, Side.ALLIES: Tone.GOOD, Side.ENEMIES: Tone.DIRE}
    return Card(
        title=f"Tick {result.after.ticks}: {result.outcome.upper()}{winner}, "
        f"{allies.successes} to {enemies.successes}",
        tone=tones[result.winner],
        lines=[_consequence(result), *map(_roll, result.rolls)],
        fields=sides(result.after),
    )


def redeployed(result: Redeployed) -> Card:
    return Card(title="Minions move", lines=[escape(result.summary())], fields=sides(result.after))


def _consequence(result: Tick) -> str:
    pushed = escape(secondary.roll_call(result.pushed))
    if result.outcome == "stalemate":
        return "Neither side gives ground."
    if result.outcome == "breakthrough":
        return f"The losers withdraw. Into the main battle: **{pushed}**."
    rank = next(roll.rank for roll in result.rolls if roll.side is result.winner)
    if not result.pushed:
        return "Nobody pushes through: the last of them stays to hold the line."
    if sum(result.pushed.values()) < min(rank, result.cap):
        return f"Pushing through: **{pushed}**. The last of them stays to hold the line."
    return f"Pushing through: **{pushed}** (their Number Rank, up to {result.cap})."


def _roll(roll: SideRoll) -> str:
    best = max(roll.prowess, key=lambda throw: throw.successes, default=None)
    rows = [f"Number Rank {roll.rank}: {throws.faces(roll.number)}"] + [
        f"Prowess {throw.pool.size}: {throws.faces(throw)}"
        + ("" if throw is best else " (not used)")
        for throw in roll.prowess
    ]
    total = f"{roll.number.successes} + {best.successes if best else 0} = **{roll.successes}**"
    return block(labelled(roll.side.title(), total), *rows)


def _heading(battle: Secondary, side: Side, rules: GeniusRules | None) -> str:
    if side is Side.NOBODY:
        return f"{BANNERS[side]} Orphans, fighting for nobody"
    heads, heading = battle.holding(side), f"{BANNERS[side]} {side.title()}"
    if not heads:
        return heading
    rank = f", rank {battle.strength(side, rules).rank}" if rules else ""
    return f"{heading}: {heads:,} on the line{rank}"


def _group(group: Minions) -> str:
    counts = {
        "on the line": group.line,
        "through": group.through,
        "fallen": group.fallen,
        "withdrawn": group.withdrawn,
    }
    where = ", ".join(
        tied(f"{count:,}", *place.split()) for place, count in counts.items() if count
    )
    return f"**{escape(group.name)}** · Prowess {group.prowess} · {where}"
