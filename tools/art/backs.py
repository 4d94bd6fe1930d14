"""Draws the card backs. Each has a pattern of its own as well as a colour."""

from tools.art.svg import drawing

# A colour, and the lines of a tile 10 units square.
BACKS = {
    "red": ("#a51f32", "M0 5 5 0l5 5-5 5zM4 5l1-1 1 1-1 1z"),
    "blue": ("#1f4488", "M0 5a5 5 0 0 1 10 0M-5 10a5 5 0 0 1 10 0 5 5 0 0 1 10 0"),
    "green": ("#14606b", "M0 5a5 5 0 1 0 10 0A5 5 0 1 0 0 5M0 5q5 0 5-5 0 5 5 5-5 0-5 5 0-5-5-5"),
    "plum": ("#5c2a72", "M0 3l5-3 5 3M0 8l5-3 5 3M5 0v10"),
}


def back(name: str) -> str:
    """The shapes of one back."""
    colour, tile = BACKS[name]
    return (
        '<pattern id="t" width="10" height="10" patternUnits="userSpaceOnUse">'
        f'<path d="{tile}" fill="none" stroke="#fff" stroke-opacity=".38" stroke-width=".7"/></pattern>'
        f'<path d="M0 0h100v140H0z" fill="{colour}"/><path d="M9 9h82v122H9z" fill="url(#t)"/>'
        f'<g color="{colour}">{drawing("drawings/back.svg")}</g>'
    )
