from rules import limits
from tests.dice import hits


async def test_undo_shows_what_it_will_revert_and_marks_the_history(table, gm, player):
    await player.run("/damage 14 kind:lethal")
    question = await gm.run("/undo")
    assert "takes 14 lethal and is dead" in question.private
    assert "Damage: Aggravated 7 → 0" in question
    assert "Undid #3" in (await gm.click(question, "Confirm")).public
    assert "unhurt" in await player.run("/character show")
    assert "is dead (undone)" in await player.run("/history show")
    await gm.confirm("/undo")
    await table.refuses(gm.run("/undo"), "nothing left to undo")


async def test_it_goes_sixty_deep_past_a_deleted_character_and_a_new_chapter(table, gm, player):
    await player.confirm("/character delete")
    for _ in range(59):
        await gm.run("/next chapter")
    for _ in range(60):
        await gm.confirm("/undo")
    sheet = await player.run("/character show")
    assert "Vesna" in sheet
    assert "chapter 1," in sheet


async def test_it_stops_where_the_old_state_is_no_longer_kept(table, gm, monkeypatch):
    monkeypatch.setattr(limits, "UNDO", limits.Limit(2, ""))
    for _ in range(4):
        await gm.run("/next scene")
    for _ in range(2):
        await gm.confirm("/undo")
    await table.refuses(gm.run("/undo"), "nothing left")
    assert "scene 3" in await gm.run("/campaign show")


async def test_a_question_is_stale_once_play_moves_on(table, gm, player):
    await player.run("/mania spend 1")
    question = await gm.run("/undo")
    await player.run("/mania spend 1")
    await table.refuses(gm.click(question, "Confirm"), "out of date")


async def test_a_player_undoes_only_their_own_diceless_action(table, gm, player, other, dice):
    await player.run("/mania spend 2")
    await table.refuses(other.run("/undo"), "nothing of yours")
    await other.run("/character create Ada traits:wits 2")
    await player.confirm("/undo")
    assert "12/16" in await player.run("/character show")
    assert "Ada" in await other.run("/character show")
    dice.load(8)
    await player.run("/roll 1")
    await table.refuses(player.run("/undo"), "rolled dice")


async def test_a_player_cannot_undo_what_play_has_built_on(table, gm, player, dice):
    await player.run("/character set wits 4")
    dice.load(*hits(0, of=4))
    await gm.run("/roll wits character:Vesna")
    await table.refuses(player.run("/undo"), "has built on")
    await gm.confirm("/undo")
    assert "Wits 4 → 3" in await player.run("/undo")
    await gm.run("/next scene")
    await table.refuses(player.run("/undo"), "has built on")


async def test_undoing_a_secret_keeps_it(table, gm, player):
    await gm.run("/character create Villain traits:wits 2")
    assert not (await gm.confirm("/undo")).public
    assert "Undid" not in await player.run("/history show")


async def test_an_undone_roll_reopens_its_job_and_spoils_its_buttons(table, gm, player, dice):
    job = await gm.run("/dirtywork surveillance target:guard mania:1 character:Vesna")
    dice.load(*hits(0, of=5))
    await player.click(job, "Roll")
    question = await player.click(job, "Summary execution")
    reopened = await gm.confirm("/undo")
    await table.refuses(player.click(question, "Confirm"), "out of date")
    dice.load(*hits(1, of=5))
    assert "Mania 12 → 11" in await player.click(reopened, "Roll")


async def test_boards_are_redrawn(table, gm, dice):
    await gm.run("/battle start")
    await gm.run("/battle minions side:allies name:Hounds count:2 prowess:0")
    await gm.run("/battle minions side:enemies name:Rats count:1 prowess:0")
    dice.load(8, 2, 2, 5)
    tick = await gm.run("/battle tick")
    assert "1 through" in table.board
    await gm.confirm("/battle end")
    await gm.confirm("/undo")
    assert "1 through" in table.board
    await gm.confirm("/undo")
    assert "through" not in table.board
    await table.refuses(gm.click(tick, "Tick"), "out of date")
