"""When a controller's stick, trigger or button counts as pushed one way."""

# In parts of a full push.
_PRESSED_FROM, _RELEASED_BELOW = 0.5, 0.3
_LEAST_PUSH = 0.2  # From where it lay, so that a tremble is no push.
_NEAR_REST = 0.1
_SPRUNG_BACK = 0.4  # Of how far it was pushed.
_RESTING_POLLS = 10


class Travel:
    """A worn stick does not come back to the middle, so each push is judged from where it lay."""

    def __init__(self) -> None:
        self.is_pressed = False
        self.rests_pushed = False  # It was so when the controller was plugged in.
        self._is_down = False
        self._amount = self._least = self._most = 0.0
        self._polls_short = 0

    def rest_at(self, amount: float) -> None:
        """What is pushed to begin with counts only after it has been let go."""
        self.is_pressed = False
        self._is_down = self.rests_pushed = amount >= _PRESSED_FROM
        self._amount = self._most = amount
        self._least = 0 if self._is_down else amount

    def move_to(self, amount: float) -> None:
        self._amount = amount
        if amount >= _PRESSED_FROM:
            self._polls_short = 0
        if self._is_down:
            self._most = max(self._most, amount)
            if amount < max(_RELEASED_BELOW, self._least + _NEAR_REST, self._most * _SPRUNG_BACK):
                self._release()
        elif amount >= max(_PRESSED_FROM, self._least + _LEAST_PUSH):
            self._is_down = self.is_pressed = True
            self._most = amount
        else:
            self._least = min(self._least, amount)

    def note_poll(self) -> None:
        """One that stays short of half way has been let go, wherever it lies."""
        if self._is_down and self._amount < _PRESSED_FROM:
            self._polls_short += 1
            if self._polls_short >= _RESTING_POLLS:
                self._release()

    def _release(self) -> None:
        self._is_down = self.is_pressed = False
        self._least = self._amount
