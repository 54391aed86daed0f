"""How every command is stopped."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# Ctrl-C, `kill`, a closed terminal, and Windows's Ctrl-Break. No system has all four.
STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


@contextmanager
def stopping_like_ctrl_c() -> Iterator[None]:
    """The first request to stop raises KeyboardInterrupt. Repeats must not cut short the saving."""
    is_stopping = False

    def stop(*_: object) -> None:
        nonlocal is_stopping
        if not is_stopping:
            is_stopping = True
            raise KeyboardInterrupt

    with ExitStack() as restore:
        for each in STOP_SIGNALS:
            if signal.getsignal(each) is not signal.SIG_IGN:  # As `nohup` leaves SIGHUP.
                restore.callback(signal.signal, each, signal.signal(each, stop))
        yield
