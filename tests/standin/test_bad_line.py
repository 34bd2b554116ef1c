"""Discord fails, loses its own answers and blocks messages, and play goes on."""

from discord import InteractionResponseType as Callback

from tests.standin.api import RESET, RefusalError
from tests.standin.people import Person
from tests.standin.test_play import VESNA, answered, count_rolls, locked
from tests.standin.waiting import until

BAD_GATEWAY = RefusalError(502, 0, "Bad Gateway")
PORTRAIT = "https://pictures.invalid/vesna.png"


async def test_an_evening_on_a_bad_line(stand_in, connect, tmp_path):
    guild, api = stand_in.world.add_guild(), stand_in.api
    gm, player = Person(stand_in, guild), Person(stand_in, guild)
    file = tmp_path / "data" / f"{guild.id}.db"
    api.failures.append(("/commands", RefusalError(503, 0, "Service Unavailable")))
    igor = await connect()
    assert "Could not register the commands (error 503)" in igor.log
    await until(lambda: stand_in.world.commands)
    await answered(gm.run("/campaign create Glass Harbor"), "A new campaign")
    await answered(player.run("/character import", file=VESNA), "A new character")

    await roll_secretly(api, player, file)
    await lose_a_follow_up(stand_in, player)
    await keep_one_board(stand_in, gm, player, file)
    await use_a_form_and_a_button(api, gm, player)
    await be_moderated(guild, player, file)
    assert "ERROR" not in igor.log
    assert "Could not answer" not in igor.log


async def roll_secretly(api, player, file):
    # discord.py tries again after the first. The others are left to Igor.
    for plans, trouble in (
        (api.lost_answers, BAD_GATEWAY),
        (api.lost_answers, RESET),
        (api.failures, RESET),
    ):
        plans.append(("/callback", trouble))
        roll = await answered(player.run("/roll 3 secret:gm"), "A secret roll")
        assert [message.is_private for message in roll.messages] == [True, False]
        assert roll.control("Peek")
    assert count_rolls(file) == 3


async def lose_a_follow_up(stand_in, player):
    roll = await player.run("/roll 3 secret:gm")
    token = max(stand_in.world.interactions)
    stand_in.api.failures.append((f"/{token}", RESET))
    assert len((await roll.showing("A secret roll")).messages) == 2


async def keep_one_board(stand_in, gm, player, file):
    api = stand_in.api

    def boards():
        messages = stand_in.world.messages.values()
        return [one for one in messages if "battle.next" in str(one.body.get("components"))]

    async def replaces_the_board(turn):
        await until(lambda: turn.messages and boards() == turn.messages[:1])

    await answered(gm.run("/battle start"), "Battle")
    await answered(player.run("/battle join"), "Vesna")
    [board] = await until(lambda: [one for one in boards() if "Vesna" in str(one.body)])
    api.failures.append((f"/messages/{board.id}", RESET))
    await gm.run("/battle add Ogre initiative:3")
    await until(lambda: "Ogre" in str(board.body))
    for _ in range(2):
        api.lost_answers.append(("/callback", RESET))
        await replaces_the_board(await gm.run("/battle next"))

    # Both the deferral and the edit that follows it land unheard.
    api.lost_answers += [("/callback", RESET), ("@original", RESET)]
    with locked(file):
        turn = await gm.run("/battle next")
        assert (await turn.first_response())["type"] == Callback.deferred_channel_message.value
    await replaces_the_board(turn)
    assert not turn.messages[0].is_loading


async def use_a_form_and_a_button(api, gm, player):
    api.lost_answers.append(("/callback", RESET))
    form = await player.run("/character edit")
    await answered(player.submit(form, Attributes="wits 4"), "Wits 3 → 4")
    assert not form.messages

    job = await answered(player.run("/dirtywork activity:theft target:guard"), "awaits the GM")
    api.lost_answers.append(("/callback", RESET))
    approval = await gm.click(job, "Approve")
    await until(lambda: any(player.id in message.notified for message in approval.messages))
    edited, _ping = approval.messages
    assert edited in job.messages


async def be_moderated(guild, player, file):
    guild.allows_uploads = False
    odds = await answered(player.run("/odds 9"), "limited file uploads")
    assert "%" in odds.text
    assert [message.files for message in odds.messages] == [{}]
    export = await player.run("/character export")
    await export.showing("limited file uploads")

    await answered(player.run(f"/character set portrait {PORTRAIT}"), "ortrait")
    guild.harmful_links.append(PORTRAIT)
    sheet = await answered(player.run("/character show"), "as harmful")
    assert "Intelligence" in sheet.text

    guild.blocked_words.append("zounds")
    rolls = count_rolls(file)
    blocked = await answered(player.run("/roll 3 # zounds"), "AutoMod")
    assert "It did happen" in blocked.text
    # The refusal would repeat the word.
    await answered(player.run("/roll zounds"), "AutoMod")
    assert count_rolls(file) == rolls + 1
