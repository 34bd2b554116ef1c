"""Conditions as they come and go, actions other than attacks, and ambushes."""

from bot.cogs.genius.battle import attack_cards
from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import escape, labelled, quote
from rules import names
from rules.genius.acting.affecting import Befell, Impact
from rules.genius.battle.action_types import Acted
from rules.genius.battle.conditions import ConditionChanged
from rules.genius.battle.endings import Lapsed
from rules.genius.battle.surprise import Ambushed, Reaction
from rules.genius.conditions.condition import Condition, KnownCondition

_HELPLESS = "No action and no Defense. An attack needs no roll: its pool is the damage."
MEANINGS = {
    KnownCondition.PRONE: "Close attacks on them get +2, and ranged ones −2.",
    KnownCondition.IMMOBILIZED: "No Defense, and no action but to break free.",
    KnownCondition.SURPRISED: "No action and no Defense.",
    KnownCondition.STUNNED: "No action.",
    KnownCondition.HELPLESS: _HELPLESS,
    KnownCondition.KNOCKED_OUT: _HELPLESS,
    KnownCondition.DISARMED: "They cannot use their weapon.",
    KnownCondition.EXPOSED: "No Defense.",
}


def changed(result: ConditionChanged) -> Card:
    before, after = result.before, result.after
    gain = "*Their player made this change, not the GM.*" if result.gain else ""
    if after is None:
        was = _was(before) if before and str(before) != before.name else ""
        title = f"Condition removed: {before and before.name}"
        return Card(title=title, who=result.name, lines=[was, gain])
    return Card(
        title=f"Condition: {after.name}",
        who=result.name,
        tone=Tone.BAD if after.is_burden else Tone.GOOD,
        lines=[
            *meanings(after),
            labelled("Effect", escape(after.effect)),
            labelled("Lasts", _lasting(after)),
            _was(before) if before else "",
            gain,
        ],
    )


def meanings(one: Condition) -> list[str]:
    return [MEANINGS.get(status.known, "") for status in one.does.statuses if status.known]


def befell(result: Befell) -> Card:
    impacts = result.impacts
    is_harm = any(one.injuries or not one.events for one in impacts)
    tone = Tone.BAD if is_harm else Tone.GOOD
    return Card(
        title=names.capitalised(result.cause),
        tone=Tone.DIRE if any(health_cards.alarm(one.state) for one in impacts) else tone,
        lines=[
            quote(result.note),
            *(line for one in impacts for line in impact_lines(one)),
            labelled("Paid", f"{result.paid} Mania" if result.paid else ""),
            *(_way_out(one.condition) for one in impacts),
        ],
    )


def _way_out(new: Condition | None) -> str:
    if not (new and new.exposure):
        return ""
    roll = f"a {new.exposure.escape.title()} roll succeeds, or " if new.exposure.escape else ""
    return f"*It goes on until {roll}`/condition remove` ends it.*"


def impact_lines(impact: Impact) -> list[str]:
    """For the card of whatever had those effects."""
    new, said = impact.condition, impact.events
    if new:
        said[-1] = f"is under {new}"
    what = f"{names.listing(said, 'and')}." if said else "" if impact.after else "is unchanged."
    weaknesses = {one.vulnerable_to for one in impact.injuries} - {""}
    return [
        f"**{escape(impact.name)}** {escape(what)} {health_cards.alarm(impact.state)}".strip(),
        *(throws.thrown(impact.resistance) if impact.resistance else ()),
        labelled("Spared", ", ".join(f"{n} by {why}" for why, n in impact.spared.items())),
        *(f"Vulnerable to {escape(one)}." for one in weaknesses),
        "*There was no more Mania for healing in this turn.*" if impact.unpaid else "",
        health_cards.track(impact.after) if impact.after else "",
        *(health_cards.wakefulness(one.consciousness) for one in impact.injuries[-1:]),
    ]


def lapsed(result: Lapsed) -> Card:
    bearers: dict[str, list[str]] = {}
    for one in result.endings:
        bearers.setdefault(one.name, []).append(one.condition)
    if len(result.endings) == 1:
        [one] = result.endings
        return Card(title=f"Condition ended: {one.condition}", who=one.name)
    title = "Conditions ended"
    if len(bearers) == 1:
        [(who, ended)] = bearers.items()
        return Card(title=title, who=who, lines=[escape(", ".join(ended))])
    lines = (f"**{escape(who)}** · {escape(', '.join(ended))}" for who, ended in bearers.items())
    return Card(title=title, lines=list(lines))


def acted(result: Acted) -> Card:
    title, tone, throw = result.action.capitalize(), Tone.PLAIN, result.throw
    rolled = []
    if throw:
        rolled = [
            labelled("Dice", throws.faces(throw)),
            *attack_cards.pool_lines(throw.pool, result.own, against="Strength"),
        ]
        title += f": {f'SUCCESS ({throw.successes})' if result.succeeded else 'FAILURE'}"
        tone = Tone.GOOD if result.succeeded else Tone.BAD
    wounds = health_cards.injury_lines(result.injury) if result.injury else []
    return Card(
        title=title,
        who=result.name,
        tone=tone,
        lines=[
            escape(f"{names.capitalised(result.outcome)}."),
            *rolled,
            "*Their aim is lost.*" if result.lost_aim else "",
            "*Out of turn.*" if result.out_of_turn else "",
            text.block(*wounds, text.changes(result.changes)),
        ],
    )


def ambushed(result: Ambushed) -> Card:
    caught = any(one.surprised for one in result.reactions)
    meaning = "The surprised have no action and no Defense in the first turn."
    return Card(
        title=f"The {result.side} are ambushed",
        tone=Tone.BAD if caught else Tone.GOOD,
        lines=[meaning if caught else "Nobody is surprised."],
        fields=list(map(_reaction, result.reactions)),
    )


def _reaction(one: Reaction) -> Field:
    verdict = "SURPRISED" if one.surprised else "Ready"
    if one.throw is None:
        return Field(one.name, verdict)
    return Field(f"{one.name}: {verdict}", "\n".join(throws.thrown(one.throw)))


def _lasting(one: Condition) -> str:
    lasts = names.count(one.turns, "turn") if one.lasts == "turns" else one.duration
    if one.under_way:
        return f"{lasts}, after this one"
    if one.is_counted_in_turns and one.since:
        return f"{lasts} of a battle, or this scene if there is none"
    return lasts


def _was(one: Condition) -> str:
    return labelled("Was", escape(str(one)))
