LOOKS = [
    "/history show",
    "/history show character:{other}",
    "/history show search:{mayor|bishop|moriarty|nemo|sniper|lurker}",
    "/history show search:{a|m|s|n} bookkeeping:{yes|no}",
    "/history export format:json",
    "/history export format:{csv|markdown}",
    "/campaign show",
]
