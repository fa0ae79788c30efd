import argparse
import ipaddress
import os
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from importlib import import_module
from urllib.parse import urlsplit

import segno

from room.kernel.data_folder import data_folder
from room.kernel.rules.messages import Refusal
from room.server.cli.console import open_room
from room.server.https.names import local_names, machine_addresses

DEMO = "tournaments.demo"


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets tablets on the LAN in (default: loopback)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    parser.add_argument("--demo", action="store_true", help="a throw-away room with a game under way")
    https = parser.add_mutually_exclusive_group()
    https.add_argument("--https-port", type=_port, help="default: 443 above --port, so 8443; on loopback, none")
    https.add_argument("--no-https", action="store_true", help="serve plain HTTP alone")
    https.add_argument("--behind-proxy", action="store_true", help="trust the X-Forwarded-For and -Proto headers")


def https_port(args: argparse.Namespace, host: str, public_url: str) -> int | None:
    """None where a proxy has the certificate, or where no tablet can connect: a browser trusts loopback as it is."""
    chosen: int | None = args.https_port
    proxied = args.behind_proxy or public_url.startswith("https://")
    if chosen is not None or args.no_https or proxied or ipaddress.ip_address(host).is_loopback:
        return chosen
    # The same at each start, since what a tablet stores belongs to the port, and different for each room of a machine.
    return min(args.port + 443, 65535) if args.port else 0


def run(args: argparse.Namespace) -> int:
    try:
        host = str(socket.getaddrinfo(args.host, None, type=socket.SOCK_STREAM)[0][4][0])
    except (OSError, UnicodeError):
        raise Refusal("bad_host", host=args.host) from None
    _allow_many_sockets()
    with ExitStack() as stack:
        if args.demo:
            # The demo must never write to a real room.
            os.environ.pop("DATABASE_URL", None)
            os.environ.pop("REDIS_URL", None)
            args.data = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="cardspeak-", ignore_cleanup_errors=True)
            )
        open_room(args.data, create=True)
        _serve(args, host)
    return 0


def _serve(args: argparse.Namespace, host: str) -> None:
    from django.conf import settings
    from django.db import connection

    from room.server.https.listener import HttpsListener
    from room.server.serving import serve
    from room.staff import signing_in
    from room.staff.rules.staff import needs_owner

    settings.DEMO = args.demo
    links: dict[str, str] = import_module(DEMO).set_up() if args.demo else {}
    if needs_owner(signing_in.current_room()):
        links["Create the owner (this link works once)"] = f"/setup#{signing_in.new_owner_code()}"
    connection.close()

    def announce(port: int) -> None:
        reachable = _reachable_address(host)
        own = f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"
        on_lan = not ipaddress.ip_address(reachable).is_loopback
        if on_lan and not args.behind_proxy:
            settings.PUBLIC_URL = settings.PUBLIC_URL or own
        url = settings.PUBLIC_URL or own
        kept = "Nothing in this demo room is kept." if args.demo else f"The room's folder is {data_folder()}."
        print(f"Cardspeak is serving at {own}\n{kept} Ctrl-C stops it.")
        if on_lan and not args.behind_proxy:
            print(f"\nTablets, phones and TVs on this network open {url}")
            with suppress(UnicodeError):
                segno.make_qr(url).terminal(compact=True)
        _announce_https(reachable, url)
        for label, path in links.items():
            print(f"\n{label}:\n  {url}{path}")
        sys.stdout.flush()

    https = None
    if (port := https_port(args, host, settings.PUBLIC_URL)) is not None:
        configured = [host, args.host, urlsplit(settings.PUBLIC_URL).hostname or "", *settings.ALLOWED_HOSTS]
        https = HttpsListener(data_folder() / "https", host, port, lambda: local_names(configured))
    serve(host, args.port, announce, behind_proxy=args.behind_proxy, https=https)


def _announce_https(address: str, url: str) -> None:
    from room.server.https.certificates import fingerprint
    from room.server.https.offer import current_offer

    if offer := current_offer():
        print(f"\nHTTPS is at {offer.origin(address) or f'port {offer.port}, for private addresses only'}")
        print(f"With it, a tablet stays awake and reloads without Wi-Fi. Set each up once, at {url}/trust")
        print(f"The room's certificate has this SHA-256 fingerprint:\n  {fingerprint(offer.authority)}")


def _reachable_address(host: str) -> str:
    """For 0.0.0.0, the address of this machine that a home or office network most likely uses."""
    if not ipaddress.ip_address(host).is_unspecified:
        return host
    own = map(ipaddress.ip_address, machine_addresses())
    usable = [str(ip) for ip in own if ip.version == 4 and not (ip.is_loopback or ip.is_link_local)]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")), default="127.0.0.1")


def _allow_many_sockets() -> None:
    """The usual limit on open files is below one for each tablet of a large room."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))
