"""Files sized for Discord: plain if small, else compressed, and if need be in parts."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable
from typing import IO, cast

from rules import limits

PLAIN_SIZE = 1024 * 1024
PART_SIZE = 8 * 1024 * 1024

UNPACKING_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)


def file_stem(name: str, otherwise: str = "igor") -> str:
    """Return the name in lowercase ASCII words joined by hyphens, safe as a file's name."""
    return "-".join(re.findall("[a-z0-9]+", name.lower())) or otherwise


def pack(name: str, chunks: Iterable[bytes]) -> dict[str, bytes]:
    """Return the files to upload, by name. Parts are slices of one gzip file."""
    packed, size = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as compressing:
        for chunk in chunks:
            size += compressing.write(chunk)
    data = packed.getvalue()
    if size <= PLAIN_SIZE:
        return {name: gzip.decompress(data)}
    parts = [data[start : start + PART_SIZE] for start in range(0, len(data), PART_SIZE)]
    if len(parts) == 1:
        return {f"{name}.gz": data}
    limits.EXPORT_PARTS.check(len(parts))
    return {f"{name}.gz.{number:03}": part for number, part in enumerate(parts, start=1)}


def unpack(parts: Iterable[bytes]) -> IO[bytes]:
    """Join the files that `pack` made, and return a stream of the original bytes."""
    data = b"".join(parts)
    joined = io.BytesIO(data)
    return cast(IO[bytes], gzip.GzipFile(fileobj=joined)) if data[:2] == b"\x1f\x8b" else joined
