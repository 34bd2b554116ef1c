"""The dice emoji are uploaded once, and play never waits for them."""

import io
import re

from PIL import Image

from bot.core.cards import dice_faces
from tests.standin.people import Person
from tests.standin.waiting import until

EMOJI = re.compile(r"<:(\w+):(\d+)>")


async def emoji_in_a_roll(person):
    return EMOJI.findall((await (await person.run("/roll 3 no-again")).showing("Dice")).text)


async def test_a_failed_upload_leaves_text_and_a_later_start_sends_only_the_rest(stand_in, connect):
    world = stand_in.world
    player, world.room_for_emoji = Person(stand_in, world.add_guild()), 5
    igor = await connect()
    await until(lambda: "Dice are shown as text" in igor.log)
    assert len(world.emoji) == 5
    assert not await emoji_in_a_roll(player)
    await igor.kill()
    stand_in.gateway.sessions.clear()

    # The stand-in refuses a name that it has, as Discord does.
    world.room_for_emoji = 2000
    igor = await connect()
    await until(lambda: f"Uploaded {len(dice_faces.ALL) - 5} dice emoji" in igor.log)
    shown = await emoji_in_a_roll(player)
    assert len(shown) == 3
    assert all(world.emoji[name][0]["id"] == id_ for name, id_ in shown)
    pictures = {picture for _, picture in world.emoji.values()}
    assert len(pictures) == len(dice_faces.ALL)
    assert {Image.open(io.BytesIO(picture)).size for picture in pictures} == {(128, 128)}
    await igor.kill()
    stand_in.gateway.sessions.clear()

    igor = await connect()
    await until(lambda: "Igor is ready" in igor.log)
    assert len(await emoji_in_a_roll(player)) == 3
    assert "emoji" not in igor.log
