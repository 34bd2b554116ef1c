"""A battle's live board, and the private view behind it."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.cogs.genius.battle import secondary_cards
from bot.cogs.genius.health import cards as health_cards
from bot.core.cards import text
from bot.core.cards.card import Address, Button, Card, Field, Menu, Option, Tone, to
from bot.core.cards.notices import Page
from bot.core.cards.text import escape
from rules.genius.battle.combatants import Battle, Battlefield, Fighter, Phase
from rules.genius.health import injury

NEXT = "battle.next"
DELAY = "battle.delay"
STEP_IN = "battle.step_in"
JOIN = "battle.join"
AIM = "battle.aim"
TICK = "battle.tick"
CLEAR_LINE = "battle.clear"
DETAILS = "battle.details"

ROWS_A_PAGE = 15
LONGEST_TRACK_DRAWN = 12


def board(fight: Battlefield) -> Card:
    battle, up, fighters = fight.battle, fight.up, fight.fighters
    page = Page.of(fighters, fighters.index(up) // ROWS_A_PAGE + 1 if up else 1, ROWS_A_PAGE)
    order = [_line(one, battle, open_book=one.owner is not None) for one in page.items]
    if page.count > 1:
        order.append(f"*{len(fighters) - len(page.items)} more rows are under Details.*")
    card = Card(
        title=fight.headline,
        tone=Tone.WAITING,
        lines=order
        or ["Press **Join**. The GM adds foes with `/battle add` and `/battle minions`."],
        fields=secondary_cards.sides(battle.secondary),
        controls=list(_controls(fight)),
    )
    return with_line_choices(card, battle).with_controls(Button("Details", Address(DETAILS)))


def with_line_choices(card: Card, battle: Battle) -> Card:
    """Tick, while no main battle ticks by itself; or the GM's choice once a side is empty."""
    if battle.secondary.contested and not battle.turn:
        return card.with_controls(Button("Tick", to(TICK, battle), ButtonStyle.primary))
    if side := battle.secondary.unopposed:
        advice = "The GM can send minions back with `/battle return`, or choose below."
        return card.but(
            fields=[*card.fields, Field(f"The {side} are unopposed", advice)]
        ).with_controls(
            Button("Let them join", to(CLEAR_LINE, battle, "join")),
            Button("Have them withdraw", to(CLEAR_LINE, battle, "withdraw")),
        )
    return card


def details(
    fight: Battlefield, number: int, viewer: int, advice: Sequence[str], *, is_gm: bool
) -> Card:
    """Every row, with the numbers of those that the viewer runs."""
    page = Page.of(fight.fighters, number, ROWS_A_PAGE)
    lines = []
    for one in page.items:
        lines.append(_line(one, fight.battle, open_book=is_gm or one.owner is not None))
        lines.append(_figures(one, fight.battle) if is_gm or viewer in one.players else "")
    return Card(
        title=f"Initiative{page.suffix}",
        lines=lines or ["Nobody has joined."],
        fields=[Field("Advice", escape("\n".join(advice)))],
        controls=page.buttons(lambda other: to(DETAILS, None, other)),
        private=True,
    )


def _controls(fight: Battlefield) -> Iterator[Button | Menu]:
    battle, up = fight.battle, fight.up
    if up and up.standing:
        foes = [one.row for one in fight.fighters if one.standing and one.row.side != up.row.side]
        if foes:
            options = [Option(row.name, str(row.id)) for row in foes[:25]]
            yield Menu(
                "Attack (for the rest, /battle attack)" if len(foes) > 25 else "Attack",
                to(AIM, battle),
                options,
            )
    if battle.rows or battle.turn:
        yield Button("Next" if battle.turn else "Begin", to(NEXT, battle), ButtonStyle.success)
    if up:
        yield Button("Delay", to(DELAY, battle))
    if any(row.phase is Phase.DELAYING and row.id != battle.up for row in battle.rows):
        yield Button("Step in", to(STEP_IN, battle))
    # Several players press this at once, so it checks no revision.
    yield Button("Join", Address(JOIN))


def _line(one: Fighter, battle: Battle, *, open_book: bool) -> str:
    row, track = one.row, one.track
    name = escape(row.name) + (f" ×{row.count:,}" if row.count > 1 else "")
    state: str = one.state if open_book else injury.veiled(one.state)
    if row.count > 1 and state == "hurt":
        state = "one hurt"
    if open_book and track and one.standing and track.damage.total:
        short = track.health <= LONGEST_TRACK_DRAWN
        state = (
            health_cards.boxes(track) if short else f"{track.damage.total} of {track.health} wounds"
        )
    notes = [state, f"{row.fallen:,} down" if row.fallen and row.count else ""]
    if row.id == battle.up:
        name = f"▶️ **{name}**"
    elif not one.standing:
        name = f"~~{name}~~"
    elif row.phase is not Phase.WAITING:
        notes.append("✓" if row.phase is Phase.ACTED else f"*{row.phase}*")
    banner = secondary_cards.BANNERS[row.side]
    return f"`{row.score:>2}` {banner} {name} · {' · '.join(filter(None, notes))}"


def _figures(one: Fighter, battle: Battle) -> str:
    moved = one.body and one.body.spending.turns.get(battle.turn_stamp)
    track, stats = one.track, one.row.stats
    if track is None:
        return ""
    figures = [
        f"Health {track.health - track.damage.total}/{track.health}",
        f"Defense {one.defense}",
        f"armor {one.armor}" if one.armor else "",
        f"attack {stats.attack}" if stats and stats.attack is not None else "",
        f"wounds {text.signed(track.penalty)}" if track.penalty else "",
        f"{moved} Mania used" if moved else "",
    ]
    return f"*{', '.join(filter(None, figures))}*"
