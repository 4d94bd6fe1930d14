"""Keeps a player's seat at an online table in storage. It holds secrets, so no export includes it."""

from dataclasses import dataclass
from typing import Any

from web.data import codec
from web.data.codec import Text
from web.data.errors import DamagedDataError, blaming
from web.data.store import Store, check_version
from web.online.net.servers import Servers
from web.online.protocol.guest import TOKEN_NAME, GuestState
from web.online.protocol.hosted_table import HostedTable
from web.platform.storage import Storage
from web.sharing.fields import Count, GameSetup
from web.sharing.links import Code

MOST_KEPT = 8


@dataclass
class SavedSeat:
    code: Code
    servers: Servers
    """With a signalling server, the table is found by its code; without one, by invitation."""
    kept: GuestState
    table: HostedTable | None = None
    """Only the host has it."""
    time: int = 0
    muted: tuple[Count, ...] = ()
    is_public: bool = False
    """Whether the table was ever listed. So a host cannot turn chat on by taking it off the list."""
    allows_chat: bool = False
    """Whether this player has turned chat on at a public table."""
    hand_order: Text = ""

    @property
    def key(self) -> str:
        """Two people may sit at one table from two tabs, so the code alone is not enough."""
        return f"{SeatStore.prefix}{self.code}.{self.kept.hello.token[:TOKEN_NAME]}"


class SeatStore(Store[SavedSeat]):
    """A seat is the array `[version, fields]`. Only one with a key, or with undo, needs version 2."""

    prefix, aside, version = "online.place.", "online.damaged.{name}", 2

    @classmethod
    def to_plain(cls, value: SavedSeat) -> Any:
        table = value.table
        has_undo = table and (table.policy.undo or any(dealt.undos for dealt in table.deals))
        return [2 if value.kept.key or has_undo else 1, codec.to_plain(SavedSeat, value)]

    @classmethod
    def from_plain(cls, plain: Any) -> SavedSeat:
        version, fields = codec.from_plain(tuple[int, Any], plain)
        check_version(version, 1 if version == 1 else cls.version)
        with blaming("seat"):
            match fields:  # The audit's setup comes first: a later game's moves would look like damage.
                case [_code, _servers, [_hello, [_match, setup, *_], *_], *_]:
                    codec.from_plain(GameSetup, setup).rules()
            saved = codec.from_plain(SavedSeat, fields)
            saved.servers.rtc_configuration()
            if saved.table:
                saved.table.check()
            if saved.kept.audit:
                saved.kept.audit.check_record()
        return saved


def load(storage: Storage, key: str) -> SavedSeat | None:
    """A damaged save is moved aside, and a newer one is left alone. Both raise."""
    store, name = SeatStore(storage), key.removeprefix(SeatStore.prefix)
    try:
        return store.read(name)
    except DamagedDataError:
        store.set_aside(name)
        raise


def saved_seats(storage: Storage, code: str = "") -> list[SavedSeat]:
    """Those that can be read, the latest first."""
    return sorted(SeatStore(storage).read_all(code).items, key=lambda saved: -saved.time)


def forget_old(storage: Storage) -> None:
    """A guest never hears of a table that closed while they were away, so such seats would pile up."""
    if len(SeatStore(storage).names()) > MOST_KEPT:
        for saved in saved_seats(storage)[MOST_KEPT:]:
            if saved.table is None or saved.table.game is None:
                storage.remove(saved.key)
