"""The shortest way to each fault that random play has found. Every step checks the invariants."""

from tests.bot.model.move import Move
from tests.dice import HIT


async def test_last_chapters_ledger_forgets_a_group_that_is_removed(begin):
    play = await begin("genius")
    await play.make(Move("/beholden overrule uses:1 character:Ada"), "Gail")
    await play.make(Move("/next chapter"), "Gail")
    assert await play.press(await play.make(Move("/beholden remove character:Ada"), "Pat"))
    assert not play.worlds[0].state.all("dirty work ledger")[1]["uses"]


async def test_automata_that_are_fighting_cannot_be_lent(begin):
    play, lend = await begin("genius"), Move("/wonder lend Hounds to:Bruno character:Ada")
    await play.make(Move("/battle start"), "Gail")
    assert await play.make(Move("/battle bring Hounds character:Ada"), "Pat")
    assert not await play.make(lend, "Pat")
    assert "Hounds is fighting" in play.log[-1]
    assert await play.press(await play.make(Move("/battle end"), "Gail"))
    assert await play.make(lend, "Pat")


async def test_a_loan_that_a_death_ends_is_not_left_in_what_is_stored(begin):
    play = await begin("genius")
    assert await play.make(Move("/wonder lend Raygun to:Bruno character:Ada"), "Pat")
    assert await play.make(Move("/damage 20 kind:aggravated character:Ada", faces=(HIT,)), "Gail")
    raygun, *_ = play.worlds[0].state.shelf(1, "wonders")
    assert (raygun["orphan"], raygun["loan"]) == (True, None)
