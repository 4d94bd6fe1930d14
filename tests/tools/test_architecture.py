"""What docs/architecture.md promises, beyond the contracts that import-linter checks."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter

import grimp

from rummy.rules.registry import FOLDERS, rules_type
from tools import ROOT

SOURCES = {
    file.relative_to(ROOT).as_posix(): file.read_text("utf-8")
    for pattern in (
        "index.html",
        "rummy/**/*.py",
        "web/**/*.py",
        "web/**/*.js",
        "web/**/*.html",
        "web/**/*.css",
    )
    for file in ROOT.glob(pattern)
}
SHARED = {path: text for path, text in SOURCES.items() if not re.match(r"(rummy|web)/games/\w+/", path)}


def test_no_module_imports_itself_by_any_detour():
    """The contract on siblings does not see a package that imports a module which imports the package."""
    graph = grimp.build_graph("rummy", "web", "tools", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
    assert not [path for path, text in SOURCES.items() if re.search(r"^\s*(import|from) js\b", text, re.M)]


def test_shared_code_names_no_game():
    words = [
        word
        for name, folder in FOLDERS.items()
        for word in (f'"{name}"', rf"\b{folder}\b", rules_type(name).title)
    ]
    named = re.compile("|".join(words), re.IGNORECASE)
    assert {path for path, text in SHARED.items() if named.search(text)} == {
        "rummy/__init__.py",
        "rummy/moved.py",
        "rummy/rules/registry.py",
    }


def test_a_shared_class_has_a_name_of_its_own():
    homes = defaultdict(list)
    for path, text in SHARED.items():
        for node in ast.parse(text).body if path.endswith(".py") else ():
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes[node.name].append(path)
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
