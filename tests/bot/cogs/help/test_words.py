import re

import pytest

from bot.cogs.help.reader import Reader
from bot.core.cards import render
from bot.core.cards.card import Menu
from rules.campaign import Campaign
from tests.bot.cogs.help import held_out, words

NOT_DONE = {"No page on that", "What Igor does not do", "What Micronauts leaves to the table"}


def reader_in(server, system):
    campaign = system and Campaign.model_construct(system=system, house_rules={})
    return Reader(server.env.bot, campaign)


def astray(reader, lines):
    """Each phrase that opens a wrong page, with that page's title."""
    missed = {}
    for line in lines.strip().splitlines():
        typed, sign, right = re.split(" ([=~]) ", line)
        card = reader.answer(typed)
        found = {card.title, "-"} if card.title in NOT_DONE else {card.title}
        if sign == "~":
            menus = (one for one in card.controls if isinstance(one, Menu))
            found.update(option.value for menu in menus for option in menu.options)
        if found.isdisjoint(right.split(" | ")):
            missed[typed] = card.title
    return missed


@pytest.mark.parametrize(
    ("system", "lines"),
    [("genius", words.GENIUS), ("micronauts", words.MICRONAUTS), (None, words.OUTSIDE)],
    ids=["genius", "micronauts", "outside"],
)
async def test_everyday_words_find_their_page(server, system, lines):
    assert astray(reader_in(server, system), lines) == {}


async def test_phrases_that_it_was_not_tuned_on_fare_no_worse(server):
    """103 of 120 when they were written, short of the aim of 9 in 10. New pages shift a few."""
    missed = [
        *astray(reader_in(server, "genius"), held_out.GENIUS),
        *astray(reader_in(server, "micronauts"), held_out.MICRONAUTS),
    ]
    assert len(missed) <= 20, missed


@pytest.mark.parametrize("system", ["genius", "micronauts", None])
async def test_every_page_opens_by_its_title_and_fits_one_message(server, system):
    reader = reader_in(server, system)
    for page in reader.library.commands + reader.library.topics + reader.library.guides:
        card = reader.answer(page.title)
        assert card.title == page.title
        assert render.embed_and_files(card)[1] == []
