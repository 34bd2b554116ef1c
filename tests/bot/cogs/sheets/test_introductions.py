import pytest


@pytest.fixture
async def stranger(table, gm):
    await gm.run("/character create Professor Crake traits:inspiration 3, mania 2")
    reply = await gm.run("/character introduce Crake name:The Stranger")
    assert not reply.public
    return table


async def test_players_name_an_npc_only_while_it_is_introduced(stranger, gm, player):
    assert "The Stranger" in await player.suggestions("mania transfer", "to")
    await stranger.refuses(player.run("/mania transfer 1 to:Crake"), "no character called")
    await gm.run("/character introduce Stranger hide:yes")
    assert await player.suggestions("mania transfer", "to") == ["Dr. Vesna Halloran"]
    await stranger.refuses(player.run("/mania transfer 1 to:Stranger"), "no character called")


async def test_the_sheet_stays_the_gms(stranger, player):
    for line in ("/character show", "/character export", "/damage 1 kind:lethal", "/xp log"):
        await stranger.refuses(player.run(f"{line} character:Stranger"), "Stranger is not yours")
    assert "Nothing matches" in await player.run("/history show character:Stranger")


async def test_the_true_name_is_kept_and_never_shown(stranger, gm, player):
    lines = [
        "/mania transfer 1 to:Stranger",
        "/wonder add Raygun axiom:katastrofi rank:1",
        "/wonder lend Raygun to:Stranger",
        "/wonder list",
        "/capacitor add Jar size:2 mania:1",
        "/character list",
        "/character show",
        "/history show",
        "/history stats",
        "/party",
        "/undo",
    ]
    for line in lines:
        assert "Crake" not in await player.run(line), line
    asked = await player.run("/capacitor give Jar to:Stranger")
    assert "The Stranger" in asked
    assert "Crake" not in await player.click(asked, "Confirm")
    assert b"Crake" not in (await (await player.run("/history export format:json")).file())[1]
    sheet = await gm.run("/character show character:Crake")
    assert "Professor Crake" in sheet
    assert "Jar" in await gm.run("/capacitor list character:Crake")
    assert "known as The Stranger" in await gm.run("/character list")


@pytest.mark.parametrize("amount", [1, 9])
async def test_an_offer_of_mania_says_nothing_of_the_npcs_sheet(stranger, player, amount):
    offered = await player.run(f"/mania transfer {amount} to:Stranger")
    assert f"Offers {amount} Mania to The Stranger" in offered.public
    assert "Mania to accept" in await player.run("/party")
    await stranger.refuses(player.click(offered, "Accept"), "not yours")


async def test_the_table_sees_only_the_givers_mania(stranger, gm, player):
    taken = await gm.click(await player.run("/mania transfer 1 to:Stranger"), "Accept")
    assert "12 → 11" in taken.public
    assert not any(secret in taken.public for secret in ("2 → 3", "Crake", "safe"))
    assert "3/16" in await gm.run("/character show character:Crake")


async def test_what_cannot_be_introduced(stranger, gm):
    await gm.run("/character create Guard traits:wits 2")
    await stranger.refuses(gm.run("/character introduce Vesna"), "is a player's")
    await stranger.refuses(gm.run("/character introduce Guard name:the stranger"), "already know")
    await stranger.refuses(gm.run("/character introduce Guard hide:yes"), "not been introduced")


async def test_character_takes_a_list(stranger, gm, player, other):
    await other.run("/character create Ada traits:wits 2")
    await other.run("/character create Bo traits:wits 2")
    hurt = await gm.run("/damage 1 kind:lethal character:Ada, Vesna, Crake")
    assert ("Ada" in hurt.public, "Bo" in hurt.public, "Crake" in hurt.public) == (1, 0, 0)
    await stranger.refuses(other.run("/heal 1 character:Ada, Vesna"), "not yours")
    healed = await other.run("/heal 1 character:Ada, Bo")
    assert "Left out" in healed
    assert "Crake" not in (await gm.run("/heal 1 kind:aggravated character:Bo, Crake")).public
