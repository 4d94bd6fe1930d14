"""The shuffle that people make together: each commits to a random share, and all shares make the secret."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from web.online.protocol.messages import HOST_SEAT, Shuffle
from web.sharing.fields import Count, Hex, Seat
from web.sharing.verdicts import commitment


def fresh() -> str:
    """256 bits from the system's secure source."""
    return os.urandom(32).hex()


def secret_of(shares: Sequence[str | None]) -> str:
    """One share that nobody else knew in advance is enough to make this unforeseeable."""
    return sha256(" ".join(share or "-" for share in shares).encode()).hexdigest()


@dataclass
class ShuffleRound:
    """The host's side of one shuffle: first the commitments by seat, and then the shares."""

    number: Count
    hand: Count
    commitments: list[Hex | None]
    shares: list[Hex | None]
    excused: tuple[Seat, ...] = ()
    """Seats that let the last shuffle fail, and are not waited for."""
    sealed: bool = False

    @property
    def public(self) -> Shuffle:
        return Shuffle(self.number, self.hand, tuple(self.commitments), self.sealed)

    @property
    def unrevealed(self) -> tuple[int, ...]:
        return tuple(seat for seat, made in enumerate(self.commitments) if made and not self.shares[seat])

    def commit(self, seat: int, made: str) -> bool:
        """Take a commitment, the host's first. Returns whether it is new."""
        in_turn = seat == HOST_SEAT or self.commitments[HOST_SEAT]
        if self.sealed or not in_turn or self.commitments[seat] or seat in self.excused:
            return False
        self.commitments[seat] = made
        return True

    def reveal(self, seat: int, share: str) -> bool:
        """Take a share that fits its commitment. Returns whether it is new."""
        if not self.sealed or self.shares[seat] or commitment(share) != self.commitments[seat]:
            return False
        self.shares[seat] = share
        return True
