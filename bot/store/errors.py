import sqlite3


class StorageError(Exception):
    """A server's file cannot be used. The message is for the user; the cause is for the log."""


_CAUSES = {
    sqlite3.SQLITE_BUSY: "Another program has this server's records locked. Try again in a moment.",
    sqlite3.SQLITE_FULL: "Igor's disk is full. Ask whoever hosts Igor to free some space.",
    sqlite3.SQLITE_READONLY: "This server's records are read-only. Tell whoever hosts Igor.",
    sqlite3.SQLITE_CORRUPT: "This server's records are damaged. Tell whoever hosts Igor.",
    sqlite3.SQLITE_NOTADB: "This server's records are damaged. Tell whoever hosts Igor.",
}


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: Exception) -> StorageError:
    unknown = "Igor cannot read or write this server's records. Tell whoever hosts Igor."
    return StorageError(_CAUSES.get(primary_code(error), unknown))
