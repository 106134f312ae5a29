"""Make the notices of the third-party code within Qt: python scripts/qt_notices.py CHECKOUT

Qt's wheels carry none. Each build runs this first, and standalone/notices.py takes the result.
"""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
CONDA_CLIENT = "py-rattler>=0.30,<0.31"


def main(checkout: Path) -> None:
    project = (checkout / "pyproject.toml").read_text(encoding="utf-8")
    (series,) = set(re.findall(r"PySide6-Essentials>=(\d+\.\d+)", project))
    output = checkout / "build/Qt-third-party.txt"
    output.parent.mkdir(exist_ok=True)
    output.unlink(missing_ok=True)
    print(f"Making the notices for Qt {series}.", file=sys.stderr)
    # Apart from the app's environment, which under Wine is not this system's.
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
        python = Path(folder, "Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        pip = [str(python), "-Im", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--only-binary=:all:", CONDA_CLIENT], check=True)
        subprocess.run([python, HERE / "standalone/conda_forge.py", series, output], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
