"""One sentence, judged by five models."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Annotated, Any

import numpy as np

from classifylab.datasets import fit_to_show
from classifylab.labs.sentiment.lexicon import scorer
from classifylab.labs.sentiment.review_models import reviews, trained
from classifylab.labs.shared.wording import fixed, percent, signed
from classifylab.labs.state import Between

NAMES = {
    "naive_bayes": "Naive Bayes",
    "logistic": "Logistic regression",
    "svm": "Linear SVM",
    "knn": "k-NN, cosine",
}
TERMS_SHOWN = 8


@dataclass(frozen=True)
class State:
    sentence: Annotated[str, Between(0, 500)] = "The battery is not good and it stopped working."


def view(state: State) -> dict[str, Any]:
    polarity = scorer().explain(state.sentence).polarity
    feeling = f"polarity {signed(polarity)}" if polarity else "only by default: polarity 0"
    opinions = {"Lexicon": (polarity > 0, feeling)}
    opinions |= {name: opinion(key, state.sentence) for key, name in NAMES.items()}
    return {
        "judges": [
            {"name": name, "label": int(positive), "detail": detail, **accuracies()[name]}
            for name, (positive, detail) in opinions.items()
        ],
        "terms": contributions(state.sentence),
        "nearest": nearest_reviews(state.sentence),
        "strongest": strongest_terms(),
    }


def opinion(key: str, sentence: str) -> tuple[bool, str]:
    pipeline, _ = trained(key)
    row, model = pipeline.prepare([sentence]), pipeline.model
    if key == "svm":
        detail = f"score {signed(model.decision_function(row)[0])}"
    elif key == "knn":
        detail = f"{round(model.k * model.predict_proba(row).max())} of {model.k} votes"
    else:
        detail = f"{percent(model.predict_proba(row).max())} sure"
    return model.predict(row)[0] == "positive", detail if len(row.values) else "knows no word"


@cache
def accuracies() -> dict[str, dict[str, Any]]:
    _, test = reviews()
    hits = {"Lexicon": scorer().predict(test.inputs) == (test.labels == "positive")}
    for key, name in NAMES.items():
        pipeline, rows = trained(key)
        hits[name] = pipeline.model.predict(rows) == test.labels
    return {
        name: {"accuracy": right.mean(), "right": f"{right.sum()} of {len(right)}"}
        for name, right in hits.items()
    }


def contributions(sentence: str) -> list[dict[str, Any]]:
    """What each word and pair adds to logistic regression's score, strongest first."""
    pipeline, _ = trained("logistic")
    columns, values = pipeline.prepare([sentence]).row(0)
    added = values * pipeline.model.coef_[0, columns]
    order = np.argsort(-np.abs(added), kind="stable")[:TERMS_SHOWN]
    return bars([pipeline.preparation[0].terms_[column] for column in columns[order]], added[order])


@cache
def strongest_terms() -> dict[str, list[dict[str, Any]]]:
    """The largest weights each way, among words and among pairs."""
    pipeline, _ = trained("logistic")
    terms, weights = pipeline.preparation[0].terms_, pipeline.model.coef_[0]
    order = np.argsort(-weights, kind="stable")

    def leaders(columns: Any, pairs: bool) -> list[int]:
        wanted = (c for c in columns if (" " in terms[c]) == pairs and fit_to_show(terms[c]))
        return list(islice(wanted, TERMS_SHOWN))

    tables = {}
    for name, pairs in (("words", False), ("pairs", True)):
        columns = leaders(order, pairs) + leaders(order[::-1], pairs)[::-1]
        tables[name] = bars([terms[column] for column in columns], weights[columns])
    return tables


def bars(terms: list[str], values: Any) -> list[dict[str, Any]]:
    longest = np.abs(values).max(initial=1e-9)
    return [
        {"term": term, "value": signed(value), "share": value / longest}
        for term, value in zip(terms, values, strict=True)
    ]


def nearest_reviews(sentence: str) -> list[dict[str, Any]]:
    (pipeline, _), (train, _) = trained("knn"), reviews()
    (distances,), (rows,) = pipeline.model.kneighbors(pipeline.prepare([sentence]))
    return [
        {
            "text": train.inputs[row] if fit_to_show(train.inputs[row]) else "(not fit to print)",
            "label": int(train.labels[row] == "positive"),
            "similarity": fixed(1 - distance),
        }
        for distance, row in zip(distances, rows, strict=True)
        if distances[0] < 1  # With no word in common, no review is nearer than another.
    ]
