"""Hatchling's hook: put the art and the compiled translations inside the wheel's package."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compiled = tempfile.TemporaryDirectory()
        if version == "editable":  # It reads the checkout's folders; copies would go stale.
            return
        root = Path(self.root)
        paths, sources = (
            runpy.run_path(str(root / "oldmaid_qt/system/paths.py")),
            root / "translations",
        )
        for code in paths["catalog_codes"](sources):
            paths["compile_catalog"](sources, code, Path(self._compiled.name))
        build_data["force_include"][self._compiled.name] = "oldmaid_qt/translations"
        build_data["force_include"][str(root / "resources")] = "oldmaid_qt/resources"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._compiled.cleanup()
