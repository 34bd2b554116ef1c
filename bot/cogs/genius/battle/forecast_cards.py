"""The forecast of a minions' battle, and an encounter sized up."""

from bot.cogs.genius.battle import secondary_cards
from bot.cogs.genius.battle.secondary_cards import BANNERS
from bot.core.cards import text
from bot.core.cards.card import Card, Field, Tone
from bot.core.cards.symbols import WARNING
from bot.core.cards.text import escape
from rules import names
from rules.genius.battle import forecast, sizing
from rules.genius.battle.encounters import Encounter
from rules.genius.battle.forecast import Forecast
from rules.genius.battle.secondary import SIDES, Secondary, Side, TickOutcome
from rules.genius.battle.sizing import SideOutlook, Sizing
from rules.genius.house_rules import GeniusRules

_PARTY_LISTED = 6
_ASSUMPTIONS = (
    "Everyone starts as they are now, and each turn makes their usual attack on a random foe. "
    "A full Health track is down. Nobody dodges, heals, flees, spends Willpower or uses up gear. "
    "Mania and ammunition last, a blast catches one, and minions stay on their line."
)
_TURNS_LISTED = 1, 3, 5, forecast.TURNS
_TICK_ORDER: tuple[tuple[TickOutcome, Side | None], ...] = (
    ("breakthrough", Side.ALLIES),
    ("tide shift", Side.ALLIES),
    ("stalemate", None),
    ("tide shift", Side.ENEMIES),
    ("breakthrough", Side.ENEMIES),
)


def sizing_card(
    encounter: Encounter, found: Sizing, minions: Forecast | None, chart: bytes
) -> Card:
    wins = found.sides[Side.ALLIES].wins
    rate = found.sides.items()
    falls = (
        f"**{_likely(one.falls)}** {escape(one.name)} · {escape(one.attack)}"
        for one in found.party[:_PARTY_LISTED]
    )
    others = len(found.party) - _PARTY_LISTED
    unarmed = names.listing(found.harmless, "and")
    return Card(
        title=f"The allies win {_likely(wins[-1])} of fights",
        who=encounter.name,
        tone=Tone.GOOD if wins[-1] >= 2 / 3 else Tone.BAD if wins[-1] >= 1 / 3 else Tone.DIRE,
        lines=[
            f"Half are over by turn {halfway}."
            if (halfway := found.decided_by(0.5))
            else f"Most are still undecided after {sizing.MOST_TURNS} turns.",
            *(f"{WARNING}{escape(why)}" for why in found.left_out[:_PARTY_LISTED]),
            f"{WARNING}No attack is counted for {escape(unarmed)}." if unarmed else "",
        ],
        fields=[
            *(Field(f"{BANNERS[side]} {side.title()}", _rate(side, one)) for side, one in rate),
            Field(
                "Likeliest to fall",
                text.block(*falls, f"and {others} more, who are safer" if others > 0 else ""),
            ),
            Field("The minions", _minions_outlook(encounter.secondary, minions)),
            Field("It assumes", _ASSUMPTIONS),
        ],
        files={"encounter.png": chart},
        footer=f"Damage and turns come from exact odds. The chances come from {found.fights:,} "
        f"fights drawn from those odds, each within {forecast.margin(found.fights):.1%}, 19 times "
        "in 20.",
    )


def _likely(chance: float) -> str:
    """A simulation can show that something is unlikely, never that it is impossible."""
    return text.percent(min(max(chance, 0.001), 0.999))


def _rate(side: Side, one: SideOutlook) -> str:
    needs = f"**{one.turns:,.1f} turns** to drop the {side.other}" if one.turns else ""
    return text.block(f"**{one.damage:,.1f} damage** a turn at full strength", needs)


def _minions_outlook(sides: Secondary, found: Forecast | None) -> str:
    if found is None:
        alone = "Only one side has any. To try some against them, give `allies` or `enemies`."
        return alone if sides.groups else ""
    heads = " against ".join(f"{sides.holding(side):,} {side}" for side in SIDES)
    return text.block(
        f"{heads}, within {forecast.TURNS} turns:",
        *_endings(found),
        f"{_through(found, 3)} get through",
    )


def _through(found: Forecast, turn: int) -> str:
    each = (f"**{found.turns[side][turn - 1].through:,.1f}** {side}" for side in SIDES)
    return f"After {names.count(turn, 'turn')}: {', '.join(each)}"


def minions_card(found: Forecast, chart: bytes, rules: GeniusRules) -> Card:
    next_tick = (
        f"**{text.percent(found.next_tick.get((outcome, winner), 0), decimals=1)}** {outcome}"
        + (f" for the {winner}" if winner else "")
        for outcome, winner in _TICK_ORDER
    )
    through = (_through(found, turn) for turn in _TURNS_LISTED)
    simulated = (
        f"From {forecast.RUNS:,} simulated battles; each chance is within "
        f"{forecast.margin(forecast.RUNS):.1%}, 19 times in 20."
    )
    return Card(
        title="Forecast",
        tone=Tone.WAITING,
        fields=[
            Field(f"Within {forecast.TURNS} turns", "\n".join(_endings(found))),
            Field("How many get through, on average", "\n".join(through)),
            Field("The next tick", "\n".join(next_tick)),
            *secondary_cards.sides(found.sides, rules),
        ],
        files={"forecast.png": chart},
        footer="Exact, if no minion falls or leaves meanwhile." if found.is_exact else simulated,
    )


def _endings(found: Forecast) -> list[str]:
    endings = {}
    for side in SIDES:
        last = found.turns[side][-1]
        endings[f"the {side} break through"] = last.breakthrough
        if last.emptied:
            endings[f"the {side}' line empties, leaving the {side.other} unopposed"] = last.emptied
    endings["they are still fighting"] = max(0, 1 - sum(endings.values()))
    return [f"**{text.percent(chance)}** {ending}" for ending, chance in endings.items()]
