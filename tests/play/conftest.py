import pytest

from tests.play.evening import Evening


@pytest.fixture
def evening(qapp, tmp_path):
    evening = Evening(tmp_path, outputs=("Speakers", "USB Headset"))
    yield evening
    evening.close()
