"""Search by meaning: a text's neighbours by shared words, beside its neighbours by embedding."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Annotated, Any

import numpy as np

from classifylab.datasets import QUESTIONS, fit_to_show
from classifylab.labs.neighbours.review_map import Place, recording, review_map
from classifylab.labs.shared.wording import percent
from classifylab.labs.state import OneOf
from classifylab.models import KNNClassifier, Pipeline, tokenise
from classifylab.models.sparse import Ints
from classifylab.workbench.encoding import tf_idf

K = 5
METHODS = ["Shared words", "Embedding"]
TOPICS = ["phones", "films", "restaurants"]  # Each has a third of the reviews, in this order.


@dataclass(frozen=True)
class State:
    question: Annotated[str, OneOf(("", *QUESTIONS))] = "Are the staff polite?"
    place: Place = (0.5, 0.5)  # With no question, the review nearest to here is the query.
    score: bool = False


def view(state: State) -> dict[str, Any]:
    reviews = review_map()
    if state.question:
        query, truth = reviews.texts.index(state.question), None
    else:
        query = reviews.review_near(state.place)
        truth = reviews.labels[query]
    return {
        "query": reviews.texts[query],
        "place": reviews.places[query],
        "truth": truth,
        "searches": [
            {"name": method, "score": score(method) if state.score else None}
            | search(method, query, truth)
            for method in METHODS
        ],
    }


def shading(state: State) -> dict[str, Any]:
    """What lies behind every search. It comes with the page, so no drag has to carry it."""
    reviews = review_map()
    by_topic = np.split(reviews.places[: len(reviews.labels)], len(TOPICS))
    return {
        "stored": reviews.places[reviews.stored],
        "topics": dict(zip(TOPICS, np.median(by_topic, axis=1), strict=True)),
    }


def facts() -> dict[str, Any]:
    """For the prose: where the vectors came from, and what shrinking did to them."""
    recorded = recording()
    return {
        "model": recorded.model.rpartition("/")[2],
        "full_dimensions": recorded.full_dimensions,
        "dimensions": recorded.vectors.shape[1],
        "full_right": recorded.full_right,
        "neighbours_kept": percent(recorded.neighbours_kept),
    }


def search(method: str, query: int, truth: str | None) -> dict[str, Any]:
    reviews = review_map()
    rows, words = neighbours(method)[query], set(tokenise(reviews.texts[query]))
    winner, votes = vote(rows)
    outcome = "right" if winner == truth else "wrong"
    return {
        "neighbours": [
            {
                "place": reviews.places[row],
                "label": reviews.labels[row],
                "topic": TOPICS[row * len(TOPICS) // len(reviews.labels)],
                "pieces": pieces(reviews.texts[row], words),
            }
            for row in rows
        ],
        "vote": f"{votes} of {K} vote {winner}, which is {outcome}" if truth else "",
    }


def pieces(text: str, words: set[str]) -> list[tuple[str, bool]]:
    """The text, cut round each use of these words. Nothing, if a page may not quote it."""
    if not fit_to_show(text):
        return []
    runs = groupby(re.split(r"\b", text), lambda piece: piece.lower() in words)
    return [("".join(run), is_shared) for is_shared, run in runs]


def vote(rows: Ints) -> tuple[str, int]:
    return Counter(review_map().labels[rows].tolist()).most_common(1)[0]


@cache
def score(method: str) -> dict[str, int]:
    reviews = review_map()
    winners = [vote(neighbours(method)[row])[0] for row in reviews.held_out]
    return {"right": (reviews.labels[reviews.held_out] == winners).sum(), "out_of": len(winners)}


@cache
def neighbours(method: str) -> dict[int, Ints]:
    """For every held-out review and question. One search for them all is what keeps drags quick."""
    reviews = review_map()
    queries = [*reviews.held_out, *range(len(reviews.labels), len(reviews.texts))]
    inputs, preparation = {
        "Shared words": (np.array(reviews.texts, object), tf_idf()),
        "Embedding": (reviews.vectors, []),
    }[method]
    model = KNNClassifier(K, metric="cosine")
    steps = Pipeline(*preparation, model).fit(
        inputs[reviews.stored], reviews.labels[reviews.stored]
    )
    _, nearest = model.kneighbors(steps.prepare(inputs[queries]))
    return dict(zip(queries, reviews.stored[nearest], strict=True))
