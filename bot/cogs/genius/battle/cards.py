"""What happens in the main battle: arrivals, announcements, and the end."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.cogs.genius.battle import secondary_cards
from bot.core.cards import notices, text
from bot.core.cards.card import Box, Button, Card, Field, Form, Tone, to
from bot.core.cards.text import escape
from rules import names
from rules.genius.battle.aftermath import Casualties, Ended, LossesTaken
from rules.genius.battle.arrivals import Entered
from rules.genius.battle.combatants import Battle, Survivor
from rules.genius.battle.roster import Announced
from rules.genius.stats import Stats

END = "battle.end"
ASK_LOSSES = "battle.losses"
TAKE_LOSSES = "battle.take_losses"

MOST_STRANDED = 9
MOST_NAMED = 6


def announced(result: Announced) -> Card:
    return Card(title="Battle", lines=[f"{escape(result.event)}."])


def entered(result: Entered) -> Card:
    lines = []
    if result.modifier is not None:
        face, modifier = result.score - result.modifier, text.signed(result.modifier)
        parts = ", ".join(f"{trait} {dots}" for trait, dots in result.parts.items())
        lines = [text.labelled("Die", f"{face}, modifier {modifier}"), text.labelled("From", parts)]
    copies = (f"{escape(name)} at {score}" for name, score in result.copies.items())
    lines += [
        text.labelled("With", ", ".join(copies)),
        text.labelled("Really", escape(result.true_name)),
        _stats(result.stats) if result.stats else "",
        "*Hidden until they attack, or you use `/battle set hidden:false`.*"
        if result.unseen
        else "",
    ]
    who = names.times(result.name, result.count)
    return Card(title=f"Joins at initiative {result.score}", who=who, lines=lines)


def confirm_end(battle: Battle) -> Card:
    return notices.confirmation(Card(title="End this battle?"), to(END, battle))


def confirm_end_stranded(battles: Sequence[Battle]) -> Card:
    """They have no channel to be known by, so it says who is in each."""
    if len(battles) == 1:
        question = Card(
            title="End the battle that lost its channel?",
            lines=[
                _who_fights(battles[0]),
                "Its recap is posted here. To play on instead, use `/battle show`.",
            ],
        )
        return notices.confirmation(question, to(END, battles[0]))
    offered = dict(enumerate(battles[:MOST_STRANDED], start=1))
    more = len(battles) - len(offered)
    return Card(
        title=f"{len(battles)} battles have lost their channels. End which?",
        tone=Tone.WAITING,
        lines=[
            "Its recap is posted here. To play on instead, `/battle show` brings the first.",
            f"{more} more will be offered as these go." if more else "",
        ],
        fields=[Field(f"Battle {number}", _who_fights(one)) for number, one in offered.items()],
        controls=[
            *(Button(f"End {n}", to(END, one), ButtonStyle.danger) for n, one in offered.items()),
            Button("Cancel", to(notices.DISMISS)),
        ],
        private=True,
    )


def _who_fights(battle: Battle) -> str:
    fighting = [row.name for row in battle.rows] + [one.name for one in battle.secondary.groups]
    called = list(dict.fromkeys(fighting))
    if others := called[MOST_NAMED:]:
        called = [*called[:MOST_NAMED], f"{len(others)} more"]
    when = f"Turn {battle.turn}" if battle.turn else "Not begun"
    return f"{when}, with {escape(names.listing(called, 'and')) or 'nobody'}."


def ended(result: Ended) -> Card:
    return Card(
        title=result.summary(),
        lines=list(map(_survivor, result.rows)),
        fields=secondary_cards.sides(result.secondary),
    )


def recap(result: Ended, offers: Sequence[Casualties]) -> Card:
    card = ended(result)
    advice = "No sheet has changed. The GM can apply each group's losses below." if offers else ""
    return card.but(fields=[*card.fields, Field("Losses", advice)]).with_controls(
        *map(losses_button, offers)
    )


def losses_button(offer: Casualties) -> Button:
    return Button(f"Losses: {offer.group}", to(ASK_LOSSES, offer))


def losses_form(offer: Casualties) -> Form:
    hint = "For beholden. Leave it empty for as many dots as the survivors fill."
    boxes = [
        Box("heads", "Heads lost", str(offer.fallen), required=True),
        Box("number", "Dots of Number left", hint=hint),
    ]
    return Form(f"Losses: {offer.group}", to(TAKE_LOSSES, offer), boxes)


def losses_taken(result: LossesTaken) -> Card:
    return Card(
        title="Losses in battle",
        who=f"{result.name} · {result.group}",
        tone=Tone.BAD,
        lines=[text.changes(result.changes) or "None."],
    )


def _survivor(row: Survivor) -> str:
    several = row.standing + row.fallen > 1
    counts = {"standing": row.standing, "down": row.fallen}
    tally = ", ".join(f"{count:,} {state}" for state, count in counts.items() if count)
    notes = [tally if several else row.state]
    if row.left and row.standing:
        notes.append("left")
    if row.true_name:
        notes.append(f"really {escape(row.true_name)}")
    if row.unseen:
        notes.append("hidden")
    return f"{secondary_cards.banner(row.side)} **{escape(row.name)}** · {' · '.join(notes)}"


def _stats(stats: Stats) -> str:
    attack = "" if stats.attack is None else f", attack {stats.attack}"
    return text.block(
        f"Health {stats.health}, Defense {stats.defense}{attack}",
        text.labelled("Weapon", str(stats.weapon or "")),
        text.labelled("Armor", str(stats.armor or "")),
    )
