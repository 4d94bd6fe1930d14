"""The speed edits only make the page faster: it does not depend on them."""

import json
import subprocess
import sys

from tests.browser.players import PYTHON
from tests.browser.turns import CLASSIC, take_turn
from tools import ROOT, npm, pins
from tools.server import serving

SIGNS_OF_THE_STOCK_RUNTIME = """
import dataclasses, json, sys, pyscript
json.dumps({
    "asyncio is whole": "asyncio.base_events" in sys.modules,
    "the package loader is whole": hasattr(sys.modules["pyodide._package_loader"], "unpack_buffer"),
    "PyScript came as source": pyscript.__file__.endswith(".py"),
    "methods compile at once": dataclasses.make_dataclass("A", ["a"]).__eq__.__code__.co_name == "__eq__",
})
"""


def test_a_turn_is_played_on_a_build_without_them(page, visit, watch, tmp_path):
    subprocess.run([sys.executable, ROOT / "build.py", "--no-speed-edits", "--out", tmp_path], check=True)
    (wasm,) = tmp_path.glob("assets/*.wasm")
    assert wasm.read_bytes() == (npm.package(pins.PYODIDE) / "pyodide.asm.wasm").read_bytes()
    with serving(tmp_path) as server:
        watch.allow_origin(server.url)
        take_turn(visit(page, server.url + CLASSIC))
        signs = json.loads(page.evaluate(PYTHON, SIGNS_OF_THE_STOCK_RUNTIME))
    assert signs == dict.fromkeys(signs, True)
