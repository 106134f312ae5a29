"""A card flies the same way on a page as in the window."""

import pytest
from PySide6.QtCore import QRectF, QSize, QSizeF

from oldmaid_qt.drawing.flights import Flight, loose_art
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.way import Way
from oldmaid_qt.phones.nodes import Nodes
from tests.browsers.phone import ALONE, Phone, host

PLACES = """async ([motion, moments]) => {
    const { fill } = await import("/dom.js");
    const air = document.body.appendChild(document.createElement("div"));
    fill(air, [{ tag: "span", attributes: { class: "flight" }, motion }]);
    const [animation] = air.firstChild.getAnimations();
    animation.pause();
    return moments.map((now) => {
        animation.currentTime = now;
        const { transform, opacity } = getComputedStyle(air.firstChild);
        const { e, f, a } = new DOMMatrix(transform);
        return [e, f, a, +opacity];
    });
}"""


def test_the_browser_works_out_the_windows_own_way(qapp, desk, installed_oldmaid, chromium):
    _, (link,) = host(desk, installed_oldmaid, ALONE, 1)
    page, star = Phone(chromium, link).page, loose_art(QSizeF(100, 100), "icons/star")
    nodes = Nodes(Look.chosen(Way(), catalogs.load("en"), QSize(800, 600)))
    straight = Flight(star, QRectF(0, 300, 50, 50), QRectF(200, 100, 100, 100), 100, 900)
    moments = range(100, 1000, 50)
    for flight in (straight, straight._replace(fades=True), straight._replace(turned=star)):
        places = page.evaluate(PLACES, [nodes.flight(flight, 1)["motion"], [*moments]])
        for now, (left, top, scale, opacity) in zip(moments, places, strict=True):
            box = flight.box(now)
            assert (left, top, 100 * scale) == pytest.approx((box.x(), box.y(), box.width()), abs=6)
            assert opacity == pytest.approx(flight.opacity(now), abs=0.05)
