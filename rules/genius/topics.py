from enum import StrEnum


class GeniusTopic(StrEnum):
    DIRTY_WORK = "dirty work"
    WONDERS = "wonders"
    ANALYSIS = "analysis"
    OBLIGATION = "obligation"
    EXPERIENCE = "experience"
