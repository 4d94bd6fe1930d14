"""A mistake from the player's own games, as the history hands it to the coach."""

from typing import NamedTuple

from web.session.session import Player


class OwnMistake(NamedTuple):
    key: str
    """Tells it from every other, on any device."""
    variant: str
    record: str
    """The match's finished hands."""
    hand: int
    """From 1."""
    moment: int
    """How many of the hand's moves came before it. The seat to act is then the player's."""
    players: tuple[Player, ...]
