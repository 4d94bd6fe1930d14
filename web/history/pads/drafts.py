"""What is typed for the next hands of a score pad. It outlasts the dialog and a reload, in this tab."""

import contextlib
from typing import NamedTuple

from rummy.pad.scorer import Answers
from web.data.errors import DataError, NewerDataError
from web.data.store import Store
from web.history.pads.pad import MOST_HANDS, PadHands
from web.platform.storage import Storage


class TypedHands(NamedTuple):
    hands: PadHands


class DraftStore(Store[TypedHands]):
    kind, prefix = TypedHands, "pad-drafts."


class Drafts:
    """The first is in the form. Undo puts a hand in front of it, so the others come up again in order."""

    def __init__(self, tab: Storage, pad_id: str) -> None:
        self._store, self._pad_id = DraftStore(tab), pad_id
        self._hands: PadHands = ()
        with contextlib.suppress(DataError):
            if typed := self._store.read(pad_id):
                self._hands = typed.hands

    @property
    def first(self) -> Answers:
        return self._hands[0] if self._hands else {}

    def replace_first(self, answers: Answers) -> None:
        self._keep(answers, *self._hands[1:])

    def drop_first(self) -> None:
        self._keep(*self._hands[1:])

    def put_in_front(self, answers: Answers) -> None:
        self._keep(answers, *self._hands)

    def _keep(self, *hands: Answers) -> None:
        self._hands = hands[:MOST_HANDS]
        with contextlib.suppress(NewerDataError):
            self._store.write(self._pad_id, TypedHands(self._hands))
