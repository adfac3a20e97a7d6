"""The Quit button, which is how a GM with no terminal stops Peril."""

from contextlib import suppress

from nicegui import ui

from peril.web.host import Host
from peril.web.network import LOOPBACK
from peril.web.parts.pages import Dialog
from peril.web.parts.tags import Tag, button, icon_button, note


def quit_button(host: Host) -> None:
    """It is only on the computer that runs Peril, as nothing else could start Peril again."""
    client = ui.context.client
    if not (caller := client.request.client) or caller.host != LOOPBACK:
        return
    dialog = Dialog()

    async def stop() -> None:
        with suppress(TimeoutError):  # the tab may have been closed at once
            await client.run_javascript("peril.stopped()")
        await host.quit()

    def ask() -> None:
        with dialog.showing("Quit Peril?", "narrow"):
            note("Your games are saved. Players' phones will wait until you open Peril again.")
            with Tag("row"):
                button("Quit", stop, "primary", autofocus=True)
                button("Keep playing", dialog.close)

    icon_button("power_settings_new", "Quit Peril", ask)
