"""/help"""

from dataclasses import dataclass

from discord import Interaction
from discord.app_commands import Transform
from discord.ext.commands import Cog

from bot.cogs.help import cards
from bot.core import suggest
from bot.core.cards.card import Card
from bot.core.click import Click
from bot.core.client import Igor
from bot.core.exchange import reply, update
from bot.core.handlers import command, control
from bot.core.help import Rule
from bot.core.plugin import Plugin
from bot.core.tables import NoCampaignError, campaign_here, guild_transaction
from rules import house_rules, names
from rules.house_rules import Setting


@dataclass(frozen=True)
class _Shelf:
    """The help that applies in one place: its campaign's game, or with no campaign, every game."""

    plugins: list[Plugin]
    settings: dict[str, Setting]
    in_campaign: bool

    @property
    def rules(self) -> list[Rule]:
        return [rule for plugin in self.plugins for rule in plugin.rules]

    def card(self, typed: str | None) -> Card:
        topics = [cards.FOR_GMS, cards.FOR_PLAYERS, *(rule.name for rule in self.rules)]
        if typed is None:
            return cards.contents([plugin.game.title for plugin in self.plugins], topics)
        topic = self._about(typed, topics)
        if rule := next((rule for rule in self.rules if rule.name == topic), None):
            settings = [self.settings[name] for name in rule.settings]
            return cards.rule(rule, settings, topics, in_campaign=self.in_campaign)
        for_gm = topic == cards.FOR_GMS
        steps = {p.game.title: p.gm_guide if for_gm else p.player_guide for p in self.plugins}
        return cards.guide(topic, steps, topics)

    def _about(self, typed: str, topics: list[str]) -> str:
        """A topic by its name, or else the first rule with such a command or setting."""
        if not names.matches(typed, topics):
            for rule in self.rules:
                if names.squash(typed) in map(names.squash, [*rule.commands, *rule.settings]):
                    return rule.name
        return names.find(typed, dict.fromkeys(topics), "help topic")


async def _shelf(interaction: Interaction) -> _Shelf:
    games = Igor.of(interaction).plugins.games
    try:
        async with guild_transaction(interaction, write=False) as db:
            campaign = await campaign_here(interaction, db)
    except NoCampaignError:
        plugins, overrides, in_campaign = list(games.values()), {}, False
    else:
        plugins, overrides, in_campaign = [games[campaign.system]], campaign.house_rules, True
    rules = (plugin.game.house_rules(**overrides) for plugin in plugins)
    settings = {setting.name: setting for one in rules for setting in house_rules.settings(one)}
    return _Shelf(plugins, settings, in_campaign)


async def _topics(interaction: Interaction, typed: str) -> list[str]:
    rules = (await _shelf(interaction)).rules
    return suggest.containing(typed, [cards.FOR_GMS, cards.FOR_PLAYERS, *(r.name for r in rules)])


Topic = Transform[str, suggest.Suggested(_topics)]


class HelpCommands(Cog):
    @command("help", private=True)
    async def help_(self, interaction: Interaction, topic: Topic | None = None) -> None:
        """A guide to your first evening, and every rule that Igor knows

        Args:
            topic: A guide, a rule, a command or a setting
        """
        await reply(interaction, (await _shelf(interaction)).card(topic))

    @control(cards.OPEN, private=True)
    async def open_topic(self, interaction: Interaction, click: Click, guide: str) -> None:
        topic = click.chosen[0] if click.chosen else guide
        await update(interaction, (await _shelf(interaction)).card(topic))
