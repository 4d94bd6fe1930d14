"""A sentence about the position with the cards that it names, and how several become one reason."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rummy.cards import Card
from rummy.messages import Message, any_of

MOST_OUTS = 6
"""A longer list is no longer read."""


class Fact(NamedTuple):
    sentence: Message
    cards: tuple[Card, ...]


def fact(text: str, **values: object) -> Fact:
    named = [
        card
        for value in values.values()
        for card in (value if isinstance(value, list | tuple) else [value])
        if isinstance(card, Card)
    ]
    return Fact(Message.of(text, **values), tuple(named))


def some_of(outs: Iterable[Card]) -> str:
    """For a sentence that stays true if cards are left off its list."""
    return any_of(sorted(set(outs))[:MOST_OUTS])


@dataclass(frozen=True, slots=True)
class Sentences(Message):
    """A message that goes on. Each sentence is translated by itself, so that few of them say much."""

    more: tuple[Message, ...] = ()

    def render(self, gettext: Callable[[str], str] = str, /, **more: str | int) -> str:
        return " ".join([sentence.render(gettext, **more) for sentence in sentences_of(self)])


def sentences_of(reason: Message) -> tuple[Message, ...]:
    return (Message(reason.text, reason.values), *(reason.more if isinstance(reason, Sentences) else ()))


def in_words(facts: Sequence[Fact]) -> Sentences:
    first, *more = dict.fromkeys(each.sentence for each in facts)
    return Sentences(first.text, first.values, tuple(more))
