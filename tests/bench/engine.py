"""The solver and random Gin play beside OpenSpiel and RLCard, and the worst cases in Pyodide.

All three engines are called from Python, on the same hands, in turns, and timed by CPU time.
"""

import json
import platform
import random
import time
from functools import partial
from importlib.metadata import version
from statistics import median, quantiles

import pyspiel
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.gin_rummy.utils import melding
from rlcard.games.gin_rummy.utils import utils as rlcard_utils

from rummy import min_deadwood
from rummy.cards import PACK, parse_card
from rummy.solver import mask_of
from tests.bench.play import play_hand, rate
from tools import pyodide

ROUNDS, DEADWOOD_ROUNDS = 9, 41
HANDS = 10_000
SLOW_HANDS = 1000
"""RLCard gets only the first of each round's hands."""
DEADWOOD_TARGET, PLAY_TARGET, WORST_CASE_MS = 1.2, 1.5, 50

SPIEL_GAME = pyspiel.load_game("gin_rummy")
SPIEL_UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
SPIEL_CARDS = {parse_card(SPIEL_UTILS.card_string(number)): number for number in range(52)}
RLCARD_CARDS = {card: rlcard_utils.card_from_text(str(card)) for card in PACK}


def random_hand(rng):
    return rng.sample(PACK, 10)


def meld_rich_hand(rng):
    """Ten cards from five neighbouring ranks, so that sets and runs compete."""
    low = rng.randint(1, 9)
    return rng.sample([card for card in PACK if low <= card.rank < low + 5], 10)


def unseen_hands(deal, rng, seen):
    hands = []
    while len(hands) < HANDS:
        hand = deal(rng)
        if mask_of(hand) not in seen:
            seen.add(mask_of(hand))
            hands.append(hand)
    return hands


def rlcard_deadwood(hand):
    best = melding.get_best_meld_clusters(hand)
    return rlcard_utils.get_deadwood_count(hand, best[0] if best else [])


def solve_all(solve, hands):
    start = time.process_time()
    answers = [solve(hand) for hand in hands]
    return len(hands) / (time.process_time() - start), answers


def deadwood_round(deal, rng, seen):
    """Each engine gets the hands as fresh lists of its own cards, made before the clock starts."""
    hands = unseen_hands(deal, rng, seen)
    ours, answers = solve_all(min_deadwood, [list(hand) for hand in hands])
    spiel, spiel_answers = solve_all(
        SPIEL_UTILS.min_deadwood, [[SPIEL_CARDS[c] for c in hand] for hand in hands]
    )
    rlcard, rlcard_answers = solve_all(
        rlcard_deadwood, [[RLCARD_CARDS[c] for c in hand] for hand in hands[:SLOW_HANDS]]
    )
    if answers != spiel_answers or answers[:SLOW_HANDS] != rlcard_answers:
        raise SystemExit("The engines disagree on some hand's least deadwood.")
    return ours, spiel, rlcard


def spiel_hand(rng):
    """Only the players' moves count, as in our engine. Dealing a card is a chance action, and is not one."""
    state, moves = SPIEL_GAME.new_initial_state(), 0
    while (player := state.current_player()) != pyspiel.PlayerId.TERMINAL:
        state.apply_action(rng.choice(state.legal_actions()))
        moves += player >= 0
    return moves


def rlcard_hand(rng):
    game, moves = GinRummyGame(), 0
    game.np_random.seed(rng.getrandbits(32))
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.judge.get_legal_actions()))
        moves += 1
    return moves


def play_round(rng):
    return [rate(partial(hand, rng)) for hand in (partial(play_hand, "gin"), spiel_hand, rlcard_hand)]


def report(name, one_round, count, target):
    rounds = [one_round() for _ in range(count)]
    rates = "".join(f"{median(column):>11,.0f}" for column in zip(*rounds, strict=True))
    low, ratio, high = quantiles([ours / spiel for ours, spiel, _ in rounds], n=10, method="inclusive")[::4]
    verdict = "meets" if ratio >= target else "MISSES"
    print(f"  {name:<34}{rates}{ratio:>9.2f}x ({low:.2f} to {high:.2f})  {verdict} {target}x", flush=True)


def main():
    peers = f"OpenSpiel {version('open-spiel')}, RLCard {version('rlcard')}"
    print(f"Python {platform.python_version()}, {peers}; median round (10th to 90th percentile)")
    print(f"  {'Each second':<34}{'Rummy':>11}{'OpenSpiel':>11}{'RLCard':>11}  against OpenSpiel")
    rng, seen = random.Random(1), set()
    for name, deal in (("random", random_hand), ("meld-rich", meld_rich_hand)):
        one_round = partial(deadwood_round, deal, rng, seen)
        report(f"min_deadwood, {name} hands", one_round, DEADWOOD_ROUNDS, DEADWOOD_TARGET)
    report("moves of random Gin play", partial(play_round, rng), ROUNDS, PLAY_TARGET)
    print("Pyodide, the slowest position of each kind, with empty tables")
    worst = json.loads(pyodide.run("from tests.bench.worst_cases import main; main()"))
    for name, spent in worst.items():
        verdict = "meets" if spent < WORST_CASE_MS else "MISSES"
        print(f"  {name:<54}{spent:>7.1f} ms  {verdict} {WORST_CASE_MS} ms")


if __name__ == "__main__":
    main()
