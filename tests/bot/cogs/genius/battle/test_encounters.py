"""Prepared encounters, from the first foe to the table."""

import pytest

from rules.genius import limits
from tests.dice import seeded


@pytest.fixture
def dice():
    return seeded(0)


@pytest.fixture
async def docks(lab, gm):
    await gm.run("/character create Cultist traits:str 3, brawl 2")
    for line in (
        "add Thug initiative:3 attack:4 weapon:knife count:3",
        "add Sniper initiative:5 attack:5 weapon:rifle hidden:yes",
        "join character:Cultist count:2 alias:Hooded one",
        "minions enemies name:Robots count:20 prowess:2",
    ):
        assert not (await gm.run(f"/battle {line} encounter:Docks")).public
    return lab


def order(server):
    [battle] = server.documents("battle")
    return sorted((row["name"], row["count"], row["hidden"]) for row in battle["rows"])


FOES = [("Hooded one", 1, False), ("Hooded one 2", 1, False), ("Sniper", 1, True)]


async def test_two_commands_start_it_with_the_party_as_often_as_wanted(docks, gm):
    await docks.restart()
    for _ in range(2):
        with docks.taking(2):
            started = await gm.run("/battle start encounter:dock")
            await gm.run("/battle join character:all")
        assert order(docks)[1:-1] == [*FOES, ("Thug", 3, False)]
        assert "Robots" in docks.board
        assert not any(secret in started.public for secret in ("Docks", "Sniper", "Cultist"))
        assert started.messages[0].ephemeral, "A public reply would show the typed name"
        await gm.confirm("/battle end")


async def test_starting_it_is_undone_in_one_step(docks, gm):
    before = docks.documents("encounter")
    await gm.click(await gm.run("/battle show encounter:Docks"), "Start here")
    await gm.confirm("/undo")
    assert (docks.documents("battle"), docks.documents("encounter")) == ([], before)


async def test_no_player_can_learn_that_one_exists(docks, gm, player):
    await gm.run("/battle start encounter:Docks")
    for command in "show", "join", "start", "forecast":
        known, unknown = [
            await docks.refuses(player.run(f"/battle {command} encounter:{name}"), "Only a GM")
            for name in ("Docks", "Nowhere")
        ]
        assert known.text == unknown.text
        assert await player.suggestions(f"battle {command}", "encounter") == []
    assert await gm.suggestions("battle start", "encounter") == ["Docks"]
    assert "Docks" not in await player.run("/history show")
    assert "Save as encounter" not in (await player.click(docks.board, "Details")).buttons


async def test_its_card_changes_renames_and_deletes_it(docks, gm):
    card = await gm.run("/battle show encounter:Docks")
    form = await gm.choose(card, "Change or remove", 0)
    await docks.refuses(gm.submit(form, {"health": "0"}), "ealth")
    form = await gm.choose(card, "Change or remove", 0)
    card = await gm.submit(form, {"count": "5", "health": "9", "side": ["allies, hidden"]})
    card = await gm.submit(await gm.choose(card, "Change or remove", 1), {"count": "0"})
    card = await gm.submit(await gm.click(card, "Rename"), {"name": "Pier"})
    [encounter] = docks.documents("encounter")
    thug, cultist = encounter["rows"]
    assert (encounter["name"], cultist["true_name"]) == ("Pier", "Cultist")
    assert (thug["count"], thug["stats"]["health"], thug["side"]) == (5, 9, "allies")
    await gm.click(await gm.click(card, "Delete"), "Confirm")
    await docks.refuses(gm.run("/battle start encounter:Pier"), "no encounters")


async def test_a_live_battle_is_saved_unhurt(docks, gm):
    await gm.run("/battle start encounter:Docks")
    await gm.run("/battle join character:all")
    await gm.run("/damage 20 kind:lethal target:Thug")
    form = await gm.click(await gm.click(docks.board, "Details"), "Save as encounter")
    refusal = await docks.refuses(gm.submit(form, {"name": "docks"}), "already")
    form = await gm.click(refusal, "Correct it")
    assert not (await gm.submit(form, {"name": "Again"})).public
    await gm.confirm("/battle end")
    await gm.run("/battle start encounter:Again")
    assert order(docks) == [*FOES, ("Thug", 3, False)]


async def test_a_deleted_sheet_is_left_out_and_named(docks, gm):
    await gm.confirm("/character delete character:Cultist")
    for command in "show", "forecast", "start":
        said = await gm.run(f"/battle {command} encounter:Docks")
        assert "their sheet has been deleted" in said.private
    assert order(docks) == [("Sniper", 1, True), ("Thug", 3, False)]


async def test_sizing_it_up_is_private_and_changes_nothing(docks, gm):
    before = docks.stored()
    said = await gm.run("/battle forecast encounter:Docks")
    assert (docks.stored(), said.public) == (before, "")
    assert (await said.file())[1].startswith(b"\x89PNG")
    for part in "damage a turn", "to drop the allies", "Vesna", "against 20 enemies", "It assumes":
        assert part in said


async def test_there_is_a_limit(lab, gm):
    for number in range(limits.ENCOUNTERS.most):
        await gm.run(f"/battle add Thug initiative:3 encounter:Fight {number}")
    await lab.refuses(gm.run("/battle add Thug encounter:One more"), "50")
