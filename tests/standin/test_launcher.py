import socket
import subprocess
import sys

import pytest

from tests.standin.host import environment

REACH_BOTH = """
import socket, sys
import tests.standin.launcher
own, other = (("127.0.0.1", int(port)) for port in sys.argv[1:])
socket.create_connection(own).close()
for reach in socket.create_connection, socket.socket().connect:
    try:
        reach(other)
    except PermissionError as refusal:
        print(refusal)
"""


def test_it_reaches_the_stand_in_and_no_other_port():
    with (
        socket.create_server(("127.0.0.1", 0)) as own,
        socket.create_server(("127.0.0.1", 0)) as other,
    ):
        ports = [server.getsockname()[1] for server in (own, other)]
        command = [sys.executable, "-c", REACH_BOTH, *map(str, ports)]
        said = subprocess.check_output(command, env=environment(ports[0]), text=True)
        assert said.count(f"refuses to reach ('127.0.0.1', {ports[1]})") == 2
        own.accept()[0].close()
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
