from rules.limits import Limit

TRAIT_DICE = Limit(10, "dice in a persona's trait")
SPECIES_DICE = Limit(4, "species dice for a persona")
OTHER_TRAITS = Limit(20, "other traits for a persona")
GRIT = Limit(20, "points of Grit for a persona")
NOTES = Limit(4000, "characters in a persona's notes")
RUNGS = Limit(10, "statuses on the status ladder")
STATUS_NAME = Limit(24, "characters in the name of a status")
PARTY = Limit(10, "personas in a basic battle")
DUELS = Limit(4, "duels at once in a channel")
INTERFERERS = Limit(10, "personas interfering in one round")
EXTRAS_NAMES = Limit(5, "names for the extras of one battle")
