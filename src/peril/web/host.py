"""The server's life: it listens on this computer, lets phones in when asked to, and stops."""

import asyncio
import socket
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from peril.errors import PerilError
from peril.web import network
from peril.web.links import Site


class Host:
    def __init__(self, site: ASGIApp, port: int | None, share: bool, last_port: int | None) -> None:
        self._guarded = network.Guard(site, self._addresses)
        self._is_on_every_network = share
        self._listener = network.listen(port, share, last_port)
        self.port: int = self._listener.getsockname()[1]
        self._main = self._server(is_main=True)
        self._for_phones: dict[str, tuple[uvicorn.Server, asyncio.Task[None]]] = {}

    def _server(self, is_main: bool) -> uvicorn.Server:
        config = uvicorn.Config(
            self._guarded,
            lifespan="auto" if is_main else "off",  # the site starts up and shuts down only once
            log_level="warning",
            use_colors=False,
            timeout_graceful_shutdown=2,
        )
        return uvicorn.Server(config)

    def _addresses(self) -> list[str]:
        """Those at which phones can reach Peril now. A laptop may change its network."""
        if not (self._is_on_every_network or self._for_phones):
            return []
        own = network.own_addresses()
        return [each for each in own if self._is_on_every_network or each in self._for_phones]

    def sites(self) -> list[str]:
        """What players' links may begin with, the likeliest first."""
        return [f"http://{each}:{self.port}" for each in self._addresses() or [network.LOOPBACK]]

    def has_moved_from(self, site: Site) -> bool:
        """Until phones may join, it is not known at which addresses they will."""
        return site.port != self.port or site.address not in (self._addresses() or [site.address])

    def let_phones_join(self) -> None:
        """Listens on each network that this computer is on, until Peril stops."""
        refusal = PerilError("this computer is on no network; join the phones' Wi-Fi and try again")
        for address in set(network.own_addresses()) - set(self._addresses()):
            try:
                listener = network.listen_at(address, self.port)
            except OSError as error:  # an adapter that is switched off may still have an address
                refusal = PerilError(f"cannot listen at {address}: {network.cause_of(error)}")
            else:
                self._serve_phones(address, listener)
        if not self._addresses():
            raise refusal

    def _serve_phones(self, address: str, listener: socket.socket) -> None:
        server = self._server(is_main=False)
        self._for_phones[address] = server, asyncio.create_task(server.serve([listener]))

    def run(self) -> None:
        """Until Quit or Ctrl+C. The forecasts' workers are ended with the event loop."""
        with suppress(KeyboardInterrupt):
            self._main.run([self._listener])

    async def quit(self) -> None:
        # Each server took over Ctrl+C from the one before, and gives it back as it stops.
        for server, serving in reversed([*self._for_phones.values()]):
            server.should_exit = True
            await serving
        self._main.should_exit = True
