import re

import pytest


@pytest.fixture
async def shared(table, player):
    assert "Character shared" in (await player.run("/character share Olly")).public
    return table


async def test_the_second_player_acts_until_the_share_ends(shared, player, other):
    assert shared.pinged() == [other.id]
    assert "12 → 11" in await other.run("/mania spend 1")
    assert await other.suggestions("character show", "character") == ["Dr. Vesna Halloran"]
    assert "shared with [@Olly]" in await other.run("/character list")
    await other.run("/character use Vesna")
    sheet = await other.run("/character show")
    await player.run("/character share")
    await shared.refuses(other.run("/mania spend 1"), "You have no character")
    await shared.refuses(other.click(sheet, "Mania −1"), "not yours")
    assert await other.suggestions("character show", "character") == []


async def test_they_cannot_give_delete_or_share(shared, other):
    for line in ("/character give Olly", "/character delete", "/character share Gail"):
        await shared.refuses(other.run(line), "only shared with you")


async def test_their_own_character_stays_their_current_one(table, player, other):
    await other.run("/character create Ada traits:wits 2")
    await player.run("/character share Olly")
    assert "Ada" in await other.run("/character show")


async def test_they_see_the_history_that_its_player_sees(table, gm, player, other, dice):
    await player.run("/character set wits 1")
    await player.run("/character create Ada traits:resolve 3")
    await player.run("/character set resolve 2")
    await player.run("/character share Olly character:Vesna")
    dice.load(1)
    await gm.run("/roll wits # Ambush secret:gm character:Vesna")
    seen = await other.run("/history show")
    assert ("edited: Wits" in seen, "Resolve" in seen, "Ambush" in seen) == (True, False, False)
    assert "Obligation" in (await other.run("/character set obligation 2")).private
    await player.run("/character share character:Vesna")
    assert "edited: Wits" not in await other.run("/history show")


async def test_whose_secret_rolls_each_of_them_sees(shared, gm, player, other, dice):
    for person, comment in (player, "By the owner"), (other, "By the guest"):
        dice.load(1)
        await person.run(f"/roll 1 # {comment} secret:gm character:Vesna")
    dice.load(1)
    await other.click(await gm.run("/call 1 secret:gm"), "Roll")
    owners, guests = [(await person.run("/history show")).text for person in (player, other)]
    assert ("By the owner" in owners, "By the guest" in owners) == (True, False)
    assert ("By the owner" in guests, "By the guest" in guests) == (True, True)
    rolls = [set(re.findall(r"#(\d+).*Halloran: ", seen)) for seen in (owners, guests)]
    assert list(map(len, rolls)) == [2, 3]


async def test_they_are_called_to_the_characters_turn(shared, gm, player, other, dice):
    await gm.run("/battle start")
    dice.load(5)
    await other.run("/battle join")
    await gm.click(shared.board, "Begin")
    assert shared.pinged()[-2:] == [player.id, other.id]


async def test_giving_ends_the_share_and_a_hidden_character_has_none(shared, gm, player, other):
    await player.confirm("/character give")
    await shared.refuses(other.run("/character show Vesna"), "no character called")
    await shared.refuses(gm.run("/character share Olly character:Vesna"), "hidden")


async def test_erasing_the_second_player_leaves_the_character_unshared(shared, player, other):
    await other.click(await other.click(await other.run("/privacy"), "Erase my data"), "Confirm")
    assert not any(str(other.id) in row for row in shared.stored())
    listed = await player.run("/character list")
    assert "Vesna" in listed
    assert "shared" not in listed
