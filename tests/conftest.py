import os

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pytest
from hypothesis import HealthCheck, settings

from fliperama import cli
from fliperama.playtest.chromium import chromium, serving
from fliperama.playtest.devices import LAPTOP
from fliperama.playtest.player import Player, new_context

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, in a subfolder of what gets served."""
    folder = tmp_path_factory.mktemp("host") / "Jogos" / "fliperama"
    assert cli.main(["build", "--verbose", "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site.parents[1]) as url:
        yield url + "Jogos/fliperama/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visitor(browser, site_url):
    """Makes a `Player` with a new browser profile, or, given `beside`, in another tab of that player's."""
    players, hosts = [], []

    def make(device=LAPTOP, url=site_url, beside=None, framed_by=None, **options):
        hosts.extend(filter(None, [framed_by]))
        context = beside.page.context if beside else new_context(browser, device, **options)
        players.append(Player(context, url, device))
        return players[-1]

    yield make
    for context in {player.page.context for player in players}:
        context.close()
    homes = ("blob:", *hosts, *(player.url for player in players))
    strays = [url for player in players for url in player.requests if not url.startswith(homes)]
    assert not strays, "a request left the site's folder"
