import re

from bot.demo import internals
from tests.bot.test_tree import counted_characters
from tests.dice import hits

DETAILS = "Weapon, armor, more"


def interactions(server):
    return sum(name == "INTERACTION_CREATE" for _, name, _ in server.env.backend.transcript)


async def test_a_typical_wonder_takes_eight_interactions(lab, gm, player, dice):
    await player.run("/character set katastrofi 2")
    before = interactions(lab)
    card = await player.run("/wonder design Raygun")
    await player.choose(card, "Axiom", "katastrofi")
    await player.choose(card, "Rank", 2)
    await player.choose(card, "Size", 4)
    await player.choose(card, "Variables", "Fragile", "Mania Cost", "Autofire")
    await player.submit(await player.click(card, DETAILS), {"weapon": "3L firearms"})
    assert not card.public
    for shown in (
        "Katastrofi 2: lethal damage",
        "Size 4 · Durability 0 · Structure 4",
        "Core Modifier +2\n+1 Size 4\n+1 Fragile\n+1 Mania Cost 1\n−1 Autofire",
        "Weapon 3L firearms autofire",
        "Binds 2 Mania, of 5 unbound",
        "Building time a day",
        "Crafts +3, Laboratory Equipment +3, rank −2 = 10 dice",
        "2.8% failure",
    ):
        assert shown in card
    dice.load(*hits(2, 10))
    built = await player.click(card, "Build")
    assert interactions(lab) - before == 8
    assert "Building: SUCCESS" in built.public
    assert "Time a day" in built.public
    assert "Drafts" not in await player.run("/wonder list")

    assert "fault to name in Raygun" in await gm.run("/party")
    await lab.refuses(player.click(built, "Waive"), "Only a GM")
    await gm.click(built, "Waive")
    assert "Faults" not in await player.run("/wonder list wonder:Raygun")
    await lab.refuses(gm.click(built, "Waive"), "already")


async def test_a_draft_survives_refusals_a_restart_and_a_failed_roll(lab, player, dice):
    card = await player.run("/wonder design Lung")
    await player.choose(card, "Axiom", "exelixi")
    await player.submit(await player.click(card, DETAILS), {"variables": "resilient 2, Tea +1"})
    await player.choose(card, "Variables", "Resilient", "Integral")
    await player.choose(card, "Rank", 3)
    assert "Lacking\nThat takes Exelixi 3" in card
    await lab.refuses(player.click(card, "Build"), "takes Exelixi 3")
    await lab.refuses(player.click(card, "Start"), "takes Exelixi 3")
    await lab.refuses(player.choose(card, "Variables", "Grafted", "Integral"), "exclude each other")
    form = await player.click(card, DETAILS)
    await lab.refuses(player.submit(form, {"weapon": "3Q"}), "Type a weapon")

    await lab.restart()
    await player.choose(card, "Rank", 1)
    dice.load(*hits(0, 12))
    assert "fails to build" in await player.click(card, "Build")
    assert "Build" in card.buttons
    assert await player.suggestions("wonder design", "name") == ["Lung"]
    card = await player.run("/wonder design lung")
    assert "−2 Resilient 2\n+1 Tea\n+1 Integral" in card
    assert "Lung" in (await player.click(card, "Add")).public
    assert await player.suggestions("wonder design", "name") == []


async def test_a_design_can_be_built_with_willpower(lab, player, dice):
    assert "Willpower +3" not in await player.run("/wonder design Lung")
    card = await player.run("/wonder design Lung willpower:true")
    await player.choose(card, "Axiom", "exelixi")
    assert "Willpower +3" in card
    dice.load(*hits(1, 15))
    built = await player.click(card, "Build")
    assert "Willpower +3" in built.public
    assert re.search(r"Willpower \d → \d", built.public)


async def test_a_draft_can_be_discarded(lab, player):
    card = await player.run("/wonder design Lung size:77")
    assert "Size 77" in card
    await player.click(await player.click(card, "Discard"), "Confirm")
    await lab.refuses(player.click(card, "Add"), "built or discarded")


async def test_adding_more_than_can_be_bound_asks_first(lab, player):
    question = await player.run("/wonder add Swarm axiom:automata rank:2 count:3")
    assert "would bind 6 more Mania, and Tobias Okonkwo-Reyes has only 5" in question.private
    assert "Swarm" not in await player.run("/wonder list")
    assert "Swarm" in (await player.click(question, "Confirm")).public


async def test_any_edit_that_binds_too_much_asks_first(lab, player):
    assert "Confirm" not in (await player.run("/wonder add Swarm axiom:automata rank:5")).buttons
    question = await player.run("/wonder set Swarm count:2")
    assert "would bind 5 more Mania, and Tobias Okonkwo-Reyes has only 0" in question.private
    assert "Swarm ×2" not in await player.run("/wonder list")
    await player.click(question, "Confirm")
    assert "Swarm ×2" in await player.run("/wonder list")
    assert "Confirm" in (await player.run("/character set bound_elsewhere 1")).buttons
    assert "Confirm" not in (await player.run("/wonder set Swarm rank:4")).buttons


async def test_wonder_has_room_to_spare(server):
    [wonder] = (one for one in internals.synced_commands(server.env) if one["name"] == "wonder")
    assert counted_characters(wonder) <= 6800
