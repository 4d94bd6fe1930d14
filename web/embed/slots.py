"""Gives each table of each host page a save of its own."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace

from web.app.links import GameLink
from web.platform.storage import Storage
from web.session.saves import SaveStore


@dataclass(frozen=True, slots=True)
class TableLink(GameLink):
    table: str

    @property
    def slot(self) -> str:
        """The hyphen tells it from the slot of a plain link."""
        return f"{super(TableLink, self).slot}-{self.table}"


def claim(storage: Storage, link: GameLink, table: str, fields: Mapping[str, str]) -> TableLink:
    """This table's link. A game that was saved with no page to its name goes to the first page that asks."""
    number = "".join(filter(str.isalnum, table))[:8]
    shared = TableLink(link.variant, link.players, link.seed, link.level, link.options, number)
    page = [fields.get("page", ""), fields.get("save", "")]
    if not any(page):
        return shared
    own = replace(shared, table=f"{number}p{hashlib.sha256(repr(page).encode()).hexdigest()[:8]}")
    if (
        storage.get(SaveStore.prefix + own.slot) is None
        and (text := storage.get(SaveStore.prefix + shared.slot)) is not None
    ):
        if not storage.try_set(SaveStore.prefix + own.slot, text):
            return shared
        storage.remove(SaveStore.prefix + shared.slot)
    return own
