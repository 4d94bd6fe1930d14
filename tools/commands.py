"""Runs other programs. One that fails stops the build, with the caller's words for the `failure`."""

import subprocess
from pathlib import Path

from tools import ROOT, BuildError


def run(*command: str | Path, failure: str, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd).returncode:
        raise BuildError(failure)


def output(*command: str | Path, failure: str, given: str = "") -> str:
    """What the program prints for the `given` input. Its complaints show only if it fails."""
    result = subprocess.run(command, cwd=ROOT, input=given, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise BuildError(f"{failure}\n{result.stderr.strip()}")
    return result.stdout
