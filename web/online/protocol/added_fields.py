"""Lets a message or a part of a save gain fields at its end, and keep its old form while those are empty."""

from typing import Any, get_type_hints

from web.data.codec import from_plain, to_plain, write_as


def last_fields_are_optional(kind: type, count: int = 1) -> None:
    """They need defaults. Call this before anything that holds the kind is read or written."""
    hints = get_type_hints(kind, include_extras=True)
    kinds, least = tuple(hints.values()), len(hints) - count
    rows: dict[int, Any] = {
        size: tuple.__class_getitem__(kinds[:size]) for size in range(least, len(kinds) + 1)
    }

    def write(value: object) -> object:
        values = [getattr(value, name) for name in hints]
        while len(values) > least and not values[-1]:
            values.pop()
        return to_plain(rows[len(values)], values)

    def read(plain: object) -> object:
        return kind(*from_plain(rows.get(len(plain) if type(plain) is list else least, rows[least]), plain))

    write_as(kind, write, read)
