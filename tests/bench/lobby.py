"""What an open table and an arriving guest cost the signalling server, under a bounded load on loopback.

It reads the server's memory and processor time from /proc, so it needs Linux.
"""

import argparse
import os
import subprocess
import time
from pathlib import Path

from tools import lobby, node

IDLE_SECONDS = 20
MOST_TABLES = 4000


def usage(process):
    """Processor seconds so far, and resident megabytes."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def run_stage(browsers):
    print(file=browsers.stdin, flush=True)
    if browsers.stdout.readline() != "done\n":
        raise SystemExit("The load stopped early. Is the limit on open files too low?")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=MOST_TABLES, help=f"at most {MOST_TABLES}")
    tables = max(1, min(parser.parse_args().tables, MOST_TABLES))
    if not Path("/proc/self/stat").exists():
        print("This benchmark needs Linux.")
        return
    with lobby.running() as (url, server):
        command = [
            node.executable(),
            Path(__file__).with_name("lobby_load.mjs"),
            node.modules(),
            url,
            str(tables),
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as browsers:
            empty = usage(server)
            run_stage(browsers)
            time.sleep(10)  # until every table's heart beats
            opened = usage(server)
            time.sleep(IDLE_SECONDS)
            idled = usage(server)
            run_stage(browsers)
            joined = usage(server)
    each_table, each_join = (idled[1] - empty[1]) / tables, (joined[0] - idled[0]) / tables
    print(f"{tables} tables, and one guest joining each")
    print(f"memory: empty, open, joined  {empty[1]:.0f}, {idled[1]:.0f}, {joined[1]:.0f} MB")
    print(f"memory for each open table   {each_table * 1000:.0f} KB")
    print(f"one core, tables open        {(idled[0] - opened[0]) / IDLE_SECONDS:.1%}")
    print(f"processor time for one join  {each_join * 1000:.2f} ms")


if __name__ == "__main__":
    main()
