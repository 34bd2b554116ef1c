"""The stand-in's launcher, with predictable dice and `/bare`, a command that only replies."""

from tests.standin import launcher  # isort: skip  # First, since it bars every other address.

from itertools import cycle

import discord

from bot.app import create_bot
from bot.hosting import run


def with_bare_command(data_dir, _dice, *shards):
    # One die in three hits, so every attack and wonder changes the board.
    faces = cycle((8, 2, 3))
    bot = create_bot(data_dir, lambda sides: next(faces), *shards)

    @bot.tree.command(description="Only reply")
    async def bare(interaction: discord.Interaction):
        await interaction.response.send_message(embed=discord.Embed(title="Bare"))

    return bot


if __name__ == "__main__":
    run.create_bot = with_bare_command
    launcher.main()
