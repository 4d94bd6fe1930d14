"""Finds the page's modules quickly. Python runs a module of this name by itself, before Pyodide sets up.

The usual finder asks the file system several things for each module, which is slow in a browser. Here nearly
every module is one file of bytecode, so one listing serves a folder. The usual finders get what it lacks.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader


class BytecodeFinder:
    def __init__(self) -> None:
        self._listings: dict[str, list[str]] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        folder, last = path[0] if path else "/stdlib", name.rpartition(".")[2]
        stem = f"{folder}/{last}"
        if folder not in self._listings:
            self._listings[folder] = os.listdir(folder) if os.access(folder, os.F_OK) else []  # noqa: PTH208
        if f"{last}.pyc" in self._listings[folder]:
            file, folders = f"{stem}.pyc", None
        elif os.access(f"{stem}/__init__.pyc", os.F_OK):
            file, folders = f"{stem}/__init__.pyc", [stem]
        else:
            return None
        spec = ModuleSpec(name, SourcelessFileLoader(name, file), origin=file)
        spec.has_location, spec.submodule_search_locations = True, folders
        return spec


if __name__ == "sitecustomize":
    sys.meta_path.insert(sys.meta_path.index(PathFinder), BytecodeFinder())  # After the built-in modules.
