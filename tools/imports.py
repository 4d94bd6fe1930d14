"""Reads what a Python source imports, without running it."""

import ast
import json
from collections.abc import Iterator
from dataclasses import dataclass

from tools import BuildError, cache


@dataclass(frozen=True)
class Imports:
    """Dotted names. `from a import b` gives both `a` and `a.b`, since `b` may be a module."""

    eager: frozenset[str]  # imported together with the module
    late: frozenset[str]  # imported inside a function


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def scan(path: str, source: bytes) -> Imports:
    key = f"imports/{cache.digest(path, source)}"
    eager, late = json.loads(cache.remember(key, lambda: json.dumps(_read(path, source)).encode()))
    return Imports(frozenset(eager), frozenset(late))


def _read(path: str, source: bytes) -> tuple[list[str], list[str]]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    found = list(_walk(tree, path.split("/")[:-1], late=False))
    return [name for name, late in found if not late], [name for name, late in found if late]


def _walk(node: ast.AST, package: list[str], late: bool) -> Iterator[tuple[str, bool]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import(names):
            yield from ((alias.name, late) for alias in names)
        case ast.ImportFrom(module, names, level):
            parents = package[: len(package) - level + 1] if level else []
            origin = ".".join([*parents, module] if module else parents)
            yield origin, late
            yield from ((f"{origin}.{alias.name}", late) for alias in names)
        case ast.If(test=ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
            children = list(node.orelse)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            late = True
    for child in children:
        yield from _walk(child, package, late)
