"""The shortest way to each fault that random play has found. Every step checks the invariants."""

from tests.bot.model.move import Move


async def test_last_chapters_ledger_forgets_a_group_that_is_removed(begin):
    play = await begin("genius")
    await play.make(Move("/beholden overrule uses:1 character:Ada"), "Gail")
    await play.make(Move("/next chapter"), "Gail")
    assert await play.press(await play.make(Move("/beholden remove character:Ada"), "Pat"))
    assert not play.worlds[0].state.all("dirty work ledger")[1]["uses"]
