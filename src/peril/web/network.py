"""Where the server listens, and which requests it lets in."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from peril.errors import PerilError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # the same each evening, so that players' links go on working
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob: ws://{host};"
    " frame-ancestors 'none'; form-action 'none'; base-uri 'none'"
)


def listen(port: int | None, share: bool, last_port: int | None = None) -> socket.socket:
    """Unless it is given a port, it tries the one that phones last used, and then the usual one."""
    for wanted in filter(None, (last_port, USUAL_PORT)) if port is None else ():
        with suppress(PerilError):
            return listen(wanted, share)
    try:
        return listen_at("" if share else LOOPBACK, port or 0)
    except OSError as error:
        cause = cause_of(error)
        raise PerilError(f"cannot listen on port {port}: {cause}; try another --port") from None


def listen_at(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def cause_of(error: OSError) -> str:
    return os.strerror(error.errno or 0).lower()


def own_addresses() -> list[str]:
    """This machine's, those usual for a home network first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]
    return sorted(usable, key=lambda address: (address[:8] != "192.168.", address[:3] != "10."))


class Guard:
    """Refuses other sites' pages, also those that point a name of theirs at this machine."""

    def __init__(self, app: ASGIApp, shared_at: Callable[[], list[str]]) -> None:
        self._app = app
        self._shared_at = shared_at

    def _is_ours(self, host: str) -> bool:
        name = host.partition(":")[0]
        return name in (LOOPBACK, "localhost") or name in self._shared_at()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in ("http", "websocket"):
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_ours(host) or headers.get("origin") not in (None, f"http://{host}"):
            refusal = PlainTextResponse("Peril answers only its own pages.", 403)
            is_page = scope["type"] == "http"
            return await (refusal if is_page else WebSocketClose())(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                reply = MutableHeaders(scope=message)
                reply["Content-Security-Policy"] = _POLICY.format(host=host)
                reply["Referrer-Policy"] = "same-origin"  # the address is the key
                reply["X-Content-Type-Options"] = "nosniff"
            await send(message)

        return await self._app(scope, receive, send_guarded)
