"""The Linux packages that pip cannot supply, by their Debian names."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Collection, Mapping

# Each package, with a library or program by which other systems can tell that it is there.
GAME = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libespeak-ng1": "libespeak-ng.so.1",
    "espeak-ng-data": "libespeak-ng.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libpulse0": "libpulse.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}
BUILD = {"binutils": "objdump", "dpkg-dev": "dpkg-shlibdeps"}
TESTS = {
    "appstream": "appstreamcli",
    "at-spi2-core": "libatspi.so.0",
    "dbus": "dbus-daemon",
    "desktop-file-utils": "desktop-file-validate",
    "espeak-ng": "espeak-ng",
    "git": "git",
    "imagemagick": "import",
    "libglib2.0-bin": "gio",
    "openbox": "openbox",
    "orca": "orca",
    "poppler-utils": "pdftoppm",
    "procps": "pgrep",
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "parecord",
    "python3-pyatspi": "orca",
    "speech-dispatcher": "speech-dispatcher",
    "speech-dispatcher-espeak-ng": "speech-dispatcher",
    "x11-utils": "xwininfo",
    "x11-xkb-utils": "setxkbmap",
    "x11-xserver-utils": "xrandr",
    "xdotool": "xdotool",
    "xvfb": "Xvfb",
    "zbar-tools": "zbarimg",
}
DEB = {"debootstrap": "debootstrap"}
# Any program of these names will do. Ubuntu has neither package, and gets its browsers elsewhere.
BROWSERS = {
    "chromium": ("chromium",),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
}
WINE = {
    "fonts-liberation": "fc-list",
    "gcc-mingw-w64-x86-64-win32": "x86_64-w64-mingw32-gcc",
    "git": "git",
    "locales": "localedef",
    "nsis": "makensis",
    "wine": "wine",
    "wine64": "wineserver",
}
WAYLAND = {
    "grim": "grim",
    "libwayland-cursor0": "libwayland-cursor.so.0",
    "libwayland-egl1": "libwayland-egl.so.1",
    "pipewire": "pipewire",
    "pipewire-pulse": "pipewire-pulse",
    "sway": "sway",
    "wireplumber": "wireplumber",
    "wtype": "wtype",
}


def ensure(*groups: Mapping[str, str]) -> None:
    """Install what is missing where apt can; otherwise name it. Never stops the caller."""
    if sys.platform != "linux":
        return
    if not (shutil.which("apt-get") and shutil.which("dpkg-query")):
        _name([name for group in groups for name, sign in group.items() if not _present(sign)])
        return
    installed = _installed()
    # Group by group, so that a conflict among the tests' packages cannot hold back the game's.
    for group in groups:
        missing = [name for name in group if not {name, f"{name}t64"} & installed]
        if missing and not _apt_install(missing):
            _name(missing)


def browser(package: str) -> str | None:
    """The path of the program that is, or stands for, this one of BROWSERS."""
    return next(filter(None, map(shutil.which, BROWSERS[package])), None)


def _name(missing: Collection[str]) -> None:
    if missing:
        print(
            "Going on without these system packages (Debian's names). If something fails,"
            f" install them: {' '.join(missing)}",
            file=sys.stderr,
        )


def _present(sign: str) -> bool:
    if ".so" not in sign:
        return shutil.which(sign) is not None
    try:
        ctypes.CDLL(sign)
    except OSError:
        return False
    return True


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def _installed() -> set[str]:
    listing = _output("dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Architecture}\n")
    native = ("all", _output("dpkg", "--print-architecture").strip())
    rows = (line.split() for line in listing.splitlines())
    return {row[1] for row in rows if row[0] == "installed" and row[2] in native}


def _apt_install(packages: Collection[str]) -> bool:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not shutil.which("sudo"):
        return False
    how = " through sudo" if sudo else ""
    print(f"Installing system packages with apt-get{how}: {' '.join(packages)}", file=sys.stderr)
    if sudo and subprocess.run([*sudo, "true"]).returncode:
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=120"]
    # One broken source fails the update, while the others may still serve.
    subprocess.run([*apt, "update"], stdout=sys.stderr)
    # Ubuntu 24.04 and Debian 13 renamed some libraries for their 64-bit time_t.
    known = set(_output("apt-cache", "pkgnames", "lib").split())
    names = [f"{name}t64" if f"{name}t64" in known else name for name in packages]
    # --no-remove: PulseAudio must not push out a desktop's PipeWire.
    install = [*apt, "install", "-y", "--no-install-recommends", "--no-remove", *names]
    return subprocess.run(install, stdout=subprocess.DEVNULL).returncode == 0
