"""Why pip failed, from what it printed. The scripts use it before anything is installed."""

import re
from enum import Enum


class Cause(Enum):
    """In the order of looking: with no connection, pip also finds no build."""

    NO_ROOM = r"\[Errno (28|69|122)\]|\[WinError 112\]"  # A full disk, or a used-up quota.
    NO_CONNECTION = (
        r"Retrying \(|Could not fetch URL|ProxyError|Read timed out|Connection broken"
        r"|Max retries exceeded|incomplete-download"
    )
    NO_BUILD = r"No matching distribution found|ResolutionImpossible"
    LONG_PATH = r"Windows Long Path"


def cause_of(complaint: str) -> Cause | None:
    return next((cause for cause in Cause if re.search(cause.value, complaint)), None)
