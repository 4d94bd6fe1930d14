"""A small internet of Linux network namespaces, for `bench networks`.

The process itself must be in new network and mount namespaces. It is "the internet": a bridge with one
server's address, and no way out. Each home is a router that translates addresses, and one device behind it.
"""

import shlex
import subprocess

SERVER = "198.51.100.1"
"""In a range that is set aside for examples."""
ROUTER = """
table ip router {{
    chain outward {{ type nat hook postrouting priority srcnat; oifname "wan" masquerade {ports}; }}
    chain through {{ type filter hook forward priority filter; iifname "wan" ct state new drop; }}
    chain inward {{ type filter hook input priority filter; iifname "wan" ct state new drop; }}
}}
"""
"""Both kinds let in only answers. A strict one also gives each destination another port."""


def run(*lines, text=None):
    for line in lines:
        subprocess.run(shlex.split(line), check=True, input=text, text=True)


def open_internet():
    links = subprocess.run(["ip", "-oneline", "link"], capture_output=True, text=True, check=True).stdout
    assert ",UP" not in links, "This must run in a network namespace of its own."
    run(
        "mount -t tmpfs none /run",  # The names of the namespaces go with this process too.
        "ip link set lo up",
        "ip link add internet type bridge",
        f"ip address add {SERVER}/24 dev internet",
        "ip link set internet up",
    )


class Home:
    def __init__(self, number):
        self.number, self.router, self.device = number, f"router{number}", f"device{number}"
        self._moves = 0
        run(
            f"ip netns add {self.router}",
            f"ip netns add {self.device}",
            f"ip link add line{number} type veth peer name wan netns {self.router}",
            f"ip link set line{number} master internet up",
            f"ip -n {self.router} link add lan type veth peer name wifi netns {self.device}",
            f"ip -n {self.router} link set wan up",
            f"ip -n {self.router} link set lan up",
            f"ip -n {self.device} link set wifi up",
            f"ip -n {self.device} link set lo up",
            f"ip netns exec {self.router} sysctl -qw net.ipv4.ip_forward=1",
        )
        self.change_address()

    def set_router(self, *, is_strict):
        rules = "flush ruleset\n" + ROUTER.format(ports="fully-random" if is_strict else "")
        run(f"ip netns exec {self.router} nft -f -", text=rules)

    def change_address(self, *, inside=True):
        """As on another network. Without `inside`, only the router's changes, unseen by the device."""
        self._moves += 1
        self.public_address = f"198.51.100.{self.number * 50 + self._moves}"
        run(
            f"ip -n {self.router} -4 address flush dev wan",
            f"ip -n {self.router} address add {self.public_address}/24 dev wan",
        )
        if inside:
            subnet = f"192.168.{self.number * 50 + self._moves}"
            run(
                f"ip -n {self.router} -4 address flush dev lan",
                f"ip -n {self.router} address add {subnet}.1/24 dev lan",
                f"ip -n {self.device} -4 address flush dev wifi",
                f"ip -n {self.device} address add {subnet}.2/24 dev wifi",
                f"ip -n {self.device} route add default via {subnet}.1",
            )

    def launcher(self, program, folder):
        """A script that runs a program on the device."""
        script = folder / self.device
        script.write_text(f'#!/bin/sh\nexec ip netns exec {self.device} {shlex.quote(program)} "$@"\n')
        script.chmod(0o755)
        return script
