"""The fullest table of each game: the most players, many melds, a big hand and the longest pile."""

import rummy
from rummy.cards import PACK, format_cards


def classic():
    melds = [
        "AS 2S 3S",
        "AH 2H 3H",
        "AD 2D 3D",
        "AC 2C 3C",
        "4S 4H 4D",
        "5S 5H 5D",
        "6S JK 6D",
        "7S 8S 9S TS JS",
    ]
    melds += ["7H 8H 9H", "7D 8D 9D", "QS QH QD"]
    hands = ["4C 5C 6C 7C 8C 9C TC", "KS", "KH", "KD", "JH", "JD"]
    laid = [(number % 6, cards) for number, cards in enumerate(melds)]
    return rummy.from_position(
        "classic", hands, discard="KC", melds=laid, scores=[88, 7, 45, 96, 0, 12], jokers=1
    )


def five_hundred():
    """Eight players, with thirty discards and ten melds, some with layoffs."""
    melds = ["AS 2S 3S", "AH 2H 3H", "AD 2D 3D", "AC 2C 3C", "4S 4H 4D", "5S 5H 5D", "6S JK 6D", "7S 8S 9S"]
    melds += ["7H 8H 9H", "QS QH QD"]
    hands = [
        "4C 5C 6C 7C 8C 9C TC JC QC KC TS TH 7D",
        "KS",
        "KH",
        "KD",
        "JH",
        "JD",
        "8D",
        "4S TS 6H TH 9D 9D",
    ]
    pile = format_cards(card for card in PACK[::-1] if str(card) not in ["4S", "TS", "6H", "TH", "9D"])
    game = rummy.from_position(
        "500",
        hands,
        discard=" ".join(pile.split()[:29]),
        melds=[(number % 8, cards) for number, cards in enumerate(melds)],
        scores=[-120, 475, 45, 310, 0, 125, 260, -35],
        turn=7,
        seed=1,
    )
    for move in ("draw stock", "layoff 4S on 1", "layoff TS on 8", "layoff TH on 9", "discard 9D"):
        game.play(move)
    return game


def gin():
    game = rummy.from_position(
        "gin",
        ["5S 6S 7S 9C TC JC KS KC KD JD", "2S 2C 2D 2H 8S 8C 8D 9S 7C AC"],
        stock="QH 3H 4H 5H",
        discard="4D",
    )
    game.play("draw stock")
    return game


def conquian():
    melds = [(0, "AS 2S 3S 4S"), (0, "KS KH KD"), (1, "2H 3H 4H"), (1, "QS QH QD"), (1, "7C 7D 7H")]
    return rummy.from_position("conquian", ["4C 6D JC", "AD"], discard="4D", melds=melds, scores=[64, 91])


def indian():
    hands = [
        "AH 2H 3H 5S 7D 6S 9C 9D 9S KH KH 4C JK",
        *(format_cards(PACK[seat::4]) for seat in (0, 2, 3)),
        "2S 3S",
        "4S 8S",
    ]
    game = rummy.from_position(
        "indian", hands, discard="QC", wild="7", format="pool", scores=[80, 2, 45, 100, 20, 64], seed=1
    )
    game.play("draw stock")
    return game


def romme():
    """Six players, of whom five have opened. The first holds an opening, and has drawn."""
    melds = [
        "TS JS QS KS",
        "TH JK QH KH",
        "AS AH AD AC",
        "5D 6D 7D 8D 9D TD",
        "KS KH KD",
        "4S 4H 4D",
        "2C 3C 4C",
    ]
    melds += ["8S 8H JK", "JD QD KD AD", "3S 3H 3D", "7C 8C 9C TC"]
    hands = ["QS QH QC 5H 6H 7H 2S 2H 2D 9S JC 6C JK", "5S 9H", "6S", "7S JH", "9D", "4C 5C"]
    laid = [(1 + number % 5, cards) for number, cards in enumerate(melds)]
    game = rummy.from_position(
        "romme", hands, stock="KC 3D 5S 6S", discard="AC", melds=laid, scores=[188, 7, 245, 96, 0, 112]
    )
    game.play("draw stock")
    return game


def contract():
    """Eight players, of whom five are down. The first has bought up to twenty cards."""
    melds = [
        "AS AS AH",
        "2S 3S 4S 5S",
        "KS KH KD KD",
        "6H 7H JK 9H TH",
        "4D 4C 4C",
        "8C 9C TC JC",
        "QS QH JK",
    ]
    melds += ["5D 6D 7D 8D", "3H 3D 3C", "9S TS JS QS"]
    hands = ["7S 7H 7C 2H 3H 4H 5H AD 2D 9D JD QD KC 2C 5C 6C 8S 6S JH JK", "8H", "9H 2S", "TD", "AC", "KH"]
    hands += ["3S 4S 5S 6S 8H TH JH QH AD 2D", "3D 4D 5D 6D 9D TD JD QC 6C 7C"]
    return rummy.from_position(
        "contract",
        hands,
        discard="KS",
        melds=[(1 + number // 2, cards) for number, cards in enumerate(melds)],
        scores=[120, 475, 45, 310, 0, 125, 260, 35],
        contracts="sr,ss",
        seed=1,
    )


CROWDS = {
    "classic": classic,
    "500": five_hundred,
    "gin": gin,
    "conquian": conquian,
    "indian": indian,
    "romme": romme,
    "contract": contract,
}
