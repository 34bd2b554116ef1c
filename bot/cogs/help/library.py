"""The help that applies in one place: its campaign's game, or with no campaign, every game."""

import re
from collections.abc import Iterable, Sequence

from discord import app_commands

from bot.cogs.help import command_pages, written_pages
from bot.cogs.help.page import Page
from bot.cogs.help.search import Found, Index
from bot.core.plugin import Feature, Plugin
from rules import names


class Library:
    def __init__(
        self,
        tree: Iterable[command_pages.Command | app_commands.Group],
        shared: Sequence[Feature],
        plugins: Sequence[Plugin],
    ) -> None:
        usages = command_pages.Usages(shared, plugins)
        features = [*shared, *(feature for plugin in plugins for feature in plugin.features)]
        self.first_pages = written_pages.first_pages(plugins)
        self.guides = written_pages.guides(plugins)
        self.commands = list(command_pages.pages(tree, usages))
        self.topics = [
            *(written_pages.rule(one, p.game.title, usages) for p in plugins for one in p.rules),
            *(written_pages.article(one) for feature in features for one in feature.articles),
        ]
        pages = [*self.commands, *self.topics, *self.guides, *self.first_pages]
        self._by_title = {page.title: page for page in pages}
        self._index = Index(pages, [line for one in features for line in one.synonyms])
        self._stand_ins = plugins[0].stand_ins if len(plugins) == 1 else {}

    def find(self, typed: str) -> Found:
        return self._index.find(self._as_here(typed))

    def suggest(self, typed: str) -> list[Page]:
        """For text that may stop in mid-word."""
        found = self.find(typed)
        begun = self._index.begun(self._as_here(typed))
        best = found.pages[:1] if found.is_answer else []
        return list({page.title: page for page in (*best, *begun, *found.pages)}.values())

    def _as_here(self, typed: str) -> str:
        """Another game's name for a group of commands means the group that answers for it."""
        for theirs, ours in self._stand_ins.items():
            renamed = re.sub(rf"^/?{theirs}\b", f"/{ours}", names.key(typed))
            if renamed in self._by_title:
                return renamed
        return typed

    def linked(self, page: Page) -> list[Page]:
        """The pages that it names, then the rules and articles that name it."""
        named = [self._by_title[title] for title in page.links if title in self._by_title]
        return [*named, *(topic for topic in self.topics if page.title in topic.links)]

    def named(self, typed: str) -> Page | None:
        return self._index.named(self._as_here(typed))
