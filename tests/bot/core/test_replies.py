"""Replies as the real Discord needs them: pings that notify, and uploads that arrive in time."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from discord import InteractionResponseType

from bot.core import exchange
from bot.core.cards.card import Address, Button, Card, Ping
from bot.core.exchange import Exchange
from tests.dice import hits


@pytest.fixture
def slow(table, monkeypatch):
    """Calling it makes each later command outlast the time for a first answer."""
    transaction = table.env.bot.store.transaction

    @asynccontextmanager
    async def late(*arguments, **options):
        await asyncio.sleep(0.05)
        async with transaction(*arguments, **options) as db:
            yield db

    def slow_down():
        monkeypatch.setattr(exchange, "DEFER_AFTER", 0.01)
        monkeypatch.setattr(table.env.bot.store, "transaction", late)

    return slow_down


def since_the_callback(table):
    requests = table.env.http_requests
    last = max(index for index, sent in enumerate(requests) if sent.path.endswith("/callback"))
    return requests[last:]


async def test_a_deferred_reply_is_edited_in_and_its_ping_is_a_new_message(
    table, gm, player, dice, slow
):
    await gm.run("/battle start")
    dice.load(5, 1)
    await player.run("/battle join")
    await gm.run("/battle add Ogre initiative:0")
    await gm.click(table.board, "Begin")
    slow()
    said = await player.run("/battle next")
    deferral, card, ping, *_ = since_the_callback(table)
    assert deferral.json["type"] == InteractionResponseType.deferred_channel_message.value
    assert (card.method, card.path.rpartition("/")[2]) == ("PATCH", "@original")
    assert ping.json["allowed_mentions"]["users"] == [gm.id]
    assert [message.content for message in said.result.followups] == [f"<@{gm.id}> Ogre is up."]
    assert "Ogre is up" in table.board


async def test_a_refusal_of_a_deferred_reply_is_still_private(table, player, slow):
    slow()
    table.env.inject_error("PATCH", "/webhooks/*", status=403, code=50013)
    said = await player.run("/mania spend 1")
    assert "It did happen" in said.private
    assert not said.public


@pytest.mark.parametrize(("limit", "deferred"), [(10, True), (exchange.QUICK_UPLOAD, False)])
async def test_only_sizeable_files_are_deferred(table, player, monkeypatch, limit, deferred):
    monkeypatch.setattr(exchange, "DEFER_AFTER", 60)
    monkeypatch.setattr(exchange, "QUICK_UPLOAD", limit)
    policy = await player.run("/privacy")
    for action in player.run("/character export"), player.click(policy, "Download my data"):
        said = await action
        first_response = since_the_callback(table)[0].json
        assert ("embeds" not in first_response.get("data", {})) is deferred
        assert b"Vesna" in (await said.file())[1]
        assert not said.public


@pytest.mark.parametrize(
    ("sent", "pool"),
    [
        ("intelligence+science → 8 dice 9again", "= 8 dice, 9-again"),
        ("intelligence+science → 8 dice9again", "= 8 dice, 9-again"),
        ("intelligence → 4 dice+science → 8 dice # a → b", "= 8 dice"),
        ("1 → 1 die+7", "8 dice"),
        ("2-3 → a chance die+9", "8 dice"),
    ],
)
async def test_a_suggestion_may_be_sent_as_shown_with_more_after_it(
    table, player, dice, sent, pool
):
    dice.load(*hits(0, of=8))
    said = await player.run(f"/roll {sent}")
    assert pool in said.public
    assert "dice →" not in said


async def test_suggestions_carry_on_from_one_that_was_picked(table, player):
    offered = await player.suggestions("roll", "pool", "int+science → 8 dice 9ag")
    assert "int+science 9again → 8 dice" in offered


async def test_someone_called_for_two_characters_is_pinged_once(server, gm, player, other):
    await gm.run("/campaign create The Laboratory")
    await player.run("/character import tobias.yaml")
    await other.run("/character import vesna.yaml")
    await other.run("/character create Ada traits:intelligence 2, medicine 2")
    asked = await player.run("/wonder install Second Heart patient:Ada installer:Vesna")
    assert "Accept" in asked.buttons
    assert server.pinged() == [other.id]
    assert asked.public.count(str(other.id)) == 1


async def test_a_slow_answer_takes_the_place_of_its_notice(table, player, monkeypatch, slow):
    policy = await player.run("/privacy")
    monkeypatch.setattr(exchange, "NOTICE_AFTER", 0.01)
    slow()
    for action in player.run("/mania spend 1"), player.click(policy, "Download my data"):
        said = await action
        assert exchange.UNDER_WAY in str(since_the_callback(table)[1].json)
        assert said.messages[-1].embeds
        assert exchange.UNDER_WAY not in said


def said_in(said):
    return [[embed.title for embed in message.embeds] for message in said.messages]


async def answer_with(table, person, *cards):
    async def send(cog, interaction, **options):
        Exchange(interaction, private=False).stop_timer()
        await exchange.reply(interaction, *cards)

    table.env.bot.tree.get_command("privacy")._callback = send
    return await person.run("/privacy")


async def test_only_cards_that_nobody_can_click_share_a_message(table, player):
    button = Button("Press", Address("retired"))
    cards = Card("A"), Card("B"), Card("C", controls=[button]), Card("D"), Card("E")
    assert said_in(await answer_with(table, player, *cards)) == [["A", "B"], ["C"], ["D", "E"]]


async def test_a_private_card_never_shares_a_public_message(table, player):
    secrets = Card("Secret", private=True), Card("Another", private=True)
    said = await answer_with(table, player, Card("A"), *secrets, Card("B"))
    assert said_in(said) == [["A", "B"], ["Secret", "Another"]]
    assert [message.ephemeral for message in said.messages] == [False, True]


async def test_a_shared_message_keeps_within_discords_limits(table, player):
    many = await answer_with(table, player, *[Card("A")] * 11)
    long = await answer_with(table, player, *[Card("A", ["x" * 2500])] * 3)
    assert [list(map(len, said_in(one))) for one in (many, long)] == [[10, 1], [2, 1]]


async def test_a_later_cards_ping_is_not_lost_by_sharing(table, player, other):
    await answer_with(table, player, Card("A"), Card("B", ping=Ping([other.id], "You")))
    assert table.pinged() == [other.id]


@pytest.mark.parametrize("delay", ["none", "a restart", "an hour"])
async def test_a_private_question_is_closed_by_its_public_answer(table, player, delay):
    await player.run("/mania spend 1")
    question = await player.run("/undo")
    if delay == "a restart":
        await table.restart()
    elif delay == "an hour":
        table.env.backend.advance_clock(3600)
    said = await player.click(question, "Confirm")
    assert "12/16" in await player.run("/character show")
    assert (question.text, question.buttons) == ("Done.", [])
    assert "Undid" in said.public
    assert bool(said.result.followups) is (delay != "none")


async def test_a_consequence_is_shown_although_the_answer_is_refused(table, gm):
    table.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    said = await gm.run("/damage 14 kind:bashing character:Vesna")
    assert "AutoMod" in said.private
    assert "Dying" in said.public
