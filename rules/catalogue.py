"""Finds the model for anything stored, whichever rules modules have been imported so far."""

import importlib
import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import Any

import rules
from rules.character import Character
from rules.game import Game
from rules.model import Document, Result


def document_model(kind: str, game: Game[Any, Any]) -> type[Document]:
    return game.character if kind == Character.KIND else _documents()[kind]


def result_model(tag: str) -> type[Result]:
    _documents()
    return Result.BY_TAG[tag]


def channel_kinds() -> list[str]:
    return [kind for kind, model in _documents().items() if model.BY_CHANNEL]


@cache
def _documents() -> dict[str, type[Document]]:
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        importlib.import_module(module.name)
    models = [model for model in _descendants(Document) if "KIND" in vars(model)]
    by_kind = {model.KIND: model for model in models}
    if len(by_kind) < len(models):
        raise TypeError("Two documents share a KIND")
    return by_kind


def _descendants(model: type[Document]) -> Iterator[type[Document]]:
    for child in model.__subclasses__():
        yield child
        yield from _descendants(child)
