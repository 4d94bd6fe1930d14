"""The game in the page's own Python, with nothing but the modules that the page ships."""

import gzip
import io
import json
import tarfile
import zipfile

import pytest

import rummy
from tools import ROOT, imports, packs, page, pyodide

# A hand of each game by bots, as its record and its outcome. Both Pythons run this same text.
PLAY = """
import rummy

def play(variant, level):
    game, bot = rummy.new_game(variant, seed=11), rummy.make_bot(level, seed=3)
    while game.hand_result is None:
        game.play(bot.choose(game.view(game.turn)))
    return rummy.dumps(game)

def outcome(record):
    game = rummy.loads(record)
    return [list(game.scores), game.hand_result.winner, [str(game.view(seat).hand) for seat in (0, 1)]]
"""

# Stands in for the browser, so that the page's modules can be imported under Node.
NO_BROWSER = """
import sys, types

class Anything(types.ModuleType):
    __path__ = []
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything(name)
    def __call__(self, *arguments, **options):
        return self

for name in ("js", "pyscript", "pyscript.ffi"):
    sys.modules[name] = Anything(name)
"""


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """Every pack, unpacked: a folder with the game, and a zip with the cut standard library."""
    folder = tmp_path_factory.mktemp("shipped")
    with zipfile.ZipFile(folder / "stdlib.zip", "w") as library:
        for pack in packs.build(page.linked_styles()).values():
            with tarfile.open(fileobj=io.BytesIO(gzip.decompress(pack))) as tar:
                for member in tar:
                    content, path = tar.extractfile(member).read(), folder / member.name
                    if member.name.startswith("stdlib/"):
                        library.writestr(member.name.removeprefix("stdlib/"), content)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)
    return folder


def run(shipped, source):
    return json.loads(pyodide.run(source, {"/app": shipped / "app"}, shipped / "stdlib.zip"))


def test_records_made_on_cpython_replay_alike_and_a_seed_gives_one_game(shipped):
    here = {}
    exec(PLAY, here)
    games = [(variant, level) for variant in rummy.VARIANTS for level in rummy.LEVELS]
    records = [here["play"](*game) for game in games]
    ask = f"[[outcome(record) for record in {records!r}], [play(*game) for game in {games!r}]]"
    outcomes, played = run(shipped, f"{PLAY}\nimport json\nprint(json.dumps({ask}))")
    assert outcomes == [here["outcome"](record) for record in records]
    assert played == records


def test_no_feature_needs_a_module_that_was_cut(shipped):
    """Imports every shipped module, and all that any of them imports, even inside a function."""
    ours = [path.relative_to(shipped / "app").as_posix()[:-1] for path in shipped.glob("app/[rw]*/**/*.pyc")]
    scans = [imports.scan(path, (ROOT / path).read_bytes()) for path in ours if (ROOT / path).exists()]
    exists = [
        *pyodide.unzip(pyodide.stock_stdlib()),
        *(path.relative_to(ROOT).as_posix() for path in ROOT.glob("rummy/**/*.py")),
    ]
    named = {name for scan in scans for name in scan.eager | scan.late} & set(
        map(imports.module_name, exists)
    )
    names = sorted(named | set(map(imports.module_name, ours)))
    importing = f"for name in {names!r}:\n    __import__(name)"
    loaded = run(shipped, f"{NO_BROWSER}\n{importing}\nimport json\nprint(json.dumps(list(sys.modules)))")
    assert (
        {"web.main", "web.rules.entry", "rummy.games.indian.rules", "web.online.entry", "gettext"}
        <= set(names)
        <= set(loaded)
    )
    assert not (shipped / "stdlib/unittest").exists()


def test_what_python_imports_by_itself_was_not_cut(shipped):
    source = """
import asyncio, json, traceback
found = ["é".encode(name).decode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "latin-1")]
for mistake in ("json.lods", "eval('whille x: pass')", "await asyncio.wait_for(asyncio.sleep(9), 0.01)"):
    try:
        await __import__("pyodide.code").code.eval_code_async(mistake, globals())
    except Exception:
        found.append(traceback.format_exc().splitlines()[-1].partition(":")[0])
print(json.dumps(found))
"""
    assert run(shipped, source) == [*"ééééé", "AttributeError", "SyntaxError", "TimeoutError"]


def test_dataclasses_behave_as_usual_though_their_methods_compile_late(shipped):
    source = """
from dataclasses import FrozenInstanceError, dataclass, field, replace

@dataclass(frozen=True, slots=True, order=True)
class Seat:
    number: int
    this: tuple = field(default_factory=tuple)

@dataclass(frozen=True, slots=True)
class Guest(Seat):
    name: str = ""

class Dealer(Seat):
    pass

def refusal(action):
    try:
        action()
    except (FrozenInstanceError, TypeError) as error:
        return type(error).__name__

facts = [
    [repr(Dealer(1, this=(2,))), repr(Guest(1, name="Ann")), repr(replace(Seat(1), number=2))],
    [Seat(1) == Seat(1), Seat(1) == Guest(1), Seat(1) < Seat(2), len({Seat(1), Seat(1), Seat(2)})],
    [refusal(Seat), refusal(lambda: setattr(Seat(1), "number", 2))],
    [refusal(lambda: delattr(Seat(1), "number"))],
]
"""
    here = {}
    exec(source, here)
    assert run(shipped, f"{source}\nimport json\nprint(json.dumps(facts))") == here["facts"]


def test_a_traceback_has_our_line_numbers_and_names_the_librarys_function(shipped):
    source = """
import json, traceback, rummy
for fail in (lambda: rummy.parse_card("ZZ"), lambda: json.loads("x")):
    try:
        fail()
    except ValueError as error:
        frame = traceback.extract_tb(error.__traceback__)[2]
        print(frame.name, frame.lineno > 1)
"""
    printed = pyodide.run(source, {"/app": shipped / "app"}, shipped / "stdlib.zip")
    assert printed.split() == ["parse_card", "True", "loads", "False"]
