from tests.bot.model.move import GM, Move, Press, Reference


def group(draw):
    return draw.on_shelf("group", "beholden")


def price_of_the_job(step):
    done = step.before.all("job").keys() - step.after.all("job").keys()
    return [-sum(step.before.all("job")[id_]["mania"] for id_ in done)]


PICKS = [group]
MOVES = [
    Move("/beholden add {Clerks|Interns|Goons} number:2 prowess:{2~3} character:{me}"),
    Move("/beholden set {group} name:{Clerks|Interns|Goons} character:{me}"),
    Move("/beholden remove {group} character:{me}"),
    Press("beholden.remove"),
    Move("/dirtywork theft target:guard mania:{amount} group:{group} character:{me}", weight=2),
    Press("job.approve", by=GM),
    Press("job.roll", mania=price_of_the_job),
]
LOOKS = ["/beholden show character:{me}"]
REFERENCES = [
    Reference("job", "character", "character"),
    Reference("job", "group", "beholden"),
    Reference("dirty work ledger", "id", "character"),
    Reference("dirty work ledger", "uses.@", "beholden"),
    Reference("dirty work ledger", "owed.*", "beholden"),
]
