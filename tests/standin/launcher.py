"""`igor`, with the stand-in for its Discord. This process and its workers can reach nothing else.

Run as: IGOR_TEST_PORT=<the stand-in's port> python -m tests.standin.launcher run
"""

import os
import sys

HOST, PORT = "127.0.0.1", int(os.environ["IGOR_TEST_PORT"])


def refuse_other_addresses(event, arguments):
    match event, arguments:
        case "socket.connect" | "socket.sendto" | "socket.sendmsg", (_, address):
            wanted = address
        case "socket.getaddrinfo", (host, port, *_):
            wanted = host, port
        case "socket.gethostbyname" | "socket.gethostbyaddr" | "socket.getnameinfo", (name,):
            wanted = name
        case _:
            return
    # sendmsg has no address on a socket that is connected already.
    if wanted not in (None, (HOST, PORT)):
        raise PermissionError(f"The launcher refuses to reach {wanted}")


def main():
    # Imported late, because each worker process imports this module too.
    import discord  # noqa: PLC0415
    import yarl  # noqa: PLC0415

    from bot import cli  # noqa: PLC0415

    async def at_once(client, shard_id, *, initial=False):
        """discord.py waits 5 s between logins to the gateway, which the stand-in does not ask."""

    discord.http.Route.BASE = f"http://{HOST}:{PORT}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{PORT}/gateway")
    discord.Client.before_identify_hook = at_once
    cli.main(sys.argv[1:])


sys.addaudithook(refuse_other_addresses)
if __name__ == "__main__":
    main()
