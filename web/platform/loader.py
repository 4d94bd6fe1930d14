"""Fetches a part of the game on first use: its modules, templates, styles and data.

The build sorts the sources into packs, and lists in packs.json which packs each module or file needs.
These functions work the same from a server, from the offline cache and from the single file.
"""

import asyncio
import functools
import importlib
import json
import os
import sys
import zlib
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from rummy.bots import strategy_module
from rummy.rules.registry import FOLDERS, module_name


class LoadError(ImportError):
    """A file could not be fetched. The text is the file's name. Asking again tries again."""


async def load(module: str) -> Any:
    """Import a module, first fetching what it needs without holding up the page."""
    await fetch(module)
    return importlib.import_module(module)


async def games(variants: Iterable[str] = FOLDERS, parts: Sequence[str] = ("rules",)) -> None:
    """Fetch parts of these games, or of all. The engine refuses an unknown name later."""
    await asyncio.gather(
        *[fetch(module_name(name, part)) for name in variants if name in FOLDERS for part in parts]
    )


async def bots(variant: str) -> None:
    """Fetch a game's own bots, or the default ones. Only a fetched folder tells which it is."""
    await games([variant], ("rules", "bots"))
    await fetch(strategy_module(variant))


def has(module: str) -> bool:
    """Whether this build holds the module, fetched or not."""
    if module in sys.modules or module in _index():
        return True
    path = f"/app/{module.replace('.', '/')}"
    return os.access(f"{path}.pyc", os.F_OK) or os.access(path, os.F_OK)


async def text(path: str) -> str:
    """A file's content, by its path in the repository."""
    await fetch(path)
    return _read(path).decode()


async def script(name: str) -> None:
    """Run one of the scripts named in tools/pins.py, once."""
    await _reporting(boot().runScript(f"{name}.js"))


def site() -> dict[str, Any]:
    """This build's `version`, its `signal` server or None, and whether it is the `single` file."""
    return dict(json.loads(boot().site))


def boot() -> Any:
    """What web/boot/boot.js offers to Python."""
    from pyscript import window  # Imported late, here and below, since this module also runs on CPython.

    return window.rummyBoot


class PackFinder:
    """The last resort of a plain `import`: fetches the module's packs while the page waits.

    The engine imports a game by name, and knows nothing of packs. Callers that can should `load` first.
    """

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        from pyodide.ffi import JsException
        from pyscript.ffi import to_js

        if name not in _index():
            return None
        for pack in _index()[name]:
            if not boot().isUnpacked(pack):
                try:
                    packed = boot().readNow(pack).to_bytes()
                except JsException as error:
                    raise LoadError(pack) from error
                is_tar = packed[257:262] == b"ustar"  # See `readPack` in files.js.
                boot().unpack(pack, to_js(packed if is_tar else zlib.decompress(packed, wbits=31)))
        _see_new_files()
        return PathFinder.find_spec(name, path, target)


def _see_new_files() -> None:
    sys.path_importer_cache.clear()  # `importlib.invalidate_caches` would import importlib.metadata.


def _read(path: str) -> bytes:
    with open(f"/app/{path}", "rb") as file:  # noqa: PTH123 (pathlib would add to every start)
        return file.read()


@functools.cache
def _index() -> dict[str, list[str]]:
    return dict(json.loads(_read("packs.json")))


async def fetch(wanted: str) -> None:
    """Bring a module or a file to hand, if this build has it, so that an import need not wait for it."""
    if sys.platform != "emscripten":
        return
    if missing := [pack for pack in _index().get(wanted, ()) if not boot().isUnpacked(pack)]:
        await _reporting(boot().fetchPacks(*missing))
        _see_new_files()


async def _reporting(download: Any) -> None:
    from pyodide.ffi import JsException

    try:
        await download
    except JsException as error:
        raise LoadError(error.message) from error
