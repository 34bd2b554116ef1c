"""A ready Micronauts table: a battle under way, and a villain waiting in the wings."""

from simcord import InteractionResult

from bot.core.cards.card import Card, Field, Tone
from bot.demo.stage import ReadyCampaign, Scene, Stage, Tour, Visitor, typing, within

CAMPAIGN = "The Spiral Gate"
BATTLE = "/micro battle enemies:12d6+4d8 bonus:fate"
BRAKK = (
    "species d10, grit 2, weapon blast, precision D8, blast D10 + D6, duel D8, agility D6, "
    "weapon D8, endurance D10 + d10, armour D8 + d10, technical D10, fate D6"
)
WARDEN = "strength D12 + D8, duel D12 + D8, agility D10, weapon D10, endurance D8, armour D10"


async def set_up(stage: Stage) -> None:
    gm, player = stage.gm, stage.player
    await stage.other.run(f"/persona create Brakk traits:{BRAKK}")
    await player.run("/persona import kessa.yaml")
    await gm.run(f"/persona create Warden Skarn traits:{WARDEN}")
    await gm.run("/persona use Kessa")


async def introduce(stage: Stage, visitor: Visitor) -> InteractionResult:
    persona = "Brakk" if visitor is stage.other else "Kessa"
    shown = await visitor.perform(f"/persona show {persona}")
    await stage.offer(TOUR)
    return shown


def _afresh(*lines: str) -> Scene:
    """The GM clears the field and heals everyone, then types these lines."""

    async def scene(stage: Stage, _: Visitor) -> InteractionResult:
        gm = stage.gm
        await gm.confirm("/micro end")
        for line in "/micro heal", "/micro heal Warden":
            await gm.run(line)
        await stage.reset_page()
        return await gm.perform(*lines)

    return scene


GATE = ReadyCampaign(CAMPAIGN, set_up, system="micronauts")
_CARD = Card(
    title=f"Welcome to {CAMPAIGN}",
    tone=Tone.SUPERB,
    lines=[
        (
            "This table plays Micronauts. Pat has Kessa Vorn, and Olly has Brakk. Between them and "
            "the gate stand sixteen guards, and the GM's Warden Skarn."
        )
    ],
    fields=[
        Field(
            "Try",
            "**Battle** sets them both on the guards. Pick a stance, then press Round as the GM.\n"
            "**Duel** has Kessa face the Warden, with Brakk interfering. Only the GM sees the "
            "Warden's dice. Each of the two ends any fight here, and heals everyone.\n"
            "**Forecast** plays the battle thousands of times, and gives the odds.",
        ),
        Field(
            "Or play freely",
            "Paste a command, such as `/micro task agility+duel` or `/micro threat party`.\n"
            "Say `help` to get back to the tour.",
        ),
    ],
)
TOUR = Tour(
    _CARD,
    within(
        GATE,
        {
            "Battle": _afresh(
                BATTLE, "/micro join character:Kessa", "/micro join character:Brakk", "/micro show"
            ),
            "Duel": _afresh(
                "/micro duel hero:Kessa villain:Warden",
                "/micro interfere side:Kessa character:Brakk",
                "/micro show",
            ),
            "Forecast": typing("/micro forecast enemies:12d6+4d8"),
        },
    ),
)
