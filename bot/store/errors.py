import sqlite3

_DAMAGED = "This server's records are damaged. Tell whoever hosts Igor."
_CAUSES = {
    sqlite3.SQLITE_BUSY: "Another program has this server's records locked. Try again in a moment.",
    sqlite3.SQLITE_FULL: "Igor's disk is full. Ask whoever hosts Igor to free some space.",
    sqlite3.SQLITE_READONLY: "This server's records are read-only. Tell whoever hosts Igor.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_SIGNS_OF_DAMAGE = ("malformed JSON", "Could not decode to UTF-8", "no such table")
"""Damage that has no error code of its own."""


class StorageError(Exception):
    """A server's file cannot be used. The message is for the user."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(message)
        self._detail = detail

    @property
    def for_host(self) -> str:
        return self._detail or str(self.__cause__ or self)


def damaged(detail: str) -> StorageError:
    """The detail is for the host. It may be logged, so it never quotes what people stored."""
    return StorageError(_DAMAGED, f"It is damaged: {detail}.")


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: Exception) -> StorageError:
    if str(error).startswith(_SIGNS_OF_DAMAGE):
        return StorageError(_DAMAGED)
    unknown = "Igor cannot read or write this server's records. Tell whoever hosts Igor."
    return StorageError(_CAUSES.get(primary_code(error), unknown))
