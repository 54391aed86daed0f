"""k-NN for a number: a penguin's mass as the average of its neighbours'."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal

import numpy as np

from classifylab import datasets
from classifylab.labs.shared.regions import padded_bounds
from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between
from classifylab.models import KNNRegressor
from classifylab.wording import counted

FLIPPERS = Between(170, 235)


@dataclass(frozen=True)
class State:
    k: Literal[1, 2, 3, 5, 9, 15, 25, 41, 65, 101, 175, 274] = 9
    flipper: Annotated[float, FLIPPERS] = 205


def view(state: State) -> dict[str, Any]:
    model, stored, overview = trained(state.k)
    _, (neighbours,) = model.kneighbors([[state.flipper]])
    (mass,) = model.predict([[state.flipper]])
    return overview | {
        "neighbours": stored[neighbours],
        "mass": mass,
        "is_beyond": state.flipper > stored[:, 0].max(),
        "verdict": f"At {state.flipper:g} mm, the average of the "
        f"{counted(state.k, 'nearest penguin')} is {fixed(mass, 0)} g.",
    }


@cache
def trained(k: int) -> tuple[KNNRegressor, Any, dict[str, Any]]:
    penguins = datasets.penguins()
    stored, held_out = (
        np.column_stack([part.column("flipper_length_mm"), part.column("body_mass_g")])
        for part in (penguins.train, penguins.test)
    )
    model = KNNRegressor(k).fit(stored[:, :1], stored[:, 1])
    lengths = np.arange(FLIPPERS.min, FLIPPERS.max + 0.5, 0.5)
    error = np.abs(model.predict(held_out[:, :1]) - held_out[:, 1]).mean()
    overview = {
        "bounds": [[FLIPPERS.min, FLIPPERS.max], padded_bounds(stored)[1]],
        "stored": stored,
        "curve": np.column_stack([lengths, model.predict(lengths[:, None])]).round(1),
        "mean_error": error,
        "error": f"{fixed(error, 0)} g",
    }
    return model, stored, overview
