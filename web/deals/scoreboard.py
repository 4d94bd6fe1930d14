"""The figures over the result of a daily deal or a challenge: the player's score, and the one to beat."""

from collections.abc import Mapping

from web.platform import dom


def figures(named: Mapping[str, str]) -> list[dom.Element]:
    return [dom.clone("scoreboard-figure", name=name, value=value) for name, value in named.items()]


def show(named: Mapping[str, str], *buttons: dom.Element) -> dom.Element:
    board = dom.clone("scoreboard")
    dom.find("dl", board).append(*figures(named))
    dom.find(".one-row", board).append(*buttons)
    dom.find("#result-occasion").replaceChildren(board)
    return board


def say(board: dom.Element, words: str) -> None:
    dom.find("p", board).textContent = words
