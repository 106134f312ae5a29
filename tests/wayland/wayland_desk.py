"""A private desktop with no X server: headless sway, with PipeWire for sound."""

import json
import os
import shutil

from tests.desktop.desk.processes import Processes
from tests.wayland.pointer import Pointer

WIDTH, HEIGHT = 1600, 1200
SWAY_SETTINGS = f"""
xwayland disable
output HEADLESS-1 resolution {WIDTH}x{HEIGHT}
for_window [app_id=".*"] floating enable
"""
NO_HARDWARE = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}


class WaylandDesk(Processes):
    def _start(self):
        sockets = self.home / "run"
        sockets.mkdir(mode=0o700)
        self.env |= {
            "XDG_RUNTIME_DIR": str(sockets),
            "XDG_SESSION_TYPE": "wayland",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={sockets}/bus",
        }
        bus = self.spawn(["dbus-daemon", "--session", f"--address=unix:path={sockets}/bus"])
        self.wait_for("D-Bus", (sockets / "bus").exists, bus)
        self._start_sway()
        self._start_pipewire(sockets)

    def _start_sway(self):
        folder, settings = self.home / "sway", self.home / "sway/settings"
        folder.mkdir(mode=0o700)
        settings.write_text(SWAY_SETTINGS)
        as_user = {}
        if os.geteuid() == 0:  # sway will not run as root.
            as_user = {"user": "nobody", "group": "nogroup", "extra_groups": []}
            self.home.chmod(0o711)
            shutil.chown(folder, "nobody")
        own = {**NO_HARDWARE, "XDG_RUNTIME_DIR": str(folder)}
        sway = self.spawn(["sway", "--config", settings], own, **as_user)
        for name, pattern in (("WAYLAND_DISPLAY", "wayland-?"), ("SWAYSOCK", "sway-ipc.*")):
            found = self.wait_for(name, lambda pattern=pattern: list(folder.glob(pattern)), sway)
            self.env[name] = str(found[0])
        # With no keyboard between two presses, no window would keep the focus.
        self.spawn(["wtype", "-s", "3600000", "-k", "Shift_L"])
        self.pointer = Pointer(self.env["WAYLAND_DISPLAY"], WIDTH, HEIGHT)
        self._cleanup.callback(self.pointer.close)

    def _start_pipewire(self, sockets):
        self.wait_for("PipeWire", (sockets / "pipewire-0").exists, self.spawn(["pipewire"]))
        self.spawn(["wireplumber"])
        self.wait_for(
            "its PulseAudio", (sockets / "pulse/native").exists, self.spawn(["pipewire-pulse"])
        )
        self.run("pactl", "load-module", "module-null-sink", "sink_name=desk")
        self.wait_for("the sink", lambda: self.run("pactl", "get-default-sink").strip() == "desk")

    def window(self):
        """The place and size of the window that has the keyboard, or None."""
        nodes = [json.loads(self.run("swaymsg", "--type", "get_tree"))]
        for node in nodes:
            if node.get("focused") and node.get("app_id"):
                return node["rect"]
            nodes += node["nodes"] + node["floating_nodes"]
        return None

    def launch(self, command):
        app = self.spawn(command)
        self.wait_for(command[0], self.window, app)
        return app

    def key(self, name):
        self.run("wtype", "-s", 100, "-k", name)

    def screenshot(self, path):
        self.run("grim", path)
