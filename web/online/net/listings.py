"""The notice of a public table. It is nothing but a PeerJS id, so browsing needs no connection to any host.

It holds no free text: strangers can show each other only a game and a count of seats.
"""

import re
from typing import NamedTuple

from rummy import VARIANTS
from web.sharing.links import CODE_LETTERS

MOST_SHOWN = 50
_ID = re.compile(rf"rummy1-([{CODE_LETTERS}]{{6}})-({'|'.join(VARIANTS)})-([1-7])-([2-8])")


class Listing(NamedTuple):
    table: str
    variant: str
    people: int
    seats: int

    @property
    def peer_id(self) -> str:
        return f"rummy1-{self.table}-{self.variant}-{self.people}-{self.seats}"


def open_tables(peer_ids: object) -> list[Listing]:
    """The tables with a free seat among a server's ids, those nearest to full first."""
    ids = peer_ids if isinstance(peer_ids, list) else []
    found = [parts for text in ids if isinstance(text, str) and (parts := _ID.fullmatch(text))]
    tables = {parts[1]: Listing(parts[1], parts[2], int(parts[3]), int(parts[4])) for parts in found}
    with_room = [table for table in tables.values() if table.people < table.seats]
    return sorted(with_room, key=lambda table: table.seats - table.people)[:MOST_SHOWN]
