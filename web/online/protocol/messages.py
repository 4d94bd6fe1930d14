"""Every message that a host and a guest exchange, and its form on the wire. docs/protocol.md has limits.

The host tells each guest the whole `State` as that seat may see it. A guest repeats what it wants until a
state shows it done. So any message may be lost, repeated or late. A message's class name is on the wire.
"""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple, get_args

from rummy import View, rules_type
from rummy.messages import Message
from rummy.rules.parsing import LONGEST_MOVE
from web.data.codec import from_json, from_plain, to_json, to_plain
from web.data.errors import DamagedDataError, require
from web.online.protocol.added_fields import last_fields_are_optional
from web.sharing import view_json
from web.sharing.fields import Count, GameSetup, Hex, Level, Seat, Word

view_json.register()

VERSIONS = range(1, 4)
"""Add one when a message, a view or a rule changes. A message carries the oldest that can read it."""
LONGEST_LINE = 200
HOST_SEAT = 0
UNDO = "undo"
"""In the place of a move: the last one is taken back. It counts as a step, so steps never run backwards."""

Notation = Annotated[str, f".{{1,{LONGEST_MOVE}}}"]
"""A move, which only its game can read."""


class VersionError(DamagedDataError):
    """The other side speaks another version."""

    def __init__(self, theirs: int) -> None:
        super().__init__(f"version {theirs}")
        self.theirs = theirs


class Policy(NamedTuple):
    """What the host may change at any time."""

    level: Level = "casual"
    timer: Annotated[int, range(601)] = 0
    """Seconds for a turn, or 0 for no limit."""
    stand_in: bool = False
    """Whether a bot takes over, unasked, from a guest who stays away."""
    public: bool = False
    undo: bool = False
    """Whether a move may be taken back within its turn. At a public table it never may."""


last_fields_are_optional(Policy)


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()
    COVERED = auto()
    """Away, and a bot stands in."""


class Person(NamedTuple):
    number: Count
    """Stays with the person, whichever seat they have."""
    name: str
    avatar: Word
    presence: Presence
    ready: bool
    matches_won: Count
    hands_won: Count


class Shuffle(NamedTuple):
    """The public side of a shuffle that is under way."""

    number: Count
    hand: Count
    commitments: tuple[Hex | None, ...]
    sealed: bool
    """No commitment can be added now, so it is safe to reveal."""


class ChatLine(NamedTuple):
    number: Count
    player: Count
    name: str
    text: str
    is_phrase: bool
    """If so, `text` is the key of a quick phrase, which each reader sees in their own language."""


class MoveRefusal(NamedTuple):
    attempt: Count
    message: Message
    meanings: tuple[Notation, ...]


class OpenOffer(NamedTuple):
    """The top discard may be claimed out of turn. Whether its player is asked, each device decides alone."""

    claims: Annotated[tuple[Notation, ...], range(100)]
    """Empty for a seat that may not."""
    seconds_left: Count
    has_claim: bool
    """Whether the host holds this seat's claim, and so must play it if the offer comes that far."""


# From a guest.


class Sign(NamedTuple):
    """A guest who has a key says this first, and nothing else until the host has countersigned."""

    digest: Hex


class Hello(NamedTuple):
    token: Hex
    name: str
    avatar: Word


class Pulse(NamedTuple):
    """A sign of life, with what has arrived so far."""

    serial: Count
    chat: Count


class Play(NamedTuple):
    """A move, which counts only in the position that it names."""

    attempt: Count
    match: Count
    hand: Count
    step: Count
    move: Notation


class Claim(NamedTuple):
    """For the offer that is open after so many events of a hand. A pass is not sent."""

    match: Count
    hand: Count
    events: Count
    move: Notation


class Ready(NamedTuple):
    """Ready for what follows this hand: the next one, or a rematch."""

    match: Count
    hand: Count


class Commit(NamedTuple):
    shuffle: Count
    commitment: Hex


class Reveal(NamedTuple):
    shuffle: Count
    share: Hex


class AskProof(NamedTuple):
    match: Count
    hand: Count


class Say(NamedTuple):
    number: Count
    text: str
    is_phrase: bool


class Leave(NamedTuple):
    pass


# From the host.


class Countersign(NamedTuple):
    """The answer to a `Sign`. One made with a guest's token tells the guest to sign with that from now on."""

    digest: Hex


class State(NamedTuple):
    serial: Count
    seat: Seat
    setup: GameSetup
    policy: Policy
    seats: tuple[Person | None, ...]
    """None is a free seat, which a bot plays."""
    match: Count
    step: Count
    """The moves made in this hand, and those taken back, and each taking back."""
    view: View | None
    shuffle: Shuffle | None
    seconds_left: Count | None
    refusal: MoveRefusal | None
    chat: tuple[ChatLine, ...]
    said: Count
    """How many of this guest's lines the host has taken."""
    offer: OpenOffer | None = None
    can_undo: bool = False

    @property
    def me(self) -> Person:
        """The one whom this state is for. `checked_state` refuses a state without them."""
        person = self.seats[self.seat]
        assert person is not None
        return person

    @property
    def in_waiting_room(self) -> bool:
        return self.view is None and self.shuffle is None


last_fields_are_optional(State, 2)


class Proof(NamedTuple):
    """All that it takes to deal and play a finished hand again."""

    match: Count
    hand: Count
    shuffle: Count
    shares: tuple[Hex | None, ...]
    moves: tuple[Notation, ...]
    by_bot: tuple[Count, ...]
    """The steps at which a bot moved."""


class Wait(NamedTuple):
    """Nothing new. To a guest with no seat: the host has yet to let you in."""


class Farewell(StrEnum):
    FULL = auto()
    DECLINED = auto()
    REMOVED = auto()
    CLOSED = auto()
    ELSEWHERE = auto()
    """The same token has arrived over a newer connection."""
    BAD_DATA = auto()
    OLDER = auto()
    """The host's version is older than the guest's."""
    NEWER = auto()


class Bye(NamedTuple):
    why: Farewell


FromGuest = Sign | Hello | Pulse | Play | Claim | Ready | Commit | Reveal | AskProof | Say | Leave
FromHost = Countersign | State | Proof | Wait | Bye


def version_of(message: FromGuest | FromHost) -> int:
    """Version 1 takes a game, an option or a number of jokers that it lacks for bad data, and says so."""
    match message:
        case Sign() | Countersign() | State(policy=Policy(undo=True)):
            return 3
        case Proof(moves=moves) if UNDO in moves:
            return 3
    if not isinstance(message, State):
        return 2 if isinstance(message, Claim) else 1
    known, options = rules_type(message.setup.variant).always_written.split(), message.setup.options
    return 1 if known and set(options) <= set(known) and options.get("jokers") in (None, 0, 1, 2) else 2


def write(message: FromGuest | FromHost) -> str:
    """`[version, kind, fields]`. Every version starts so, which is how two versions tell each other apart."""
    return to_json([version_of(message), type(message).__name__, to_plain(type(message), message)])


def read(text: object, kinds: object, longest: int) -> FromGuest | FromHost:
    """A message of one of these kinds, or a `DamagedDataError`."""
    if not isinstance(text, str) or len(text) > longest:
        raise DamagedDataError("not text, or too long")
    plain = from_json(text)
    require(type(plain) is list and plain and type(plain[0]) is int, "no version")
    if plain[0] not in VERSIONS:
        raise VersionError(plain[0])
    for kind in get_args(kinds):
        if len(plain) == 3 and plain[1] == kind.__name__:
            message: FromGuest | FromHost = from_plain(kind, plain[2])
            return message
    raise DamagedDataError("an unknown kind of message")
