"""Whoever lacks the right is refused, and nothing changes."""

import pytest

from tests.dice import hits

GM_COMMANDS = [
    "/campaign gm Pat",
    "/campaign rules battle_push value:margin",
    "/campaign release",
    "/campaign delete",
    "/next scene",
    "/next day",
    "/next chapter",
    "/beholden overrule uses:0",
    "/battle start",
    "/battle minions side:allies name:Pals count:5 prowess:5",
    "/battle bring side:enemies",
    "/battle tick",
    "/battle return Robots",
    "/battle add Ogre initiative:2",
    "/battle set Ogre score:3",
    "/battle remove Ogre",
    "/battle next",
    "/battle delay",
    "/battle end",
]
OWNER_COMMANDS = [
    "/roll wits",
    "/character set wits 1",
    "/character edit",
    "/character export",
    "/character show",
    "/character use",
    "/character give Olly",
    "/character delete",
    "/mania spend 1",
    "/mania gain 1",
    "/willpower spend 1",
    "/willpower gain 1",
    "/transgression 4",
    "/beholden add Pals number:1 prowess:1",
    "/beholden set prowess:1",
    "/beholden show",
    "/beholden remove",
    "/beholden execute",
    "/dirtywork activity:theft target:guard",
    "/battle bring",
    "/battle join",
    "/damage 1 kind:lethal",
    "/heal 1",
]


@pytest.fixture
async def battle(table, gm):
    await gm.run("/battle start")
    await gm.run("/battle minions side:allies name:Hounds count:5 prowess:1")
    return await gm.run("/battle minions side:enemies name:Robots count:5 prowess:1")


async def test_a_player_cannot_use_the_gms_commands(table, battle, player):
    for line in GM_COMMANDS:
        await table.refuses(player.run(line), "Only a GM of Glass Harbor")
    await table.refuses(player.run("/campaign use Glass Harbor"), "of which you are a GM")


async def test_a_player_cannot_act_for_anothers_character(table, battle, other):
    for line in OWNER_COMMANDS:
        await table.refuses(other.run(f"{line} character:Vesna"), "not yours")
    await table.refuses(other.run("/roll 1 versus:wits opponent:Vesna"), "not yours")
    assert await other.suggestions("dirtywork", "character") == []
    assert await other.suggestions("dirtywork", "group", character="Vesna") == []
    assert await other.suggestions("campaign delete", "name") == []


async def test_buttons_check_who_presses_them(table, battle, gm, player, other, dice):
    job = await player.run("/dirtywork activity:kidnapping target:guard")
    check = await player.run("/transgression 4")
    dice.load(*hits(0, of=2))
    secret = await player.run("/roll 2 secret:blind")
    for card, labels in [
        (job, ["Approve", "Adjust", "Veto"]),
        (check, ["Change level", "Waive"]),
        (secret, ["Peek", "Reveal"]),
        (battle, ["Tick"]),
    ]:
        for label in labels:
            await table.refuses(player.click(card, label), "Only a GM")

    await gm.click(job, "Approve")
    for card, label in [(job, "Roll"), (job, "Cancel"), (check, "Roll degeneration")]:
        await table.refuses(other.click(card, label), "not yours")
    await table.refuses(other.choose(job, "Mania", 1), "not yours")
    await table.refuses(other.choose(job, "Modifiers", "public"), "not yours")
    dice.load(1)
    await player.click(job, "Roll")
    for label in ("Lose Number", "Lose Prowess"):
        await table.refuses(other.click(job, label), "not yours")


async def test_a_form_checks_again_when_it_is_sent(table, gm, player, other):
    await gm.run("/campaign gm Olly")
    form = await other.click(await player.run("/dirtywork theft target:guard"), "Adjust")
    await gm.run("/campaign gm Olly remove:yes")
    await table.refuses(other.submit(form), "Only a GM")
