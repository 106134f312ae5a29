import pytest
from playwright.sync_api import sync_playwright

from scripts import system_packages
from tests.desktop.conftest import desk, orca_desk  # noqa: F401

# No name can be looked up, so no browser reaches anything but loopback.
CHROMIUM = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]
FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


def open_chromium(playwright, *flags, **how):
    path = system_packages.browser("chromium")
    return playwright.chromium.launch(executable_path=path, args=[*CHROMIUM, *flags], **how)


@pytest.fixture
def chromium(playwright):
    with open_chromium(playwright) as browser:
        yield browser


def open_firefox(playwright, **how):
    path = system_packages.browser("firefox-esr")
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=FIREFOX, **how
    )
