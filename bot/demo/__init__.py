"""The offline table: the real bot on SimCord's browser page."""
