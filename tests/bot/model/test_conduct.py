"""Every move tried by someone who cannot act or is aimed at another, and the faults to notice."""

from contextlib import suppress
from dataclasses import replace

import pytest

from bot.core.caller import Caller
from rules.genius.acting import attempt
from tests.bot.model import conduct
from tests.bot.model.invariants import BrokenError
from tests.bot.model.move import GM, Move
from tests.bot.model.picks import NothingToPickError

ADA = 1
CHANGES_HER_STATE = ("/damage", "/heal", "/{sheets}", "/character", "/undo")
AT_BRUNO = (
    "/damage 1 kind:lethal target:Bruno",
    "/damage 1 kind:lethal character:Ada, Bruno",
    "/condition add prone target:Bruno",
    "/mania spend 1 character:Bruno",
    "/roll wits vs wits wp opponent:Bruno character:Ada",
    "/wonder add Kite axiom:skafoi rank:2 maker:Bruno character:Ada",
    "/mania transfer 4 to:Bruno character:Ada",
    "/wonder install Ada's heart patient:Bruno character:Ada",
)
KNOCK_OUT = Move("/condition add knocked out target:Ada")


@pytest.fixture
async def play(begin):
    return await begin("genius")


@pytest.mark.parametrize("blow", [KNOCK_OUT, Move("/damage 8 kind:lethal target:Ada")], ids=str)
async def test_no_move_lets_her_act(play, blow):
    for line in "/battle start", "/battle join character:all":
        assert await play.make(Move(line), "Gail")
    assert await play.make(blow, "Gail")
    for move in play.repertoire.moves:
        if "{me}" in move.line and move.by != GM and not move.line.startswith(CHANGES_HER_STATE):
            with suppress(NothingToPickError):
                answer = await play.make(replace(move, among=lambda _: [ADA]), "Pat")
                while answer:
                    answer = await play.press(answer)
    assert conduct.is_unable(play.worlds[0].state, ADA)


async def test_an_act_of_the_knocked_out_is_noticed(play, monkeypatch):
    assert await play.make(KNOCK_OUT, "Gail")
    use = Move("/wonder use Raygun character:Ada")
    assert not await play.make(use, "Pat")
    monkeypatch.setattr(attempt, "inability", lambda actor, takes: "")
    with pytest.raises(BrokenError, match="Ada cannot act, and did"):
        await play.make(use, "Pat")


async def test_nothing_aimed_at_another_harms_them(play):
    for line in AT_BRUNO:
        await play.make(Move(line), "Pat")


@pytest.mark.parametrize(
    ("line", "harm"), [(AT_BRUNO[0], "wounds"), ("/willpower spend 1 character:Bruno", "willpower")]
)
async def test_harm_that_is_unasked_is_noticed(play, monkeypatch, line, harm):
    monkeypatch.setattr(Caller, "may_act_for", lambda caller, character: True)
    with pytest.raises(BrokenError, match=f"Bruno is worse off, unasked: .*{harm}"):
        await play.make(Move(line), "Pat")
