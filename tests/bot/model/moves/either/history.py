LOOKS = [
    "/history show",
    "/history show character:{other}",
    "/history export format:json",
    "/history export format:{csv|markdown}",
    "/campaign show",
]
