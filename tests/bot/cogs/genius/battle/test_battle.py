import pytest

from tests.dice import hits


@pytest.fixture
async def board(table, gm, player, dice):
    """Turn 1, in the order Ogre, Vesna, Rats."""
    await gm.run("/battle start")
    dice.load(5, 9, 1)
    await player.click(table.board, "Join")
    await gm.run("/battle add Ogre initiative:4 health:11 defense:1 armor:2 attack:7")
    await gm.run("/battle add Rats initiative:2 count:3 health:1")
    await gm.click(table.board, "Begin")
    return table.board


async def test_whoever_is_up_or_the_gm_ends_a_turn_and_the_next_is_pinged_once(
    table, gm, player, other, board
):
    assert "Turn 1: Ogre is up" in board
    await table.refuses(player.click(board, "Next"), "Ogre is not yours")
    await gm.click(board, "Next")
    await player.run("/mania spend 1")
    await table.refuses(other.run("/battle next"), "not yours")
    assert table.pinged() == [player.id]
    assert "Rats is up" in (await player.run("/battle next")).public
    assert table.pinged() == [player.id, gm.id]
    await gm.click(board, "Next")
    assert "Turn 2: Ogre is up" in board
    assert (
        sum("is up" in (m.embeds[0].title if m.embeds else "") for m in table.channel.history())
        == 1
    )


async def test_a_double_click_ends_one_turn(table, gm, board):
    message, next_ = board.control("Next")
    await table.at_once(*(gm.actor.click(message, custom_id=next_) for _ in range(2)))
    assert "Vesna Halloran is up" in board


async def test_removal_skips_nobody(table, gm, player, board, dice):
    await gm.click(board, "Next")
    await gm.run("/battle remove Ogre")
    assert "Vesna Halloran is up" in board
    await gm.run("/battle remove Vesna")
    dice.load(10)
    await player.run("/battle join")
    assert "Turn 1: Rats is up" in board
    await gm.run("/battle remove Rats")
    assert "Turn 2: Dr. Vesna Halloran is up" in board


async def test_delaying_late_arrivals_and_scores_by_hand(table, gm, player, board, dice):
    await gm.click(board, "Next")
    await player.click(board, "Delay")
    assert "Rats is up" in board
    dice.load(10)
    await gm.run("/battle add Wasp initiative:9")
    await gm.run("/battle set Ogre score:0")
    await player.click(board, "Step in")
    called = []
    for _ in range(3):
        await gm.click(board, "Next")
        called.append(board.text.splitlines()[0])
    assert called == [
        "Turn 1: Dr. Vesna Halloran is up",
        "Turn 1: Wasp is up",
        "Turn 2: Wasp is up",
    ]


async def test_players_never_see_the_gms_numbers(table, gm, player, board, dice):
    dice.load(*hits(2, of=2))
    blow = await player.run("/battle attack Ogre pool:dex+stealth")
    assert "After their defenses 2 dice" in blow
    assert "Ogre takes 2 lethal and is hurt" in blow
    assert "Out of turn" in blow
    assert "Ogre · hurt" in board
    [(entry,)] = table.query("SELECT max(number) FROM history")
    seen = [blow, board, await player.run(f"/history show entry:{entry}")]
    for shown in seen:
        assert not any(word in shown for word in ("Defense", "armor", "⬜", "modifier"))
    assert "9/11" not in await player.click(board, "Details")
    assert "Health 9/11, Defense 0, armor 2, attack 7" in (await gm.click(board, "Details")).private
    assert "Defense −1, armor −2" in await gm.run(f"/history show entry:{entry}")


async def test_attacking_from_the_board(table, gm, player, board, dice):
    await table.refuses(player.choose(board, "Attack", 1), "not yours")
    form = await gm.click(await gm.choose(board, "Attack", 1), "Type a pool")
    assert form.boxes["pool"] == "7"
    dice.load(*hits(3, of=4))
    assert "Now 🟨🟨🟨⬜⬜⬜⬜" in (await gm.submit(form, {"kind": ["bashing"]})).public
    assert "🟨🟨🟨⬜⬜⬜⬜" in board
    await gm.run("/damage 5 kind:lethal target:Rats")
    assert "Rats · down\n 3 🔻 Rats 2 ×2 · unhurt" in board
    await table.refuses(player.run("/damage 5 kind:lethal target:Rats"), "not yours")
    await table.refuses(player.run("/battle attack Vesna character:Ogre"), "not yours")
    await table.refuses(gm.run("/battle attack Vesna character:Rats"), "Give Rats 2's pool")


async def test_firearms_meet_no_defense_and_the_form_remembers(table, gm, player, board, dice):
    await gm.click(board, "Next")
    dice.load(*hits(0, of=5 + 3))
    await player.run("/battle attack Rats pool:dex+firearms wp # bang kind:bashing")
    form = await player.click(await player.choose(board, "Attack", 3), "Type a pool")
    assert form.boxes == {
        "pool": "dex+firearms",
        "kind": ["bashing"],
        "ranged": ["pool"],
        "source": "",
    }
    dice.load(*hits(0, of=5 - 2))
    assert "3 dice" in await player.submit(form, {"ranged": ["no"]})


async def test_minions_have_no_points_and_stay_their_sheets_through_a_rename(
    table, gm, player, board, dice
):
    dice.load(1)
    await player.run("/battle bring main:yes")
    await table.refuses(
        player.run("/battle attack Rats pool:5 mania 9 character:Night"), "no Mania"
    )
    await gm.run("/damage 7 kind:lethal target:Night Shift")
    await player.run("/beholden set name:Day Shift")
    await table.refuses(player.run("/battle bring"), "in this battle already")
    recap = await gm.confirm("/battle end")
    await gm.submit(await gm.click(recap, "Losses: Day Shift"))
    assert "Losses: Day Shift" in (await gm.confirm("/undo")).buttons


async def test_before_the_first_turn_each_command_is_a_turn(table, gm, player, dice):
    await gm.run("/battle start")
    dice.load(1)
    await player.run("/battle join")
    await player.run("/mania spend 3")
    assert "9 → 6" in await player.run("/mania spend 3")


async def test_the_gms_sheets_fight_without_showing_their_traits(table, gm, player, board, dice):
    await gm.run("/character create Villain traits:dex 4, com 4, brawl 3")
    dice.load(1)
    assert "modifier" not in (await gm.run("/battle join")).public
    dice.load(*hits(0, of=7))
    blow = await gm.run("/battle attack Vesna pool:dex+brawl wp character:Villain")
    assert not any(word in blow.public for word in ("Dexterity", "Willpower"))
    assert blow.messages[0].ephemeral
    await gm.run("/damage 6 kind:aggravated character:Villain")
    assert "Villain · down" in board


async def test_mania_is_limited_across_a_whole_turn(table, gm, player, board, dice):
    thread = table.thread(table.channel)
    await player.run("/mania spend 1", at=thread)
    dice.load(*hits(0, of=2 + 1))
    await player.run("/roll 1 mania 1")
    await player.run("/battle attack Rats pool:2 mania 1")
    for line in ("/mania spend 1", "/roll 1 mania 1", "/battle attack Rats pool:2 mania 1"):
        await table.refuses(player.run(line), "has used 3 in this turn")
    job = await gm.run("/dirtywork theft target:guard mania:1 character:Vesna")
    await table.refuses(player.click(job, "Roll"), "has used 3 in this turn")
    for _ in range(3):
        await gm.click(board, "Next")
    assert "9 → 6" in await player.run("/mania spend 3")


async def test_a_battle_left_behind_holds_no_mania(table, gm, player, board):
    thread = table.thread(table.channel)
    await player.run("/mania spend 3")
    await gm.run("/next scene")
    await table.refuses(player.run("/mania spend 1"), "in this turn")
    assert "9 → 6" in await player.run("/mania spend 3", at=thread)


async def test_staying_conscious_is_rolled_each_turn_and_the_fallen_are_skipped(
    table, gm, player, board, dice
):
    dice.load(*hits(1, of=2), *hits(0, of=2))
    await player.run("/damage 7 kind:bashing")
    for _ in range(3):
        said = await gm.click(board, "Next")
    assert "Passes out" in said.public
    await gm.click(board, "Next")
    assert "Turn 2: Rats is up" in board


async def test_the_board_works_days_later_and_after_it_is_deleted(table, gm, player, board):
    await table.env.advance_time(3 * 24 * 3600)
    await table.restart()
    await player.run("/damage 1 kind:lethal", at=table.thread(table.channel))
    assert "🟧⬜" in board
    table.env.backend.delete_message(table.channel.id, board.messages[0].id)
    assert (
        "🟧🟧⬜" in (await player.run("/damage 1 kind:lethal")).messages[-1].embeds[0].description
    )
    await gm.click(board, "Next")
    assert "Vesna Halloran is up" in board


async def test_sixty_rows_are_all_reachable(table, gm, player, board, dice):
    for number in range(57):
        dice.load(1)
        modifier = number - 20 + 3 * (number > 21)  # ties with nobody
        await gm.run(f"/battle add {number:02}{'*' * 58} initiative:{modifier} count:100000")
    assert not board.messages[0].attachments
    page = await gm.click(board, "Details")
    pages = [page.text] + [(await gm.click(page, "Page ▶")).text for _ in range(3)]
    assert "".join(pages).count("*" * 58) == 57


async def test_an_empty_side_stops_the_ticks_until_the_gm_chooses(table, gm, player, board, dice):
    await gm.run("/campaign rules battle_line value:thins")
    await player.run("/battle bring count:1")
    await gm.run("/battle minions side:enemies name:Robots count:2 prowess:0")
    dice.load(*hits(1, of=5), *hits(0, of=2), 10)
    for _ in range(7):
        await gm.click(board, "Next")
    assert "Turn 3: The Night Shift is up" in board
    assert "The enemies are unopposed" in board
    await table.refuses(player.click(board, "Let them join"), "Only a GM")
    dice.load(*hits(0, of=7 - 2))
    assert "The Night Shift → Rats" in await player.run("/battle attack Rats")
    await gm.run("/battle return Night Shift")
    assert "Turn 3: Ogre is up" in board
    assert "unopposed" not in board


async def test_the_end_offers_the_beholdens_losses(table, gm, player, board, dice):
    dice.load(1)
    await player.run("/battle bring count:3 main:yes")
    for _ in range(3):
        await gm.run("/damage 7 kind:lethal target:Night Shift")
    recap = await gm.confirm("/battle end")
    assert "Rats · 3 standing\n" in recap.public
    assert table.query("SELECT * FROM live_cards WHERE kind = 'board'") == []
    assert "8 heads" in await player.run("/beholden show")
    await table.refuses(player.click(recap, "Losses: The Night Shift"), "Only a GM")
    losses = await gm.submit(await gm.click(recap, "Losses: The Night Shift"))
    assert "Number 3 → 2\nHeads 8 → 5" in losses.public
    await table.refuses(gm.click(recap, "Losses: The Night Shift"), "out of date")


async def test_the_gm_is_advised_once_and_never_refused(table, gm, player, board, dice):
    assert "4 foes against 1 player character" in (await gm.click(board, "Details")).private
    assert "Advice" not in await player.click(board, "Details")
    assert "Advice" not in await gm.run("/battle show")
    assert "Advice" not in await gm.run("/battle bring count:2 character:Vesna")
    dice.load(1)
    brought = await gm.run("/battle bring count:4 main:yes character:Vesna")
    assert "4 servants are in the main battle" in brought.private
    assert "foes against" not in brought
    assert "Advice" not in await gm.run("/battle bring main:yes character:Vesna")


async def test_the_recap_counts_the_turns_played_and_those_taken_out(table, gm, board):
    await gm.run("/damage 11 kind:lethal target:Ogre")
    await gm.run("/battle remove Ogre")
    for _ in range(6):
        await gm.click(board, "Next")
    assert "Turn 4" in board
    await gm.run("/battle remove Rats")
    recap = (await gm.confirm("/battle end")).public
    assert "after 3 turns" in recap
    assert "Ogre · down\n" in recap
    assert "Rats · 3 standing · left" in recap
