"""Skips a test only where pyproject.toml leaves Piper out, for want of a wheel."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

_PYPROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
(PIPER,) = map(Requirement, _PYPROJECT["project"]["optional-dependencies"]["piper"])

needs_piper = pytest.mark.skipif(not PIPER.marker.evaluate(), reason="Piper has no wheel here")
