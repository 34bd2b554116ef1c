"""What a handler can return, for the core to show once the transaction is over."""

from collections.abc import Awaitable, Callable, Sequence

from discord import Interaction

from bot.core.cards.card import Card, Form
from bot.core.exchange import ask, reply, update


class InPlace:
    """A card in place of the one that was clicked, and then any others."""

    def __init__(self, card: Card, *more: Card | None) -> None:
        self._card, self._more = card, more

    async def __call__(self, interaction: Interaction) -> None:
        await update(interaction, self._card, *self._more)


Answer = Card | Form | Sequence[Card | None] | Callable[[Interaction], Awaitable[None]]


class Later:
    """Slow work, such as a job for a worker. It runs without the lock, and returns the answer."""

    def __init__(self, work: Callable[[], Awaitable[Answer]]) -> None:
        self._work = work

    async def __call__(self, interaction: Interaction) -> None:
        await show(interaction, await self._work())


async def show(interaction: Interaction, answer: Answer) -> None:
    match answer:
        case Card():
            await reply(interaction, answer)
        case Form():
            await ask(interaction, answer)
        case Sequence():
            await reply(interaction, *answer)
        case _:
            await answer(interaction)
