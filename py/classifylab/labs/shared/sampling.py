"""Seeded random numbers that are the same on every Python, without loading numpy.random."""

import random

import numpy as np

from classifylab.models.sparse import Floats


def uniform(seed: int, rows: int, columns: int) -> Floats:
    """A table of numbers from 0 up to 1."""
    bits = np.frombuffer(random.Random(seed).randbytes(4 * rows * columns), dtype="<u4")
    return np.reshape(bits / 2.0**32, (rows, columns))


def disc_and_ring(
    seed: int, count: int, disc: tuple[float, float], ring: tuple[float, float]
) -> Floats:
    """Rows of x, y and class. Each class lies between its two radii, spread evenly round."""
    turn, depth = uniform(seed, count, 2).T
    labels = np.arange(count) % 2
    inner, outer = np.array([ring, disc])[labels].T
    radius = np.sqrt(inner**2 + depth * (outer**2 - inner**2))
    angle = 2 * np.pi * (np.arange(count) + 2 * turn) / count
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle), labels]).round(2)
