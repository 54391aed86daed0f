"""What every benchmark yields."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    beside: str
    result: str
    target: str
    met: bool

    def __str__(self):
        return f"| {' | '.join(self[:-1])} | {'yes' if self.met else '**no**'} |"


def duration(seconds):
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms"


def faster(what, ours, peer, theirs, times):
    """A row for two durations, where ours should be this many times the quicker."""
    ratio = theirs / ours
    target = f"{times}× faster" if times > 1 else "no slower"
    return Row(
        what, duration(ours), f"{peer}: {duration(theirs)}", f"{ratio:.1f}×", target, ratio >= times
    )
