"""The kinds of field that several stored formats share, as annotations for the codec."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain, count
from typing import Annotated
from unicodedata import normalize

import rummy
from web.data.codec import JOINERS, Text
from web.data.errors import NewerDataError

MAX_NAME_LENGTH = 16


@lru_cache(maxsize=64)  # a long history repeats a few names
def clean_name(text: str, longest: int = MAX_NAME_LENGTH) -> str:
    """A name as the table shows it: one short line, with no control characters."""
    words = " ".join(text.split())
    visible = "".join(letter for letter in words if letter.isprintable() or letter in JOINERS)
    return visible[:longest].strip()


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it reads like one of the others."""
    taken = set(map(_as_read, others))
    numbered = (f"{name[: MAX_NAME_LENGTH - len(str(n)) - 1].strip()} {n}" for n in count(2))
    return next(choice for choice in chain([name], numbered) if _as_read(choice) not in taken)


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    distinct: tuple[str, ...] = ()
    for name in names:
        distinct += (distinct_name(name, distinct),)
    return distinct


def _as_read(name: str) -> str:
    return normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, JOINERS))).strip()


def _known(name: str, names: Collection[str]) -> str:
    if name not in names:
        raise NewerDataError
    return name


Name = Annotated[Text, clean_name]
Identifier = Annotated[str, "[A-Za-z0-9_.-]{1,80}"]
UnixTime = Annotated[int, range(10**11)]
"""Seconds since 1970, as far as every calendar can show them."""

# A later version may have more games and levels.
KnownGame = Annotated[Identifier, lambda name: _known(name, rummy.VARIANTS)]
KnownLevel = Annotated[Identifier, lambda name: _known(name, rummy.LEVELS)]
