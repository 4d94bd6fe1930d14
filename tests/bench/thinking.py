"""Thinking on the positions of lazy and hoarding players: the slowest decision and step in Pyodide.

    python build.py bench thinking [GAME ...] [--runs 2]

Fresh runs take the same steps, and each step counts its quickest time, which leaves out other programs.
"""

import argparse
import gc
import json
import random
import time
from functools import cache
from importlib import import_module

import rummy
from rummy.bots import finish, rank, strategy_module
from rummy.coach.advice import instruction
from rummy.coach.review import decisions, judge, replay
from tests.bots.hoarding import (
    buyer,
    collector,
    dawdler,
    hoarder,
    lazy,
    long_pile,
    melder,
    play_hand,
    puzzle,
    swapper,
    wild_hand,
)
from web.table.model import state as actions
from web.table.model.default_controls import DefaultControls
from web.table.model.rehearsal import rehearse

DECISION_MS, STEP_MS = 500, 50
TASKS = (*rummy.LEVELS, "hint", "review", "table")
LOOKS = 10
"""About so many of a hand's moves, evenly spread, are thought about, and each largest position yet."""
LOOK_SECONDS = 3
"""A player looks at the deal, and meanwhile the interpreter's WebAssembly is optimised."""

ODD_CLASSIC = {"hand_size": 13, "jokers": 2, "ace": "wrap"}
WILD_CLASSIC = {"packs": 2, "jokers": 6, "joker_swap": "yes"}
WILD_500 = {"joker_swap": "yes", "ace": "wrap", "call_rummy": "yes"}
DEALS = {
    "classic": [
        (2, {}, [collector, dawdler]),
        (2, {**ODD_CLASSIC, "second_stock_out": "continue"}, [collector, dawdler]),
        (4, {**ODD_CLASSIC, "going_out": "discard", "layoff": "after_meld"}, [collector, melder]),
        (6, {"hand_size": 8, "jokers": 2, "melds_per_turn": "one"}, [collector, melder, melder]),
        (4, {**WILD_CLASSIC, "hand_size": 13, "wild_twos": "yes", "opening": 51}, [collector, swapper]),
    ],
    "500": [
        (2, {}, [lazy]),
        (2, {}, [hoarder(22), lazy]),
        (2, {"jokers": 0, "going_out": "float"}, [hoarder(8), melder]),
        (3, {"going_out": "discard", "top_discard": "must_meld"}, [hoarder(28), melder, dawdler]),
        (4, {"partners": "yes"}, [hoarder(12), melder, hoarder(5), lazy]),
        (5, {}, [lazy]),
        (5, {}, [hoarder(65), lazy, lazy, lazy, lazy]),
        (5, {"going_out": "discard"}, [hoarder(20), *[melder] * 4]),
        (8, {"values": "simple"}, [hoarder(40), *[melder] * 7]),
        (2, {**WILD_500, "opening": 30}, [hoarder(22), swapper]),
        (5, {**WILD_500, "hand_size": 13}, [hoarder(25), *[swapper] * 4]),
        (5, {"opening": 100}, [hoarder(50), *[lazy] * 4]),
    ],
    "gin": [(2, {}, [collector]), (2, {"knock": 0}, [collector, dawdler])],
    "conquian": [(2, {}, [lazy]), (2, {"hand_size": 8}, [lazy])],
    "indian": [(2, {}, [collector]), (2, {}, [collector, dawdler]), (6, {}, [collector, lazy])],
    "romme": [
        (2, {}, [collector, dawdler]),
        (2, {"opening": 100, "top_discard": "after_opening"}, [collector, hoarder(1)]),
        (6, {}, [collector, swapper, swapper]),
    ],
    "contract": [
        (3, {}, [buyer, swapper, dawdler]),
        (3, {"contracts": "rrr", "buys": 9, "wild_twos": "yes"}, [buyer, lazy, lazy]),
        (8, {"contracts": "ssr", "layoff": "same_turn"}, [buyer, *[swapper] * 7]),
    ],
}
"""By game: the number of players, the house rules, and the players."""
WILD_HANDS = {
    "classic": [
        (2, {**WILD_CLASSIC, "opening": 40}),
        (2, {**WILD_CLASSIC, "opening": 100, "wild_twos": "yes"}),
    ],
    "500": [(5, {**WILD_500, "opening": 50})],
    "romme": [(2, {}), (2, {"opening": 100, "top_discard": "after_opening"})],
    "contract": [(5, {"contracts": "rrr"}), (5, {"contracts": "ssr", "wild_twos": "yes"})],
}
"""The tables at which a seat holds 30 cards with every joker: six, or in Rummy 500 four."""
WILD_KINDS = [(False, False, 0), (False, True, 0), (True, False, 0), (True, True, 0), (True, False, 3)]
"""Whether it has opened, whether its cards are tangled, and how many of the jokers lie on the table."""
LARGE_PUZZLE = 20
MATCH_HANDS = 30
"""In a game whose matches have no set length."""


def hands(variant, luck):
    """Each game to be played to the end of its hand, with its name and its players."""
    if variant == "500":
        yield "the long pile", long_pile(), [hoarder(1), lazy]
        for size in (18, 22):  # The largest hands for which every way is tried.
            yield "a tangled hoard", puzzle(variant, size, luck, tangled=True), [hoarder(1), lazy]
    for number, (count, options, players) in enumerate(DEALS[variant]):
        yield f"deal {number}", rummy.new_game(variant, count, f"bench-{number}", **options), players
    options = ODD_CLASSIC if variant == "classic" else {}
    size = rummy.make_rules(variant, 2, options).hand_size
    for _ in range(2):
        yield "a tangled hand", puzzle(variant, size, luck, tangled=True, **options), [hoarder(1), lazy]
        yield "a large puzzle", puzzle(variant, LARGE_PUZZLE, luck, **options), [hoarder(1), lazy]
    for number, (count, options) in enumerate(WILD_HANDS.get(variant, ())):
        for opened, tangled, on_table in WILD_KINDS:
            kind = {"opened": opened, "tangled": tangled, "on_table": on_table}
            name = (
                f"wild hand {number}{', opened' * opened}{', tangled' * tangled}{', swaps' * bool(on_table)}"
            )
            yield name, wild_hand(variant, luck, players=count, **kind, **options), [swapper, *[lazy] * 4]


@cache
def processor_clock():
    """Pyodide's own `process_time` is the wall clock, so Node is asked."""
    return import_module("js").Function.new(
        "const {user, system} = process.cpuUsage(); return (user + system) / 1e6"
    )


def timed(steps):
    """The milliseconds of each step, and the result.

    The wall clock also counts other programs, and processor time Node's other threads. The lesser is truer.
    """
    times, used = [], processor_clock()
    while True:
        start = used(), time.perf_counter()
        try:
            next(steps)
        except StopIteration as stop:
            return times, stop.value
        finally:
            times.append(1000 * min(time.perf_counter() - start[1], used() - start[0]))


def hint(view):
    best = (yield from rank(view))[0]
    return instruction(best.move, view).render(), best.reason.render()


def table(game, controls, move):
    """One step: all that a move costs the page but the drawing, with the hand sorted in melds."""
    yield
    game.play(move)
    state = actions.sit_down(game.rules, game.view(game.turn), "melds")
    controls.buttons(state), controls.targets(state), controls.prompt(state), controls.gauge(state)
    if hasattr(controls, "choose_depth"):
        controls.choose_depth(state)


def worth_a_look(moments):
    indexes = [index for seat in range(moments[0].view.players) for index in decisions(moments, seat)]
    most = {}
    for index in sorted(indexes):
        view = moments[index].view
        size = len(view.hand) + len(view.legal_moves)
        if size > 1.15 * most.get(view.phase, 0) or index % (len(moments) // LOOKS + 1) == 0:
            most[view.phase] = max(size, most.get(view.phase, 0))
            yield index


def measure(variant):
    """For each piece of work: its task, its position in words, and the times of its steps."""
    luck, module = random.Random(variant), strategy_module(variant)
    import_module(module)  # The page has it as bytecode. Here it is compiled, which must not be timed.
    entry = f"web.games.{module.split('.')[2]}.controls"
    controls = DefaultControls() if variant == "classic" else import_module(entry).CONTROLS()
    gc.freeze()  # These two the page does as it starts.
    finish(rehearse(rummy.make_rules(variant, 2, {}), controls))
    time.sleep(LOOK_SECONDS)
    for name, game, players in hands(variant, luck):
        again = game.rewound(1, len(game.hands[0].moves))
        for view, move in play_hand(game, players, luck):
            yield "table", f"{name}, {len(view.hand)} cards", timed(table(again, controls, move))[0]
        times, moments = timed(replay(game, 1))
        yield "review", f"{name}, the replay", [max(times)]
        for count, index in enumerate(worth_a_look(moments)):
            view = moments[index].view
            words = f"{name}, {len(view.hand)} cards, {len(view.legal_moves)} moves"
            work = {level: rummy.make_bot(level, 1).think(view) for level in rummy.LEVELS}
            # These three do the same search, so they take turns.
            experts = [
                ("expert", work.pop("expert")),
                ("hint", hint(view)),
                ("review", judge(moments, index)),
            ]
            for task, steps in (experts[count % 3], *work.items()):
                yield task, words, timed(steps)[0]
    if variant != "indian":
        game = rummy.new_game(variant, 2, "bench", **({} if variant == "contract" else {"target": 10**6}))
        count = game.rules.max_hands or MATCH_HANDS
        for number in range(count):
            if number:
                game.deal()
            for _ in play_hand(game, [lazy], luck):
                pass
        yield "review", "the last hand of a long match", [max(timed(replay(game, count))[0])]


def report(variant, runs):
    rows = [
        (same[0][0], same[0][1], list(map(min, zip(*(row[2] for row in same), strict=True))))
        for same in zip(*runs, strict=True)
    ]
    for task in TASKS:
        own = [(words, times) for name, words, times in rows if name == task]
        decision, where = max((sum(times), words) for words, times in own)
        step, step_where = max((max(times), words) for words, times in own)
        verdict = "meets" if decision <= DECISION_MS and step <= STEP_MS else "MISSES"
        figures = f"{len(own):6}{decision:10.0f}{step:6.0f}"
        print(f"{variant:9}{task:9}{figures}  {verdict:7}{where}; {step_where}", flush=True)


def main():
    from tools import pyodide  # This module also runs in Pyodide, which has no use for the build.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(rummy.VARIANTS))
    parser.add_argument("--runs", type=int, default=2)
    args = parser.parse_args()
    if unknown := set(args.games) - set(rummy.VARIANTS):
        parser.error(f"there is no game {min(unknown)}; the games are {', '.join(rummy.VARIANTS)}")
    print(f"In ms. Targets: no decision over {DECISION_MS}, and no step over {STEP_MS}.")
    print(f"{'':18}{'cases':>6}{'decision':>10}{'step':>6}{'':9}where")
    for variant in args.games or rummy.VARIANTS:
        source = (
            f"import json, tests.bench.thinking as bench; print(json.dumps(list(bench.measure({variant!r}))))"
        )
        runs = [json.loads(pyodide.run(source)) for _ in range(args.runs)]
        report(variant, runs)


if __name__ == "__main__":
    main()
