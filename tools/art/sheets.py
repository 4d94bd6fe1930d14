"""Gathers the drawings into the style sheets that give each card, face and icon its picture."""

from collections.abc import Iterator

from tools.art import deck
from tools.art.backs import BACKS, back
from tools.art.icons import ICONS, icon
from tools.art.svg import DRAWINGS, css_url, drawing, rule

HEADER = "/* Written by `python -m tools.art`: change the drawings there. */\n"


def sheets() -> dict[str, str]:
    """The text of each generated style sheet, by file name."""
    numbers = "".join(rank for rank in deck.RANKS if rank not in deck.COURTS)
    rules = {
        "faces.css": [*_faces(numbers), _card('.card[data-card="JK"]', deck.joker())],
        "courts.css": list(_faces(deck.COURTS)),
        "backs.css": list(_backs()),
        "avatars.css": list(_avatars()),
        "icons.css": [rule(f'[data-icon="{name}"]', "--icon", css_url(icon(name), 24, 24)) for name in ICONS],
    }
    return {name: "\n".join([HEADER, *content]) for name, content in rules.items()}


def _card(selector: str, shapes: str) -> str:
    return rule(selector, "background-image", css_url(shapes, 100, 140))


def _faces(ranks: str) -> Iterator[str]:
    # A card's four-colour twin comes right after it, where gzip makes it nearly free.
    for rank in ranks:
        for suit, ink in deck.TWO_COLOURS.items():
            selector = f'.card[data-card="{rank}{suit}"]'
            yield _card(selector, deck.face(rank, suit, ink))
            if deck.FOUR_COLOURS[suit] != ink:
                yield _card(f'[data-deck="four"] {selector}', deck.face(rank, suit, deck.FOUR_COLOURS[suit]))


def _backs() -> Iterator[str]:
    # From weak to strong: the default, the page's choice, and one card's own (a preview).
    for position, name in enumerate(BACKS):
        selectors = [
            f':where([data-back="{name}"]) .card:not([data-card])',
            f':root .card[data-back="{name}"]',
        ]
        if position == 0:
            selectors.insert(0, ".card:where(:not([data-card]))")
        yield _card(",\n".join(selectors), back(name))


def _avatars() -> Iterator[str]:
    for path in sorted((DRAWINGS / "avatars").glob("*.svg")):
        picture = css_url(drawing(f"avatars/{path.name}"), 64, 64)
        yield rule(f'[data-avatar="{path.stem}"]', "background-image", picture)
