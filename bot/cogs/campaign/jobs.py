"""Campaign files, out and in."""

from collections.abc import Collection, Sequence
from pathlib import Path

from bot.core.work import packing
from bot.store import campaign_file
from rules.campaign import Campaign
from rules.catalogue import Catalogue


def export(
    catalogue: Catalogue, path: Path, campaign: Campaign, home: int, open_channels: Collection[int]
) -> dict[str, bytes]:
    name = f"{packing.file_stem(campaign.name)}.igor.jsonl"
    return packing.pack(
        name, campaign_file.lines(catalogue, path, campaign.id, home, open_channels)
    )


def stage(catalogue: Catalogue, parts: Sequence[bytes], staging: Path) -> Campaign:
    try:
        return campaign_file.stage(catalogue, packing.unpack(parts), staging)
    except packing.UNPACKING_ERRORS:
        raise campaign_file.damaged(
            "it does not unpack; if it came in parts, give them all"
        ) from None
