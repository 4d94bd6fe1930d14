"""Names cards in words, for screen readers."""

from rummy.messages import N_
from web.i18n.words import _

# One message a rank, because in some languages the word for "of" depends on the rank's gender.
RANKS = {
    "A": N_("ace of {suit}"),
    "2": N_("two of {suit}"),
    "3": N_("three of {suit}"),
    "4": N_("four of {suit}"),
    "5": N_("five of {suit}"),
    "6": N_("six of {suit}"),
    "7": N_("seven of {suit}"),
    "8": N_("eight of {suit}"),
    "9": N_("nine of {suit}"),
    "T": N_("ten of {suit}"),
    "J": N_("jack of {suit}"),
    "Q": N_("queen of {suit}"),
    "K": N_("king of {suit}"),
}
SUITS = {"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")}
SUIT_LETTERS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}


def card_name(card: object) -> str:
    """A card or its notation in words: `7H` is "seven of hearts", and `JK=9H` names what it stands for."""
    face, _equals, meaning = str(card).partition("=")
    if face != "JK":
        return _(RANKS[face[0]]).format(suit=_(SUITS[face[1]]))
    if len(meaning) == 2:
        return _("joker as {card}").format(card=card_name(meaning))
    return _("joker")


def spoken(text: str) -> str:
    """A sentence with its cards spelled out, since a screen reader says "7 black heart suit" for 7♥."""
    said, card_end = "", 0
    for character in text:
        rank = "10" if said.endswith("10") else said[-1:]
        letter = "T" if rank == "10" else rank
        if character in SUIT_LETTERS and letter in RANKS:
            before = said.removesuffix(rank)
            if card_end and before[card_end:] == " ":  # a pause between two cards of a list
                before = before[:card_end] + ", "
            said = before + card_name(letter + SUIT_LETTERS[character])
            card_end = len(said)
        else:
            said += character
    return said
