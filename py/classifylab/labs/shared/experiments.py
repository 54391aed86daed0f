"""What each built-in exercise's functions can do with real data, once they are put together.

Each function is named after its exercise, and `code` holds that exercise's functions. The build
gathers the other arguments, and captions the figures, in `tasks/site/experiments.py`.
"""

from collections.abc import Iterable
from typing import Any

K = 5
KS = [1, 3, 5, 9, 15, 25, 41]
FOLDS, THRESHOLD = 5, 0.9
C, RATE, STEPS, GAMMA = 1.0, 0.002, 2000, 0.5
PASSED_ON = 180


def classify(code: Any, penguins: Any, sonnets: Any = None) -> list[float]:
    columns = [code.standardise(list(column)) for column in zip(*penguins["points"], strict=True)]
    standardised = [list(point) for point in zip(*columns, strict=True)]
    labels, stored = penguins["labels"], penguins["stored"]
    figures: list[float] = []
    for points in penguins["points"], standardised:
        guesses = (
            code.knn_predict(points[:stored], labels[:stored], query, K)
            for query in points[stored:]
        )
        figures.append(_right(guesses, labels[stored:]))
    if sonnets:
        poems, authors, held_poems, held_authors = sonnets
        guesses = (code.nb_predict(poems, authors, words) for words in held_poems)
        figures.append(_right(guesses, held_authors))
    return figures


def neighbours(code: Any, penguins: Any, wines: Any) -> list[float]:
    k = code.best_k(*penguins, list(KS))
    figures = [code.held_out_error(*penguins, 1), k, code.held_out_error(*penguins, k)]
    points, labels, queries, truth = wines
    for gap in code.manhattan, lambda a, b: 1 - code.cosine_similarity(a, b):
        gaps = ([gap(point, query) for point in points] for query in queries)
        figures.append(_right((labels[row.index(min(row))] for row in gaps), truth))
    return figures


def bayes(code: Any, scores: Any, truth: Any) -> list[float]:
    guesses = ["spam" if code.probabilities(pair)[1] > THRESHOLD else "ham" for pair in scores]
    [_, binned], [let_through, _] = code.confusion_matrix(truth, guesses, ["ham", "spam"])
    recalls = [
        code.recall([truth[row] for row in rows], [guesses[row] for row in rows], "spam")
        for _, rows in code.folds(len(truth), FOLDS)
    ]
    precision, recall = code.precision(truth, guesses, "spam"), code.recall(truth, guesses, "spam")
    return [binned, let_through, precision, recall, min(recalls)]


def svm(code: Any, penguins: Any, curved: Any) -> list[float]:
    import numpy as np  # The other exercises' interpreter has none.

    points, labels, queries, truth = penguins
    weights, bias = code.train(points, labels, C, RATE, STEPS)
    weights = np.asarray(weights)  # A list passes the tests too.
    support_vectors, pulls, intercept = curved
    likeness = np.asarray(code.rbf_kernel(queries, support_vectors, GAMMA))
    return [
        code.street_width(weights),
        code.hinge_loss(points, labels, weights, bias),
        _right(np.sign(code.scores(queries, weights, bias)), truth),
        _right(np.sign(code.scores(likeness, pulls, intercept)), truth),
    ]


def sentiment(code: Any, reviews: Any, lexicon: Any, model: Any, llm_answers: Any) -> list[float]:
    texts, held_texts, truth = reviews
    # Polarities that cancel may leave a trace of rounding, with either sign.
    by_lexicon = (round(code.lexicon_score(words, lexicon), 9) > 0 for words in held_texts)
    idfs = code.idf(texts)
    chances = [code.positive_chance(code.tf_idf(words, idfs), *model) for words in held_texts]
    alone, helped = (code.cascade(chances, llm_answers, count) for count in (0, PASSED_ON))
    return [_right(by_lexicon, truth), _right(alone, truth), _right(helped, truth)]


def _right(guesses: Iterable[Any], truth: Iterable[Any]) -> int:
    return sum(bool(guess == real) for guess, real in zip(guesses, truth, strict=True))
