import pytest

from tests.dice import hits


async def test_a_condition_is_on_the_sheet_and_in_the_pools_that_it_names(table, player, dice):
    said = await player.run("/condition add Sprained ankle dice:-2 to:dex, defense lasts:day")
    assert "−2 to Dexterity and Defense" in said.public
    assert "gain" not in said
    sheet = await player.run("/character show")
    assert "Sprained ankle (−2 to Dexterity and Defense, until the day ends)" in sheet

    assert "Defense 1" in sheet
    dice.load(2)
    assert "Sprained ankle −2" in await player.run("/roll dex+athletics")
    dice.load(*hits(0, of=3))
    assert "Sprained" not in await player.run("/roll presence")


async def test_no_edit_or_import_sheds_one(table, player):
    await player.run("/condition add Cursed dice:-1")
    await player.run("/character set strength 4")
    await player.confirm("/character import vesna.yaml")
    await table.restart()
    assert "Cursed (−1 to every action)" in await player.run("/character show")


async def test_a_players_bonus_or_early_shedding_is_an_announced_gain(table, gm, player, other):
    assert (
        "Their player made this change"
        in (await player.run("/condition add Inspired dice:2")).public
    )
    assert "Their player made this change" not in await player.run("/condition remove Inspired")
    assert "Their player made this change" not in await gm.run(
        "/condition add Cursed dice:-3 character:Vesna"
    )
    assert (
        "Their player made this change"
        in (await player.run("/condition add cursed dice:-1")).public
    )
    assert await player.suggestions("condition remove", "name") == ["cursed"]
    await table.refuses(other.run("/condition remove cursed character:Vesna"), "not yours")
    assert "Their player made this change" in (await player.run("/condition remove curs")).public
    await table.refuses(player.run("/condition remove cursed"), "has no conditions")


async def test_the_clock_ends_conditions_on_sheets_and_rows_and_undo_restores_them(
    table, gm, player, board
):
    for span in "scene", "day", "chapter":
        await player.run(f"/condition add Of the {span} lasts:{span}")
        await gm.run(f"/condition add Foul {span} lasts:{span} target:Ogre")
    for span in "scene", "day", "chapter":
        said = await gm.run(f"/next {span}")
        assert f"ended: Of the {span}\n" in said.public
        assert f"ended: Foul {span}\n" in said.public
    assert "Conditions" not in await player.run("/character show")
    asked = await gm.run("/undo")
    assert "Ogre\n- Conditions none → Foul chapter" in asked
    await gm.click(asked, "Confirm")
    assert "Of the chapter" in await player.run("/character show")
    assert "Foul chapter" in board


async def test_turns_are_counted_on_the_sheet_and_the_battles_end_ends_the_rest(
    table, gm, player, board
):
    await gm.run("/condition add Dazed dice:-1 lasts:2 turns target:Vesna")
    await gm.run("/condition add Burning lasts:9 turns character:Vesna")
    await gm.run("/condition add Marked character:Vesna")
    for _ in range(4):
        await gm.click(board, "Next")
    assert "Dazed (1), Burning (8), Marked" in board
    assert "ended: Dazed" in (await player.click(board, "Next")).public
    assert "ended: Burning" in (await gm.confirm("/battle end")).public
    assert "Conditions\nMarked\n" in await player.run("/character show")


async def test_a_gm_gives_everyone_a_condition_and_takes_it_off_their_rows(
    table, gm, other, dice, board
):
    await other.run("/character import tobias.yaml")
    dice.load(1)
    await other.run("/battle join")
    await gm.run("/condition add Smoke dice:-1 character:all")
    for name in "Vesna", "Tobias":
        await gm.run(f"/battle do drop character:{name}")
    assert board.text.count("Smoke, prone") == 2
    await gm.run("/condition remove prone character:all")
    assert ", prone" not in board


async def test_the_gms_dice_and_characters_stay_secret(table, gm, player, board):
    said = await gm.run("/condition add Enraged dice:3 target:Ogre")
    assert "+3" in said.private
    assert "Enraged" in said.public
    assert "+3" not in said.public + board.text + (await player.run("/history show")).text
    await gm.run("/character create Moriarty")
    assert not (await gm.run("/condition add Scheming lasts:scene character:Moriarty")).public
    said = await gm.run("/next scene")
    assert "Scheming" in said.private
    assert "Scheming" not in said.public + (await player.run("/history show")).text


async def test_a_hidden_foes_conditions_reach_no_player(table, gm, player, dice, board):
    dice.load(1)
    await gm.run("/battle add Lurker initiative:5 attack:2 hidden:yes")
    dice.load(*hits(1, of=5), *hits(0, of=2), *hits(1, of=3))
    answers = [
        await gm.run("/condition add Glowing lasts:1 turn target:Lurker"),
        await gm.run("/battle do drop character:Lurker"),
        await gm.run("/battle surprise enemies"),
        await gm.click(board, "Next"),
        await gm.click(board, "Next"),
    ]
    assert "ended: Glowing" in answers[-1].private
    seen = [said.public for said in answers]
    seen += [board.text, (await player.click(board, "Details")).text]
    seen += [(await player.run(line)).text for line in ("/history show", "/party")]
    seen += await player.suggestions("condition remove", "name", target="Lurker")
    assert not any(word in text for text in seen for word in ("Lurker", "Glowing", "prone"))


async def test_a_rows_condition_reaches_its_attack_dice(table, gm, dice, board):
    await gm.run("/condition add Weak dice:-2 to:physical target:Ogre")
    await gm.run("/condition add Clumsy dice:-1 to:dex target:Ogre")
    dice.load(*hits(0, of=5 - 2 - 2))
    await gm.run("/battle attack Vesna")
    assert not dice.left


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("Sick lasts:a while", "not a time that Igor counts"),
        ("Sick dice:-1 to:dexterty", "Did you mean Dexterity"),
        ("dodging", "/battle do action:dodge"),
        ("Sick target:Ogre", "no target called"),
    ],
)
async def test_what_cannot_be_added_is_refused_with_the_reason(table, player, options, cause):
    await table.refuses(player.run(f"/condition add {options}"), cause)
