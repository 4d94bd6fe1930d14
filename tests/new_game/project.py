"""A copy of the project to which the folder `burn` and one line of the registry have been added."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
COPIED = ("rummy", "web", "tools", "tests", "licenses")
LAST_LINE = "}\nVARIANTS = "


def with_new_game(home):
    for folder in COPIED:
        shutil.copytree(ROOT / folder, home / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, home)
    shutil.copytree(Path(__file__).with_name("burn"), home / "rummy/games/burn")
    registry = home / "rummy/rules/registry.py"
    before, after = registry.read_text("utf-8").split(LAST_LINE)
    registry.write_text(f'{before}    "burn": "burn",\n{LAST_LINE}{after}', "utf-8")
    return home


def python(home, *arguments, typed=""):
    """Run Python in the copy, and return what it prints."""
    done = subprocess.run(
        [sys.executable, *arguments], cwd=home, input=typed, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
