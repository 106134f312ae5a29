"""What the scripts share: set up, then hand over to the real program."""

import os
import subprocess
import sys
from typing import NoReturn

import environment
import system_packages


def hand_over(program: str, *arguments: str) -> NoReturn:
    path = str(environment.SCRIPTS.program(program))
    os.execv(path, [path, *arguments])


def play(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.SCRIPTS.ensure()
    hand_over("oldmaid", *arguments)


def test(arguments: list[str]) -> NoReturn:
    if "--quick" in arguments:
        others = [argument for argument in arguments if argument != "--quick"]
        arguments = ["-m", "not desktop and not slow", *others]
        system_packages.ensure(system_packages.GAME)
    else:
        system_packages.ensure(system_packages.GAME, system_packages.TESTS)
    environment.SCRIPTS.ensure("dev")
    os.chdir(environment.ROOT)
    # Many tests mostly wait for speech, so more run at once than a small computer has cores.
    hand_over("python", "-m", "pytest", "-n", "4", "--dist", "loadgroup", *arguments)


def update_translations(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.SCRIPTS.ensure()
    hand_over("python", str(environment.ROOT / "scripts/update_translations.py"), *arguments)


def build_app(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME, system_packages.BUILD)
    if sys.base_prefix == "/usr":  # Debian packages Python's shared library apart.
        library = f"libpython3.{sys.version_info.minor}"
        system_packages.ensure({library: f"{library}.so.1.0"})
    environment.APP.ensure("app")
    # Not exec: on Windows that would give the prompt back while the build goes on.
    command = [str(environment.APP.program("python")), "-m", "PyInstaller", "--noconfirm"]
    command += ["--clean", "--log-level=WARN", *arguments, "scripts/standalone/oldmaid.spec"]
    sys.exit(subprocess.run(command, cwd=environment.ROOT).returncode)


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
        sys.exit("Set-up failed; the reason is above. The first start needs a network connection.")
    except OSError as error:
        sys.exit(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
