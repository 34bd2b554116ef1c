"""The cards of explosions, and the form in which the GM names their victims."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle
from discord.ext.commands import Cog

from bot.cogs.genius import targets
from bot.cogs.genius.dice import throws
from bot.cogs.genius.health import cards as health_cards
from bot.cogs.genius.table import TABLES, GeniusTable
from bot.core import waiting
from bot.core.answers import Answer
from bot.core.cards import text
from bot.core.cards.card import Box, Button, Card, Field, Form, Saved, Tone, to
from bot.core.cards.text import escape, labelled
from bot.core.click import Click
from bot.core.help import Rule
from bot.core.plugin import Feature
from rules import limits, values
from rules.consequences import Record
from rules.errors import RuleError
from rules.genius import explosion
from rules.genius.battle import blasts
from rules.genius.battle.blasts import BlastResult
from rules.genius.battle.targets import Target
from rules.genius.dice.pools import Outcome
from rules.genius.explosion import Blast, Scorched
from rules.genius.limits import VICTIMS
from rules.genius.sheet import typed_options
from rules.genius.sheet.genius import Genius
from rules.genius.workshop.building import Built

ASK_VICTIMS = "blast.ask"
SCORCH = "blast.scorch"


def scorched(result: Scorched) -> Card:
    return Card(
        title=f"Explosion: {result.amount} {result.kind}",
        who=result.name,
        tone=Tone.DIRE if result.amount else Tone.PLAIN,
        lines=_harm(result),
    )


def blasted(result: BlastResult) -> Card:
    victims = (*result.victims, *result.unseen)
    miss = "DRAMATIC FAILURE" if result.throw.outcome is Outcome.DRAMATIC_FAILURE else "MISS"
    hit = f"HIT, {len(victims)} caught" if victims else "HIT"
    return Card(
        title=f"Blast: {hit if result.throw.successes else miss}",
        who=result.attacker,
        tone=throws.TONES[result.throw.outcome],
        lines=[
            text.quote(result.note),
            labelled("With", escape(result.weapon)),
            *throws.thrown(result.throw),
            "*Out of turn.*" if result.out_of_turn else "",
            text.changes(result.costs),
        ],
        fields=[Field(one.name, "\n".join(filter(None, _harm(one)))) for one in victims],
    )


def _harm(result: Scorched) -> list[str]:
    rolled = [labelled("Dice", throws.faces(result.throw))] if result.throw else []
    if result.throw and result.rating:
        armor = f" − {result.armor} armor" if result.armor else ""
        rolled.append(labelled("Damage", f"{result.rating} + {result.throw.successes}{armor}"))
    if result.injury:
        harm = health_cards.injury_lines(result.injury)
    else:
        harm = ["They have no sheet, so the GM keeps track of it." if result.amount else "No harm."]
    return [*rolled, *harm, "Knocked prone." if result.prone else ""]


def with_victims(result: Built | Scorched | BlastResult, card: Card, saved: Saved) -> Card:
    blast = saved.of(Blast)
    return _asking(card, blast) if blast else card


def _asking(card: Card, blast: Blast) -> Card:
    advice = "The GM names anyone else who was involved."
    if blast.weapon:
        advice = "It goes off somewhere else. The GM names anyone who is caught there."
    elif blast.dice is None:
        advice = "It had no limit, so the GM gives the dice and names the victims."
    return card.but(fields=[Field("The explosion", advice)]).with_controls(_button(blast))


def _button(blast: Blast) -> Button:
    return Button("Name victims", to(ASK_VICTIMS, blast), ButtonStyle.primary)


def live_card(blast: Blast, cast: Sequence[Genius], table: GeniusTable) -> Card:
    title = "A blast has gone wide" if blast.weapon else "A capacitor has exploded"
    return _asking(Card(title=title, tone=Tone.WAITING, private=blast.secret), blast)


class BlastControls(Cog):
    @TABLES.control(ASK_VICTIMS, gm=True, write=False)
    async def ask_victims(self, table: GeniusTable, click: Click) -> Answer:
        blast, _ = await waiting.clicked(table, Blast, click)
        hint = "Such as Vesna, Thug x2. Anyone whom Igor does not know gets only the roll."
        boxes = [Box("victims", "Victims", blast.suggested, hint=hint, long=True, required=True)]
        if not blast.weapon:
            boxes.append(Box("dice", "Dice of lethal damage", str(blast.dice or ""), required=True))
        return Form("The explosion", to(SCORCH, blast), boxes)

    @TABLES.control(SCORCH, gm=True)
    async def scorch(self, table: GeniusTable, click: Click) -> Answer:
        blast, _ = await waiting.clicked(table, Blast, click)
        if not blast.weapon:
            blast = blast.but(dice=values.number(click.typed["dice"], "The dice"), suggested="")
            limits.DICE.check(blast.dice or 0)
        typed = typed_options.read_labels(click.typed["victims"])
        if not typed or not (blast.weapon or (blast.dice or 0) > 0):
            raise RuleError("Give at least one victim and one die.")
        VICTIMS.check(len(typed))
        known = [entry for entry in typed if await targets.is_known(table, entry)]
        struck = list(blast.struck)

        def catch(target: Target) -> list[Record]:
            record = blasts.catch(target, blast, table.dice)
            if sheet := target.actor.character:
                struck.append(sheet.id)
            return [record]

        cards = []
        for are_known, entries in groupby(typed, known.__contains__):
            if are_known:
                cards += await targets.apply_to(table, ", ".join(entries), "", catch)
            else:
                rolls = (explosion.roll_for(name, blast, table.dice) for name in entries)
                cards += await table.apply(map(Record, rolls))
        blast = await table.save(blast.but(struck=tuple(struck)))
        return [*cards[:-1], cards[-1].with_controls(_button(blast))]


RULES = (
    Rule(
        name="Explosives",
        text=(
            "A weapon with a `blast` deals its damage rating to everyone caught, and then rolls "
            "that many dice for more. Throwing it is Dexterity + Athletics plus its `throw`. The "
            "rating adds no dice to that roll."
        ),
        commands=["battle attack", "gear add"],
        rulings=[
            "The attacker names who is caught. On a miss, the GM may.",
            (
                "Thrown gear is used up. A wonder is limited only by its variables, and a foe "
                "without a sheet never runs out."
            ),
        ],
        defaults=[
            (
                "Defense does not apply. Each victim is rolled for separately, and general armor "
                "comes off their total."
            ),
            "A concussion grenade knocks its victims prone. Each explosive is Size 1.",
        ],
        examples=["/gear add name:Shrapnel grenade count:3"],
        words=(
            "grenade, bomb, dynamite, blast, explosion, area attack, area of effect, molotov, "
            "blow up, c4, tnt, detonate, rocket, mine, aoe, splash, flashbang"
        ),
    ),
    Rule(
        name="Ammunition",
        text="A shot spends 1 round. A short, medium or long burst spends 3, 10 or 20.",
        commands=["battle do", "battle attack"],
        rulings=[
            "Rounds are counted only in a battle, and never for groups of quick foes or minions.",
            "A foe's guns are full when it joins a battle.",
        ],
        defaults=[
            "A burst needs all its rounds, and reloading any gun takes one action.",
            "A character's guns are full again with a new scene.",
        ],
        settings=["ammunition"],
        examples=["/campaign rules setting:ammunition value:on"],
        words=(
            "ammo, bullets, reload, clip, magazine, empty gun, count shots, shells, run out, "
            "shots left"
        ),
    ),
)

FEATURE = Feature(
    cogs=[BlastControls],
    documents=[Blast],
    cards=[scorched, blasted],
    next_steps=[with_victims],
    waits=[waiting.shown_by(live_card)],
    rules=RULES,
)
