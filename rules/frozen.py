"""The base of every model."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A changed copy. Its values are not validated until it is stored."""
        if not changes.keys() <= vars(self).keys():
            raise TypeError(f"{type(self).__name__} lacks one of the fields {list(changes)}")
        return self.model_copy(update=changes)
