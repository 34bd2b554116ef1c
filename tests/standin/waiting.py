import asyncio

PATIENCE = 90
"""Seconds. Only a failing test waits this long, so it can allow for a very busy machine."""


async def until(found):
    """Wait for a function to give something true, and return that."""
    async with asyncio.timeout(PATIENCE):
        while not (value := found()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return value
