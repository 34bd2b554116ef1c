"""The games that Igor referees."""

import bot.cogs.every  # noqa: F401
from rules.catalogue import Catalogue
from rules.games import GAMES
from rules.model import Document, Result


def _documents(base: type[Document]) -> list[type[Document]]:
    below = [model for child in base.__subclasses__() for model in _documents(child)]
    return [base, *below] if "KIND" in vars(base) else below


CATALOGUE = Catalogue(GAMES.values(), _documents(Document), Result.BY_TAG.values())
