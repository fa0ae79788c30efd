"""The addresses and names that the room's certificates may speak for: those that mean nothing on the internet."""

import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

import ifaddr

PRIVATE_NETWORKS = [
    ip_network(network)
    for network in (
        "10.0.0.0/8",
        "100.64.0.0/10",
        "127.0.0.0/8",
        "169.254.0.0/16",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "::1/128",
        "fc00::/7",
    )
]
LOCAL_DOMAINS = ["home.arpa", "internal", "lan", "local", "localhost", "test"]

_HOST_NAME = re.compile(r"(?!-)[a-z0-9-]{1,63}(?<!-)(\.(?!-)[a-z0-9-]{1,63}(?<!-))*")


def is_local(name: str) -> bool:
    try:
        return any(ip_address(name) in network for network in PRIVATE_NETWORKS)
    except ValueError:
        return bool(_HOST_NAME.fullmatch(name)) and any(f".{name}".endswith(f".{domain}") for domain in LOCAL_DOMAINS)


def machine_addresses() -> list[str]:
    return [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for card in ifaddr.get_adapters() for ip in card.ips]


def local_names(configured: Iterable[str]) -> frozenset[str]:
    """This machine's, as of now. One name outside the authority's limits would spoil the certificate for all."""
    multicast_name = f"{socket.gethostname().partition('.')[0]}.local"
    names = ["localhost", multicast_name, *machine_addresses(), *configured]
    return frozenset(filter(is_local, (name.strip(" []").lower() for name in names)))
