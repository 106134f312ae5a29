import pytest

from oldmaid_qt.app.environment import reach_fcitx

THROUGH_IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    ("session", "added"),
    [
        ({"QT_IM_MODULE": "fcitx"}, THROUGH_IBUS),
        ({"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "wayland-0"}, THROUGH_IBUS),
        ({"XMODIFIERS": "@im=fcitx"}, THROUGH_IBUS),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, {}),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, {}),
        ({"XMODIFIERS": "@im=ibus", "QT_IM_MODULE": "ibus"}, {}),
        ({}, {}),
    ],
)
def test_only_a_desktop_that_types_through_fcitx_is_sent_to_its_portal(session, added):
    environment = dict(session)
    reach_fcitx(environment)
    assert environment == session | added
