import pytest

from bot.games import CATALOGUE, PLUGINS
from rules import house_rules
from tests.bot.table import components


def title(said):
    return said.messages[0].embeds[0].title


@pytest.mark.parametrize("system", PLUGINS.games)
async def test_the_first_page_has_five_commands_and_the_gms_ten(server, gm, player, system):
    await gm.run(f"/campaign create Game system:{system}")
    first = await player.run("/help")
    assert not first.public
    for_players, for_gms = (one.value.splitlines() for one in first.messages[0].embeds[0].fields)
    assert (len(for_players), len(for_gms)) == (5, 10)
    assert len(components(first.messages[0])[0]["options"]) == 15
    call = await player.choose(first, "Show me an example of…", "/call")
    assert "Only the GM." in call
    assert {"genius": "pool:wits+composure", "micronauts": "pool:agility"}[system] in call
    assert "For the GM" in await player.click(call, "First page")


async def test_help_needs_no_campaign(server, player):
    first = await player.run("/help")
    assert "no campaign yet" in first
    assert "/micro task" in await player.click(first, PLUGINS.games["micronauts"].game.title)
    assert "/campaign create" in await player.click(first, "Getting started: GM")
    assert "/character create" in await player.run("/help player")
    roll = await player.run("/help roll")
    assert "/roll pool:7" in roll
    assert "Examples in Micronauts\n/roll pool:agility+duel" in roll
    assert "/micro" in await player.run("/help commands")
    assert "First aid" in await player.click(await player.run("/help"), "All rules")


async def test_the_words_that_once_went_astray(table, player):
    for typed, topic, example in (
        ("roll", "/roll", "/roll pool:7"),
        ("rolling", "/roll", "/roll pool:7"),
        ("undo", "/undo", "Example"),
        ("history", "/history", "Example\n/history show"),
        ("character create", "/character create", "/character create name:Ada"),
        ("macro", "/macro", "/macro save name:zap"),
        ("secret", "Secrets", "secret:gm"),
        ("party", "/party", "Example\n/party"),
        ("  /CALL ", "/call", "/call pool:wits+composure"),
    ):
        page = await player.run("/help", topic=typed)
        assert title(page) == topic
        assert example in page


async def test_a_commands_page_comes_from_the_command(table, player):
    page = await player.run("/help /damage")
    command = table.env.bot.tree.get_command("damage")
    for part in (
        command.description,
        *(f"{option.name} {option.description}" for option in command.parameters),
        "A player for their own character",
        "One of: bashing, lethal, aggravated",
        "You can add\namount",
    ):
        assert part in page
    assert "You must give\npatient" in await player.run("/help /aid")
    assert "Health is Size + Stamina" in await player.choose(page, "See also", "Damage")


async def test_a_rule_comes_with_its_ruling_setting_and_command(table, gm, player):
    await gm.run("/campaign rules battle_push value:margin")
    for typed in ("secondary", "battle_push"):
        rule = await player.run(f"/help {typed}")
        for part in (
            "Igor's reading",
            "battle_push margin (changed from successes)",
            "/battle minions side:enemies",
        ):
            assert part in rule
    assert "not the book's word" in await player.run("/help mania")


async def test_an_unknown_word_gets_the_nearest_topics(table, player):
    assert "a virtual tabletop" in await player.run("/help draw a map")
    partly = await player.run("/help draw pretty landscapes nicely")
    assert title(partly) == "No page on that"
    assert "/capacitor draw capacitor:" in partly
    assert title(await player.run("/help anaesthetic")) == "Recovery from surgery"
    barely = await player.run("/help xenon anaesthetic")
    assert title(barely) == "No page on that"
    assert "Recovery from surgery" in barely
    assert "rank in lethal" in await player.choose(barely, "Open a page", "Recovery from surgery")
    for typed in ("xyzzy", "🎲", "/", "@everyone **" * 8):
        assert "Igor can't" not in await player.run("/help", topic=typed)
    assert "Getting started: player" in await player.run("/help xyzzy")


async def test_another_games_command_says_whose_it_is(table, player):
    assert "not this campaign's game" in await player.run("/help /micro duel")
    assert "not this campaign's game" in await player.run("/help protectors")


async def test_suggestions(table, player):
    async def titles(typed):
        return [
            line.partition(" → ")[0] for line in await player.suggestions("help", "topic", typed)
        ]

    assert {"Getting started: player", "/roll", "/undo"} <= set(await titles(""))
    assert {"Summary execution", "/beholden execute"} <= set((await titles("exec"))[:3])
    assert (await titles("gun"))[0] == "Weapons and armor"
    assert "/xp spend" in (await titles("lev"))[:3]
    [shown, *_] = await player.suggestions("help", "topic", "level up")
    assert shown.startswith("/xp spend → ")
    assert title(await player.run("/help", topic=shown)) == "/xp spend"


@pytest.mark.parametrize("system", PLUGINS.games)
async def test_every_rule_names_real_commands_and_settings(server, system):
    commands = {command.qualified_name for command in server.env.bot.tree.walk_commands()}
    rules = PLUGINS.games[system].rules
    assert {command for rule in rules for command in rule.commands} <= commands
    explained = {name for rule in rules for name in rule.settings}
    settings = house_rules.settings(CATALOGUE.games[system].house_rules())
    assert explained | {"announce_edits", "emoji", "remind_after"} == {one.name for one in settings}


async def test_a_question_offers_the_next_best_pages_and_a_title_does_not(table, player):
    page = await player.run("/help out of bullets")
    assert title(page) == "Ammunition"
    guess, *_ = (label for label in page.buttons if label.startswith("Or: "))
    opened = await player.click(page, guess)
    assert title(opened) == guess.removeprefix("Or: ")
    assert list(opened.buttons) == ["First page"]
