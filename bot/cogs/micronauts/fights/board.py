"""The live board, which everyone sees. So it shows a villain's name and status, and no more."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.cogs.micronauts.dice import throws
from bot.cogs.micronauts.persona import status
from bot.core.cards import notices
from bot.core.cards.card import Address, Button, Card, Field, Menu, Option, Tone
from bot.core.cards.text import escape, labelled
from rules import names
from rules.micronauts.dice import pools
from rules.micronauts.fights import extras, orders, tactics
from rules.micronauts.fights.fight import Arena, Duel, Fight
from rules.micronauts.fights.tactics import Stance
from rules.micronauts.persona.traits import BONUSES, Trait
from rules.micronauts.threat.threat import Threat
from rules.micronauts.wounds import wounds

ROUND = "micro.round"
JOIN = "micro.join"
PICK = "micro.pick"
PROTECT = "micro.protect"
GRIT = "micro.grit"
END = "micro.end"
INTERFERE = "micro.interfere"
FORECAST = "micro.forecast"

MENUS = 4


def address(action: str, fight: Fight, *payload: object) -> Address:
    """Address a control to the fight's stage, so that others' picks do not make it stale."""
    return Address(action, revision=fight.serial).carrying(*payload)


def card(arena: Arena) -> Card:
    fight = arena.fight
    kinds = ["battle"] if fight.foes else []
    if fight.duels:
        kinds.append("duels" if len(fight.duels) > 1 else "duel")
    stage = f"round {fight.round - 1} wounds" if fight.waiting else f"round {fight.round}"
    menus = list(_grit_menus(arena) if fight.waiting else _tactics_menus(arena))
    return Card(
        title=f"{' and '.join(kinds).capitalize() or 'Fight'}: {stage}",
        tone=Tone.WAITING,
        lines=list(_battle(arena)) if fight.foes else [],
        fields=[
            *(Field(arena.name(id_), _fighter(arena, id_)) for id_ in fight.party),
            *(_duel(arena, duel) for duel in fight.duels),
            Field("Waiting for Grit", _waiting(arena)),
        ],
        controls=[*menus[:MENUS], *_buttons(arena)],
    )


def whose_side(arena: Arena, duellists: list[int]) -> Card:
    return Card(
        title="For whom do you interfere?",
        lines=["Your dice join theirs for the coming round."],
        tone=Tone.WAITING,
        controls=[
            Button(arena.name(id_), address(INTERFERE, arena.fight, id_)) for id_ in duellists
        ],
        private=True,
    )


def confirm_end(arena: Arena, duel: Duel | None) -> Card:
    fight, duellist = arena.fight, duel.hero if duel else 0
    dropped = [id_ for id_ in fight.waiting if duel is None or id_ in duel.pair]
    whole = "the fight that lost its channel" if fight.is_stranded else "all the fighting here"
    question = Card(
        title="End this duel?" if duel else f"End {whole}?",
        who=f"Duel with {arena.name(duel.rival)}" if duel else "",
        lines=[
            "Statuses and spent Grit stay as they are.",
            "Wounds that are waiting for Grit will not be taken." if dropped else "",
        ],
    )
    return notices.confirmation(question, address(END, fight, fight.id, duellist))


def _buttons(arena: Arena) -> Iterator[Button]:
    fight = arena.fight
    if fight.foes:
        yield Button("Join", address(JOIN, fight), ButtonStyle.success)
    if orders.open_to_help(arena):
        yield Button("Interfere", address(INTERFERE, fight))
    yield Button("Round", address(ROUND, fight), ButtonStyle.primary, disabled=bool(fight.waiting))
    if fight.party or fight.duels:
        yield Button("Forecast", Address(FORECAST))


def _battle(arena: Arena) -> Iterator[str]:
    fight = arena.fight
    yield labelled(escape(extras.counted(fight.foes, fight.called)), throws.rated(fight.foes))
    if fight.party:
        lead = arena.pool(*fight.party)
        yield labelled("The party", f"`{Threat.of(lead)}` {names.count(len(lead), 'die', 'dice')}")
    yield _allowed(fight.allowed)
    yield "" if fight.party else "Press **Join**, or pick a stance. The GM then presses **Round**."


def _fighter(arena: Arena, id_: int) -> str:
    persona, one = arena.cast[id_], arena.combatant(id_)
    if persona.hidden or arena.is_out(id_):
        return status(persona, arena.rules)
    doing = f"{names.capitalised(str(arena.tactics(id_)))}: {pools.show(arena.pool(id_))}"
    if id_ in arena.fight.interference:
        doing = "Interfering in a duel this round"
    lines = [f"{status(persona, arena.rules)} · Grit {persona.sheet.grit_left}", doing]
    if one.ward:
        lines.append(f"Protects {escape(arena.name(one.ward))} with {pools.show(one.protecting)}")
    return "\n".join(lines)


def _duel(arena: Arena, duel: Duel) -> Field:
    lines = [
        *(labelled(escape(arena.name(id_)), _fighter(arena, id_)) for id_ in duel.pair),
        *(
            f"{escape(arena.name(helper))} adds {pools.show(pool)} for {escape(arena.name(side))}"
            for helper, side, pool in arena.assists()
            if side in duel.pair
        ),
        _allowed(duel.allowed),
        "*Duelling immunity*" if duel.immune else "",
    ]
    return Field(f"Duel with {arena.name(duel.rival)}", "\n".join(filter(None, lines)))


def _allowed(allowed: tuple[Trait, ...]) -> str:
    listed = names.listing((trait.title() for trait in allowed), "and")
    return f"*The GM allows {listed}*" if allowed else ""


def _waiting(arena: Arena) -> str:
    waiting = arena.fight.waiting
    lines = [
        f"{escape(arena.name(id_))} faces **{throws.steps(wound.steps)}**"
        for id_, wound in waiting.items()
    ]
    if len(waiting) > MENUS:
        lines.append("More menus appear as these are used, or use `/micro grit`.")
    return "\n".join(lines)


def _grit_menus(arena: Arena) -> Iterator[Menu]:
    for id_, wound in arena.fight.waiting.items():
        options = [
            Option(f"Spend {grit or 'no'} Grit: {after}", str(grit))
            for grit, after in wounds.useful_grit_choices(arena, id_, wound.steps).items()
        ]
        yield Menu(f"Grit for {arena.name(id_)}", address(GRIT, arena.fight, id_), options)


def _tactics_menus(arena: Arena) -> Iterator[Menu]:
    fight = arena.fight
    stances = [
        Option(stance.capitalize(), stance, " + ".join(trait.title() for trait in traits))
        for stance, traits in tactics.STANCES.items()
        if fight.duels or stance is not Stance.ONE_ON_ONE
    ]
    yield Menu("Your stance", address(PICK, fight, "stance"), stances)
    terrains = [
        Option(terrain.capitalize(), terrain, trait.title())
        for terrain, trait in tactics.TERRAINS.items()
    ]
    yield Menu("Your terrain", address(PICK, fight, "terrain"), terrains)
    anywhere = {trait for duel in fight.duels for trait in duel.allowed}
    anywhere.update(fight.allowed if fight.foes else ())
    if bonuses := [Option(trait.title(), trait) for trait in BONUSES if trait in anywhere]:
        both = [Option("Fate and Calling", "both")] if len(bonuses) > 1 else []
        options = [*bonuses, *both, Option("None", "none")]
        yield Menu("Your bonus dice", address(PICK, fight, "bonus"), options)
    if len(fight.party) > 1:
        wards = [Option(arena.name(id_), str(id_)) for id_ in fight.party if not arena.is_out(id_)]
        yield Menu("Protect someone", address(PROTECT, fight), [*wards, Option("Nobody", "0")])
