"""What a program can see of a game, as text. It reads only what the first release offered."""

import hashlib

import rummy
from rummy.bots import finish, rank
from rummy.cards import format_cards
from rummy.coach.advice import instruction

VIEW_FIELDS = [
    "variant",
    "seat",
    "players",
    "is_over",
    "hand_number",
    "scores",
    "sheet",
    "leader",
    "turn",
    "hand",
    "hand_sizes",
    "stock_size",
    "discard",
    "discard_size",
    "renewals",
    "out",
    "barred",
    "duty",
    "knock_limit",
    "wild_rank",
    "cut",
    "drop_cost",
    "offer_is_own",
]


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def _meld(meld):
    return meld.cards, meld.ranks, meld.is_run and meld.suit.letter, meld.laid_by, meld.owner


def _sums(lines):
    return [(line.seat, line.label.render(name="N"), line.points, line.about) for line in lines]


def view_text(view, events_told=0):
    fields = {name: getattr(view, name) for name in VIEW_FIELDS}
    fields["phase"] = view.phase.value
    fields["legal_moves"] = [str(move) for move in view.legal_moves]
    fields["melds"] = [_meld(meld) for meld in view.melds]
    fields["history"] = [
        (event.act.value, event.seat, event.cards, event.meld, event.message.render(name="N"))
        for event in view.history[events_told:]
    ]
    return str(fields)


def result_text(view):
    hand, match = view.hand_result, view.match_result
    held = [([*map(_meld, each.melds)], each.deadwood, each.points, each.layoffs) for each in hand.hands]
    last = match and (match.winners, match.scores, _sums(match.bonuses))
    return str(
        (hand.winner, hand.points, hand.ending, hand.message.render(name="N"), _sums(hand.lines), held, last)
    )


def hint_text(view):
    """Every move that the expert weighs, best first, with its value. Its reason may be reworded."""
    choices = finish(rank(view))
    weighed = [(str(each.move), round(each.value * 1000)) for each in choices]
    return str((instruction(choices[0].move, view).render(), weighed))


def start(match):
    return rummy.new_game(match["game"], len(match["bots"]), match["seed"], **match["options"])


def turns(match):
    """The game before each of the match's moves, and that move."""
    game = start(match)
    for move in match["moves"].split("; "):
        yield game, move
        game.play(move)


def replayed(match):
    """The legal moves, every seat's views and the results, each as lines of text."""
    game, told = start(match), 0
    seen = {"legal": [], "views": [], "results": []}
    for move in [*match["moves"].split("; "), None]:
        views = [game.view(seat) for seat in range(len(match["bots"]))]
        seen["legal"].append(str((game.turn, game.can_undo, [str(each) for each in game.legal_moves()])))
        seen["views"] += [view_text(view, told) for view in views]
        told = 0 if game.hand_result else len(views[0].history)
        if game.hand_result:
            seen["results"] += [result_text(views[0]), str((game.scores, game.is_over, game.winners))]
        if move:
            game.play(move)
    return seen | {"record": [rummy.dumps(game), rummy.dumps(game, finished_only=True)]}


def is_corrected(match, number):
    """Whether the release misjudged this move, counted from 1.

    In these two it found no meld for the card that it had to lay, and took that for a way to go out.
    """
    return (match["seed"], number) in (("500-2", 57), ("500-2", 58))


def hints(match):
    """The hints at every third move, whoever made it."""
    return [
        hint_text(game.view(game.turn))
        for number, (game, move) in enumerate(turns(match), 1)
        if number % 3 == 1 and move != "deal" and not is_corrected(match, number)
    ]


def glance(game, seat):
    """A game in one line, as the samples of stored things give it."""
    view = game.view(seat)
    cards = f"{format_cards(view.hand)} | {format_cards(view.discard)} | {view.stock_size} in stock"
    return f"hand {view.hand_number}, scores {list(view.scores)}, seat {view.turn} to move: {cards}"
