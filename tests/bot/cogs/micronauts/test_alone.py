"""A bot that has Micronauts and no other game."""

import subprocess
import sys

import pytest

from bot.app import create_bot
from bot.cogs.micronauts.plugin import PLUGIN
from bot.core.plugin import Plugins
from bot.games import SHARED


@pytest.fixture
def simcord_bot(tmp_path, dice):
    return create_bot(tmp_path, dice, plugins=Plugins(SHARED, [PLUGIN]))


async def test_it_rolls_peeks_reveals_and_calls(table, gm, player, other, dice):
    assert not [cog for cog in table.env.bot.cogs.values() if "genius" in type(cog).__module__]
    assert await player.suggestions("roll", "pool", "prec") == ["precision"]
    dice.load(5)
    said = await player.run("/roll precision secret:blind")
    assert "Task Roll: 5" in (await gm.click(said, "Peek")).private
    await gm.click(said, "Reveal")
    assert "Revealed: Task Roll: 5" in said.public
    assert "Reveal" in (await gm.confirm("/undo")).buttons

    call = await gm.run("/call precision who:Kessa versus:4")
    dice.load(3)
    await player.click(call, "Roll")
    assert "FAILURE (3 against 4)" in call
    dice.load(3, 4)
    assert "Task Roll: 4" in await player.run("/roll 2d6")
    assert "Task Roll" in await other.run("/help roll")
    annex = table.guild.create_text_channel("annex")
    await table.refuses(player.run("/roll 2d6", at=annex), "needs a campaign")


def test_it_starts_without_importing_any_of_genius():
    modules = ", ".join(sorted({cog.__module__ for one in SHARED for cog in one.cogs}))
    code = (
        f"import sys, bot.cogs.micronauts.plugin, {modules}\n"
        "print([name for name in sys.modules if 'genius' in name])"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "[]"
