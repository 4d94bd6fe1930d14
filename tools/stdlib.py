"""Cuts the standard library to the modules in use, by importing them in Pyodide to see what loads."""

import json
from collections.abc import Iterable

from tools import cache, imports, pyodide

# Imported late, but shipped with the start, so that a start in another language waits for no second download.
AT_HAND = ("gettext",)

# Modules that Python imports by itself in the middle of a call, which no import statement of ours names.
IMPLICIT = (
    "_ast_unparse",  # annotations as text, for a dataclass's signature
    "_pylong",  # very long integers
    "_strptime",
    "difflib",  # "Did you mean" in a traceback
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.cp437",
    "encodings.idna",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "numbers",
)

TRACE = """
import json, sys
for name in {names!r}:
    __import__(name)
specs = filter(None, (getattr(module, "__spec__", None) for module in list(sys.modules.values())))
print(json.dumps(sorted(spec.origin for spec in specs if spec.has_location)))
"""


class Library:
    """Pyodide's standard library as bytecode, by path."""

    def __init__(self, speed_edits: bool) -> None:
        self.zip = pyodide.compiled_stdlib(speed_edits)
        self.files = pyodide.unzip(self.zip)
        self.modules = {imports.module_name(path): path for path in self.files}

    def needed_by(self, names: Iterable[str]) -> set[str]:
        """The paths that load when Pyodide starts and then imports those of `names` that are its own."""
        source = TRACE.format(names=sorted(self.modules.keys() & set(names)))
        key = f"traces/{cache.digest(self.zip.name, source)}"
        loaded = json.loads(cache.remember(key, lambda: pyodide.run(source, {}, self.zip).encode()))
        return self.files.keys() & {path.partition(".zip/")[2] for path in loaded}
