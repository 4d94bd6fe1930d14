"""Runs Python in the page's own interpreter, under Node. Only that Python can compile the page's bytecode."""

import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT, cache, commands, edits, node, npm, pins

# Docstrings, asserts and column numbers (see pyodide.mjs) are left out: the page has no source to show.
# So are the annotations of our own functions, which only mypy reads, and which would be a tenth of the code.
# Others' code also loses its line numbers: in an error report, its file and function say enough.
# The header marks the file as "never check against a source" (PEP 552), so it holds no date.
COMPILE = """
import ast, importlib.util, marshal, zipfile
with zipfile.ZipFile("/job/in.zip") as sources, zipfile.ZipFile("/job/out.zip", "w") as compiled:
    for name in sources.namelist():
        tree = ast.parse(sources.read(name), name)
        for node in ast.walk(tree):
            if not name.startswith(("rummy/", "web/")):
                node.lineno = node.end_lineno = 1
                node.col_offset = node.end_col_offset = 0
            elif isinstance(node, ast.arg | ast.FunctionDef | ast.AsyncFunctionDef):
                node.annotation = node.returns = None
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        header = importlib.util.MAGIC_NUMBER + b"\\1" + bytes(11)
        compiled.writestr(name, header + marshal.dumps(code))
"""
DRIVER = ROOT / "tools/pyodide.mjs"
COMPILER = cache.digest(pins.PYODIDE.version, COMPILE, DRIVER.read_bytes())


def run(source: str, mounts: Mapping[str, Path] | None = None, stdlib: Path | None = None) -> str:
    """What `source` prints. It can import from each mount; by default that is the repository."""
    command: list[str | Path] = [node.executable(), DRIVER, npm.package(pins.PYODIDE)]
    command.append(stdlib or compiled_stdlib())
    for path, folder in ({"/repo": ROOT} if mounts is None else mounts).items():
        command += [folder, path]
    return commands.output(*command, given=source, failure="Pyodide failed:")


def bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The .pyc for each named source. Only what the cache lacks is compiled."""
    keys = {name: f"pyc/{cache.digest(COMPILER, name, sources[name])}" for name in sources}
    missing = {name: sources[name] for name, key in keys.items() if not (cache.folder() / key).exists()}
    for name, code in _compile(missing).items() if missing else ():
        cache.remember(keys[name], code.__bytes__)
    return {name: (cache.folder() / key).read_bytes() for name, key in keys.items()}


def stock_stdlib() -> Path:
    return npm.package(pins.PYODIDE) / "python_stdlib.zip"


def compiled_stdlib(speed_edits: bool = True) -> Path:
    """A zip of the whole standard library as bytecode."""
    chosen = edits.FASTER_LIBRARY if speed_edits else {}

    def make(target: Path) -> None:
        print("Compiling Pyodide's standard library", flush=True)
        sources = {name: data for name, data in unzip(stock_stdlib()).items() if name.endswith(".py")}
        compiled = _compile(edits.applied(chosen, sources), stdlib=stock_stdlib())
        _zip(target, {name + "c": code for name, code in compiled.items()})

    return cache.entry(f"stdlib-{cache.digest(COMPILER, repr(chosen))}.zip", make)


def unzip(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])


def _compile(sources: Mapping[str, bytes], stdlib: Path | None = None) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        job = Path(folder)
        _zip(job / "in.zip", sources)
        run(COMPILE, {"/job": job}, stdlib)
        return unzip(job / "out.zip")
