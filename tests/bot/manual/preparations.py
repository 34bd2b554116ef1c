"""The campaign that each page assumes, and the play that happens between its examples."""

from tests.bot.manual import pages


async def empty_campaign(reader):
    await reader.gm("/campaign create Glass Harbor")


async def party(reader):
    """The player has Vesna, and the other player has Tobias."""
    await empty_campaign(reader)
    await reader.player("/character import vesna.yaml")
    await reader.other("/character import tobias.yaml")


async def ogre(reader):
    """A battle in which Vesna acts first, and the Ogre outlasts any page."""
    await reader.gm("/battle start", "/battle add name:Ogre initiative:0 health:50 attack:2")
    await reader.player("/battle join")
    await reader.gm("/battle set target:Vesna score:30")


async def next_turn(reader):
    await reader.gm("/battle next", "/battle next")


async def rolling(reader):
    await party(reader)
    await reader.player(
        "/gear add name:Heavy pistol", "/wonder add name:Goggles axiom:apokalypsi rank:1"
    )


async def running(reader):
    await reader.read_one()
    await reader.player("/character import vesna.yaml")
    await reader.other("/character import tobias.yaml")


async def sheets(reader):
    await empty_campaign(reader)
    files = reader.server.files
    files["ada.txt"] = pages.code_block(reader.text, "text").encode()
    files["ada.yaml"] = pages.code_block(reader.text, "yaml").encode()
    await reader.finish()
    await reader.player("/character import file:ada.yaml")


async def beholden(reader):
    await empty_campaign(reader)
    await reader.player("/character create name:Bram traits:inspiration 5, presence 3")


async def battles(reader):
    await party(reader)
    await reader.gm(
        "/character create Cultist traits:str 2", "/character create Moriarty traits:int 5"
    )
    await reader.read_until("/battle bring")


async def weapons(reader):
    await party(reader)
    await ogre(reader)
    await reader.gm("/battle add name:Thug initiative:0 health:20 attack:2 count:4", "/battle next")


async def conditions(reader):
    await party(reader)
    await reader.player("/character set str 5, brawl 3")
    await ogre(reader)
    await reader.read_until("/battle do action:dodge")
    await reader.gm("/battle next")
    for start in "/battle attack", "/battle do action:immobilize", "/battle do action:break free":
        await reader.read_until(start)
        await next_turn(reader)


async def workshop(reader):
    await party(reader)
    await reader.player("/character set katastrofi 2, skafoi 2, crafts 3")
    await reader.read_until("/wonder use")
    await ogre(reader)


async def mad_science(reader):
    await empty_campaign(reader)
    await reader.player(
        "/character import tobias.yaml",
        "/character set inspiration 5, mania 15, stamina 5",
        "/beholden add name:The Interns number:2 prowess:1",
        "/wonder add name:Steel Arm axiom:exelixi rank:1 form:grafted",
    )
    await reader.other(
        "/character import vesna.yaml",
        "/wonder add name:Steel Owl axiom:automata rank:1",
        "/wonder lend wonder:Steel Owl to:Tobias",
    )
    await reader.gm(
        "/character create name:Dr. Moreau traits:inspiration 3, katastrofi 2",
        "/wonder add name:Lightning Cane axiom:katastrofi rank:2 character:Dr. Moreau",
        "/subject add name:The brass egg kind:wonder axiom:skafoi rank:1",
    )


async def micronauts(reader):
    await reader.read_until("/roll strength vs strength")
    await reader.other("/persona create name:Bron traits:grit 2, strength D8, duel D8, end D8")
    await reader.read_until("/micro battle")
    await reader.gm("/persona create name:Warden traits:strength D8, duel D8, end D8")
    await reader.read_until("/micro protect")
    await reader.other("/micro join")
    await reader.read_until("/micro grit")
    await reader.gm("/micro set enemies:12d12", "/micro round")
    await reader.read_until("/micro duel")
    await reader.gm("/micro end")


BY_PAGE = {
    "battles.md": battles,
    "beholden.md": beholden,
    "characters.md": empty_campaign,
    "conditions.md": conditions,
    "mad-science.md": mad_science,
    "micronauts.md": micronauts,
    "rolling.md": rolling,
    "running.md": running,
    "sheets.md": sheets,
    "weapons.md": weapons,
    "workshop.md": workshop,
}
"""Any other page gets `party`."""
