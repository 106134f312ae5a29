import pytest

from scripts.wine import set_up
from tests.windows.wine_desk import WineDesk


@pytest.fixture(scope="session")
def wine_desk():
    with WineDesk() as desk:
        # Offscreen Qt on Windows has no fonts unless told. Wine hands on QT_X only as WINEQT_X.
        desk.fonts = {"WINEQT_QPA_FONTDIR": "Z:/usr/share/fonts/truetype/liberation"}
        desk.wine.run(*set_up.script("test"), "--version", cwd=set_up.CHECKOUT, seconds=1200)
        yield desk


@pytest.fixture
def desk(wine_desk):
    wine_desk.forget_everything()
    yield wine_desk
    print(wine_desk.log())  # Shown if the test failed.
