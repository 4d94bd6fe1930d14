"""Confirms each sentence of a ranking's reasons against the position, with none of the bots' own code."""

from collections import Counter

import rummy
from rummy.bots import finish, rank
from rummy.cards import JOKER, PACK
from rummy.messages import Message
from tests.hints.claims import CLAIMS, CLOSE, ESTIMATE, Case
from tests.hints.sight import Sight

BY_NAME = {card.pretty: card for card in (*PACK, JOKER)}
ONE_CARD = ("card", "other", "gap")
SHOWN = 3


class UntrueError(AssertionError):
    pass


def sentences_of(reason):
    return Message(reason.text, reason.values), *getattr(reason, "more", ())


def _read(name, value):
    if isinstance(value, int):
        return value
    cards = [BY_NAME[word] for word in value.replace(",", "").split()]
    assert cards
    if name in ONE_CARD:
        (cards,) = cards
    return cards


def check_sentence(case, sentence):
    if sentence.text not in CLAIMS:
        raise UntrueError(f"Unknown: {sentence.text}")
    try:
        return CLAIMS[sentence.text](case, **{name: _read(name, value) for name, value in sentence.values})
    except (AssertionError, AttributeError, IndexError, StopIteration, ValueError) as error:
        raise UntrueError(f"Not confirmed: {sentence.render()}") from error


def case_of(sight, choices, place):
    best, move = choices[0], choices[place].move
    worse = choices[place or 1] if len(choices) > 1 else None
    return Case(sight, move, best.move, worse and worse.move, best.value - worse.value if worse else 0.0)


def check_choice(sight, choices, place):
    """What sets the move apart: a `fact`, a `close` call, an `estimate`, or its being `forced`."""
    case, reason = case_of(sight, choices, place), choices[place].reason
    verdicts = [check_sentence(case, sentence) for sentence in sentences_of(reason)]
    said = reason.render()
    if case.move.verb == "discard" and case.move.card.pretty not in said:
        raise UntrueError(f"The discard is not named: {said}")
    if (
        sight.view.variant == "indian"
        and sight.own_bots
        and sight.runs(sight.hand) < 2
        and "pure run" not in said
    ):
        raise UntrueError(f"No word of the pure run: {said}")
    if case.worse is None:
        return "forced"
    if True in verdicts:
        return "fact"
    if ESTIMATE not in verdicts:
        raise UntrueError(f"Nothing sets {case.best} above {case.worse}: {said}")
    return "close" if case.gap < CLOSE else "estimate"


def positions(variant, players, seed, **options):
    """A seeded hand before each of its moves. The levels take turns at the seats, from seed to seed."""
    game = rummy.new_game(variant, players, f"hints-{seed}", **options)
    bots = [
        rummy.make_bot(rummy.LEVELS[(seed + seat * (1 + seed // 3)) % 3], seed) for seat in range(players)
    ]
    while game.hand_result is None:
        yield game
        game.play(bots[game.turn].choose(game.view(game.turn)))


def seats_for(variant, seed):
    """Every fourth hand has a table of four, where the game allows."""
    return 2 if seed % 4 else min(4, rummy.rules_type(variant).player_counts[-1])


def check_hand(variant, players, seed, ranking=rank, shown=SHOWN, **options):
    """The tally of a hand's hints, and what is wrong with them."""
    tally, faults = Counter(), []
    for game in positions(variant, players, seed, **options):
        sight = Sight(game, own_bots=ranking is rank)
        choices = finish(ranking(sight.view))
        for place, choice in enumerate(choices[:shown]):
            tally.update(["reasons", *(sentence.text for sentence in sentences_of(choice.reason))])
            tally["claims"] += len(sentences_of(choice.reason))
            try:
                verdict = check_choice(sight, choices, place)
            except UntrueError as error:
                verdict = "fault"
                where = f"{variant} {players} {options} seed {seed}, move {len(game.hands[0].moves)}"
                faults.append(f"{error} [{choice.move}; {where}] {sorted(sight.hand)} {sight.table}")
            tally.update(["hints", verdict] if place == 0 else [])
    return tally, faults
