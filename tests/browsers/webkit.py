"""WebKitGTK, through its own WebDriver. Playwright drives only a WebKit of its own making."""

import contextlib
import json
import socket
from http.client import HTTPConnection

from scripts import system_packages


class WebKitPage:
    def __init__(self, port):
        self._port, self._session = port, ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, path, method="POST", **fields):
        with contextlib.closing(HTTPConnection("127.0.0.1", self._port, timeout=120)) as driver:
            driver.request(method, f"/session{self._session}{path}", json.dumps(fields))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def open(self, link):
        self._ask("/url", url=link)

    def run(self, script):
        return self._ask("/execute/sync", script=script, args=[])

    def find(self, selector):
        found = self._ask("/elements", using="css selector", value=selector)
        return [name for element in found for name in element.values()]

    def click(self, selector):
        for element in self.find(selector)[:1]:
            self._ask(f"/element/{element}/click")

    def close(self):
        self._ask("", "DELETE")


@contextlib.contextmanager
def webkit(desk):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def answers():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    driver = desk.spawn([system_packages.browser("webkit2gtk-driver"), f"--port={port}"])
    desk.wait_for("the driver", answers, driver)
    with contextlib.closing(WebKitPage(port)) as page:
        yield page
    desk.stop(driver)
