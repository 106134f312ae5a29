"""What play, test and update-translations share: set up, then hand over to the real program."""

import os
import subprocess
import sys
from typing import NoReturn

import environment
import system_packages


def hand_over(program: str, *arguments: str) -> NoReturn:
    path = str(environment.BIN / program)
    os.execv(path, [path, *arguments])


def play(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.ensure(dev=False)
    hand_over("oldmaid", *arguments)


def test(arguments: list[str]) -> NoReturn:
    if "--quick" in arguments:
        others = [argument for argument in arguments if argument != "--quick"]
        arguments = ["-m", "not desktop and not slow", *others]
        system_packages.ensure(system_packages.GAME)
    else:
        system_packages.ensure(system_packages.GAME, system_packages.TESTS)
    environment.ensure(dev=True)
    os.chdir(environment.ROOT)
    hand_over("python", "-m", "pytest", *arguments)


def update_translations(arguments: list[str]) -> NoReturn:
    system_packages.ensure(system_packages.GAME)
    environment.ensure(dev=False)
    hand_over("python", str(environment.ROOT / "scripts/update_translations.py"), *arguments)


if __name__ == "__main__":
    commands = {"play": play, "test": test, "update-translations": update_translations}
    try:
        commands[sys.argv[1]](sys.argv[2:])
    except subprocess.CalledProcessError:
        sys.exit("Set-up failed; the reason is above. The first start needs a network connection.")
    except OSError as error:
        sys.exit(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
