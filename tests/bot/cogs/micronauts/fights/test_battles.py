from tests.bot.cogs.micronauts.play import no_board


async def wound_both(table, gm, player, other, dice):
    """Kessa and Brakk each face two steps from 2D10."""
    await gm.run("/micro battle 2d10")
    for person in player, other:
        await person.click(table.board, "Join")
    dice.load(*[1] * 9, 10, 10, 9, 9, *[1] * 6)
    return await gm.click(table.board, "Round")


async def test_one_hero_against_twelve_extras(table, gm, player, dice):
    await gm.run("/micro battle enemies:12d6 bonus:fate")
    await player.click(table.board, "Join")
    await player.choose(table.board, "Your bonus dice", "fate")
    assert "Melee, ground, Fate: D12 + 2D10 + 2D8 + 2D6" in table.board

    dice.load(
        12, 6, 6, 5, 4, 3, 1, *[6, 6, 6, 6, 5, 5, 5, 5, 4, 4, 3, 3], *[6, 5, 4, 2, 1], 6, 3, 2, 1
    )
    said = await gm.click(table.board, "Round")
    assert "Round 1: 7 foes down, 5 left" in said.public
    assert "12 removes 6, 6" in said.public
    assert "2 steps down, unless Grit is spent" in said.public
    assert table.pinged() == [player.id]
    await table.refuses(gm.run("/micro round"), "waits for Kessa Vorn")

    await table.restart()
    said = await player.choose(table.board, "Grit for Kessa Vorn", 1)
    assert "Healthy → Bruised\nFirst aid needs 6" in said.public
    assert "5 foes T5 (6-6) 5D6" in table.board
    assert "Bruised · Grit 2\nMelee, ground, Fate" in table.board

    dice.load(12, 10, 10, 8, 8, 6, 6, *[3] * 5)
    assert "Round 2: VICTORY" in (await gm.click(table.board, "Round")).public
    assert no_board(table)

    dice.load(6)
    assert "Bruised → Healthy" in await player.run("/micro aid")
    assert "Grit 2 → 3" in await gm.run("/micro heal")
    assert "Battle, round 2: victory" in await player.run("/history show character:Kessa")


async def test_a_party_with_a_protector(table, gm, player, other, dice):
    await gm.run("/micro battle 4d6+d10")
    await player.choose(table.board, "Your stance", "ranged")
    await other.run("/micro join")
    await other.choose(table.board, "Protect someone", 1)
    assert "Melee, ground: D10 + D8\nProtects Kessa Vorn with D8 + D6" in table.board
    await table.restart()

    dice.load(*[5, 4, 1, 1], *[3, 2], *[9, 6, 5, 4, 3], *[7, 3], *[2, 2, 1, 1], *[8, 3], *[3, 1])
    said = await gm.run("/micro round")
    assert "Brakk shields D8 8 · D6 3\nUnharmed" in said.public
    await other.run("/micro grit 0")
    dice.load(4)
    assert "best die is a D8" in await player.run("/micro aid Brakk")
    assert "First aid: FAILURE" in await other.run("/micro aid")
    await table.refuses(other.run("/micro aid"), "one attempt")

    await other.run("/micro protect")
    dice.load(*[8] * 2, 6, 6, *[6] * 3, 2, 2)
    assert "VICTORY" in await gm.click(table.board, "Round")
    assert no_board(table)


async def test_picks_made_at_once_all_count_and_round_rolls_once(table, gm, player, other, dice):
    await gm.run("/micro battle 2d6")
    shown = table.board
    [message] = shown.messages
    stance, round_ = shown.control("Your stance")[1], shown.control("Round")[1]
    await table.at_once(
        player.actor.select(message, ["ranged"], custom_id=stance),
        other.actor.select(message, ["melee"], custom_id=stance),
    )
    assert "Ranged, ground" in table.board
    assert "Melee, ground" in table.board

    dice.load(*[1] * 7, 6, 6, 1, 1, *[4] * 6)
    both = await table.at_once(*(gm.actor.click(message, custom_id=round_) for _ in "12"))
    assert sorted("out of date" in said.private for said in both) == [False, True]
    assert "round 2" in table.board


async def test_two_personas_in_a_row_spend_the_same_grit(table, gm, player, other, dice):
    """A menu keeps its pick until its message is edited, and Brakk's moves into Kessa's place."""
    await wound_both(table, gm, player, other, dice)
    [board] = table.board.messages
    stored = table.env.backend.get_message(table.channel.id, board.id)
    stored.edited_timestamp = None
    await gm.choose(table.board, "Grit for Kessa Vorn", 1)
    assert stored.edited_timestamp
    await gm.choose(table.board, "Grit for Brakk", 1)
    assert "Battle: round 2" in table.board


async def test_each_owner_chooses_their_own_grit_and_the_gm_may(table, gm, player, other, dice):
    await wound_both(table, gm, player, other, dice)
    await table.refuses(other.choose(table.board, "Grit for Kessa Vorn", 2), "not yours")
    await table.refuses(other.run("/micro leave"), "wounds to take first")
    await table.refuses(other.run("/micro grit 2"), "at most 1")
    assert "Shrugs off 2 steps" in await player.choose(table.board, "Grit for Kessa Vorn", 2)
    assert "Healthy → Wounded" in await gm.choose(table.board, "Grit for Brakk", 0)
    assert "Wounded (−1 die) · Grit 1\nMelee, ground: D10 + D8" in table.board


async def test_the_gm_overrules(table, gm, player, other, dice):
    await wound_both(table, gm, player, other, dice)
    said = await gm.run("/micro set Kessa status:bruised grit:1 enemies:3d4 reason:**Lucky**")
    assert "Foes 2D10 → 3D4" in said.public
    assert "**Lucky**" in said.public
    assert "Grit for Kessa" not in str(table.board.messages[0].components)
    await gm.run("/micro set Brakk status:out")
    assert "The extras win" in await gm.run("/micro set Kessa status:out")
    assert no_board(table)
    assert "The GM overruled for Brakk" in await player.run("/history show")
    await table.refuses(player.run("/micro task duel"), "rolls nothing")


async def test_ending_asks_first_and_an_old_question_cannot_end_a_new_fight(table, gm):
    await gm.run("/micro battle 2d6")
    old = await gm.run("/micro end")
    assert not no_board(table)
    assert "The GM ends the fight" in (await gm.confirm("/micro end")).public
    assert no_board(table)
    await gm.run("/micro battle 2d6")
    await table.refuses(gm.click(old, "Confirm"), "out of date")


async def test_refusals(table, gm, player):
    await table.refuses(player.run("/micro join"), "no fight here")
    await table.refuses(gm.run("/micro battle 9999d6"), "limit of 100")
    await table.refuses(gm.run("/micro battle twelve"), "not a die")
    await gm.run("/micro battle 2d6")
    await table.refuses(gm.run("/micro battle 2d6"), "already on")
    await table.refuses(gm.click(table.board, "Round"), "Nobody has joined")
    await table.refuses(gm.click(table.board, "Join"), "rolled in the open")
    await table.refuses(player.run("/micro join bonus:fate"), "not allowed Fate")
    await table.refuses(player.run("/micro join character:Brakk"), "not yours")
    await table.refuses(table.join("Newt").click(table.board, "Join"), "no character")
    await table.refuses(player.click(table.board, "Round"), "Only a GM")
    for line in "battle d6", "round", "end", "heal", "set enemies:d4", "duel Kessa villain:Brakk":
        await table.refuses(player.run(f"/micro {line}"), "Only a GM")


async def test_a_persona_is_in_one_fight_at_a_time(table, gm, player):
    thread = table.thread(table.channel)
    await gm.run("/micro battle 2d6")
    await gm.run("/micro battle 3d6", at=thread)
    await player.run("/micro join")
    await table.refuses(player.run("/micro join", at=thread), "another channel")
    await player.run("/micro leave", at=thread)
    assert "Kessa" not in table.board
    assert "Joins the battle" in await player.run("/micro join", at=thread)


async def test_the_board_follows_edits_and_comes_back_when_deleted(table, gm, player, other):
    await gm.run("/micro battle 2d6")
    for person in player, other:
        await person.run("/micro join")
    await player.run("/persona set duel D20")
    assert "D20" in table.board
    table.env.backend.delete_message(table.channel.id, table.board.messages[0].id)
    await other.confirm("/persona delete")
    assert "Brakk" not in table.board


async def test_the_largest_fight_fits_discord(table, gm, player, dice):
    giant = ", ".join(f"{t} 5D12 + 5D10" for t in ("str", "duel", "agi", "weapon", "end", "arm"))
    await gm.run("/micro battle 100d100 bonus:both")
    for number in range(18):
        name = f"{number:02}" + "*" * 58
        await player.run(f"/persona create {name} traits:grit 20, {giant}")
        if number < 10:
            await player.run("/micro join")
        elif number % 2:
            await gm.run(f"/micro duel hero:{number - 1} villain:{number}")
    await table.refuses(gm.run("/micro join character:Kessa"), "limit of 10")
    dice.load(*[1] * 400, *[99] * 100, *[1] * 70, *[99] * 10, *[1] * 20, *[9] * 200, *[5] * 320)
    said = await gm.run("/micro round")
    assert "Round 1: 0 foes down, 100 left" in said.public
    assert "More menus appear" in table.board
    assert "Duel, round 1" in said.public
