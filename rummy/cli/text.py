"""A view, a hand's result and a match's result, as lines for a terminal."""

from collections.abc import Iterator, Sequence

from rummy.cards import RANK_LETTERS, format_cards
from rummy.cards.melds import Arrangement, Meld
from rummy.hand.notation import format_with_jokers, stand_ins
from rummy.hand.results import ScoreLine, Standing
from rummy.hand.view import Phase, View
from rummy.pad.scorer import Scorer, scorer_type
from rummy.rules import Rules
from rummy.rules.registry import rules_of


def seat_names(players: int) -> list[str]:
    return [f"Seat {seat}" for seat in range(players)]


def _scorer(rules: Rules) -> Scorer:
    """A game's score pad has the words for its goal and its hands."""
    return scorer_type(rules.name)(rules, Standing((0,) * rules.players))


def rules_lines(rules: Rules, names: Sequence[str]) -> Iterator[str]:
    """The goal of a match, its partners, and each house rule that is not the usual one."""
    scorer = _scorer(rules)
    yield " ".join(message.render() for message in scorer.goal())
    if (partner := scorer.partner(0)) is not None:
        yield f"{names[0]} and {names[partner]} are partners."
    if changed := rules.changed_options():
        yield "House rules: " + " ".join(f"{name}={value}" for name, value in changed.items())


def task_text(rules: Rules, hand_number: int) -> str:
    """What the players must make in a hand. Empty in a game whose hands are all alike."""
    task = _scorer(rules).task_of(hand_number)
    return task.render() if task else ""


def hand_title(rules: Rules, hand_number: int) -> str:
    task = task_text(rules, hand_number)
    return f"Hand {hand_number} ({task})" if task else f"Hand {hand_number}"


def meld_text(meld: Meld) -> str:
    return format_with_jokers(meld.cards, stand_ins(meld) if meld.is_run else ())


def arrangement_text(hand: Arrangement) -> str:
    parts = [f"[{meld_text(meld)}]" for meld in hand.melds]
    if hand.layoffs:
        parts.append(f"(laid off: {format_cards(hand.layoffs)})")
    if hand.deadwood:
        parts.append(format_cards(hand.deadwood))
    return " ".join(parts) or "no cards"


def table_lines(view: View, names: Sequence[str]) -> Iterator[str]:
    """What the seat sees before its move."""
    rules = rules_of(view)
    if has_task := bool(task_text(rules, view.hand_number)):
        yield hand_title(rules, view.hand_number)
    if has_task or rules.opening:
        down = [name for seat, name in enumerate(names) if view.has_opened(seat)]
        yield f"{'Down' if has_task else 'Opened'}: {', '.join(down) or 'nobody'}"
    others = [seat for seat in range(view.players) if seat != view.seat and seat not in view.out]
    yield "Cards held: " + ", ".join(f"{names[seat]} {view.hand_sizes[seat]}" for seat in others)
    for number, meld in enumerate(view.melds, 1):
        yield f"Meld {number}: {meld_text(meld)}  ({names[meld.owner or 0]})"
    facts, is_offer = [f"Stock: {view.stock_size}"], view.phase is Phase.OFFER
    if not is_offer or len(view.discard) > 1:
        facts.append(f"Discard pile: {format_cards(view.discard) or '-'}")
    if is_offer:
        facts.append(f"Offered: {format_cards(view.discard[-1:]) or '-'}")
    if view.wild_rank:
        facts.append(f"Wild: {RANK_LETTERS[view.wild_rank]}")
    if rules.opening and not view.has_opened(view.seat):
        facts.append(f"To open: {rules.opening}")
    if view.owed:
        facts.append(f"Owed to the table: {format_cards(view.owed)}")
    yield "   ".join(facts + view.details.facts())
    if view.waiting is not None:
        yield f"{names[view.waiting]}'s turn waits. Type {' or '.join(map(str, view.legal_moves))}."


def _sum_lines(lines: Sequence[ScoreLine], names: Sequence[str]) -> Iterator[str]:
    for line in lines:
        about = names[line.seat if line.about is None else line.about]
        yield f"  {names[line.seat]} {line.points:+5}  {line.label.render(name=about)}"


def result_lines(view: View, names: Sequence[str]) -> Iterator[str]:
    """The finished hand with its sums, and the match if that has ended too."""
    result = view.hand_result
    if result is None:
        return
    yield result.message.render(name="" if result.winner is None else names[result.winner])
    for name, hand in zip(names, result.hands, strict=True):
        yield f"  {name}: {arrangement_text(hand)} = {hand.points}"
    yield from _sum_lines(result.lines, names)
    if view.match_result:
        yield from _sum_lines(view.match_result.bonuses, names)
    yield "Scores: " + ", ".join(f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    if view.match_result:
        winners = " and ".join(names[seat] for seat in view.match_result.winners)
        yield f"The match is over, won by {winners}."
