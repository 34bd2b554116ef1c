"""What the core derives from an audience. No handler here says anything about privacy."""

import pytest

from bot.app import create_bot
from bot.core.plugin import Plugins
from bot.games import GAMES, SHARED
from tests.bot.toy import coins
from tests.dice import hits


@pytest.fixture
def simcord_bot(tmp_path, dice):
    return create_bot(tmp_path, dice, plugins=Plugins(SHARED, [*GAMES, coins.PLUGIN]))


@pytest.fixture
async def casino(server, gm, player):
    await gm.run("/campaign create Casino system:coins")
    await player.run("/gambler create Ada")
    return server


def shows_options(said):
    """Discord shows everyone the options behind a command's first answer, if that is public."""
    return said.result.response is not None and not said.result.response.ephemeral


async def test_an_open_command_is_answered_in_one_request(casino, player, dice):
    dice.load(2)
    before = len(casino.env.http_requests)
    assert shows_options(await player.run("/toss wish:riches"))
    assert len(casino.env.http_requests) == before + 1


async def test_a_result_is_whole_for_its_reader_and_veiled_for_others(
    casino, gm, player, other, dice
):
    dice.load(2)
    said = await player.run("/toss charm:horseshoe")
    assert "horseshoe" in said.private
    assert "Ada tossed heads" in said.public
    assert "horseshoe" not in said.public
    assert not shows_options(said)
    opened = [await one.run("/history show entry:3") for one in (gm, player, other)]
    assert all("Ada tossed heads" in one for one in opened)
    assert ["horseshoe" in one for one in opened] == [True, True, False]


async def test_an_option_is_secret_by_its_type(casino, gm, player, dice):
    await casino.refuses(player.run("/toss quietly:yes"), "Only a GM")
    await gm.run("/gambler use Ada")
    dice.load(2)
    said = await gm.run("/toss quietly:yes")
    assert "Ada tossed heads" in said.private
    assert not said.public
    assert "tossed" not in await player.run("/history show")


async def test_naming_a_concealed_wonder_hides_the_options(table, player, dice):
    await player.run("/wonder add Hatpin axiom:katastrofi rank:1 concealed:yes")
    dice.load(*hits(1, of=2), *hits(1, of=2))
    assert shows_options(await player.run("/roll 2 # a guess"))
    said = await player.run("/roll 2 # with the hatpin")
    assert said.public
    assert not shows_options(said)


async def test_guessing_at_anothers_concealed_wonder_confirms_nothing(table, player, other):
    await player.run("/wonder add Hatpin axiom:katastrofi rank:1 concealed:yes")
    await other.run("/character create Hatpin")
    await other.run("/mania gain 1")
    assert shows_options(await other.run("/mania transfer 1 to:Vesna character:Hatpin"))


async def test_a_new_day_is_public_though_an_npcs_condition_ends(table, gm):
    await gm.run("/character create Crake npc:yes")
    await gm.run("/condition add Hungover dice:-1 lasts:day character:Crake")
    said = await gm.run("/next day")
    assert "A new day" in said.public
    assert "Hungover" in said.private
    assert "Hungover" not in said.public
