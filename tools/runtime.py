"""Takes from the pinned packages the files that the page ships."""

import json

from tools import edits, exports, npm, pins


def files(speed_edits: bool) -> dict[str, bytes]:
    pyodide = npm.package(pins.PYODIDE)
    scripts = {
        "pyodide.asm.js": pyodide / "pyodide.asm.mjs",
        "pyodide.js": pyodide / "pyodide.mjs",
        "pyscript.js": next((npm.package(pins.PYSCRIPT) / "dist").glob("core-*.js")),
    } | {f"{name}.js": npm.package(pin) / path for name, (pin, path) in pins.SCRIPTS.items()}
    edited = edits.applied(edits.NEEDED, {name: path.read_bytes() for name, path in scripts.items()})
    wasm = (pyodide / "pyodide.asm.wasm").read_bytes()
    if speed_edits:
        edited = edits.applied(edits.FASTER_SCRIPTS, edited)
        wasm, edited["pyodide.asm.js"] = exports.trimmed(wasm, edited["pyodide.asm.js"], edited["pyodide.js"])
    return edited | {"pyodide.asm.wasm": wasm}


def pyodide_info() -> object:
    """The one part of Pyodide's lock file that it reads when no package is loaded."""
    return json.loads((npm.package(pins.PYODIDE) / "pyodide-lock.json").read_bytes())["info"]


def pyscript_sources() -> dict[str, bytes]:
    """The `pyscript` Python package, by path."""
    folder = npm.package(pins.PYSCRIPT) / "src/stdlib/pyscript"
    return {f"pyscript/{path.name}": path.read_bytes() for path in sorted(folder.glob("*.py"))}
