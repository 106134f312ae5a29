"""A clock that moves only when a test says so."""


class FakeTimer:
    def __init__(self, clock, ring):
        self._clock, self.ring, self.due = clock, ring, None

    def start(self, milliseconds):
        self.due = self._clock.now + milliseconds

    def stop(self):
        self.due = None


class FakeClock:
    def __init__(self):
        self.now, self._timers = 0, []

    def now_ms(self):
        return self.now

    def timer(self, ring):
        self._timers.append(FakeTimer(self, ring))
        return self._timers[-1]

    def advance(self, milliseconds, after_each=lambda: None):
        """Ring each timer at its own moment."""
        end = self.now + milliseconds
        for _ in range(100_000):
            running = [t for t in self._timers if t.due is not None and t.due <= end]
            if not running:
                self.now = end
                return
            timer = min(running, key=lambda timer: timer.due)
            self.now, timer.due = timer.due, None
            timer.ring()
            after_each()
        raise AssertionError("the timers never rest")
