"""The ready campaign, and the welcome's buttons. Each button runs real commands."""

from discord import ButtonStyle
from simcord import InteractionResult

from bot.cards.card import Button, Card, Field, Tone, to
from bot.demo.stage import Scene, Stage, Visitor

THEFT = "/dirtywork activity:theft target:guard opposition:4 goal:Lift the precinct's centrifuge"


async def set_up(stage: Stage) -> None:
    gm, player = stage.gm, stage.player
    await gm.run("/campaign create Glass Harbor")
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


def _command(line: str, by: str | None = None) -> Scene:
    """A scene of one command, typed by the stage's `gm` or `player`, or else by whoever clicks."""

    async def scene(stage: Stage, visitor: Visitor) -> InteractionResult:
        return await (getattr(stage, by) if by else visitor).run(line)

    return scene


BUTTONS: dict[str, Scene] = {
    "Dirty work": _command(THEFT, by="player"),
    "Execution": _command("/beholden execute"),
    "Battle tick": _command("/battle tick", by="gm"),
    "Sheet": _command("/character show"),
    "History": _command("/history show"),
}
SCENES = {f"demo.{index}": scene for index, scene in enumerate(BUTTONS.values())}

WELCOME = Card(
    title="Welcome to Glass Harbor",
    tone=Tone.SUPERB,
    lines=[
        (
            "This is the real Igor on a simulated Discord. Nothing leaves this computer, and nothing "
            "is kept when you stop it."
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
            "**Battle tick** rolls the minions' fight.",
        ),
        Field(
            "Or play freely",
            "Paste a command, such as `/roll int+science.optics 9again`.\n"
            "**Viewing as**, at the top, switches between the GM and the Player.\n"
            "Say `help` to bring this card back.",
        ),
    ],
    controls=[
        Button(label, to(action), ButtonStyle.primary)
        for label, action in zip(BUTTONS, SCENES, strict=True)
    ],
)
