"""/roll against the least that a bot could do, both on SimCord."""

import time

import aiosqlite
import discord
import simcord

from bot.app import create_bot
from bot.demo import internals
from tests.benchmarks.measure import at_most_times, in_turns
from tests.bot.table import Server

DURABLE = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"


async def figures(folder):
    bot, seconds, reply = create_bot(folder), [], {}

    @bot.tree.command(description="Insert a row and reply")
    async def bare(interaction: discord.Interaction, pool: str):
        started = time.perf_counter()
        await db.execute("INSERT INTO rolls VALUES (?, ?)", (interaction.id, pool))
        await db.commit()
        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Button(label="Roll again", custom_id="again")).stop()
        await interaction.response.send_message(embed=discord.Embed.from_dict(reply), view=view)
        seconds.append(time.perf_counter() - started)

    async with aiosqlite.connect(folder / "bare") as db, simcord.run(bot) as env:
        await db.executescript(f"{DURABLE} CREATE TABLE rolls (id INTEGER PRIMARY KEY, pool)")
        internals.hurry(env)
        server = Server(env, folder, None)
        await server.gm.run("/campaign create Glass Harbor")
        await server.player.run("/character import vesna.yaml")
        reply |= (await server.player.run("/roll int+science")).messages[0].embeds[0].to_dict()
        roll = bot.tree.get_command("roll")
        handler = roll._callback

        async def timed_handler(*arguments, **options):
            started = time.perf_counter()
            await handler(*arguments, **options)
            seconds.append(time.perf_counter() - started)

        async def run(name):
            await server.player.run(f"/{name} int+science")
            return seconds.pop()

        roll._callback = timed_handler
        ours, theirs = await in_turns(500, lambda: run("roll"), lambda: run("bare"))
        await bot.close()
    return [at_most_times("`/roll int+science`, against a bare command", ours, theirs, 2.5)]
