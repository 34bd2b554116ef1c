import asyncio

from bot.core.work.fair_lock import FairLock


async def served(arrivals, gives_up=None):
    """The order in which they get a turn. `a1` is server a's person 1. All come in the first."""
    lock, order, everyone_came = FairLock(), [], asyncio.Event()

    async def take(name):
        async with lock.hold(name[0], name[1]):
            order.append(name)
            await everyone_came.wait()

    tasks = [asyncio.create_task(take(name)) for name in arrivals.split()]
    await asyncio.sleep(0)
    if gives_up is not None:
        tasks[gives_up].cancel()
    everyone_came.set()
    await asyncio.wait(tasks)
    return " ".join(order)


async def test_servers_take_turns():
    assert await served("a1 a1 a1 b1 b1 c1") == "a1 b1 c1 a1 b1 a1"


async def test_people_take_turns_within_their_servers_share():
    assert await served("a1 a1 a2 a3 b1 b1") == "a1 b1 a2 b1 a3 a1"


async def test_giving_up_a_place_or_a_turn_holds_nobody_up():
    assert await served("a1 b1 c1 a1", gives_up=1) == "a1 c1 a1"
    assert await served("a1 a1 b1", gives_up=0) == "a1 b1 a1"
