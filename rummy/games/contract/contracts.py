"""A contract is a word with `s` for each set and `r` for each run. A match has a list of them."""

from collections.abc import Sequence
from itertools import permutations

from rummy.cards import ACE
from rummy.cards.melds import Meld
from rummy.cards.spans import Span
from rummy.errors import SetupError
from rummy.messages import N_, quote
from rummy.rules.options import Option, Value

SET, RUN = "s", "r"
SIZES = {SET: 3, RUN: 4}
MOST_HANDS = 12
MOST_CARDS = 12

NOT_CONTRACTS = N_("“{text}” is not a list of contracts. Write s for a set and r for a run: ss,sr,rr.")
TOO_MANY_HANDS = N_("A match has at most {limit} contracts.")
TOO_MANY_CARDS = N_("A contract takes at most {limit} cards.")


def cards_needed(contract: str) -> int:
    return sum(SIZES[letter] for letter in contract)


def has_shape(melds: Sequence[Meld], contract: str) -> bool:
    """Whether these are exactly the contract's sets of three and runs of four."""
    laid = [(RUN if meld.is_run else SET, len(meld.cards)) for meld in melds]
    return sorted(laid) == sorted((letter, SIZES[letter]) for letter in contract)


def follows(low: Span, high: Span) -> bool:
    """Whether one run goes on where the other ends. Nothing follows a high ace, or leads to a low one."""
    return low[-1] != ACE and low[-1] + 1 == high[0]


def any_join(melds: Sequence[Meld]) -> bool:
    runs = [meld for meld in melds if meld.is_run]
    return any(
        low.suit is high.suit and follows(low.ranks, high.ranks) for low, high in permutations(runs, 2)
    )


class ContractList(Option):
    """Its `choices` are only the best known lists."""

    def read(self, given: object) -> Value:
        if given is None:
            return self.default
        contracts = [word.strip() for word in str(given).lower().split(",", MOST_HANDS)]
        if len(contracts) > MOST_HANDS:
            raise SetupError(TOO_MANY_HANDS, limit=MOST_HANDS)
        if not all(word and set(word) <= set(SIZES) for word in contracts):
            raise SetupError(NOT_CONTRACTS, text=quote(given))
        if max(map(cards_needed, contracts)) > MOST_CARDS:
            raise SetupError(TOO_MANY_CARDS, limit=MOST_CARDS)
        return ",".join(contracts)


CONTRACTS = ContractList(
    "contracts",
    N_("Contracts"),
    N_("The sets and runs that each hand asks for."),
    "ss,sr,rr,sss,ssr,srr,rrr",
    {"ss,sr,rr,sss,ssr,srr,rrr": N_("The usual seven hands"), "ss,sr,rr": N_("Three short hands")},
)
