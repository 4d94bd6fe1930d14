"""Turns cards as people and other programs write them into this engine's notation."""

import re
from typing import NamedTuple

from rummy.errors import RummyError
from rummy.messages import N_, quote

NOT_A_CARD = N_("“{text}” is not a card. Write a rank and a suit, such as 7H, TD or JK for a joker.")
ONLY_JOKERS_STAND_IN = N_("“{text}” is not a card. Only a joker stands for another card, as in JK=9H.")
MIXED_ORDER = N_(
    "It is unclear which suit goes with which rank in “{text}”. Write each card as one word: 7H."
)
PERHAPS_A_RANGE = N_("“{text}” may be two cards or a whole run. Write every card, with spaces between.")

RANKS, SUITS = "A23456789TJQK", "SHDC"
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"
_BETWEEN = r"\s,;/|\[\](){}'\"`\u2018\u2019\u201c\u201d"

_JOKERS = {"JK": "JK", "PJ": "JK"}  # "Printed joker", where a rank is wild too.
_RANK_FIRST = {rank + suit: rank + suit for suit in SUITS for rank in RANKS} | _JOKERS
_SUIT_FIRST = {suit + rank: rank + suit for suit in SUITS for rank in RANKS} | _JOKERS
_RANK_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_NAMES = dict(zip(_RANK_NAMES.split(), RANKS, strict=True)) | {
    name + plural: name[0] for name in ("SPADE", "HEART", "DIAMOND", "CLUB") for plural in ("", "S")
}

# Unicode has a row of 16 for each suit, with a knight between the jack and the queen, and three jokers.
_PLAYING_CARDS = {
    0x1F0A1 + 16 * row + place + (rank in "QK"): rank + suit
    for row, suit in enumerate(SUITS)
    for place, rank in enumerate(RANKS)
} | dict.fromkeys((0x1F0BF, 0x1F0CF, 0x1F0DF), "JK")
# Marks that make an emoji of a suit or a digit, and others that text picks up unseen.
_UNSEEN = str.maketrans("", "", "\ufe0e\ufe0f\u20e3\u200b\u200e\u200f\u2060\ufeff")
_LETTERS = {**str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH"), **_PLAYING_CARDS, **_UNSEEN}


class Spelling(NamedTuple):
    card: str
    meaning: str = ""
    """The card or the rank that a joker, or a 2 that may be wild, is said to stand for."""


_PRINTED = {card: Spelling(card) for card in _RANK_FIRST.values()} | {
    f"JK={rank}{suit}": Spelling("JK", rank + suit) for rank in RANKS for suit in ("", *SUITS)
}


def letters(word: str) -> str:
    """A word in the notation's letters: `10♥` is `TH`, and `queen` is `Q`."""
    plain = word.strip().upper().translate(_LETTERS).replace("10", "T").replace("JOKER", "JK")
    return _NAMES.get(plain, plain)


def read_chains(text: str) -> list[list[Spelling]]:
    """Every card, in chains: cards that are written as one word, or with dashes between, make one."""
    printed = [_PRINTED.get(word) for word in text.split()]
    if all(printed):  # Records and messages are in the notation itself, and are read in bulk.
        return [[spelling] for spelling in printed if spelling]
    chains: list[list[Spelling]] = []
    dashed: list[list[Spelling]] = []
    sign = ""
    for word, cards in _whole_cards(text):
        if word == "=" or word in _DASHES:
            if sign == "=" or (word == "=" and (sign or not chains)):
                raise RummyError(NOT_A_CARD, text=quote(text))
            sign = word
            continue
        if sign == "=":
            wild = chains[-1].pop()
            if wild.meaning or not wild.card.startswith(("JK", "2")) or cards[0] == "JK":
                raise RummyError(ONLY_JOKERS_STAND_IN, text=quote(f"{wild.card}={word}"))
            chains[-1].append(Spelling(wild.card, cards.pop(0)))
        elif len(cards[0]) == 1:
            raise RummyError(NOT_A_CARD, text=quote(word))
        elif sign and chains:
            dashed.append(chains[-1])
        else:
            chains.append([])
        chains[-1] += map(Spelling, cards)
        sign = ""
    if sign == "=":
        raise RummyError(NOT_A_CARD, text=quote(text))
    for chain in dashed:
        _refuse_range(chain)
    return chains


def _whole_cards(text: str) -> list[tuple[str, list[str]]]:
    """Each word with its cards. A lone rank joins the lone suit beside it, and with none it stays a rank."""
    words = re.findall(rf"[{_DASHES}=]|[^{_DASHES}={_BETWEEN}]+", text.translate(_UNSEEN))
    words.reverse()
    found: list[tuple[str, list[str]]] = []
    orders = set()
    while words:
        word = words.pop()
        plain = letters(word)
        if len(plain) == 1 and (card := _join_halves(plain, words)):
            orders.add(card[0] == plain)
            found.append((card, [card]))
        elif len(plain) == 1 and plain in f"{RANKS}={_DASHES}":
            found.append((word, [plain]))
        else:
            found.append((word, _cards_in(word, plain)))
    if len(orders) > 1:
        raise RummyError(MIXED_ORDER, text=quote(text))
    return found


def _join_halves(half: str, words: list[str]) -> str | None:
    """The card that this half makes with the next of the words, which are last first, and lose that one."""
    used = 2 if len(words) > 1 and words[-1].lower() == "of" else 1
    both = half + letters(words[-used]) if words else ""
    card = None if both in _JOKERS else _RANK_FIRST.get(both) or _SUIT_FIRST.get(both)
    if card:
        del words[-used:]
    return card


def _cards_in(word: str, plain: str) -> list[str]:
    """All rank first or all suit first: `♠AK♥` is more likely a bridge player's two spades."""
    pairs = [plain[start : start + 2] for start in range(0, len(plain), 2)]
    for order in (_RANK_FIRST, _SUIT_FIRST):
        if all(pair in order for pair in pairs):
            return [order[pair] for pair in pairs]
    raise RummyError(NOT_A_CARD, text=quote(word))


def _refuse_range(chain: list[Spelling]) -> None:
    """`3H-7H` may mean five cards. Neighbours, twins, two suits or a third card leave no such doubt."""
    if len(chain) == 2:
        first, last = chain[0].card, chain[1].card
        gap = abs(RANKS.index(first[0]) - RANKS.index(last[0]))
        if first[1] == last[1] and 1 < gap < len(RANKS) - 1:
            raise RummyError(PERHAPS_A_RANGE, text=f"{first}-{last}")
