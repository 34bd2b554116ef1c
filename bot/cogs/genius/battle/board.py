"""A battle's live board, and the private view behind it."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.cogs.genius import medicine
from bot.cogs.genius.battle import encounter_cards, lineup_cards, secondary_cards
from bot.cogs.genius.conditions import menus
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.wonders import use_cards
from bot.core.cards import text
from bot.core.cards.card import Address, Button, Card, Field, Menu, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.symbols import symbol
from bot.core.cards.text import escape
from rules import names
from rules.genius.battle import advice, ammunition, labels
from rules.genius.battle.battlefield import Battlefield, Fighter
from rules.genius.battle.combatants import Battle, Phase
from rules.genius.battle.secondary import Side
from rules.genius.sheet.actor import veiled
from rules.genius.sheet.sheet import Beholden

NEXT = "battle.next"
END_TURN = "battle.end_turn"
BRING = "battle.bring"
ASK_END = "battle.ask_end"
DELAY = "battle.delay"
STEP_IN = "battle.step_in"
JOIN = "battle.join"
TICK = "battle.tick"
CLEAR_LINE = "battle.clear"
DETAILS = "battle.details"

ROWS_A_PAGE = 15
MOST_HIDDEN_MENUS = 4
MOST_AID_BUTTONS = 4
LONGEST_TRACK_DRAWN = 12
INDENT = "\N{BRAILLE PATTERN BLANK}" * 3
"""Discord trims spaces from the start of a line."""


def board(fight: Battlefield) -> Card:
    battle, fighters = fight.battle, fight.in_sight
    yet_to_act = (one for one in fighters if one.standing and one.row.phase is not Phase.ACTED)
    focus = fight.up_in_sight or next(yet_to_act, None)
    page = Page.of(fighters, fighters.index(focus) // ROWS_A_PAGE + 1 if focus else 1, ROWS_A_PAGE)
    order = [
        line for one in page.items for line in _lines(one, fight, open_book=one.owner is not None)
    ]
    if page.count > 1:
        order.append(f"*{len(fighters) - len(page.items)} more rows are under Details.*")
    card = Card(
        title=fight.headline,
        tone=Tone.WAITING,
        lines=order
        or ["Press **Join**. The GM adds foes with `/battle add` and `/battle minions`."],
        fields=secondary_cards.sides(battle.secondary, fight.rules),
        controls=list(_controls(fight, fight.up_in_sight)),
    )
    # Several players press Join at once, so it checks no revision.
    return with_line_choices(
        card.with_controls(Button("Join", Address(JOIN))), battle
    ).with_controls(Button("Details", Address(DETAILS)))


def hidden_turn(fight: Battlefield, lurkers: Sequence[Fighter]) -> Card | None:
    """Draw, for a GM, the hidden rows that can act whenever they like."""
    if not (fight.for_gm and lurkers):
        return None
    firsts = {one.row.group_id: one for one in reversed(lurkers)}.values()
    menus = (lineup_cards.board_menu(fight, one) for one in list(firsts)[:MOST_HIDDEN_MENUS])
    return Card(
        title="Hidden, and can act when you like",
        tone=Tone.WAITING,
        lines=[
            *(
                f"**{escape(one.row.name)}** · {_figures(one, fight)}"
                for one in lurkers[:ROWS_A_PAGE]
            ),
            "Attacking reveals them. Until then, the board gives no sign of them.",
        ],
        private=True,
    ).with_controls(*menus)


def with_line_choices(card: Card, battle: Battle) -> Card:
    """What the secondary battle needs next: allies, a tick by hand, or the GM's choice."""
    if battle.secondary.holding(Side.ENEMIES) and not (battle.turn or battle.secondary.ticks):
        card = card.with_controls(Button("Bring minions", Address(BRING)))
    if battle.secondary.contested and not battle.turn:
        return card.with_controls(Button("Tick", to(TICK, battle), ButtonStyle.primary))
    if side := battle.secondary.unopposed:
        choices = "The GM can send minions back with `/battle return`, or choose below."
        return card.but(
            fields=[*card.fields, Field(f"The {side} are unopposed", choices)]
        ).with_controls(
            Button("Let them join", to(CLEAR_LINE, battle, "join")),
            Button("Have them withdraw", to(CLEAR_LINE, battle, "withdraw")),
        )
    return card


def which_troop(troops: Sequence[Beholden]) -> Card:
    most = menus.MOST_BUTTONS
    return Card(
        title="Bring which of them to the line?",
        tone=Tone.WAITING,
        lines=["For the rest, use `/battle bring`." if len(troops) > most else ""],
        controls=[Button(one.name, to(BRING, None, one.id)) for one in troops[:most]],
        private=True,
    )


def with_end_turn(card: Card, battle: Battle, actor: Fighter) -> Card:
    """For the card of an action. The button is good for as long as they are up."""
    if not battle.is_up(actor.row):
        return card
    address = to(END_TURN, None, menus.stamp(battle), actor.row.id)
    return card.with_controls(Button("End turn", address, ButtonStyle.success))


def reload_if_empty(fight: Battlefield, fighter: Fighter) -> Button | None:
    """For a public card, so never for the GM's own or for a concealed weapon."""
    gun = fighter.usual_weapon if fighter.owner and fight.rules.ammunition else None
    if gun and not gun.concealed and ammunition.rounds_left(fight, fighter, gun) == 0:
        return menus.reload_button(fight.battle, fighter, gun)
    return None


def details(fight: Battlefield, number: int, viewer: int) -> Card:
    """Every row that the viewer knows of, with the numbers of those that they run."""
    page, is_gm = Page.of(fight.known, number, ROWS_A_PAGE), fight.for_gm
    lines = []
    for one in page.items:
        lines += _lines(one, fight, open_book=is_gm or one.owner is not None)
        if is_gm:
            lines.append(_below(_secrets(one)))
        if is_gm or viewer in one.players:
            lines.append(_below(_figures(one, fight)))
    turn = hidden_turn(fight, fight.lurking)
    return Card(
        title=f"Initiative{page.suffix}",
        lines=lines or ["Nobody has joined."],
        fields=[Field("Advice", escape("\n".join(advice.on(fight))) if is_gm else "")],
        controls=[
            *(turn.controls if turn else _own_wonders(fight, viewer)),
            *page.buttons(lambda other: to(DETAILS, None, other)),
            Button("Save as encounter", to(encounter_cards.ASK_SAVE), for_gm=True),
        ],
        private=True,
    )


def _controls(fight: Battlefield, up: Fighter | None) -> Iterator[Button | Menu]:
    battle, seen = fight.battle, fight.in_sight
    if up and up.standing and (targets := lineup_cards.board_menu(fight, up)):
        yield targets
    if seen or battle.turn:
        yield Button("Next" if battle.turn else "Begin", to(NEXT, battle), ButtonStyle.success)
    if battle.turn:
        yield menus.actions(fight)
    if up and up.owner and (sheet := up.actor.character) and (wonders := use_cards.menu(sheet)):
        yield wonders
    if up:
        yield Button("Delay", to(DELAY, battle))
    if up and (reload := reload_if_empty(fight, up)):
        yield reload
    if any(one.row.phase is Phase.DELAYING and not battle.is_up(one.row) for one in seen):
        yield Button("Step in", to(STEP_IN, battle))
    foes = [one for one in seen if one.row.side is Side.ENEMIES]
    if battle.turn and foes and all(one.is_helpless for one in foes):
        yield Button("End the battle", Address(ASK_END))
    sheets = (one.actor.character for one in seen if one.owner)
    dying = [one for one in sheets if one and one.needs_stabilizing]
    for one in dying[:MOST_AID_BUTTONS]:
        label = f"First aid: {one.name}" if len(dying) > 1 else "First aid"
        yield medicine.aid_button(one.id, label)


def _own_wonders(fight: Battlefield, viewer: int) -> list[Menu]:
    """The board is public, so it offers neither concealed wonders nor the GM's."""
    up = fight.up
    sheet = up.actor.character if up and (fight.for_gm or viewer in up.players) else None
    return list(filter(None, [use_cards.menu(sheet, with_concealed=True) if sheet else None]))


def _secrets(one: Fighter) -> str:
    secrets = ["**Hidden**"] if one.row.hidden else []
    if one.row.true_name:
        secrets.append(f"Really **{escape(one.row.true_name)}**")
    return " · ".join(secrets)


def _figures(one: Fighter, fight: Battlefield) -> str:
    character = one.actor.character
    moved = character and character.spending.turns.get(fight.battle.turn_stamp)
    track, stats = one.actor.track, one.plain_stats
    if not (one.row.count and (one.row.stats or one.genius)):
        return ""
    figures = [
        f"Health {track.health - track.damage.total}/{track.health}",
        f"Defense {one.defense}",
        f"armor {one.actor.armor.rating}" if one.actor.armor else "",
        f"attack {stats.attack}" if stats and stats.attack is not None else "",
        stats.weapon.name or stats.weapon.damage if stats and stats.weapon else "",
        ammunition.in_words(fight, one, one.usual_weapon),
        f"wounds {text.signed(track.penalty)}" if track.penalty else "",
        f"{moved} Mania used" if moved else "",
    ]
    return f"*{', '.join(filter(None, figures))}*"


def _lines(one: Fighter, fight: Battlefield, *, open_book: bool) -> list[str]:
    """A phone has room for a name and a word or two, so wounds and conditions go below."""
    row, heads = one.row, one.row.count or one.row.fallen
    name = names.times(escape(row.name), heads)
    state = one.actor.state if open_book else veiled(one.actor.state)
    notes: list[str] = ["one hurt" if row.count > 1 and state == "hurt" else state]
    if state == "dying" and one.genius and one.genius.sheet.stable:
        notes = ["down, but stable"]
    if row.fallen and row.count:
        notes.append(f"{row.fallen:,} down")
    if fight.battle.is_up(row) and (one.standing or row.id == fight.battle.up):
        name = f"{symbol('▶️ ')}**{name}**{symbol('', ' is up')}"
    elif not one.standing:
        name = f"~~{name}~~"
    elif row.phase is not Phase.WAITING:
        notes.append(symbol("✓", "has acted") if row.phase is Phase.ACTED else f"*{row.phase}*")
    banner = secondary_cards.banner(row.side)
    conditions = ", ".join(labels.on_board(fight, one)) if one.actor.state != "down" else ""
    return [
        f"`{row.score:>2}` {banner} {name} · {' · '.join(notes)}",
        _below(_wounds(one) if open_book else ""),
        _below(f"{symbol('↳ ')}*{escape(conditions)}*" if conditions else ""),
    ]


def _below(line: str) -> str:
    return f"{symbol(INDENT)}{line}" if line else ""


def _wounds(one: Fighter) -> str:
    track = one.actor.track
    if not (track and one.standing and track.damage.total):
        return ""
    if track.health > LONGEST_TRACK_DRAWN:
        return f"{track.damage.total} of {track.health} wounds"
    return health_cards.boxes(track)
