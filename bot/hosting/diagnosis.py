"""Why Igor cannot get on to Discord, or was put off it, in words that tell the host what to do."""

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import aiohttp
import discord

from bot.core.registration import RegistrationError
from bot.hosting.settings import GET_A_TOKEN
from bot.store.errors import StorageError

_REJECTED_TOKEN = (
    "Discord rejected the token in DISCORD_TOKEN. It may have been reset, or be the Client Secret "
    f"or Public Key instead. {GET_A_TOKEN}"
)
_UPDATE = "Update Igor and its packages."
_LEAVE_SHARDS = "Correct IGOR_SHARD_COUNT and IGOR_SHARD_IDS, or unset both to let Discord choose."
_CLOSE_CODES = {
    4004: _REJECTED_TOKEN,
    4010: f"Discord rejected Igor's shard numbers. {_LEAVE_SHARDS}",
    4011: f"Igor is in too many servers for so few shards. {_LEAVE_SHARDS}",
    4012: f"Discord no longer serves this version of its gateway. {_UPDATE}",
    4013: f"Discord does not know the intents that Igor asks for. {_UPDATE}",
    4014: f"Discord now restricts an intent that Igor asks for. {_UPDATE}",
}
"""Those after which discord.py does not try again."""


@contextmanager
def exiting_with_the_cause() -> Iterator[None]:
    try:
        yield
    except (RegistrationError, StorageError) as error:
        sys.exit(str(error))
    except (discord.LoginFailure, discord.HTTPException) as error:
        sys.exit(_refusal(error))
    except discord.PrivilegedIntentsRequired:
        sys.exit(_CLOSE_CODES[4014])
    except discord.ConnectionClosed as error:
        sys.exit(_CLOSE_CODES.get(error.code, f"Discord hung up with code {error.code}. {_UPDATE}"))
    except discord.GatewayNotFound as error:
        sys.exit(_refusal(cast(discord.HTTPException, error.__cause__)))
    except aiohttp.ClientConnectorCertificateError as error:
        sys.exit(
            f"Python does not trust Discord's certificate ({error.certificate_error}). "
            f"{_certificate_cure()}"
        )
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        cause = str(error) or "no answer"
        sys.exit(f"Igor could not reach Discord ({cause}). Check the network and try again.")


def _certificate_cure() -> str:
    if platform.system() == "Darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        return (
            "The Python from python.org comes without root certificates. To install them, run:\n"
            f'  open "{folder}/Install Certificates.command"'
        )
    return (
        "Check this machine's date, and update its root certificates (Windows Update, or the "
        "ca-certificates package). If a proxy or antivirus inspects HTTPS, set SSL_CERT_FILE "
        "in the environment to a file with its certificate."
    )


def _refusal(error: discord.LoginFailure | discord.HTTPException) -> str:
    if isinstance(error, discord.LoginFailure) or error.status == 401:
        return _REJECTED_TOKEN
    if error.status == 429:
        return "Discord is limiting requests from this machine's address. Try again in an hour."
    if error.status >= 500:
        return f"Discord is having trouble (error {error.status}). Try again in a few minutes."
    return f"Discord, or a proxy on the way to it, refused Igor's request: {error}"
