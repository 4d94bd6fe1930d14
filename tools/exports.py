"""Drops the interpreter's exports that only C extension modules would call. The page loads none.

Pyodide exports some 9,000 symbols, and at each start the browser wraps and registers every one. The code
behind them is not touched. An export stays if the module imports it back, or if a script mentions it.
"""

import re
from collections.abc import Iterator

IMPORT_SECTION, EXPORT_SECTION = 2, 7
HEADER_BYTES = 8

# In pyodide.asm.mjs: a variable for each export, and then the function that fills them in.
BINDINGS = re.compile(r"var [\w$,]+;function assignWasmExports\(wasmExports\)\{(?P<assignments>[^}]*)\}")


def trimmed(wasm: bytes, glue: bytes, loader: bytes) -> tuple[bytes, bytes]:
    """The WebAssembly module, and Emscripten's script for it. `loader` is the other script that uses it."""
    before, assignments, after = BINDINGS.split(glue.decode())
    sections = list(_sections(wasm))
    imports = dict(sections)[IMPORT_SECTION].decode("latin-1")
    in_use = set(re.findall(r"[\w$]+", f"{before} {after} {loader.decode()}"))

    def is_needed(export: str) -> bool:
        return export in in_use or export in imports

    kept, variables = [], []
    for assignment in assignments.split(";"):
        *targets, source = assignment.split("=")  # _free=Module["_free"]=wasmExports["free"]
        names, export = [name for name in targets if "[" not in name], source.split('"')[1]
        if is_needed(export) or not in_use.isdisjoint(names):
            in_use.add(export)
            kept.append(assignment)
            variables += names

    bindings = f"var {','.join(variables)};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    module = bytearray(wasm[:HEADER_BYTES])
    for kind, content in sections:
        if kind == EXPORT_SECTION:
            entries = [entry for name, entry in _exports(content) if is_needed(name.decode())]
            content = _written(len(entries)) + b"".join(entries)
        module += bytes([kind]) + _written(len(content)) + content
    return bytes(module), (before + bindings + after).encode()


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = HEADER_BYTES
    while at < len(wasm):
        size, start = _number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each export's name, and its whole entry: the name's length, the name, a kind and an index."""
    count, at = _number(section, 0)
    for _ in range(count):
        length, start = _number(section, at)
        _, end = _number(section, start + length + 1)
        yield section[start : start + length], section[at:end]
        at = end


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number and the place after it: seven bits a byte, low first, the top bit meaning "more"."""
    value = shift = 0
    while True:
        value |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if data[at - 1] < 0x80:
            return value, at


def _written(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _written(value >> 7)
