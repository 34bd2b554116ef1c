"""Random play in a battle that has secrets from its start, and the faults that it would notice."""

from dataclasses import replace

import pytest

from bot.core.reply_privacy import ReplyPrivacy
from rules.character import Character
from rules.genius.battle.arrivals import Entered
from rules.genius.battle.battlefield import Battlefield
from tests.bot.model.invariants import BrokenError
from tests.bot.model.move import Move
from tests.bot.model.test_random_play import seeds

HIDE = Move("/battle add {Sniper~Lurker} initiative:9 attack:{4~6} hidden:yes")
DISGUISE = Move("/battle join character:{Moriarty~Nemo} alias:Stranger")


async def in_battle(begin, seed=0):
    play = await begin("genius", seed)
    for line in "/battle start", "/battle join character:Ada", "/battle join character:Bruno":
        assert await play.make(Move(line), "Gail")
    return play


@pytest.mark.parametrize("seed", seeds())
async def test_no_player_learns_a_hidden_foe_or_a_true_name(begin, seed):
    play = await in_battle(begin, seed)
    for move in HIDE, DISGUISE, Move("/battle next"):
        assert await play.make(move, "Gail")
    wanted, unwanted = ("{battle}", "{row}", "/undo"), "/battle end"
    moves = [one for one in play.repertoire.moves if any(word in one.line for word in wanted)]
    play.repertoire = replace(play.repertoire, moves=[m for m in moves if unwanted not in m.line])
    await play.go_on(40)
    await play.look_at_everything()


async def test_a_hidden_row_on_the_board_is_noticed(begin, monkeypatch):
    play = await in_battle(begin)
    monkeypatch.setattr(Battlefield, "in_sight", Battlefield.fighters)
    with pytest.raises(BrokenError, match="by what is posted"):
        await play.make(HIDE, "Gail")


async def test_a_true_name_on_a_card_or_behind_one_is_noticed(begin, monkeypatch):
    play = await in_battle(begin)
    monkeypatch.setattr(ReplyPrivacy, "follow", lambda privacy, record: None)
    monkeypatch.setattr(ReplyPrivacy, "_gives_away", lambda privacy, document, typed: False)
    with pytest.raises(BrokenError, match="by the options"):
        await play.make(DISGUISE, "Gail")
    monkeypatch.setattr(Entered, "for_players", lambda result: result)
    with pytest.raises(BrokenError, match="behind its alias"):
        await play.make(DISGUISE, "Gail")


async def test_a_true_name_through_reveal_is_noticed(begin, monkeypatch):
    play, roll = await in_battle(begin), Move("/roll wits secret:gm character:Stranger")
    assert await play.make(DISGUISE, "Gail")
    await play.press(await play.make(roll, "Gail"))
    assert "roll.reveal" in play.log[-1]

    monkeypatch.setattr(Character, "public_name", property(lambda character: character.name))
    secret = await play.make(roll, "Gail")
    with pytest.raises(BrokenError, match="behind its alias"):
        await play.press(secret)
