"""A table for trying wonders. It is apart from Glass Harbor, so that no turn there is spent."""

from simcord import InteractionResult

from bot.cogs.genius.wonders import use_cards
from bot.demo import harbor
from bot.demo.stage import ReadyCampaign, RefusedError, Stage, Visitor

GUARD = "Sergeant Bragg"

_WONDERS = (
    "/wonder add Mind Ray axiom:epikrato rank:2 character:Vesna",
    (
        "/wonder effect Mind Ray does:condition Controlled pool:intelligence+science "
        "against:resolve+composure lasts:successes turns "
        "about:A pale beam that makes any order sound like a good idea character:Vesna"
    ),
    "/wonder add Healing Ray axiom:exelixi rank:1 character:Tobias",
    "/wonder effect Healing Ray does:heal successes pool:intelligence+medicine character:Tobias",
)


async def set_up(stage: Stage) -> None:
    gm, player, other = stage.people
    await player.perform("/character import vesna.yaml")
    await other.perform("/character import tobias.yaml")
    await gm.perform(
        f"/character create {GUARD} traits:resolve 2, composure 1",
        f"/character introduce {GUARD}",
        "/character use Vesna",
        *_WONDERS,
        "/damage 3 kind:bashing character:Vesna",
    )


CUSTOMS_HOUSE = ReadyCampaign("The Customs House", set_up)


async def use_a_wonder(stage: Stage, visitor: Visitor) -> InteractionResult:
    """Pick the first of the wonders that the hero's sheet offers to use."""
    shown = await visitor.perform(f"/character show {harbor.hero_of(stage, visitor)}")
    sheet = shown.response
    controls = (one for row in (sheet.components if sheet else ()) for one in row["components"])
    menu = next((one for one in controls if one["custom_id"].startswith(use_cards.PREPARE)), None)
    if sheet is None or menu is None:
        raise RefusedError("There is no wonder left to use.")
    picked = [menu["options"][0]["value"]]
    answer = await visitor.select(sheet, picked, custom_id=menu["custom_id"])
    stage.remove(shown)
    return answer
