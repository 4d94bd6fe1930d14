"""Each picture in the rules pages is played on the engine, and the reference lists the engine's options.

A figure's `data-claim` names the function here that proves it. The function gets the pictured cards, and the
last number in the caption, where there is one, is the score that the engine must give.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

import rummy
from rummy import IllegalMoveError, from_position
from rummy.rules.registry import FOLDERS
from web.rules.house_rules import choices, presets

ROOT = Path(__file__).parents[2]
WILD = "9"  # "In these pictures, nines are wild."


@dataclass
class Figure:
    variant: str
    claim: str
    rows: list[str]
    caption: str

    def cards(self, row=0):
        return " ".join(re.findall(r"\w\w", self.rows[row]))

    def groups(self, row=0):
        return self.rows[row].replace("*", "").split(" / ")

    def raised(self, row=0):
        return re.findall(r"\*(\w\w)", self.rows[row])

    def unraised(self, row=0):
        return " ".join(card for card in self.cards(row).split() if card not in self.raised(row))

    def spare(self, count):
        """Cards that the picture does not use."""
        cards = ["QD", "2D", "5D", "JC", "AD", "7D", "3C"]
        return [card for card in cards if card not in " ".join(self.rows)][:count]

    @property
    def numbers(self):
        return [int(number) for number in re.findall(r"\d+", self.caption)]


def page(name):
    path = f"games/{FOLDERS[name]}/rules.html" if name in FOLDERS else f"rules/{name}.html"
    return (ROOT / "web" / path).read_text(encoding="utf-8")


def whole_page(variant):
    own = page(variant)
    return own + "".join(map(page, re.findall(r'data-include="rules-(\w+)"', own)))


def figures():
    for variant in rummy.VARIANTS:
        for figure in re.findall(r"<figure.*?</figure>", whole_page(variant), re.DOTALL):
            claim = re.search(r'data-claim="([\w-]+)"', figure)[1]
            caption = re.search(r"<figcaption data-t>(.*?)</figcaption>", figure, re.DOTALL)[1]
            yield Figure(variant, claim, re.findall(r'data-cards="([^"]+)"', figure), caption)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def readings(figure):
    rules = rummy.make_rules(figure.variant, 2, {})
    cards = rummy.parse_cards(figure.cards())
    assert set(cards) <= set(rules.pack)
    return rules.meld_rules(int(WILD)).readings(cards)


def meld(figure):
    assert readings(figure)


def no_meld(figure):
    assert not readings(figure)


def layoff(figure):
    mine, theirs, drawn = figure.spare(3)
    (card,) = figure.raised()
    game = from_position("classic", [f"{card} {mine}", theirs], stock=drawn, melds=[(1, figure.unraised())])
    play(game, "draw stock", f"layoff {card}")
    assert " ".join(map(str, game.view(0).melds[0].cards)) == figure.cards()


def optional_swap(figure):
    (card,), mine = figure.raised(), "KS KD KC 2C"
    melds, rules = [(1, figure.unraised())], {"jokers": 2, "joker_swap": "yes"}
    game = from_position(figure.variant, [f"{card} {mine}", "5D"], stock="3D 4D", melds=melds, **rules)
    play(game, "draw stock", f"swap {card}")
    with pytest.raises(IllegalMoveError):
        game.play("discard 2C")
    play(game, "meld KS KD JK", "discard 2C")


def optional_opening(figure):
    def opened(least):
        game = from_position(figure.variant, [f"{figure.cards()} 9D", "5D"], stock="2D 4D", opening=least)
        return play(game, "draw stock", "meld " + " / ".join(figure.groups()))

    assert opened(figure.numbers[-1]).view(0).has_opened(0)
    with pytest.raises(IllegalMoveError):
        opened(figure.numbers[-1] + 1)


def wild_two(figure):
    cards = rummy.parse_cards(figure.cards())
    assert rummy.make_rules(figure.variant, 2, {"wild_twos": "yes"}).meld_rules().readings(cards)
    no_meld(figure)


def call(figure):
    (card,), melds = figure.raised(), [(0, figure.unraised())]
    game = from_position("500", [f"{card} 2C", "5D 9S"], stock="3D 4D", melds=melds, call_rummy="yes")
    play(game, "draw stock", f"discard {card}", "rummy")
    assert game.rules.laid_value(game.view(1).melds, 1) == 10


def winner_scores(figure):
    game = from_position("classic", ["5H", figure.cards()], stock="6H 9S", melds=[(0, "2H 3H 4H")])
    play(game, "draw stock", "layoff 5H", "discard 6H")
    assert game.hand_result.points == (figure.numbers[-1], 0)


def opening_of(figure, needed):
    mine, theirs, drawn = figure.spare(3)
    game = from_position("romme", [f"{figure.cards()} {mine}", theirs], stock=drawn, opening=needed)
    return play(game, "draw stock", "meld " + " / ".join(figure.groups()))


def worth_to_open(figure):
    worth = figure.numbers[-1]
    assert opening_of(figure, worth).view(0).has_opened(0)
    with pytest.raises(IllegalMoveError, match="at least"):
        opening_of(figure, worth + 1)
    return worth


def opening(figure):
    assert worth_to_open(figure) >= rummy.make_rules("romme", 2, {}).opening


def no_opening(figure):
    assert worth_to_open(figure) < rummy.make_rules("romme", 2, {}).opening


def joker_swapped(figure):
    theirs, drawn = figure.spare(2)
    game = from_position("romme", [figure.cards(1), theirs], stock=drawn, melds=[(0, figure.cards(0))])
    play(game, "draw stock", f"swap {figure.raised(1)[0]}")
    with pytest.raises(IllegalMoveError):
        game.play(f"discard {drawn}")
    play(game, f"meld {figure.unraised(1)} JK", f"discard {drawn}")


def pays_for_hand(figure):
    game = from_position("romme", ["5H", figure.cards()], stock="9S", melds=[(0, "2H 3H 4H")])
    play(game, "draw stock", "layoff 5H", "discard 9S")
    assert game.hand_result.points == (0, figure.numbers[-1])


def deep_draw(figure):
    mine, theirs = figure.spare(2)
    deepest = figure.raised()[0]
    game = from_position("500", [f"{figure.cards(1)} {mine}", theirs], discard=figure.cards(0))
    game.play(f"draw discard {deepest}")
    assert " ".join(map(str, game.view(0).discard)) == figure.unraised(0)
    with pytest.raises(IllegalMoveError):
        game.play(f"discard {mine}")
    play(game, f"meld {deepest} {figure.cards(1)}", f"discard {mine}")


def laid_less_held(figure):
    melds = [(0, group) for group in figure.groups(0)]
    game = from_position(
        "500", [figure.cards(1), "7C"], stock="5C 6D", melds=[*melds, (1, "8C 9C TC")], turn=1
    )
    play(game, "draw stock", "layoff 7C", "discard 5C")
    assert game.hand_result.points[0] == figure.numbers[-1]


def knock(figure):
    game = from_position("gin", [figure.cards(0), figure.cards(1)], stock="QD QC QS QH", discard="KS")
    play(game, "draw stock", "knock QD")
    assert (
        rummy.min_deadwood(figure.cards(0))
        == rummy.min_deadwood(" ".join(figure.raised(0)))
        == figure.numbers[0]
    )
    assert rummy.min_deadwood(" ".join(figure.raised(1))) == figure.numbers[1]
    assert game.hand_result.points == (figure.numbers[-1], 0)


def rearrange(figure):
    (offered,) = figure.raised(1)
    held = set(figure.unraised(1).split()) - set(figure.cards(0).split())
    mine, theirs = figure.spare(2)
    game = from_position(
        "conquian", [" ".join([*held, mine]), theirs], discard=offered, melds=[(0, figure.cards(0))]
    )
    game.play("take " + " / ".join(figure.groups(1)))
    laid = {frozenset(map(str, laid.cards)) for laid in game.view(0).melds}
    assert laid == {frozenset(group.split()) for group in figure.groups(1)}


def force(figure):
    game = from_position(
        "conquian", figure.spare(2), discard=figure.raised()[0], melds=[(1, figure.unraised())]
    )
    game.play("force")
    assert len(game.view(1).melds[0].cards) == 4
    assert [str(move) for move in game.legal_moves()] == [f"discard {figure.spare(2)[1]}"]


def going_down(figure, contract):
    game = from_position("contract", [figure.cards(), "QD"], stock="AD JC", contracts=contract)
    return play(game, "draw stock", "meld " + " / ".join(figure.groups()))


def goes_down(figure):
    assert going_down(figure, rummy.make_rules("contract", 2, {}).contract_in(2)).view(0).has_opened(0)


def runs_join(figure):
    with pytest.raises(IllegalMoveError, match="end to end"):
        going_down(figure, "rr")


def buy(figure):
    game = from_position("contract", ["QD", figure.cards(1), "2D"], stock="AD JC", discard=figure.cards(0))
    assert game.rules.is_of_use(play(game, "draw stock").view(1))
    assert play(game, "buy").view(1).hand == rummy.parse_cards(f"{figure.cards(1)} {figure.cards(0)} AD")


def swap_in_run(figure):
    game = from_position("contract", [figure.cards(1), "2C"], stock="5C 6C", melds=[(0, figure.cards(0))])
    play(game, "draw stock", f"swap {figure.raised(1)[0]}", "layoff JK=QD", f"layoff {figure.unraised(1)}")
    assert game.view(0).hand_sizes[0] == 1


def loser_holds(figure):
    game = from_position("contract", ["7S 7H 7D", figure.cards()], stock="5C 6C", contracts="s")
    assert play(game, "draw stock", "meld 7S 7H 7D", "discard 5C").scores == (0, figure.numbers[-1])


def show(groups, other="QD"):
    """The game after seat 0 has declared these groups."""
    hand = " ".join(groups)
    game = from_position("indian", [hand, other], stock="TD 7C", discard="8C", wild=WILD)
    return play(game, "draw stock", "declare TD: " + " / ".join(groups))


NO_PURE_RUN = ["TS JS 9H KS", "AH AS AD", "3H 3S 3D"]


def pure_run(figure):
    assert show([figure.cards(), *NO_PURE_RUN]).hand_result.winner == 0


def impure_run(figure):
    assert show([figure.cards(), *NO_PURE_RUN]).hand_result.points[0] == 80
    assert show([figure.cards(), "TS JS QS KS", *NO_PURE_RUN[1:]]).hand_result.winner == 0


def declare(figure):
    assert show(figure.groups()).hand_result.winner == 0


def loser_pays(figure):
    game = show(["4S 5S 6S", *NO_PURE_RUN], other=figure.cards())
    assert game.hand_result.points == (0, figure.numbers[-1])


CLAIMS = [meld, no_meld, layoff, winner_scores, deep_draw, laid_less_held, knock, rearrange, force]
CLAIMS += [optional_swap, optional_opening, wild_two, call]
CLAIMS += [opening, no_opening, joker_swapped, pays_for_hand]
CLAIMS += [pure_run, impure_run, declare, loser_pays]
CLAIMS += [goes_down, runs_join, buy, swap_in_run, loser_holds]


@pytest.mark.parametrize("figure", list(figures()), ids=lambda figure: f"{figure.variant}-{figure.claim}")
def test_the_engine_agrees_with_the_picture(figure):
    proofs = {proof.__name__.replace("_", "-"): proof for proof in CLAIMS}
    proofs[figure.claim](figure)


@pytest.mark.parametrize("variant", rummy.VARIANTS)
def test_the_reference_gives_every_option_its_default_and_its_values(variant):
    reference = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    title = re.search(rf"\| \[(.+?)\]\(#.+?\) \| `{variant}` \|", reference)[1]
    section, shared = (
        reference.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        for heading in (title, "Rules that several games share")
    )
    heads, *rows = (line.split("|") for line in shared.splitlines() if line.startswith("| "))
    shared_rows = {row[1].strip(" `"): dict(zip(map(str.strip, heads), row, strict=True)) for row in rows}
    for option in rummy.rules_type(variant).known_options:
        if option.name == "max_hands":  # described once, for all games
            continue
        if option.name in shared_rows:
            default = shared_rows[option.name][title].strip()
            rest = re.search(rf"\(`{option.name}`(.*?)\)", shared)[1]
        else:
            default, rest = re.search(rf"\n\| `{option.name}`(?:, `\w+`)* \| (.+?) \|(.+)", section).groups()
        assert option.default is None or default.strip("`") == str(option.default)
        assert [value for value in option.choices if str(value) not in default + rest] == [], option.name


def test_house_rules_mark_the_usual_and_this_tables_choice():
    knock, spades = (o for o in rummy.rules_type("gin").known_options if o.name in ("knock", "spades_double"))
    oklahoma = knock.choices["upcard"]
    assert choices("gin", knock, {}) == [("10", "Usual"), (oklahoma, "")]
    assert choices("gin", knock, {"knock": 0}) == [("10", "Usual"), ("0", "At this table"), (oklahoma, "")]
    assert choices("gin", spades, {"spades_double": "yes"}) == [("Yes", "At this table"), ("No", "Usual")]


def test_a_preset_is_listed_with_its_house_rules_in_words():
    assert presets("gin")["Straight Gin"] == "Knock limit: 0"
    assert presets("conquian") == {}
