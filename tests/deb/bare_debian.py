"""A Debian system in a folder, with only what apt needs, and one ordinary user."""

import os
import subprocess

USER = 1000
HOME = "/home/family"
PATH = "/usr/sbin:/usr/bin"
# Whatever is mounted in a private namespace goes when its last process does, and nothing
# outside ever sees it. So the folder is always safe to delete.
PRIVATELY = ("unshare", "--mount")


def output(*command, **options):
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}{done.stderr}"
    return done.stdout


def release_and_mirror():
    """This machine's own. OLDMAID_DEBIAN may name another release."""
    form = ("--format", "$(CODENAME) $(REPO_URI)")
    sources = output("apt-get", "indextargets", *form, "Label: Debian").splitlines()
    plain = [line.split() for line in sources if "-" not in line.split()[0]]  # No "-updates".
    assert plain, "apt knows no Debian mirror. Use Debian, and run apt-get update."
    release, mirror = plain[0]
    return os.environ.get("OLDMAID_DEBIAN", release), mirror


class BareDebian:
    def __init__(self, root):
        self.root = root
        release, mirror = release_and_mirror()
        output(*PRIVATELY, "debootstrap", "--variant=minbase", release, root, mirror)
        self.run("useradd", "--uid", str(USER), "--home-dir", HOME, "--create-home", "family")
        self.run("apt-get", "update")

    def path(self, inside):
        return self.root / inside.removeprefix("/")

    def command(self, *words, user=0, offline=False):
        who = (f"--setuid={user}", f"--setgid={user}", *["--net"] * offline)
        return [*PRIVATELY, f"--root={self.root}", "--mount-proc", *who, *words]

    def run(self, *words):
        """As root. What it printed; it must succeed."""
        proxies = {name: v for name, v in os.environ.items() if name.endswith("_proxy")}
        settings = {"PATH": PATH, "LANG": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
        return output(*self.command(*words), env=proxies | settings)

    def install(self, package):
        """With no recommended package, so that Depends alone must be enough."""
        self.path("/tmp/game.deb").write_bytes(package.read_bytes())
        self.run("apt-get", "install", "--yes", "--no-install-recommends", "/tmp/game.deb")
        self.path("/tmp/game.deb").unlink()

    def join(self, desk):
        """The environment of a user at this desk."""
        display = f"/tmp/.X11-unix/X{desk.env['DISPLAY'][1:]}"
        sockets = {"/run/sound": desk.env["PULSE_SERVER"].removeprefix("unix:"), display: display}
        for inside, outside in sockets.items():
            self.path(inside).parent.mkdir(exist_ok=True)
            self.path(inside).unlink(missing_ok=True)
            os.link(outside, self.path(inside))
        return {
            "PATH": PATH,
            "HOME": HOME,
            "PULSE_SERVER": "unix:/run/sound",
            "XDG_RUNTIME_DIR": HOME,
        }
