"""Chooses the card that answers what someone typed."""

import re
from functools import lru_cache
from textwrap import shorten

from bot.cogs.help import cards
from bot.cogs.help.library import Library
from bot.cogs.help.search import Found
from bot.core import suggest
from bot.core.cards.card import Card
from bot.core.client import Igor
from rules import house_rules, names
from rules.campaign import Campaign
from rules.house_rules import Setting

_LISTING = re.compile(r"(?:all |list (?:of )?)?(commands|rules|topics)(?: list)?")


@lru_cache(maxsize=8)
def _library(bot: Igor, system: str | None) -> Library:
    games = bot.plugins.games
    plugins = [games[system]] if system else list(games.values())
    return Library(bot.tree.walk_commands(), bot.plugins.shared, plugins)


class Reader:
    """Someone who asks for help, in a campaign's channel or outside any."""

    def __init__(self, bot: Igor, campaign: Campaign | None) -> None:
        self._bot, self._campaign = bot, campaign
        self.library = _library(bot, campaign.system if campaign else None)

    def answer(self, typed: str) -> Card:
        library = self.library
        if listing := _LISTING.fullmatch(names.key(typed)):
            if listing[1] != "commands":
                return cards.index(cards.ALL_RULES, library.topics)
            return cards.index(
                cards.ALL_COMMANDS, [one for one in library.commands if " " not in one.title]
            )
        found = self._find(typed if names.tidy(typed) else library.first_pages[0].title)
        if not found.is_answer:
            return cards.nearest(typed, found.pages or library.guides)
        page, *others = found.pages
        if page in library.first_pages:
            return cards.first_page(page, library, in_campaign=self._campaign is not None)
        settings = [one for one in self._settings(page.game) if one.name in page.settings]
        related = [*library.linked(page), *others[: cards.NEAREST]]
        guesses = [] if library.named(typed) else others
        return cards.page(page, related, guesses, settings, self._game_note(page.game))

    def suggestions(self, typed: str) -> list[str]:
        library = self.library
        if names.tidy(typed):
            pages = library.suggest(typed)
        else:
            pages = [*library.guides, *library.linked(library.first_pages[0])]
        lines = (f"{page.title}{suggest.ASIDE}{page.summary}" for page in pages)
        return [shorten(line, suggest.CHOICE_SIZE, placeholder="…") for line in lines]

    def _find(self, typed: str) -> Found:
        """What this game lacks may be another's command or rule, if it is asked for by name."""
        here = self.library.find(typed)
        is_answered = self.library.named(typed) or (here.is_answer and "/" not in typed)
        if not is_answered and (elsewhere := _library(self._bot, None).named(typed)):
            return Found([elsewhere, *here.pages], is_answer=True)
        return here

    def _is_played_here(self, game: str) -> bool:
        games = self._bot.plugins.games
        return self._campaign is not None and games[self._campaign.system].game.title == game

    def _game_note(self, game: str) -> str:
        if self._is_played_here(game):
            return ""
        return f"{game}, not this campaign's game" if game and self._campaign else game

    def _settings(self, game: str) -> list[Setting]:
        changed = (
            self._campaign.house_rules if self._campaign and self._is_played_here(game) else {}
        )
        return [
            setting
            for plugin in self._bot.plugins.games.values()
            if plugin.game.title == game
            for setting in house_rules.settings(plugin.game.house_rules(**changed))
        ]
