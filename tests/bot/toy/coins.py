"""A whole third game: everyone has some luck, and tosses a coin for more."""

from typing import Annotated, ClassVar

from discord.ext.commands import Cog

from bot.cogs.sheets.commands import SheetCommands
from bot.core.cards.card import Card
from bot.core.help import Rule
from bot.core.plugin import Feature, Plugin
from bot.core.secret_options import GmSecret
from bot.core.tables import Tables
from rules import secrecy
from rules.character import Character
from rules.consequences import Record
from rules.game import Game
from rules.house_rules import HouseRules
from rules.model import Document, Frozen, Result
from rules.personal import Contains


class Sheet(Frozen):
    luck: int = 0


class Gambler(Character[Sheet]):
    pass


class Habit(Document):
    KIND: ClassVar = "coins.habit"

    id: Annotated[int, Contains.OWNER] = 0
    tosses: int = 0

    @classmethod
    def personal_data(cls, own):
        return {"tosses": own.tosses} if own else {}


class Tossed(Result):
    TAG: ClassVar = "coins.tossed"
    TOPIC: ClassVar = "wagers"

    name: str
    face: int
    charm: str = ""

    def for_players(self):
        return self.but(charm="")

    def for_reader(self):
        return self

    def summary(self):
        return f"{self.name} tossed {'heads' if self.face == 2 else 'tails'}"

    def faces(self):
        return [(2, self.face)]


class Coins(Game[Gambler, HouseRules]):
    system = "coins"
    title = "Coins"
    sheet_command = "gambler"
    elsewhere = "This campaign plays Coins."
    sheet = Sheet
    character = Gambler
    house_rules = HouseRules

    def set_traits(self, character, text, rules):
        return character.but(sheet=Sheet(luck=int(text.removeprefix("luck") or 0)))


COINS = Coins()


class GamblerCommands(SheetCommands, name="gambler", description="Gamblers' sheets"):
    game: ClassVar = COINS


class TossCommands(Cog):
    @Tables(COINS).command()
    async def toss(self, table, wish: str = "", charm: str = "", quietly: GmSecret = False):
        """Toss a coin. Heads is worth a point of luck

        Args:
            wish: What you hope for
            charm: What you hold, unknown to the other players
            quietly: For a GM: do it in secret
        """
        gambler, face = await table.character(), table.dice(2)
        habit = await table.documents.get(Habit, table.user) or Habit(id=table.user)
        audience = secrecy.about(gambler).with_reader(gambler.owner)
        record = Record(
            Tossed(name=gambler.name, face=face, note=wish, charm=charm, audience=audience),
            gambler.but(sheet=Sheet(luck=gambler.sheet.luck + face - 1)),
            habit.but(tosses=habit.tosses + 1),
        )
        return await table.apply([record])


def tossed(result: Tossed) -> Card:
    return Card(title="The coin has fallen", lines=[result.summary(), result.charm])


async def pages(table, gambler):
    return [Card(title=gambler.name, lines=[f"Luck {gambler.sheet.luck}"])]


FEATURE = Feature(
    cogs=[GamblerCommands, TossCommands],
    documents=[Habit],
    cards=[tossed],
    rules=[Rule("Tossing", "Heads is worth a point of luck.", ["toss"])],
)
PLUGIN = Plugin(
    COINS,
    [FEATURE],
    pages,
    lambda table, one: str(one.sheet),
    gm_guide=["Bring a coin."],
    player_guide=["`/toss` it."],
)
