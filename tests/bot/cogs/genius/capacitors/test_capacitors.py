import pytest

from tests.dice import hits


async def test_charging_giving_havoc_and_power(lab, player, other):
    assert "Leyden Flask 9 → 10" in (await player.run("/capacitor charge leyden amount:1")).public
    await lab.refuses(player.run("/capacitor charge leyden amount:1"), "can hold no more")
    assert (
        "hands Leyden Flask to" in (await player.confirm("/capacitor give leyden to:Vesna")).public
    )
    assert "10 → 9" in await other.run("/capacitor havoc leyden")
    assert "Power for 20 days" in await other.run("/capacitor power leyden amount:2")
    assert "1 hour, 40 minutes" in await other.run("/capacitor power leyden load:machinery")
    assert "Power for 20 hours" in await other.run("/capacitor power leyden duration:2h")
    await other.run("/capacitor add Tome size:30 kind:codex mania:4000")
    await other.confirm("/capacitor remove leyden")
    assert "Held\nTome · Mania 4,000 (no limit)" in await other.run("/capacitor list")


async def test_drawing_too_much_in_a_scene(lab, gm, player, dice):
    await player.run("/character set mania 0, obligation 8")
    assert "Drawn this scene 2, where 2 is safe" in await player.run("/capacitor draw ley amount:2")
    thread = lab.thread(lab.channel)
    await gm.run("/next scene here:true", at=thread)
    assert "unmada" not in await player.run("/capacitor draw ley amount:2", at=thread)
    due = await player.run("/capacitor draw ley amount:1")
    assert "Inspiration 2, excess Mania −1 = 1 die" in due.public
    assert "Roll degeneration" in due.buttons
    dice.load(2)
    await player.click(due, "Roll unmada check")
    pending = await player.click(await player.run("/character show"), "Pending unmada check")
    await lab.refuses(player.click(pending, "Mark unmada"), "Only a GM")
    await gm.click(pending, "Mark unmada")
    assert "Progenitors · Unmada" in await player.run("/character show")


async def test_a_battle_turn_has_one_limit(lab, gm, player, other, dice):
    await gm.run("/battle start")
    dice.load(5)
    await player.run("/battle join")
    await gm.run("/battle next")
    await player.run("/capacitor draw ley amount:1")
    assert (
        "Channels 1 Mania into the lift"
        in (await player.run("/mania channel 1 device:the lift")).public
    )
    await lab.refuses(player.run("/capacitor charge ley amount:1"), "has used 2")
    await player.run("/mania transfer 3 to:Vesna")
    offer = await player.run("/mania transfer 1 to:Vesna")
    await lab.refuses(other.click(offer, "Accept"), "has used 5")


async def test_an_explosion(lab, gm, other, dice):
    dice.load(1, *hits(2, 6))
    said = await other.run("/capacitor build Jar size:1 modifier:-20")
    assert "Dr. Vesna Halloran takes 2 lethal" in said.public
    await lab.refuses(other.click(said, "Name victims"), "Only a GM")
    form = await gm.click(said, "Name victims")
    assert form.boxes == {"victims": "The Night Shift", "dice": "6"}
    await lab.refuses(gm.submit(form, {"victims": "Vesna"}), "already hit")
    dice.load(*hits(1, 6), *hits(3, 6))
    more = await gm.submit(await gm.click(said, "Name victims"), {"victims": "An intern, tobias"})
    assert "An intern\nExplosion: 1 lethal" in more.public
    assert "Tobias Okonkwo-Reyes takes 3 lethal" in more.public


async def test_the_gm_gives_the_dice_for_a_boundless_capacitor(lab, gm, player, dice):
    dice.load(1)
    said = await player.run("/capacitor build Tower size:30 modifier:-20")
    dice.load(*hits(16, 40), 8, 2, 8, 8, 2)
    blast = await gm.submit(await gm.click(said, "Name victims"), {"dice": "40"})
    assert "Second Heart is orphaned" in blast.public


async def test_mania_received_counts_as_drawn(lab, player, other):
    await player.run("/character set mania 0")
    sheets = "SELECT body FROM documents WHERE kind = 'character'"
    before = lab.query(sheets)
    said = await other.run("/mania transfer 3 to:Tobias")
    assert (lab.query(sheets), lab.pinged()) == (before, [player.id])
    await lab.refuses(other.click(said, "Accept"), "is not yours")
    due = await player.click(said, "Accept")
    assert "Tobias Okonkwo-Reyes 0 → 3" in said.public
    assert "excess Mania −1" in due.public


async def test_a_gift_weighs_on_nobody_who_has_not_picked_it_up(lab, gm, player, other):
    await gm.run("/campaign rules setting:encumbrance value:on")
    await other.run("/capacitor add Tower size:100")
    await other.confirm("/capacitor give tower to:Tobias")
    assert "Load 5.5" in await player.run("/gear list")


async def test_ranting_and_editing(lab, gm, other):
    await other.run("/character set mania 0")
    rant = await other.run("/mania gain source:A rant at the mayor")
    assert "Inspiration 3 + Presence 3 = 6" in rant.public
    await gm.click(rant, "Let it pass")
    await other.run("/character set mania 0")
    await lab.refuses(other.run("/mania gain source:rant"), "once a day")
    await lab.refuses(other.run("/mania gain source:editing"), "Only an unmada")
    await lab.refuses(other.run("/mania gain source:coffee"), "Give an amount")
    await other.run("/character set unmada")
    assert "Transgression: level 6" in await other.run("/mania gain source:editing")
    await gm.run("/next day")
    assert "Mania 6 → 12" in await other.run("/mania gain source:rant")


async def test_the_gm_gives_deep_inspirations_amount(lab, gm, other):
    await gm.run("/mania channel 1 secret:yes character:Vesna")
    assert "channels" not in await other.run("/history show")
    said = await other.run("/mania gain 9 source:deep inspiration")
    await lab.refuses(other.click(said, "Give Mania"), "Only a GM")
    await gm.submit(await gm.click(said, "Give Mania"), {"amount": "2"})
    assert "Mania 11 → 13" in said.public


@pytest.mark.parametrize(
    "line",
    [
        "/capacitor charge ley amount:1 character:Tobias",
        "/capacitor draw ley amount:1 character:Tobias",
        "/mania channel 1 character:Tobias",
        "/mania gain source:rant character:Tobias",
        "/mania transfer 1 to:Vesna character:Tobias",
        "/mania transfer 1 to:Tobias character:Vesna",
    ],
)
async def test_the_dying_move_no_mania(lab, gm, player, other, line):
    await gm.run("/damage 8 kind:lethal character:Tobias")
    typist = player if line.endswith("Tobias") else other
    await lab.refuses(typist.run(line), "is dying")


async def test_a_players_rant_cannot_be_half_secret(lab, gm):
    await lab.refuses(gm.run("/mania gain source:rant secret:yes character:Vesna"), "be secret")


async def test_undo_brings_back_what_waits_for_the_gm(lab, gm, other, dice):
    said = await other.run("/mania gain 2 source:deep inspiration")
    await gm.submit(await gm.click(said, "Give Mania"))
    assert (await gm.click(await gm.confirm("/undo"), "Give Mania")).boxes == {"amount": "2"}
    dice.load(1, *hits(0, 6), *hits(0, 6))
    said = await other.run("/capacitor build Jar size:1 modifier:-20")
    await gm.submit(await gm.click(said, "Name victims"))
    assert (await gm.click(await gm.confirm("/undo"), "Name victims")).boxes["dice"] == "6"
