"""The home network: which addresses belong to one, and which of them this computer has."""

from __future__ import annotations

import socket
import sys
from ipaddress import ip_address, ip_network
from typing import NamedTuple

USUAL_PORT = 8642
EVERY_ADDRESS = "0.0.0.0"
# The likeliest for a home come first.
_HOME = tuple(
    ip_network(network)
    for network in (
        *("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16"),
        *("fc00::/7", "127.0.0.0/8", "::1/128"),
    )
)
_NOT_WIFI = ("docker", "br-", "virbr", "veth", "vmnet", "vmware", "virtual", "vbox", "tun", "vpn")


class Place(NamedTuple):
    address: str
    port: int

    def __str__(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self[0]}:{self[1]}"

    @classmethod
    def parse(cls, text: str) -> Place | None:
        """HOST:PORT, where the host is on the home network."""
        host, _, port = text.strip().rpartition(":")
        host = "127.0.0.1" if host.lower() == "localhost" else host.strip("[]")
        is_a_port = port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 65_536
        if is_a_port and (is_at_home(host) or host == EVERY_ADDRESS):
            return cls(str(ip_address(host)), int(port))
        return None


def is_at_home(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in _HOME)
    except ValueError:
        return False


def addresses_for(wanted: Place | None) -> list[str]:
    return [wanted.address] if wanted and wanted.address != EVERY_ADDRESS else own_addresses()


def own_addresses() -> list[str]:
    """Those at which a phone might reach this computer, the likeliest first."""
    import ifaddr

    def unlikeliness(found: tuple[str, str]) -> tuple[bool, int]:
        kind = next(n for n, network in enumerate(_HOME) if ip_address(found[0]) in network)
        return any(word in found[1].lower() for word in _NOT_WIFI), kind

    found = [
        (ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and is_at_home(ip.ip) and not ip_address(ip.ip).is_loopback
    ]
    return list(dict.fromkeys(address for address, _ in sorted(found, key=unlikeliness)))


def listen_at(address: str, *ports: int) -> socket.socket:
    """On the first of these ports that is free. Raises OSError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.socket(family)
    # Either way, it can be opened again at once after a restart, and never by two programs.
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, ports[0]))
        listener.listen()
    except OSError:
        listener.close()
        if len(ports) == 1:
            raise
        return listen_at(address, *ports[1:])
    return listener
