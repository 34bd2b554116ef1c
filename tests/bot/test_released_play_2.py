"""Play goes on from the fixtures of version 2, which tests/released/README.md describes."""

import pytest

from tests.bot.midplay import DATABASE_2, SEEN_2, Midplay


@pytest.fixture
def old(_later, server):
    return Midplay(server, SEEN_2, DATABASE_2)


@pytest.mark.parametrize(("system", "noun"), [("genius", "character"), ("micronauts", "persona")])
async def test_every_sheet_exports_all_that_it_did(old, system, noun):
    campaign = SEEN_2["campaigns"][system]
    at = old.channels[campaign["channel"]]
    for character in campaign["characters"]:
        _, data = await (await old.gail.run(f"/{noun} export {character['label']}", at=at)).file()
        assert set(character["exported"].splitlines()) <= set(data.decode().splitlines())


async def test_the_cards_that_were_waiting_still_work(old):
    assert "Passes 2 Mania" in await old.pat.click(old.waiting["mania offer"], "Accept")
    assert "Tobias" in await old.gail.click(old.waiting["call"], "Close")
    assert "Slow Heart" in await old.pat.run("/wonder list Ada")
