"""A battle's board, with the buttons for what comes next."""

from discord import ButtonStyle

from bot.cards import common
from bot.cards.card import Button, Card, Tone, card_for, to
from bot.cards.genius import secondary
from rules.genius.battle import Battle, Ended

TICK = "battle.tick"
CLEAR_LINE = "battle.clear"
END = "battle.end"


def board(battle: Battle) -> Card:
    advice = "" if battle.secondary.groups else "Add sides: `/battle minions` or `/battle bring`."
    card = Card(
        title="Battle", tone=Tone.WAITING, lines=[advice], fields=secondary.sides(battle.secondary)
    )
    return with_next_steps(card, battle)


def with_next_steps(card: Card, battle: Battle) -> Card:
    if battle.secondary.contested:
        return card.with_controls(Button("Tick", to(TICK, battle), ButtonStyle.primary))
    if side := battle.secondary.unopposed:
        advice = (
            f"The {side} are unopposed. The GM may send minions back with `/battle return`, or:"
        )
        return card.but(lines=[*card.lines, advice]).with_controls(
            Button("Let them join", to(CLEAR_LINE, battle, "join")),
            Button("Have them withdraw", to(CLEAR_LINE, battle, "withdraw")),
        )
    return card


def confirm_end(battle: Battle) -> Card:
    return common.confirmation(Card(title="End this battle?"), to(END, battle))


@card_for.register
def ended(result: Ended) -> Card:
    return Card(title=result.summary(), fields=secondary.sides(result.secondary))
