"""What the link of a turn holds: a game by link, from the start of one of its hands."""

from typing import Annotated, NamedTuple

from rummy.match.checkpoint import Checkpoint
from web.data.codec import Text
from web.data.fields import KnownLevel, Name
from web.sharing.fields import Count, GameSetup, Seed

GameId = Annotated[str, "[0-9a-f]{10}"]
Mark = Annotated[str, "(?:[0-9a-f]{6})?"]


class LinkSeat(NamedTuple):
    """With no name, it is free for a person."""

    name: Name = ""
    avatar: str = ""
    level: KnownLevel | None = None
    mark: Mark = ""
    """Chosen by the browser that holds the seat. It tells browsers apart, and is no secret."""
    takeovers: Count = 0
    """How often the seat has moved to another browser."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def is_free(self) -> bool:
        return not self.name


class Turn(NamedTuple):
    id: GameId
    setup: GameSetup
    seed: Seed
    seats: Annotated[tuple[LinkSeat, ...], range(2, 9)]
    checkpoint: Checkpoint
    """How the match stood before the first of `hands`."""
    digest: Annotated[str, "(?:[0-9a-f]{12})?"]
    """Of every move before that."""
    hands: tuple[Text, ...]
    """The moves of each as a record spells them, with semicolons between."""
