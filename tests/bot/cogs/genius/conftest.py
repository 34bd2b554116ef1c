import pytest


@pytest.fixture
async def lab(server):
    """A campaign in which `player` has Tobias, and `other` has Vesna."""
    await server.gm.run("/campaign create The Laboratory")
    await server.player.run("/character import tobias.yaml")
    await server.other.run("/character import vesna.yaml")
    return server
