"""Stored JSON as models, and back."""

import json
from functools import lru_cache
from typing import TypeVar, cast

from bot.store import errors
from rules import catalogue
from rules.campaign import Campaign
from rules.errors import RuleError
from rules.games import GAMES
from rules.model import Document, Result

D = TypeVar("D", bound=Document)

_LARGE_BODY = 8192
_UNREADABLE = ValueError, TypeError, LookupError, RuleError


Stored = tuple[int, int, str]
"""A document's id, revision and body."""


def load(model: type[D], id_: int, revision: int, body: str) -> D:
    """A stored document. It was valid when it was saved, so if it is not now, that is damage."""
    try:
        return parse(model, id_, revision, body)
    except _UNREADABLE:
        raise errors.damaged(f"Igor cannot read {model.KIND} {id_}") from None


def load_result(tag: str, body: str) -> Result:
    try:
        return catalogue.result_model(tag).model_validate_json(body)
    except _UNREADABLE:
        raise errors.damaged("Igor cannot read an entry of the history") from None


def parse(model: type[D], id_: int, revision: int, body: str) -> D:
    cached = _parse_large if len(body) > _LARGE_BODY else _parse_small
    return cast(D, cached(model, id_, revision, body))


def _parse(model: type[Document], id_: int, revision: int, body: str) -> Document:
    document = model.model_validate(json.loads(body) | {"id": id_, "revision": revision})
    if isinstance(document, Campaign):
        GAMES[document.system].house_rules.model_validate(document.house_rules)
    return document


# Documents are frozen, so the same row can give the same object. Few large ones are kept, since
# they take memory and lengthen the garbage collector's pauses.
_parse_small = lru_cache(maxsize=256)(_parse)
_parse_large = lru_cache(maxsize=32)(_parse)


def body_of(document: Document) -> str:
    return document.model_dump_json(exclude={"id", "revision"})
