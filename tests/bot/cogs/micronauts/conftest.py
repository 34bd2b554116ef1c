import pytest

from tests.bot.cogs.micronauts.play import BRAKK, WARDEN


@pytest.fixture
async def table(server):
    """A Micronauts campaign: `player` has Kessa, `other` has Brakk, and the GM has the Warden."""
    await server.gm.run("/campaign create Spiral Gate system:micronauts")
    await server.player.run("/persona import kessa.yaml")
    await server.other.run(f"/persona create Brakk traits:{BRAKK}")
    await server.gm.run(f"/persona create Warden traits:{WARDEN}")
    return server
