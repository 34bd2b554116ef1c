from tests.bot.cogs.genius.conftest import lab

__all__ = ["lab"]
