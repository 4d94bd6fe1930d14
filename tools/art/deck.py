"""Draws the faces of the cards, 100 wide and 140 high.

The corner index fills the left 30 units, so a third of a card is enough to read it. Its letters are
strokes, not type: they look the same whatever fonts a device has.
"""

from tools.art.svg import drawing

RANKS = "A23456789TJQK"
COURTS = "JQK"
BLACK, RED, BLUE, GREEN, PURPLE = "#171a21", "#c4142c", "#0f4fc0", "#0a6b34", "#6a2a9c"
CREAM = "#fdf6e3"
TWO_COLOURS = {"S": BLACK, "H": RED, "D": RED, "C": BLACK}
FOUR_COLOURS = {"S": BLACK, "H": RED, "D": BLUE, "C": GREEN}

# Centre lines in a box 17 wide and 24 high.
LETTERS = {
    "A": "M0 24 8.5 0 17 24M3 17h11",
    "2": "M1 6C1.5-2 16-2 16 6.5 16 13 3 16 1 24h15.5",
    "3": "M2 0h13.5L7.5 9.5C19 8.5 19 24 8.5 24Q2.5 24 .5 19.5",
    "4": "M13 24V0L-.5 17h18.5",
    "5": "M15 0H3.5L2 11C9 6.5 16.5 9.5 16.5 16.5 16.5 25 4 26.5 .8 20",
    "6": "M12.5 0Q.7 4 .7 16a7.8 8 0 0 0 15.6 0A7.7 7.5 0 0 0 1 15",
    "7": "M.5 0h16Q8 11 6 24",
    "8": "M8.5 11a6.5 5.5 0 0 1 0-11 6.5 5.5 0 0 1 0 11 7.8 6.5 0 0 0 0 13 7.8 6.5 0 0 0 0-13",
    "9": "M4.5 24Q16.3 20 16.3 8A7.8 8 0 0 0 .7 8 7.7 7.5 0 0 0 16 9",
    "T": "M-2.5 2.5 .8 0v24M8 6a5.8 6 0 0 1 11.6 0v12A5.8 6 0 0 1 8 18z",
    "J": "M7 0h8v17c0 9-13.5 9.5-13.5 .5",
    "Q": "M0 9a8.2 9 0 0 1 16.4 0v6A8.2 9 0 0 1 0 15zM9.5 16.5 18 25.5",
    "K": "M1.5 0v24M16 0 1.5 14.5M7.5 9.5 17 24",
    "O": "M.5 8a8 8 0 0 1 16 0v8a8 8 0 0 1-16 0z",
    "E": "M15 0H2v24h13M2 12h10",
    "R": "M2 24V0h7a6.5 6.5 0 0 1 0 13H2m7 0 7 11",
}

# Each suit's sign, about 100 across and centred on the origin.
PIPS = {
    "S": "M0-52C12-30 46-14 46 12 46 36 16 41 5 24Q7 42 18 50H-18Q-7 42-5 24"
    "C-16 41-46 36-46 12-46-14-12-30 0-52",
    "H": "M0 50C-12 28-48 6-48-21-48-52-8-56 0-24 8-56 48-52 48-21 48 6 12 28 0 50",
    "D": "M0-54Q19-24 43 0 19 24 0 54-19 24-43 0-19-24 0-54",
    "C": "M-11-7A23 23 0 1 1 11-7 23 23 0 1 1 5 20Q7 42 18 50H-18Q-7 42-5 20 A23 23 0 1 1-11-7",
}
STAR = "M0-52 15-19 51-15 24 10 31 46 0 28-31 46-24 10-51-15-15-19z"

# The heights of the pips in the two outer columns, and in the middle one.
LAYOUTS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (34, 106)),
    "3": ((), (30, 70, 110)),
    "4": ((30, 110), ()),
    "5": ((30, 110), (70,)),
    "6": ((30, 70, 110), ()),
    "7": ((28, 70, 112), (49,)),
    "8": ((28, 70, 112), (49, 91)),
    "9": ((22, 53, 87, 118), (70,)),
    "T": ((21, 54, 86, 119), (37, 103)),
}

# The robes of the courts lean towards the suit's colour: (the original's red, the original's blue).
ROBES = {
    RED: ("#cf2a3a", "#2b4a86"),
    BLACK: ("#566685", "#232a3d"),
    BLUE: ("#2563cf", "#22304f"),
    GREEN: ("#1c8449", "#22304f"),
}
# The court's frame, notched at two corners to make room for the indices.
FRAME = "M35 8H86q4 0 4 4V74q0 4-4 4H74q-6 0-6 6v45q0 3-3 3H14q-4 0-4-4V66q0-4 4-4H26q6 0 6-6V11q0-3 3-3z"
HALF_TURN = 'transform="rotate(180 50 70)"'


def face(rank: str, suit: str, ink: str) -> str:
    """The shapes of one natural card."""
    if rank in COURTS:
        middle = _court(rank + suit, ink)
    elif rank == "A":
        middle = _ace()
    else:
        middle = _pips(rank, ink)
    index = _letter(rank, "translate(8 8.5)", ink) + _pip(16.5, 49, 0.225)
    return f'<defs><path id="p" d="{PIPS[suit]}" fill="{ink}"/></defs>{middle}{_both_ways("i", index)}'


def joker() -> str:
    """The shapes of the joker. A star heads its index, so that it is never taken for a jack."""
    index = f'<path d="{STAR}" fill="{PURPLE}" transform="translate(16.5 19)scale(.26)"/>'
    for row, letter in enumerate("JOKER"):
        index += _letter(letter, f"translate(10 {37 + row * 13.5})scale(.5 .39)", PURPLE)
    return drawing("drawings/jester.svg") + _both_ways("i", index)


def _letter(letter: str, place: str, ink: str) -> str:
    return (
        f'<path d="{LETTERS[letter]}" transform="{place}" fill="none" stroke="{ink}" '
        'stroke-width="4.8" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _pip(x: float, y: float, size: float) -> str:
    upright = size if y <= 70 else -size
    return f'<use href="#p" transform="translate({x} {y})scale({size} {upright})"/>'


def _both_ways(name: str, shapes: str) -> str:
    return f'<g id="{name}">{shapes}</g><use href="#{name}" {HALF_TURN}/>'


def _pips(rank: str, ink: str) -> str:
    # The panel sets the pips apart from the indices, so that a child who counts them gets the rank.
    panel = (
        f'<rect x="32" y="8" width="36" height="124" rx="3.5" fill="{CREAM}" '
        f'stroke="{ink}" stroke-opacity=".3" stroke-width=".7"/>'
    )
    outer, middle = LAYOUTS[rank]
    size = 0.15 if outer else 0.25
    places = [(x, y) for x in (41.5, 58.5) for y in outer] + [(50, y) for y in middle]
    return panel + "".join(_pip(x, y, size) for x, y in places)


def _ace() -> str:
    rays = "M50 40V24M44 41l-3-9M56 41l3-9"
    flourish = f'<path d="{rays}" stroke="#d9a832" stroke-width="1.3" stroke-linecap="round"/>'
    return _both_ways("f", flourish) + _pip(50, 70, 0.42)


def _court(card: str, ink: str) -> str:
    robe, trim = ROBES[ink]
    figure = drawing(f"courts/{card}.svg")
    for original, ours in {
        'stroke="#44F"': 'stroke="#252b45"',
        '"#44F"': f'"{trim}"',
        '"red"': f'"{robe}"',
        '"#FC4"': '"#efbb48"',
    }.items():
        figure = figure.replace(original, ours)
    half = f'<g transform="translate(10 8)scale(.0615 .062)" stroke-linejoin="round">{figure}</g>'
    return (
        f'<clipPath id="c"><path id="f" d="{FRAME}"/></clipPath><use href="#f" fill="{CREAM}"/>'
        f'<g clip-path="url(#c)">{_both_ways("h", half)}</g>'
        f'<use href="#f" fill="none" stroke="{ink}" stroke-width=".7"/>'
    )
