"""The welcome, and the stops of its tour. Each button runs real commands."""

from dataclasses import dataclass

from simcord import InteractionResult

from bot.core.cards.card import Card, Field, Tone
from bot.demo import big_fight, customs_house, harbor, laboratory, micronauts
from bot.demo.harbor import HARBOR
from bot.demo.stage import Scene, Stage, Tour, Visitor, typing, within

THEFT = "/dirtywork activity:theft target:guard opposition:4 goal:Lift the precinct's centrifuge"


@dataclass(frozen=True)
class Stop:
    """A scene, then a card that says what to try and leads to the other stops."""

    label: str
    scene: Scene
    advice: str

    async def __call__(self, stage: Stage, visitor: Visitor) -> InteractionResult:
        answer = await self.scene(stage, visitor)
        card = Card(
            title=f"Tour, {STOPS.index(self) + 1} of {len(STOPS)}: {self.label}",
            tone=Tone.SUPERB,
            lines=[self.advice],
        )
        await stage.signpost(card, [stop.label for stop in STOPS])
        return answer


STOPS = (
    Stop(
        "Paste a character",
        HARBOR.hosting(harbor.paste_a_character),
        "`/character import` reads a sheet as you keep it: this forum post, or your own pasted "
        "over it. Igor shows what it read, checks the sums, and waits for **Confirm**.",
    ),
    Stop(
        "Fight",
        HARBOR.hosting(harbor.fight),
        "Pick a foe from the board's **Attack** menu. You get the odds first, and **Attack** rolls "
        "and deals the damage. **Next** passes the turn; after the last, the minions fight. "
        "Change **Viewing as** to play whoever is up. The fight waits as you leave it, until the "
        "GM pastes `/battle end`.",
    ),
    Stop(
        "Use a wonder",
        customs_house.CUSTOMS_HOUSE.hosting(customs_house.use_a_wonder),
        f"Under **On whom**, pick {customs_house.GUARD} and press **Apply**. Igor rolls both "
        "sides, applies the effect, and ends it on time. Olly's Tobias has a Healing Ray, and "
        "Vesna is hurt. `/wonder effect` says what any wonder does.",
    ),
    Stop(
        "Design a wonder",
        HARBOR.hosting(harbor.design_a_wonder),
        "This is `/wonder design`. Change the menus, and watch the Core Modifier, the Mania and "
        "the odds follow. **Rank** has starting points, such as a Jetpack. Then press **Build**.",
    ),
    Stop(
        "GM's screen",
        HARBOR.hosting(typing("/party")),
        "`/party` shows everyone, and all that is waiting. Press something to deal with it. Then "
        "change **Viewing as** and come here again: Pat is never shown Olly's secret.",
    ),
    Stop(
        "Recap",
        HARBOR.hosting(typing("/recap since:the start")),
        "Igor keeps the story. `/recap` tells whoever has been away what they missed, and what "
        "waits for them. Only the GM's has the secret note. **Download** gives the chronicle.",
    ),
    Stop(
        "Micronauts",
        micronauts.GATE.hosting(micronauts.introduce),
        "Igor referees a second game: press **Battle**, **Duel** or **Forecast** above. The other "
        "stops lead back to Glass Harbor, as you left it.",
    ),
)
_CARD = Card(
    title="Welcome to Glass Harbor",
    tone=Tone.SUPERB,
    lines=[
        (
            "This is the real Igor on a simulated Discord. Nothing leaves this computer, and "
            "nothing is kept when you stop it."
        ),
        (
            "Pat plays Dr. Vesna Halloran, and Olly plays Tobias. Vesna's beholden "
            "have bungled a stake-out, and now Etherites are storming the pier."
        ),
    ],
    fields=[
        Field(
            "Take the tour",
            "The blue buttons are its seven stops, five minutes in all. Take them in any order, "
            "as often as you like.",
        ),
        Field(
            "See more",
            "**Dirty work** has Pat propose a theft. Approve it, pick Mania and roll.\n"
            "**Execution** makes an example of one of the beholden.\n"
            "**Battle tick** rolls the minions' fight.\n"
            "**Big fight** and **Laboratory** open other tables.",
        ),
        Field(
            "Or play freely",
            "Paste a command, such as `/roll int+science.optics 9again`.\n"
            "**Viewing as**, at the top, switches between the GM, Pat and Olly.\n"
            "Say `help` to bring this card back.",
        ),
    ],
)
_MORE = {
    "Dirty work": typing(f"{THEFT} character:Vesna", by="player"),
    "Execution": harbor.execute,
    "Battle tick": typing("/battle tick", by="gm"),
}
WELCOME = Tour(
    _CARD,
    {stop.label: stop for stop in STOPS},
    asides=within(HARBOR, _MORE) | big_fight.ENTRANCE | laboratory.ENTRANCE,
)
