"""The only code that knows where the arcade runs."""

import sys

from games.engine.host.base import Host

__all__ = ["Host", "open_host"]


def open_host() -> Host:
    if sys.platform == "emscripten":
        from games.engine.host.browser import BrowserHost

        return BrowserHost()
    from games.engine.host.desktop import DesktopHost

    return DesktopHost()
