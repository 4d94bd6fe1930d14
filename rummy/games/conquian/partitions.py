"""Every way to regroup cards into melds, as a take in Conquian may."""

from collections.abc import Iterable

from rummy.cards import PACK, Card
from rummy.cards.melds import SHORTEST_MELD, Meld, MeldRules
from rummy.solver.masks import mask_of


def partitions(
    required: Iterable[Card], optional: Iterable[Card], meld_rules: MeldRules, most: int = len(PACK)
) -> list[tuple[Meld, ...]]:
    """Every way to meld all of `required` and any of `optional`, up to `most` cards. For one plain pack."""
    needed, spare = list(required), list(optional)
    if needed and not meld_rules.can_lay(needed[0], needed + spare, (), SHORTEST_MELD):
        return []  # The usual answer to an offered card.
    melds = [(mask_of(meld.cards), meld) for meld in meld_rules.melds_in(needed + spare)]
    found: list[tuple[Meld, ...]] = []

    def extend(
        chosen: tuple[Meld, ...], unplaced: int, room: int, open_melds: list[tuple[int, Meld]]
    ) -> None:
        if not unplaced:
            found.append(chosen)
        lowest = unplaced & -unplaced
        for index, (mask, meld) in enumerate(open_melds):
            if (unplaced and not mask & lowest) or len(meld.cards) > room:
                continue
            # Melds of optional cards alone are added in the order of the list, so that no way comes twice.
            others = open_melds if unplaced else open_melds[index:]
            left = room - len(meld.cards)
            others = [other for other in others if not other[0] & mask] if left >= SHORTEST_MELD else []
            extend((*chosen, meld), unplaced & ~mask, left, others)

    extend((), mask_of(needed), most, melds)
    return found
