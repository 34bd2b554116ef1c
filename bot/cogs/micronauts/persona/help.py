from bot.core.help import Rule

RULES = (
    Rule(
        "Traits and species dice",
        "A trait is a handful of dice of mixed sizes, such as `D12 + D8`, and a pool is several "
        "traits put together. A species die has a small `d`, and goes into a pool once however "
        "many of its traits carry it. Add a trait that battles do not use by typing it like "
        "`other stealth D8`.",
        ("persona create", "persona set", "persona import", "persona show"),
        rulings=(
            (
                "A persona declares its species dice once. In a trait, a small `d` with no count "
                "is a species die if it matches one. Other dice are ordinary in either case."
            ),
            (
                "A trait that has a capital `D` beside a lone small `d` that matches no species "
                "die is refused, since it could mean either."
            ),
            "When a species die is changed, the traits that carried it carry the new one.",
        ),
    ),
)
