"""Which puzzle comes next."""

from collections.abc import Mapping, Sequence


def next_key(
    own: Sequence[str], bank: Sequence[str], tried: Mapping[str, bool], served: Sequence[str]
) -> str | None:
    """New puzzles come first, then those that were missed, then the rest, and then all go round again.

    Among equals, the player's `own` mistakes take turns with the `bank`. `served` is this sitting's so far.
    """
    was_own = bool(served) and served[-1] in own
    last_served = {key: place for place, key in enumerate(served)}

    def lateness(key: str) -> tuple[int, bool, bool]:
        return last_served.get(key, -1), key in tried, tried.get(key, False)

    return min([*bank, *own] if was_own else [*own, *bank], key=lateness, default=None)
