"""Build and install the working tree as a user would, but offline and in seconds."""

import os
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def run(*command, cwd):
    """Run a command that neither PYTHONPATH nor a git hook can point back at the checkout."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHONPATH", "GIT_"))}
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise RuntimeError(f"{command}: status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def build_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def install(requirement, folder):
    """Install into a new environment in `folder`, and return its folder of commands."""
    venv.create(folder, symlinks=os.name != "nt")
    places = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    # Borrow the dependencies. Python skips the .pth files of a folder added this way, so an
    # editable install of the checkout stays out of sight.
    borrow = f"import sys; sys.path += {site.getsitepackages()!a}"
    Path(places["purelib"], "borrowed.pth").write_text(borrow)
    commands = Path(places["scripts"])
    options = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(commands / "python", "-m", "pip", "install", *options, requirement, cwd=folder)
    return commands
