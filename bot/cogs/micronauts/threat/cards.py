"""Threat codes and forecasts."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.cogs.micronauts.dice import throws
from bot.core.cards.card import Button, Card, Field, Tone, to
from bot.core.cards.text import escape, labelled, percent
from rules import names
from rules.micronauts.dice import pools
from rules.micronauts.fights import extras
from rules.micronauts.fights.extras import Extras
from rules.micronauts.fights.fight import Arena
from rules.micronauts.persona.sheet import Persona
from rules.micronauts.threat import threat
from rules.micronauts.threat.forecast import MOST_ROUNDS, Forecast, Toll
from rules.micronauts.threat.threat import Force, Threat, ThreatVerdict

START_BATTLE = "micro.start_battle"
START_DUEL = "micro.start_duel"
LONGEST_POOL_IN_A_BUTTON = 50
SOME_GRIT = 0.05
"""Any less would be shown as 0.0."""

VERDICTS = {
    ThreatVerdict.FAVOURED: (
        "the players should win",
        "They have more dice, and at least as much challenge.",
        Tone.GOOD,
    ),
    ThreatVerdict.VOLATILE: (
        "anyone's fight",
        "The opponent has fewer dice, but greater challenge.",
        Tone.WAITING,
    ),
    ThreatVerdict.SLOW: (
        "winnable, but slowly",
        "The opponent has more dice, but less challenge.",
        Tone.BAD,
    ),
    ThreatVerdict.DIRE: (
        "very hard to win",
        "The opponent has more dice and more challenge.",
        Tone.DIRE,
    ),
    None: ("no verdict", "The book is silent on this match-up.", Tone.PLAIN),
}


def code(force: Force) -> Card:
    value = Threat.of(force.pool)
    return Card(
        title=f"Threat {value}",
        who=force.name,
        lines=[
            labelled("Pool", pools.show(force.pool)),
            f"Dice **{value.basic}** · largest **{value.largest}** · mean **{value.mean}**",
        ],
    )


def matchup(players: Force, opponent: Force) -> Card:
    verdict, why, tone = VERDICTS[_verdict(players, opponent)]
    return Card(
        title=f"Threat: {verdict}",
        tone=tone,
        lines=[*_forces(players, opponent), why, "`/micro forecast` gives the odds."],
    )


def forecast(result: Forecast, forces: Sequence[Force], arena: Arena) -> Card:
    out = arena.rules.ladder.statuses[-1]
    stalled = f"{percent(result.undecided)} are still going after {MOST_ROUNDS} rounds"
    return Card(
        title=f"Forecast: {_chance(result)} to win (±{result.margin:.1%})",
        tone=Tone.GOOD if result.win >= 2 / 3 else Tone.BAD if result.win >= 1 / 3 else Tone.DIRE,
        lines=[
            *_forces(*forces),
            labelled(
                "Rounds",
                f"{result.mean_rounds:.1f} (9 in 10 end by round {result.most_rounds})",
            ),
            labelled("Stalemate", stalled if result.undecided else ""),
            _by_threat(_verdict(*forces), result.win),
        ],
        fields=[
            Field(f"{arena.name(id_)} can expect", _toll(toll, out))
            for id_, toll in result.tolls.items()
        ],
        footer=(
            f"{result.trials:,} simulated fights, with tactics unchanged and Grit spent at once. "
            "The margin is at 95% confidence."
        ),
    )


def warning(result: Forecast, arena: Arena) -> Card:
    """For the GM who has just started a battle that the party will probably lose."""
    rounds = names.count(result.most_rounds, "round")
    return Card(
        title=f"The party will probably lose: {_chance(result)} to win",
        tone=Tone.DIRE,
        lines=[
            labelled("If these fight", escape(", ".join(map(arena.name, result.tolls)))),
            f"Nine such battles in ten are over within {rounds}.",
            "`/micro forecast` tries other numbers, and `/micro set` changes the enemies.",
        ],
        private=True,
    )


def _chance(result: Forecast) -> str:
    """A simulation can show that something is unlikely, never that it is impossible."""
    return percent(min(max(result.win, 0.001), 0.999))


def _by_threat(verdict: ThreatVerdict | None, win: float) -> str:
    if verdict is None:
        return ""
    if threat.is_borne_out(verdict, win):
        return labelled("By threat", VERDICTS[verdict][0])
    return (
        f"*Go by the forecast. The threat codes say “{VERDICTS[verdict][0]}”, "
        "but that assumes the book's own Pool Roll.*"
    )


def start_battle(foes: Extras) -> Button | None:
    typed = extras.show(*foes).replace(" + ", "+")
    if len(typed) > LONGEST_POOL_IN_A_BUTTON:
        return None
    address = to(START_BATTLE, None, typed)
    return Button("Start the battle", address, ButtonStyle.primary, for_gm=True)


def start_duel(hero: Persona, rival: Persona) -> Button:
    address = to(START_DUEL, None, hero.id, rival.id)
    return Button("Start the duel", address, ButtonStyle.primary, for_gm=True)


def _verdict(players: Force, opponent: Force) -> ThreatVerdict | None:
    return threat.verdict(Threat.of(players.pool), Threat.of(opponent.pool))


def _forces(players: Force, opponent: Force) -> list[str]:
    return [
        labelled(escape(force.name or unnamed), throws.rated(force.pool))
        for force, unnamed in ((players, "Players"), (opponent, "Opponent"))
    ]


def _toll(toll: Toll, out: str) -> str:
    grit = f" · {toll.grit:.1f} Grit spent" if toll.grit >= SOME_GRIT else ""
    return f"{toll.steps:.1f} steps down{grit}\n**{percent(toll.out)}** to end {escape(out)}"
