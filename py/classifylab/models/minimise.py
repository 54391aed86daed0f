"""L-BFGS: walk downhill, and learn the valley's shape from how the slope changes on the way."""

import math
from collections import deque
from collections.abc import Callable

import numpy as np

from classifylab.models.sparse import Floats

# A function's value at a point, and its gradient there.
Loss = Callable[[Floats], tuple[float, Floats]]


def minimise(loss: Loss, x: Floats, tol: float, max_iter: int) -> tuple[Floats, bool]:
    """The lowest point found from x, and whether the search ended before `max_iter` steps."""
    value, gradient = loss(x)
    history: deque[tuple[Floats, Floats, float]] = deque(maxlen=10)
    for _ in range(max_iter):
        if np.abs(gradient).max() <= tol:
            return x, True
        step, value, new_gradient = _line_search(loss, x, value, gradient, _aim(gradient, history))
        change = new_gradient - gradient
        curvature = _dot(step, change)
        if curvature <= 0:  # Only rounding is left to gain.
            return x, True
        history.append((step, change, curvature))
        x, gradient = x + step, new_gradient
    return x, False


def _aim(gradient: Floats, history: deque[tuple[Floats, Floats, float]]) -> Floats:
    """The step to the bottom of the bowl that fits the last few steps and changes of gradient."""
    if not history:
        steepness = math.sqrt(_dot(gradient, gradient))
        return -gradient / steepness / max(steepness, 1)  # The steeper, the more cautious.
    aim, shares = -gradient, []
    for step, change, curvature in reversed(history):
        shares.append(_dot(step, aim) / curvature)
        aim -= shares[-1] * change
    _, change, curvature = history[-1]
    aim *= curvature / _dot(change, change)
    for step, change, curvature in history:
        aim += (shares.pop() - _dot(change, aim) / curvature) * step
    return aim


def _line_search(
    loss: Loss, x: Floats, value: float, gradient: Floats, aim: Floats
) -> tuple[Floats, float, Floats]:
    """A multiple of `aim` that lands lower and on flatter ground, with the loss there."""
    slope = _dot(gradient, aim)
    short, long, size = (0.0, value, slope), None, 1.0
    for _ in range(50):
        new_value, new_gradient = loss(x + size * aim)
        new_slope = _dot(new_gradient, aim)
        lower = new_value <= value + 1e-3 * size * slope
        if lower and abs(new_slope) <= -0.9 * slope:
            return size * aim, new_value, new_gradient
        if lower and new_slope < 0:
            short = (size, new_value, new_slope)
        else:
            long = (size, new_value, new_slope)
        size = 4 * size + 1 if long is None else _lowest_between(*short, *long)
    return 0 * aim, value, gradient


def _lowest_between(a: float, fa: float, da: float, b: float, fb: float, db: float) -> float:
    """Where the cubic with values fa, fb and slopes da, db at a and b is lowest."""
    bend = da + db - 3 * (fb - fa) / (b - a) if b > a else 0
    root = math.sqrt(max(bend * bend - da * db, 0))
    share = (root + bend - da) / (db - da + 2 * root) if db > da else 0.5
    return a + (b - a) * min(max(share, 0.001), 0.9)


def _dot(a: Floats, b: Floats) -> float:
    # Not a @ b, which may start threads that cost more than so small a job.
    return float(np.einsum("i,i", a, b))
