from tests.bot.model import accounts
from tests.bot.model.move import GM, Move
from tests.bot.model.moves.genius.points import is_in_play


def a_point_for_each_player(step):
    before = step.before
    played = (id_ for id_, one in before.characters.items() if one["owner"])
    return [sum(1 for id_ in played if is_in_play(before, id_) and accounts.room(before, id_))]


def up_to_three_points_each(step):
    before = step.before
    return [
        sum(
            min(3, accounts.room(before, id_))
            for id_ in before.characters
            if is_in_play(before, id_)
        )
    ]


MOVES = [
    Move("/damage 1 kind:bashing character:all", by=GM, weight=0.5),
    Move("/heal 2 character:all", by=GM, weight=0.5),
    Move("/mania gain 1 character:all", by=GM, mania=a_point_for_each_player, weight=0.5),
    Move("/next day count:3", by=GM, mania=up_to_three_points_each, weight=0.5),
    Move("/transgression 3 secret:yes character:{me}", weight=0.5),
    Move("/dirtywork theft target:guard secret:yes group:{group} character:{me}", weight=0.5),
]
