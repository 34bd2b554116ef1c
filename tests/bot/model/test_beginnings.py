import pytest

from rules.undo.replay import Replay
from tests.bot.model.invariants import BrokenError
from tests.bot.model.move import Move


async def undo_the_start_of_an_ended_battle(play):
    assert await play.make(Move("/battle start"), "Gail")
    start = play.worlds[0].state.entries
    ending = await play.make(Move("/battle end"), "Gail")
    assert await play.press(ending)
    assert await play.press(await play.make(Move(f"/undo entry:{start}"), "Gail"))
    return start


async def test_an_end_goes_with_its_beginning(begin):
    play = await begin("genius")
    start = await undo_the_start_of_an_ended_battle(play)
    assert play.worlds[0].state.undone == {start, start + 1}


async def test_an_end_that_survives_is_noticed(begin, monkeypatch):
    def overlook_deletions(replay, edit, *args, repeat=Replay._repeat):
        return edit.after and (yield from repeat(replay, edit, *args))

    monkeypatch.setattr(Replay, "_repeat", overlook_deletions)
    monkeypatch.setattr("bot.cogs.undo.plan.actions.all_since", lambda later, player: [])
    with pytest.raises(BrokenError, match="survives its beginning"):
        await undo_the_start_of_an_ended_battle(await begin("genius"))
