"""Which Python this is, as far as a compiled library cares."""

import os
import sys
import sysconfig

VERSION: tuple[int, int] = sys.version_info[:2]
# Such as "win-arm64" or "darwin-x86_64". It names Python's processor, which may be emulated.
if sys.platform == "win32":
    PLATFORM = sysconfig.get_platform()
else:
    PLATFORM = f"{sys.platform}-{os.uname().machine}"
