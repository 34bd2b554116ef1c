"""Option types that several Genius commands share."""

from typing import Literal

from discord.app_commands import Range

from rules.genius import limits

WoundName = Literal["bashing", "lethal", "aggravated"]
Heads = Range[int, 1, limits.MINIONS.most]
FormName = Literal["ordinary", "internalized", "grafted", "formulation"]
Rank = Range[int, 1, 5]
Size = Range[int, 0, 100]
Rating = Range[int, 1, 10]
Modifier = Range[int, -20, 20]
Amount = Range[int, 1, 1000]
List = Range[str, 1, 1500]
