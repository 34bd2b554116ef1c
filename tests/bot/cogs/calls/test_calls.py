import pytest


@pytest.fixture
async def party(server, gm, player, other):
    """Ada rolls 3 dice for Perception, and Bram 2."""
    await gm.run("/campaign create Glass Harbor")
    await player.run("/character create Ada traits:wits 2")
    await other.run("/character create Bram traits:wits 1")
    return server


async def test_results_collect_on_one_card(party, gm, player, other, dice):
    call = await gm.run("/call wits+composure # A creak")
    assert len(call.messages) == 1
    assert "Waiting for Ada and Bram" in call.public
    assert party.pinged() == [player.id, other.id]
    dice.load(8, 8, 2, 2, 2, 2)
    await player.click(call, "Roll with Willpower")
    assert "Ada: SUCCESS (2)" in call
    assert "Willpower 2 → 1" in call
    await party.refuses(player.click(call, "Roll"), "None of your characters")
    assert "Waiting on Bram" in await gm.run("/party")
    dice.load(2, 2)
    await gm.click(call, "Roll the rest")
    assert "Bram: FAILURE" in call
    assert "A creak" in call
    assert not call.buttons
    reopened = await gm.confirm("/undo")
    assert "Waiting for Bram" in reopened
    await gm.click(reopened, "Close")
    assert "Nothing." in await gm.run("/party")


async def test_in_secret_each_sees_only_their_own(party, gm, player, other, dice):
    call = await gm.run("/call wits+composure secret:gm")
    dice.load(8, 2, 2)
    assert "SUCCESS" in (await player.click(call, "Roll")).private
    await party.refuses(other.click(call, "Results"), "None of those rolls is yours")
    dice.load(2, 2)
    assert "Ada: SUCCESS (1)" in (await gm.click(call, "Roll the rest")).private
    assert "Rolled in secret Ada and Bram" in call
    assert "SUCCESS" not in call
    own = await other.click(call, "Results")
    assert "Bram: FAILURE" in own.private
    assert "Ada" not in own
    assert "success" not in await other.run("/history show")


async def test_blind_nothing_reaches_a_player(party, gm, player, dice):
    before = await player.run("/history show")
    dice.load(8, 2, 2, 2, 2)
    call = await gm.run("/call wits+composure secret:blind")
    assert "Ada: SUCCESS (1)" in call.private
    assert "Bram: FAILURE" in call.private
    assert not call.public
    assert (await player.run("/history show")).text == before.text
    assert "Nothing." in await player.run("/party")


async def test_the_gms_own_characters_are_rolled_aside(party, gm, dice):
    await gm.run("/character create Moriarty")
    dice.load(8)
    call = await gm.run("/call wits who:ada, Moriarty")
    assert call.messages[0].ephemeral
    assert "Moriarty: SUCCESS" in call.private
    assert "Moriarty" not in call.public
    assert "Waiting for Ada\n" in call.public
    assert await gm.suggestions("call", "who", "Ada, b") == ["Ada, Bram"]


async def test_a_pool_that_cannot_be_rolled(party, gm, player):
    await party.refuses(gm.run("/call wits wp"), "cannot spend")
    await party.refuses(gm.run("/call wots+bananas"), "wots")
    await party.refuses(gm.run("/call wits who:Zed"), "no character called")
    await gm.run("/damage 20 kind:aggravated character:Bram")
    call = await gm.run("/call wits")
    assert "Bram is dead" in call.private
    await player.confirm("/character delete character:Ada")
    assert "Nothing." in await gm.run("/party")


async def test_a_pool_with_two_readings_is_put_to_the_gm(party, gm, player):
    question = await party.refuses(gm.run("/call int+comp # Hack it secret:gm"), "could be")
    assert question.buttons == ["Composure", "Computer"]
    call = await gm.click(question, "Computer")
    assert "Call: int+computer\n“Hack it”\n🔒" in call.public


async def test_in_micronauts_it_is_a_task_roll(server, gm, player, dice):
    await gm.run("/campaign create Spiral Gate system:micronauts")
    await player.run("/persona create Brakk traits:agility 2D8")
    call = await gm.run("/call agility")
    assert call.buttons == ["Roll", "Roll the rest", "Close"]
    await gm.run("/micro battle 4d6")
    await player.run("/micro join")
    dice.load(3, 7)
    await player.click(call, "Roll")
    assert "Brakk · Task Roll: 7" in call
