"""What a round did, and the other news of a fight."""

from collections.abc import Iterable, Iterator

from bot.cogs.micronauts.dice import throws
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.text import escape, labelled, quote
from rules import names
from rules.micronauts.dice.pool_roll import Die
from rules.micronauts.fights.orders import Declared
from rules.micronauts.fights.overrule import Overruled
from rules.micronauts.fights.rounds import BattleRound, DuelRound, Ended, Round
from rules.micronauts.wounds.wounds import GritChosen, WoundResult


def battle_round(result: BattleRound) -> Card:
    clash = result.roll.clash
    won = not clash.remaining
    return Card(
        title=f"Round {result.number}: {'VICTORY' if won else result.verdict}",
        tone=Tone.SUPERB if won else Tone.BAD if result.hurts else Tone.GOOD,
        lines=[
            "Every foe is down: dead or unconscious, as you choose." if won else "",
            labelled("Foes", throws.row(clash.opposition)),
            labelled("Still standing", throws.row(clash.remaining)),
            labelled("Wound pool", throws.row(result.roll.wound_pool)),
        ],
        fields=[
            Field(name, "\n".join(filter(None, _in_battle(result, id_))))
            for id_, name in result.cast.items()
        ],
    )


def duel_round(result: DuelRound) -> Card:
    clash, hero, rival = result.roll.clash, result.cast[result.hero], result.cast[result.rival]
    tone = Tone.PLAIN
    if result.hurts:
        tone = Tone.BAD if result.hurts[0].persona == result.hero else Tone.GOOD
    return Card(
        title=f"Duel, round {result.number}: {result.verdict}",
        who=f"{hero} against {rival}",
        tone=tone,
        lines=[
            *_by_owner(result, clash.lead, result.hero),
            f"**{escape(rival)}** rolls behind the screen" if result.masked else "",
            *_by_owner(result, clash.opposition, result.rival),
            throws.removals(clash),
            "" if result.roll.resisted else "Every opposing die falls, but no lead die survives.",
        ],
        fields=[_duel_wounds(result, victim) for victim in result.roll.resisted],
    )


def grit_chosen(result: GritChosen) -> Card:
    hurt = result.hurt
    spent = f"Grit {result.grit_left + hurt.grit} → **{result.grit_left}**"
    status = f"still {hurt.after}" if hurt.after == hurt.before else hurt.after
    return Card(
        title=f"{hurt.grit or 'No'} Grit spent: {status}",
        who=hurt.name,
        tone=Tone.BAD if hurt.grit < hurt.steps else Tone.GOOD,
        lines=[_hurt(hurt), spent if hurt.grit else ""],
    )


def ended(result: Ended) -> Card:
    tones = {True: Tone.SUPERB, False: Tone.DIRE, None: Tone.PLAIN}
    return Card(title=result.outcome, lines=[escape(result.detail)], tone=tones[result.players_won])


def declared(result: Declared) -> Card:
    return Card(title=result.who, lines=[escape(f"{names.capitalised(result.deed)}.")])


def overruled(result: Overruled) -> Card:
    lines = [quote(result.note), text.changes(result.changes)]
    return Card(title="The GM overrules", who=result.name, lines=lines)


def _in_battle(result: BattleRound, id_: int) -> Iterator[str]:
    clash = result.roll.clash
    if own := [die for die in clash.lead if die.owner == id_]:
        yield throws.row(own)
        yield throws.removals(clash, id_) or "Removes nothing"
    if roll := result.roll.resisted.get(id_):
        yield from _resisting(result, id_)
        yield throws.removals(roll) if roll.remaining else ""
        yield _outcome(result, id_)


def _duel_wounds(result: DuelRound, victim: int) -> Field:
    roll = result.roll.resisted[victim]
    villain_wounds = result.masked and victim == result.hero
    villain_resists = result.masked and victim == result.rival
    wound_pool = throws.row(roll.opposition), "hidden dice" if villain_wounds else ""
    lines = [
        labelled("Wound pool", " · ".join(filter(None, wound_pool))),
        *(() if villain_resists else _resisting(result, victim)),
        throws.removals(roll),
        _outcome(result, victim),
    ]
    return Field(f"{result.cast[victim]} faces wounds", "\n".join(filter(None, lines)))


def _resisting(result: Round, id_: int) -> Iterator[str]:
    lead = result.roll.resisted[id_].lead
    yield labelled("Resists", throws.row(die for die in lead if die.owner == id_) or "with no dice")
    if lent := [die for die in lead if die.owner != id_]:
        yield labelled(f"{escape(result.cast[lent[0].owner])} shields", throws.row(lent))


def _outcome(result: Round, id_: int) -> str:
    return next((_hurt(hurt) for hurt in result.hurts if hurt.persona == id_), "Unharmed")


def _hurt(hurt: WoundResult) -> str:
    if hurt.after is None:
        return f"**{throws.steps(hurt.steps)} down**, unless Grit is spent"
    if hurt.grit == hurt.steps > 0:
        return f"Shrugs off {throws.steps(hurt.steps)}"
    taken = f"{throws.steps(hurt.steps - hurt.grit)}: " if hurt.steps else ""
    aid = f"\nFirst aid needs {hurt.injury.die}" if hurt.injury else ""
    return f"{taken}{escape(hurt.before)} → **{escape(hurt.after)}**{aid}"


def _by_owner(result: Round, thrown: Iterable[Die], duellist: int) -> Iterator[str]:
    thrown = list(thrown)
    for id_, name in result.cast.items():
        label = escape(name) + ("" if id_ == duellist else ", interfering")
        yield labelled(label, throws.row(die for die in thrown if die.owner == id_))
