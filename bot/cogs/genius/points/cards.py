"""Points spent and regained, and Mania passed on, offered or awaited from Deep Inspiration."""

from discord import ButtonStyle

from bot.core.cards import text
from bot.core.cards.card import Box, Button, Card, Form, Ping, Tone, to
from rules import names
from rules.genius.acting.points import PointsMoved
from rules.genius.mania.mania import Flowed, ManiaOffer, Reverie
from rules.genius.sheet.genius import Genius

ACCEPT = "mania.accept"
CALL_OFF = "mania.call_off"
ASK_AMOUNT = "reverie.ask"
GRANT = "reverie.grant"


def flowed(result: Flowed) -> Card:
    return Card(
        title=names.capitalised(result.action),
        who=result.name,
        lines=[text.quote(result.note), text.changes(result.changes)],
    )


def offer(offered: ManiaOffer, giver: Genius, taker: Genius) -> Card:
    return Card(
        title=f"Offers {offered.amount} Mania to {taker.public_name}",
        who=giver.public_name,
        tone=Tone.WAITING,
        lines=[
            "Nothing moves until the GM accepts for them."
            if taker.hidden
            else "Taking it calls for an unmada check, so nothing moves until they accept."
        ],
        controls=[
            Button("Accept", to(ACCEPT, offered), ButtonStyle.success),
            Button("Call it off", to(CALL_OFF, offered)),
        ],
        shows=offered.key,
        ping=Ping(taker.players, "Will you take it?") if taker.owner else None,
    )


def awaiting_amount(result: Flowed, reverie: Reverie) -> Card:
    asked = f" They ask for {reverie.asked}." if reverie.asked else ""
    card = flowed(result)
    return card.but(
        tone=Tone.WAITING,
        lines=[*card.lines, f"The GM says how much Mania it brings.{asked}"],
        controls=[Button("Give Mania", to(ASK_AMOUNT, reverie), ButtonStyle.primary, for_gm=True)],
        shows=reverie.key,
    )


def amount_form(reverie: Reverie) -> Form:
    box = Box("amount", "Mania gained", str(reverie.asked or ""), required=True)
    return Form("Deep Inspiration", to(GRANT, reverie), [box])


def points_moved(result: PointsMoved) -> Card:
    return Card(
        title=names.capitalised(result.action),
        who=result.name,
        tone=Tone.GOOD if result.after > result.before else Tone.PLAIN,
        lines=[
            text.quote(result.note),
            text.escape(result.working),
            f"{result.points.title()} {result.before} → **{result.after}** of {result.most}",
            f"{result.overflow} more did not fit." if result.overflow else "",
        ],
    )
