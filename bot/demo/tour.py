"""The ready campaign, and the welcome's buttons. Each button runs real commands."""

from bot.core.cards.card import Card, Field, Tone
from bot.demo import big_fight, laboratory, micronauts
from bot.demo.stage import Setting, Stage, Tour, typing, within

THEFT = "/dirtywork activity:theft target:guard opposition:4 goal:Lift the precinct's centrifuge"


async def set_up(stage: Stage) -> None:
    gm, player = stage.gm, stage.player
    await player.run("/character import vesna.yaml")
    await gm.run("/character use Vesna")
    # An execution needs a failure behind it.
    job = await gm.run("/dirtywork activity:surveillance target:trained goal:Watch the precinct")
    stage.dice.load([2, 5, 7])
    await player.click(job.response, label="Roll")
    await gm.run("/battle start")
    await player.run("/battle bring")
    await gm.run("/battle minions side:allies name:Clockwork Hounds count:12 prowess:2")
    await gm.run("/battle minions side:enemies name:Etherite Marines count:30 prowess:2")


HARBOR = Setting("Glass Harbor", set_up)
_CARD = Card(
    title="Welcome to Glass Harbor",
    tone=Tone.SUPERB,
    lines=[
        (
            "This is the real Igor on a simulated Discord. Nothing leaves this computer, and "
            "nothing is kept when you stop it."
        ),
        (
            "Dr. Vesna Halloran has eight beholden, the Night Shift. Last night they bungled a "
            "stake-out, and now Etherites are storming the pier."
        ),
    ],
    fields=[
        Field(
            "Take the tour",
            "**Dirty work** has the Player propose a theft. Approve it, pick Mania and roll.\n"
            "**Execution** makes an example of one of them.\n"
            "**Battle tick** rolls the minions' fight.\n"
            "**Big fight**, **Laboratory** and **Micronauts** open other tables.",
        ),
        Field(
            "Or play freely",
            "Paste a command, such as `/roll int+science.optics 9again`.\n"
            "**Viewing as**, at the top, switches between the GM and the Player.\n"
            "Say `help` to bring this card back.",
        ),
    ],
)
_SCENES = {
    "Dirty work": typing(f"{THEFT} character:Vesna", by="player"),
    "Execution": typing("/beholden execute character:Vesna"),
    "Battle tick": typing("/battle tick", by="gm"),
    "Sheet": typing("/character show Vesna"),
}
_OTHER_TABLES = big_fight.ENTRANCE | laboratory.ENTRANCE | micronauts.ENTRANCE
WELCOME = Tour(_CARD, within(HARBOR, _SCENES) | _OTHER_TABLES)
