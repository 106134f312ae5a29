"""What the engine raises. Whenever it does, nothing has changed."""


class ImpossibleTableError(ValueError):
    """No game can be played with these rules, players, cards or deal number."""


class IllegalMoveError(ValueError):
    """The rules do not allow this move now."""


def require_whole(name: str, value: object, allowed: range) -> None:
    if not is_whole(value, allowed):
        raise ImpossibleTableError(
            f"{name} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {value!r}"
        )


def require_one_of(name: str, value: object, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise ImpossibleTableError(f"{name} must be one of {', '.join(allowed)}, not {value!r}")


def is_whole(value: object, allowed: range) -> bool:
    """True and 2.0 are `in` a range too, and are always a caller's slip."""
    return isinstance(value, int) and not isinstance(value, bool) and value in allowed
