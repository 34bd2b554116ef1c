"""The stand-in's launcher, with seeded dice and `/bare`, a command that only replies."""

from tests.standin import launcher  # isort: skip  # First, since it bars every other address.

import discord

from bot.app import create_bot
from bot.hosting import run
from tests.dice import seeded


def with_bare_command(data_dir, _dice, *shards):
    bot = create_bot(data_dir, seeded(1), *shards)

    @bot.tree.command(description="Only reply")
    async def bare(interaction: discord.Interaction):
        await interaction.response.send_message(embed=discord.Embed(title="Bare"))

    return bot


if __name__ == "__main__":
    run.create_bot = with_bare_command
    launcher.main()
