"""The data for each built-in exercise's experiment, and what the real libraries make of it.

The student's side of each is in `classifylab.labs.shared.experiments`.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sklearn import metrics
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, normalize
from sklearn.svm import SVC
from textblob import TextBlob

from classifylab import datasets
from classifylab.author.exercise import load_exercise
from classifylab.datasets.dataset import Dataset, Measurements
from classifylab.grading.values import encode
from classifylab.labs.bayes.corpus import plain_words
from classifylab.labs.shared import experiments
from classifylab.labs.shared.experiments import FOLDS, GAMMA, KS, PASSED_ON, STEPS, THRESHOLD, C, K
from classifylab.labs.shared.real_result import Plan, printed
from classifylab.models import tokenise

WHOLE, GRAMS, SHARE, DECIMAL = "{:.0f}", "{:.0f} g", "{:.1%}", "{:.2f}"


class Figure(NamedTuple):
    caption: str
    format: str
    by_library: float


@dataclass(frozen=True)
class Experiment:
    story: str
    data_sets: list[str]
    data: dict[str, Any]
    figures: list[Figure]


def classify() -> Experiment:
    birds = datasets.penguins()
    stored = len(birds.train)
    points = np.vstack([birds.train.inputs, birds.test.inputs])
    labels = np.append(birds.train.labels, birds.test.labels) == "Adelie"
    data: dict[str, Any] = {
        "penguins": {"points": points.tolist(), "labels": _bits(labels), "stored": stored}
    }
    story = f"Your k-NN, with k = {K}, is asked whether each held-out penguin is an Adelie."
    figures = []
    standardised = StandardScaler().fit_transform(points)
    for caption, inputs in ("as measured", points), ("standardised", standardised):
        model = KNeighborsClassifier(K).fit(inputs[:stored], labels[:stored])
        guesses = model.predict(inputs[stored:])
        figures.append(_right(f"Penguins right, {caption}", guesses, labels[stored:]))
    with suppress(FileNotFoundError):  # A build without a network has no sonnets.
        poems = datasets.sonnets()
        train, test = poems.train, poems.test
        authors, truth = (_bits(part.labels == "Shakespeare") for part in (train, test))
        counter = CountVectorizer(analyzer=plain_words)
        model = make_pipeline(counter, MultinomialNB()).fit(train.inputs, authors)
        known = [[w for w in plain_words(t) if w in counter.vocabulary_] for t in test.inputs]
        data["sonnets"] = list(map(plain_words, train.inputs)), authors, known, truth
        figures.append(_right("Sonnets right", model.predict(test.inputs), truth))
        story += (
            " Your naive Bayes is asked whether Shakespeare or Browning wrote each held-out "
            "sonnet. Words that no training poem has are dropped first, as scikit-learn drops them."
        )
    return Experiment(story, list(data), data, figures)


def neighbours() -> Experiment:
    birds, wine = datasets.penguins(), datasets.wine()
    others = [birds.column(name) for name in birds.input_names if name != "body_mass_g"]
    penguins = _split(birds, np.column_stack(others), birds.column("body_mass_g"))
    points, masses, queries, truth = penguins
    errors = {}
    for k in KS:
        guesses = KNeighborsRegressor(k, metric="manhattan").fit(points, masses).predict(queries)
        errors[k] = metrics.mean_absolute_error(truth, guesses)
    best = min(KS, key=errors.__getitem__)
    figures = [
        Figure("Mean error with k = 1", GRAMS, errors[1]),
        Figure("Best k", WHOLE, best),
        Figure("Mean error with that k", GRAMS, errors[best]),
    ]
    wines = points, labels, queries, truth = _split(wine, wine.inputs, wine.labels)
    for metric in "Manhattan", "cosine":
        model = KNeighborsClassifier(1, metric=metric.lower()).fit(points, labels)
        figures.append(_right(f"Wines right, by {metric}", model.predict(queries), truth))
    story = (
        "Your code guesses each held-out penguin’s mass from its bill and flipper, and tries "
        f"{len(KS)} values of k. Then it names each held-out wine after its one nearest neighbour. "
        "All the inputs are standardised."
    )
    data = {"penguins": [a.tolist() for a in penguins], "wines": [a.tolist() for a in wines]}
    return Experiment(story, ["penguins", "wine"], data, figures)


def bayes() -> Experiment:
    mail = datasets.subjects()
    truth, fold_of = mail.labels, np.arange(len(mail)) % FOLDS
    scores, chances = np.empty((2, len(mail), 2))
    for training, held_out in PredefinedSplit(fold_of).split():
        counter, known = CountVectorizer(), mail.where(training)
        model = MultinomialNB().fit(counter.fit_transform(known.inputs), known.labels)
        counts = counter.transform(mail.where(held_out).inputs)
        scores[held_out] = model.predict_joint_log_proba(counts)
        chances[held_out] = model.predict_proba(counts)
    guesses = np.where(chances[:, 1] > THRESHOLD, "spam", "ham")
    [_, binned], [let_through, _] = metrics.confusion_matrix(truth, guesses)

    def recall(rows: Any = ...) -> Any:
        return metrics.recall_score(truth[rows], guesses[rows], pos_label="spam")

    figures = [
        Figure("Ham binned", WHOLE, binned),
        Figure("Spam let through", WHOLE, let_through),
        Figure("Precision", SHARE, metrics.precision_score(truth, guesses, pos_label="spam")),
        Figure("Recall", SHARE, recall()),
        Figure("Recall in the worst fold", SHARE, min(recall(fold_of == f) for f in range(FOLDS))),
    ]
    story = (
        f"{len(mail):,} subject lines were dealt into {FOLDS} folds, and each was scored by a "
        "naive Bayes trained on the other folds. Your code turns those scores into probabilities, "
        f"and judges a filter that flags anything over {THRESHOLD:.0%}."
    )
    data = {"scores": scores.round(6).tolist(), "truth": truth.tolist()}
    return Experiment(story, ["subjects"], data, figures)


def svm() -> Experiment:
    birds = datasets.penguins()
    birds = birds.where(birds.labels != "Gentoo")
    bills = np.column_stack([birds.column("bill_length_mm"), birds.column("bill_depth_mm")])
    penguins = _split(birds, bills, np.where(birds.labels == "Chinstrap", 1, -1))
    points, labels, queries, truth = penguins
    straight = SVC(C=C, kernel="linear", tol=1e-6).fit(points, labels)
    curved = SVC(C=C, gamma=GAMMA).fit(points, labels)
    trespass = len(points) * metrics.hinge_loss(labels, straight.decision_function(points))
    figures = [
        Figure("Width of the street", DECIMAL, float(2 / np.linalg.norm(straight.coef_))),
        Figure("Total trespass", DECIMAL, trespass),
        _right("Penguins right, by the street", straight.predict(queries), truth),
        _right("Penguins right, by RBF", curved.predict(queries), truth),
    ]
    story = (
        f"Your code takes {STEPS:,} steps to find the street between Adelie and Chinstrap bills, "
        "then tries it on held-out penguins. scikit-learn solves for the best street directly, "
        "so the last digits may differ. For RBF, your kernel uses scikit-learn’s support vectors."
    )
    kernel = curved.support_vectors_, curved.dual_coef_[0], float(curved.intercept_[0])
    return Experiment(story, ["penguins"], {"penguins": penguins, "curved": kernel}, figures)


def sentiment() -> Experiment:
    reviews, recording = datasets.reviews(), datasets.recorded_answers()
    train, test = reviews.train, reviews.test
    truth = _bits(test.labels == "positive")
    llm_answers = _bits(np.array([recording.answers[n] for n in test.numbers]) == "positive")
    # scikit-learn has another form of TF-IDF, so the textbook's is made from its counts.
    counter = CountVectorizer(analyzer=tokenise).fit(reviews.inputs)
    counts, held_counts = counter.transform(train.inputs), counter.transform(test.inputs)
    df = counts.getnnz(axis=0)
    idf = np.log(len(train) / np.where(df, df, len(train)))
    rows, held_rows = (normalize(each, "l1").multiply(idf) for each in (counts, held_counts))
    model = LogisticRegression().fit(rows, _bits(train.labels == "positive"))
    alone, sureness = model.predict(held_rows), model.predict_proba(held_rows).max(axis=1)
    is_passed_on = np.argsort(np.argsort(sureness, kind="stable")) < PASSED_ON
    figures = [
        _right("Lexicon", [TextBlob(text).polarity > 0 for text in test.inputs], truth),
        _right("Logistic regression", alone, truth),
        _right(f"Passing on {PASSED_ON}", np.where(is_passed_on, llm_answers, alone), truth),
    ]
    story = (
        "How many held-out reviews does your code get right? For the lexicon the library is "
        "TextBlob, which has more rules than yours. The weights are scikit-learn’s, learned from "
        "the textbook TF-IDF of single words. The LLM’s answers are the recorded ones."
    )
    weights = {word: round(float(model.coef_[0, i]), 6) for word, i in counter.vocabulary_.items()}
    data = {
        "reviews": (*(list(map(tokenise, part.inputs)) for part in (train, test)), truth),
        "lexicon": {word: entry[0] for word, entry in datasets.lexicon().items() if word != "not"},
        "model": (weights, float(model.intercept_[0])),
        "llm_answers": llm_answers,
    }
    return Experiment(story, ["reviews", "lexicon"], data, figures)


def written_down(name: str) -> tuple[dict[str, Any], str]:
    """What an exercise's result shows at first, and the plan that it fetches to run."""
    makers = {make.__name__: make for make in (classify, neighbours, bayes, svm, sentiment)}
    experiment, exercise = makers[name](), load_exercise(name)
    captions, formats, by_library = zip(*experiment.figures, strict=True)
    by_solution = getattr(experiments, name)(exercise.module, **experiment.data)
    plan = Plan(
        exercise=name,
        names=exercise.names,
        given=exercise.parts.given_text(),
        libraries=exercise.parts.libraries,
        data=experiment.data,
        formats=formats,
        right=dict(zip(captions, printed(by_solution, formats), strict=True)),
    )
    view = {
        "story": experiment.story,
        "rows": list(zip(captions, printed(by_library, formats), strict=True)),
        "credits": [datasets.CREDITS[each] for each in experiment.data_sets],
    }
    return view, encode(plan)


def _split(data: Dataset[Measurements], points: Measurements, answers: Any) -> list[Any]:
    """Standardised points and their answers: the training rows', then the held-out rows'."""
    held = datasets.is_held_out(data.numbers)
    points = StandardScaler().fit(points[~held]).transform(points)
    return [points[~held], answers[~held], points[held], answers[held]]


def _bits(truths: Any) -> list[int]:
    return [int(each) for each in truths]


def _right(caption: str, guesses: Any, truth: Any) -> Figure:
    return Figure(caption, f"{WHOLE} of {len(truth)}", int(np.sum(np.equal(guesses, truth))))
