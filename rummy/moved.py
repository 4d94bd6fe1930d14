"""Names that were released, and have since moved. Programs that use them go on working.

Nothing in this project uses them. A name that now belongs to one game loads that game when it is asked for.
"""

import sys
from collections.abc import Iterator
from dataclasses import InitVar, asdict, dataclass, fields
from importlib import import_module
from types import ModuleType

from rummy import solver
from rummy.hand.events import Act, EventKind
from rummy.hand.view import View
from rummy.rules.registry import VARIANTS, rules_type

MODULES = {
    "events": "hand.events",
    "game": "match.game",
    "laying": "rules.laying",
    "melds": "cards.melds",
    "moves": "hand.moves",
    "notation": "rules.parsing",
    "play": "hand.state",
    "record": "match.record",
    "results": "hand.results",
    "start": "match.start",
    "turns": "rules.turns",
    "view": "hand.view",
}
NAMES = {
    "events.Act": "moved.EveryAct",
    "moves.agrees": "hand.notation.agrees",
    "moves.Declare": "games.indian.moves.Declare",
    "moves.DROP": "games.indian.moves.DROP",
    "moves.Drop": "games.indian.moves.Drop",
    "moves.Force": "games.conquian.moves.Force",
    "moves.Knock": "games.gin.moves.Knock",
    "moves.Take": "games.conquian.moves.Take",
    "play.Play": "hand.state.HandState",
    "solver.arrange_show": "games.indian.show.arrange_show",
    "solver.defend": "games.gin.showdown.defend",
    "solver.least_arrangements": "games.gin.showdown.least_arrangements",
    "solver.partitions": "games.conquian.partitions.partitions",
    "solver.show_discards": "games.indian.show.show_discards",
    "solver.show_points": "games.indian.show.show_points",
}
DETAILS = {"duty": None, "knock_limit": None, "drop_cost": None, "offer_is_own": False}
"""Fields of `View` that are now one game's details, with what they read as in the other games."""
FIRST_KINDS = ("knock", "turn_up", "take", "force", "drop", "declare", "wrong_show")
"""The games' own kinds of event that the one enum had. They keep their places in it."""


def keep_released_names() -> None:
    for old, new in MODULES.items():
        sys.modules[f"rummy.{old}"] = module = _released_module(old, import_module(f"rummy.{new}"))
        setattr(sys.modules["rummy"], old, module)
    # The project itself uses the solver under this name, so the module stays and only gains the names.
    released = _released_module("solver", solver)
    vars(solver).update(__getattr__=released.__getattr__, __all__=released.__all__)
    for name, otherwise in DETAILS.items():
        setattr(View, name, _detail(name, otherwise))
    for name in ("__init__", "__post_init__"):
        setattr(View, name, getattr(_TakingDetails, name))


def _released_module(old: str, new: ModuleType) -> ModuleType:
    """All that the new module holds, and the names that have left it."""
    moved = {name.partition(".")[2]: home for name, home in NAMES.items() if name.startswith(f"{old}.")}

    def find(name: str) -> object:
        if name not in moved:
            return object.__getattribute__(new, name)  # `getattr` could lead back here.
        home, _, new_name = moved[name].rpartition(".")
        return getattr(import_module(f"rummy.{home}"), new_name)

    module = ModuleType(f"rummy.{old}", new.__doc__)
    public = [name for name in (*getattr(new, "__all__", vars(new)), *moved) if not name.startswith("_")]
    vars(module).update(__getattr__=find, __dir__=public.copy, __all__=public)
    return module


def _detail(name: str, otherwise: object) -> property:
    return property(lambda view: getattr(view.details, name, otherwise))


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _TakingDetails(View):
    """Lends `View` its constructor, so that `replace(view, knock_limit=0)` sets the game's details."""

    duty: InitVar[object] = ...
    knock_limit: InitVar[object] = ...
    drop_cost: InitVar[object] = ...
    offer_is_own: InitVar[object] = ...

    def __post_init__(self, *values: object) -> None:
        if any(value is not ... for value in values):  # A subclass of `View` passes none.
            given = {name: value for name, value in zip(DETAILS, values, strict=True) if value is not ...}
            kind, known = rules_type(self.variant).details_type, asdict(self.details) | given
            object.__setattr__(self, "details", kind(*[known[field.name] for field in fields(kind)]))


class _LikeAnEnum(type):
    def __iter__(cls) -> Iterator[EventKind]:
        yield from Act
        own = dict.fromkeys(kind for variant in VARIANTS for kind in rules_type(variant).own_events)
        yield from sorted(own, key=lambda kind: kind not in FIRST_KINDS)

    def __len__(cls) -> int:
        return sum(1 for _kind in cls)

    def __getitem__(cls, name: str) -> EventKind:
        return cls._find("name", name, KeyError)

    def __getattr__(cls, name: str) -> EventKind:
        return cls._find("name", name, AttributeError)

    def __call__(cls, value: str) -> EventKind:
        return cls._find("value", value, ValueError)

    def __instancecheck__(cls, thing: object) -> bool:
        return isinstance(thing, EventKind)

    def _find(cls, attribute: str, wanted: str, error: type[Exception]) -> EventKind:
        for kind in cls:
            if getattr(kind, attribute) == wanted:
                return kind
        raise error(wanted)


class EveryAct(metaclass=_LikeAnEnum):
    """The kinds of event of all games, which were one enum."""
