"""What the scripts share: set up, then hand over to the real program."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

import environment
import installer
import system_packages
from environment import ROOT, SetUpError
from standalone import deb, disk_image
from wine import set_up
from wine.session import Wine, WineError

STARTING_SECONDS = 5

# Each flag of scripts/test: what it needs beyond the game's own packages, and what it runs.
# Many tests mostly wait for speech, so more run at once than a small computer has cores.
_SIDE_BY_SIDE = ["-n", "4", "--dist", "loadgroup"]
_LONGER = ["-o", "faulthandler_timeout=2000"]  # One test runs a whole suite under Wine.
_SUITES = {
    "--quick": ([], [*_SIDE_BY_SIDE, "-m", "not (desktop or slow or slowest)"]),
    "--windows": ([system_packages.TESTS, system_packages.WINE], [*_LONGER, "tests/windows"]),
    "--wayland": ([system_packages.TESTS, system_packages.WAYLAND], ["tests/wayland"]),
    "--phones": ([system_packages.TESTS], ["-n", "2", "tests/browsers"]),
    "--deb": (
        [system_packages.TESTS, system_packages.DEB],
        ["-n", "2", "--dist", "loadgroup", "tests/deb", "tests/test_standalone.py"],
    ),
    "": ([system_packages.TESTS], _SIDE_BY_SIDE),
}


def hand_over(program: Path, *arguments: str) -> NoReturn:
    if sys.platform == "win32":  # There, exec would give the prompt back at once.
        sys.exit(subprocess.run([program, *arguments]).returncode)
    os.execv(program, [program, *arguments])


def _leave_running(program: Path) -> NoReturn:
    """So that a double click's console can close, unless the game fails as it starts."""
    with tempfile.TemporaryFile() as printed:
        game = subprocess.Popen([program], stdin=subprocess.DEVNULL, stdout=printed, stderr=printed)
        with contextlib.suppress(subprocess.TimeoutExpired):
            if game.wait(STARTING_SECONDS):
                printed.seek(0)
                sys.exit(f"The game could not start.\n{printed.read().decode(errors='replace')}")
    sys.exit()


def play(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.SCRIPTS.ensure()
    if sys.platform == "win32" and not arguments:
        _leave_running(environment.SCRIPTS.program("oldmaid-window"))
    hand_over(environment.SCRIPTS.program("oldmaid"), *arguments)


def _install_page_tools() -> None:
    lacking = (name for name in system_packages.BROWSERS if not system_packages.browser(name))
    system_packages.ensure({name: name for name in lacking})
    quietly = ["--silent", "--no-package-lock", "--no-audit", "--no-fund"]
    subprocess.run(["npm", "install", *quietly, "--prefix", ".ci/page"], check=True)


def test(arguments: list[str]) -> NoReturn:
    flag = next((argument for argument in arguments if argument in _SUITES), "")
    if flag not in ("", "--quick") and sys.platform != "linux":
        raise SetUpError(f"{flag} is for Linux. Leave it out to test this computer.")
    if flag == "--deb" and os.geteuid():
        raise SetUpError("--deb installs a Debian system into a folder, so it needs root.")
    packages, suite = _SUITES[flag]
    system_packages.ensure(system_packages.GAME, *packages)
    environment.SCRIPTS.ensure("browsers" if flag == "--phones" else "dev")
    os.chdir(ROOT)
    if flag != "--quick" and sys.platform == "linux" and not shutil.which("npm"):
        system_packages.ensure({"npm": "npm"})  # For the page's tools, and Kokoro's speakers.
    if flag == "--phones":
        _install_page_tools()
    if flag == "--deb":
        fetch = [environment.SCRIPTS.program("python"), "-m", "tests.speech.real_voices"]
        subprocess.run(fetch, check=True)
        _build_for_this_system([])
        os.environ["OLDMAID_APP"] = "dist/oldmaid"
    others = [argument for argument in arguments if argument != flag]
    hand_over(environment.SCRIPTS.program("python"), "-m", "pytest", *suite, *others)


def update_translations(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.SCRIPTS.ensure()
    script = str(ROOT / "scripts/update_translations.py")
    hand_over(environment.SCRIPTS.program("python"), script, *arguments)


def build_app(arguments: list[str]) -> NoReturn:
    if "--windows" in arguments and sys.platform == "linux":
        system_packages.ensure(system_packages.WINE)
        with Wine() as wine:
            set_up.ensure(wine)
            set_up.build_app(wine)
        built = installer.build(set_up.CHECKOUT)
        (ROOT / "dist").mkdir(exist_ok=True)
        print("Built", shutil.copy(built, ROOT / "dist"))
    else:
        _build_for_this_system(arguments)
    sys.exit()


def _build_for_this_system(arguments: list[str]) -> None:
    system_packages.ensure(system_packages.GAME, system_packages.BUILD)
    if sys.base_prefix == "/usr":  # Debian packages Python's shared library apart.
        library = f"libpython3.{sys.version_info.minor}"
        system_packages.ensure({library: f"{library}.so.1.0"})
    options = [a for a in arguments if a not in ("--no-installer", "--reuse-qt-notices")]
    packs_an_installer = "--no-installer" not in arguments
    if packs_an_installer and sys.platform == "win32":
        installer.ensure_nsis()  # Before the long part.
    environment.APP.ensure("app")
    if "--reuse-qt-notices" not in arguments:
        subprocess.run([sys.executable, ROOT / "scripts/qt_notices.py", ROOT], check=True)
    subprocess.run(
        [environment.APP.program("python"), ROOT / "scripts/fetch_voices.py"], check=True
    )
    command = [str(environment.APP.program("python")), "-m", "PyInstaller", "--noconfirm"]
    command += ["--clean", "--log-level=WARN", *options, "scripts/standalone/oldmaid.spec"]
    subprocess.run(command, cwd=ROOT, check=True)
    if packs_an_installer:
        packers = {
            "darwin": disk_image.build,
            "linux": deb.build,
            "win32": lambda: installer.build(ROOT),
        }
        print("Built", packers[sys.platform](), flush=True)


if __name__ == "__main__":
    commands = {
        "play": play,
        "test": test,
        "update-translations": update_translations,
        "build-app": build_app,
    }
    try:
        commands[sys.argv[1]](sys.argv[2:])
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed. The reason is above.")
    except (OSError, SetUpError, WineError) as error:
        sys.exit(f"Set-up failed. {error}")
    except KeyboardInterrupt:
        sys.exit(130)
