"""Dice as emoji, and cards for a screen reader."""

import asyncio
import io
import re

import pytest
from PIL import Image

from bot.core import dice_emoji
from bot.core.cards import dice_faces, render, symbols
from bot.core.cards.card import Card, Field
from bot.core.cards.dice_faces import Face

PICTURES = re.compile(r"<:\w+:\d+>|<~|[↳⌀-⯿\U0001f000-\U0001ffff]")


@pytest.fixture
def _quick_pictures(monkeypatch):
    one = dice_faces.picture(dice_faces.ALL[0])
    monkeypatch.setattr(dice_faces, "picture", lambda _: one)


@pytest.fixture
async def _uploaded(server, _quick_pictures):
    await server.env.bot.dice_emoji.load(uploads=True)


def emoji_in(said):
    return re.findall(r"<:(\w+):\d+>", said.text)


@pytest.mark.usefixtures("_uploaded")
async def test_successes_failures_and_added_dice_each_have_their_emoji(table, player, dice):
    dice.load(10, 8, 3, 7)
    assert emoji_in(await player.run("/roll 3")) == ["hit_10", "hit_8", "miss_3", "miss_7_added"]
    dice.load(9)
    assert emoji_in(await player.run("/roll chance")) == ["miss_9"]
    dice.load(2, 6)
    assert emoji_in(await player.run("/roll 2d6")) == ["d6_2", "d6_6"]
    dice.load(17)
    assert "1d20 (17)" in await player.run("/roll 1d20")


@pytest.mark.usefixtures("_uploaded")
async def test_micronauts_dice_have_their_shapes(server, gm, dice):
    await gm.run("/campaign create Gate system:micronauts")
    dice.load(11, 3)
    assert emoji_in(await gm.run("/micro task d12+d4")) == ["d12_11", "d4_3"]


@pytest.mark.usefixtures("_uploaded")
async def test_a_card_that_emoji_would_overfill_has_its_dice_as_text(table, player, dice):
    dice.load(*[2] * 200)
    said = await player.run("/roll 100 rote")
    assert not emoji_in(said)
    assert not said.messages[0].attachments
    assert "Dice " + "2 " * 100 in said


def test_a_row_of_emoji_is_never_split_between_fields():
    row = symbols.dice("2 " * 40, ["miss_2"] * 40)
    style = symbols.Style({"miss_2": "<:miss_2:1234567890123456789>"})
    embed, _ = render.embed_and_files(Card("Roll", fields=[Field("Dice", row)]), style=style)
    assert [field.value for field in embed.fields] == ["2 " * 40]


@pytest.mark.usefixtures("_uploaded")
async def test_a_typed_placeholder_stays_text(table, player):
    said = await player.run("/note add text:<~a|b|hit_8>")
    assert "<~a|b|hit_8>" in said


def test_a_success_and_a_failure_differ_without_colour():
    def ink(face):
        alpha = Image.open(io.BytesIO(dice_faces.picture(face))).getchannel("A")
        return sum(alpha.histogram()[128:])

    assert ink(Face(10, 8, "hit")) > 2 * ink(Face(10, 8, "miss"))
    assert ink(Face(10, 8, "miss", added=True)) > 1.2 * ink(Face(10, 8, "miss"))


@pytest.mark.usefixtures("_quick_pictures")
async def test_a_second_process_waits_for_the_first_to_upload(server, monkeypatch):
    monkeypatch.setattr(dice_emoji, "FIRST_RETRY_AFTER", 0.001)
    first, second = server.env.bot.dice_emoji, dice_emoji.DiceEmoji(server.env.bot)
    second.start(uploads=False)
    await asyncio.sleep(0.01)
    assert not server.env.backend.application_emojis
    await first.load(uploads=True)
    await second._task
    assert second.codes == first.codes


@pytest.mark.usefixtures("_uploaded")
async def test_with_emoji_off_every_card_is_in_words(table, gm, player, dice):
    await gm.run("/campaign rules setting:emoji value:off")
    await gm.run("/battle start")
    dice.load(9, 2, 8, 2, 2)
    await player.run("/battle join")
    await gm.run("/battle add Thug initiative:1 attack:5")
    await gm.run("/battle minions side:enemies name:Rats count:9 prowess:1")
    await gm.run("/battle next")
    expected = {
        "/roll 3 secret:gm": "Dice 8 2 2",
        "/damage 2 kind:lethal": "Was unhurt, 7 of 7 boxes clear\nNow 2 lethal, 5 of 7 boxes clear",
        "/battle show": "Ally: Dr. Vesna Halloran is up · hurt\n2 lethal, 5 of 7 boxes clear",
        "/battle next": "Halloran · hurt · has acted",
        "/character show": "Number 3\nProwess 4",
        "/wonder design Owl": "Skafoi 0",
        "/wonder list": "Wonders",
        "/history show": "Secret: ",
        "/party": "2 lethal",
        "/odds 5": "At least this many successes",
    }
    for line, words in expected.items():
        said = await player.run(line)
        assert words in said, line
        assert not PICTURES.findall(" ".join([said.text, *said.buttons])), line
        assert not any(message.attachments for message in said.messages), line
