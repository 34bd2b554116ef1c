"""Play goes on from the Salt Works, as version 3 stored it."""

import pytest

from tests.bot.midplay import DATABASE_3, SEEN_3, Midplay
from tests.bot.walk.walker import LevelDice, was_refused
from tests.dice import HIT


@pytest.fixture
def dice():
    return LevelDice()


@pytest.fixture
def old(_later, server):
    server.env.backend.advance_clock(2 * 60 * 60)
    midplay = Midplay(server, SEEN_3, DATABASE_3)
    server.channel = midplay.channels["works"]
    return midplay


@pytest.mark.parametrize(
    ("card", "who", "button", "look", "shows"),
    [
        ("secret note", "Gail", "Reveal", "/history show", "revealed"),
        ("gift", "Olly", "Refuse", "/character show Tobias", "2 lethal, 1 bashing"),
        ("proposed use", "Nia", "Decline", "/history show", "does not use Trumpet"),
        ("contest", "Olly", "Roll", "/history show", "0 to 2"),
        ("refund", "Gail", "Confirm", "/character show Tobias", "Medicine 3"),
        ("return request", "Gail", "Approve", "/character list", "Lazlo"),
        ("dying", "Gail", "Stabilize", "/character show Wren", "stable"),
        ("burning", "Pat", "Another turn", "/character show Vesna", "4 lethal"),
        ("import", "Olly", "Confirm", "/character list", "Ada Draft"),
    ],
)
async def test_what_was_waiting_is_finished(old, dice, card, who, button, look, shows):
    dice.face = HIT
    assert shows not in await old.gail.run(look)
    said = await old.server.people[who].click(old.waiting[card], button)
    assert not was_refused(said), said
    assert shows in await old.gail.run(look)


async def test_an_effect_is_in_force_until_its_wonder_is_switched_off(old):
    assert "Balm (Strength +2, armor 1/2" in await old.olly.run("/character show Tobias")
    await old.pat.click(await old.pat.run("/wonder list Vesna wonder:Balm"), "Switch off")
    assert "Balm" not in await old.olly.run("/character show Tobias")


async def test_the_story_is_found_and_retold(old):
    assert "ferryman" in await old.olly.run("/history show search:FERRYMAN")
    recap = await old.olly.run("/recap since:the start")
    assert "The Docks" in recap
    assert "mayor" not in recap
