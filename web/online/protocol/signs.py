"""How a guest and a host who met through a signalling server know each other, before any token is shown.

They share a *key*: first the secret in the table's link, and later the guest's own token. Each side signs the
*binding*, which names the certificates at both ends of this one connection, so a sign is of no use on any
other: someone who has claimed the room code cannot pass it on.
"""

import hmac

from web.online.protocol.messages import Countersign, Sign

SECRET_LENGTH = 32
"""Hexadecimal digits: 128 bits."""


def derived(key: str, purpose: str) -> str:
    """A secret that tells nothing of the key."""
    return hmac.digest(key.encode(), purpose.encode(), "sha256").hex()


def link_secret(hosts_token: str, removals: int) -> str:
    """It changes when a guest is removed, who could otherwise walk back in under another name."""
    return derived(hosts_token, f"link {removals}")[:SECRET_LENGTH]


def sign(key: str, binding: str) -> Sign:
    return Sign(derived(key, f"guest {binding}"))


def countersign(key: str, binding: str) -> Countersign:
    return Countersign(derived(key, f"host {binding}"))
