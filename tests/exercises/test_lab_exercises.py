"""The labs' exercises: their solutions are right, and their cases are fair and searching."""

import ast

import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit
from sklearn.neighbors import KNeighborsRegressor
from sklearn.svm import SVC

from classifylab import datasets, models
from classifylab.author.checking import check_exercise
from classifylab.author.exercise import built_in_names, load_exercise
from classifylab.author.mutants import mutants
from classifylab.models.probability import softmax
from exercises.built_in import LAB_EXERCISES, STYLES
from exercises.natively import cases_of, failures, functions_in
from grading.helper import graded, lost

each_exercise = pytest.mark.parametrize("exercise", LAB_EXERCISES.values(), ids=LAB_EXERCISES)
few_then_many_seeds = pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 300), marks=pytest.mark.extended)], ids=str
)
neighbours, bayes, svm, sentiment = (each.module for each in LAB_EXERCISES.values())
ROUNDING = {"rtol": 1e-9, "atol": 1e-12}


@each_exercise
@few_then_many_seeds
def test_right_answers_in_other_styles_pass_whatever_the_seed(exercise, seeds):
    for file in STYLES[exercise.name]:
        functions = functions_in(file.read_text())
        for task in exercise.tasks:
            for seed in seeds:
                cases = cases_of(exercise, task, seed)
                assert list(failures(functions[task.name], cases)) == [], (file.name, seed)


@each_exercise
@few_then_many_seeds
def test_known_mistakes_and_small_edits_fail_whatever_the_seed(exercise, seeds):
    for task in exercise.tasks:
        wrong = dict(task.mistakes) | {
            str(mutant): functions_in(mutant.source())[task.name]
            for mutant in mutants(exercise.solution, [task.name])
        }
        for seed in seeds:
            cases = cases_of(exercise, task, seed)
            with np.errstate(all="ignore"):
                kept = [name for name, each in wrong.items() if not any(failures(each, cases))]
            assert kept == [], (task.name, seed)


@pytest.mark.extended
@each_exercise
def test_in_the_sandbox_every_style_passes_and_check_has_no_advice(exercise):
    for file in STYLES[exercise.name]:
        assert lost(graded(file.read_text(), exercise=exercise)) == []
    assert "Advice" not in "".join(check_exercise(exercise))


@pytest.mark.parametrize("name", built_in_names())
def test_solutions_use_only_what_a_beginner_knows(name):
    exercise = load_exercise(name)
    advanced = ast.comprehension, ast.Lambda, ast.FunctionDef, ast.IfExp, ast.NamedExpr
    for task in exercise.tasks:
        _, *parts = ast.walk(exercise.parts.definition(task.name).node)
        assert not any(isinstance(part, advanced) for part in parts), task.name
        assert len(task.hints) == 3 and task.mistakes and task.situations


def test_neighbours_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    points, held = random.normal(size=(40, 3)), random.normal(size=(10, 3))
    values, truth = (each.sum(axis=1) + random.normal(size=len(each)) for each in (points, held))
    for ours, theirs in [
        (neighbours.manhattan, metrics.pairwise.manhattan_distances),
        (neighbours.cosine_similarity, metrics.pairwise.cosine_similarity),
    ]:
        table = [[ours(a, b) for b in held] for a in points]
        np.testing.assert_allclose(table, theirs(points, held), **ROUNDING)
    errors = {}
    for k in 1, 4, 9, 40:
        guesses = KNeighborsRegressor(k, metric="manhattan").fit(points, values).predict(held)
        errors[k] = metrics.mean_absolute_error(truth, guesses)
        assert neighbours.knn_average(points, values, held[0], k) == pytest.approx(guesses[0])
        assert neighbours.held_out_error(points, values, held, truth, k) == pytest.approx(errors[k])
    assert neighbours.best_k(points, values, held, truth, [*errors]) == min(errors, key=errors.get)


def test_bayes_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    truth, guesses = (random.choice(list(pool), 50).tolist() for pool in ("abc", "bcd"))
    classes = list("dbac")
    matrix = metrics.confusion_matrix(truth, guesses, labels=classes)
    assert bayes.confusion_matrix(truth, guesses, classes) == matrix.tolist()
    for ours, theirs in [
        (bayes.precision, metrics.precision_score),
        (bayes.recall, metrics.recall_score),
    ]:
        shares = theirs(truth, guesses, labels=classes, average=None, zero_division=0)
        assert [ours(truth, guesses, label) for label in classes] == shares.tolist()
    splits = PredefinedSplit(np.arange(23) % 5).split()
    assert bayes.folds(23, 5) == [(list(train), list(test)) for train, test in splits]
    scores = random.normal(-3000, 4, size=(5, 3))
    np.testing.assert_allclose(list(map(bayes.probabilities, scores)), softmax(scores), **ROUNDING)


def test_svm_agrees_with_scikit_learn():
    labels = np.repeat([-1, 1], 10)
    points = np.random.default_rng(0).normal(size=(20, 2)) + labels[:, None] * 0.7 + 0.5
    model = SVC(C=0.5, kernel="linear", tol=1e-9).fit(points, labels)
    best, scores = (model.coef_[0], model.intercept_[0]), model.decision_function(points)
    np.testing.assert_allclose(svm.scores(points, *best), scores, **ROUNDING)
    loss = len(points) * metrics.hinge_loss(labels, scores)
    assert svm.hinge_loss(points, labels, *best) == pytest.approx(loss)
    weights, bias = svm.train(points, labels, 0.5, 0.002, 2000)
    cost = weights @ weights / 2 + 0.5 * svm.hinge_loss(points, labels, weights, bias)
    assert cost == pytest.approx(best[0] @ best[0] / 2 + 0.5 * loss, rel=0.002)
    to_the_edge = svm.street_width(weights) / 2 * weights / np.linalg.norm(weights)
    assert svm.scores(to_the_edge[None], weights, 0) == pytest.approx([1])
    kernel = metrics.pairwise.rbf_kernel(points, points[:3], gamma=0.3)
    np.testing.assert_allclose(svm.rbf_kernel(points, points[:3], 0.3), kernel, **ROUNDING)


def test_sentiment_agrees_with_the_models():
    lexicon = datasets.lexicon()
    polarities = {word: entry[0] for word, entry in lexicon.items()}
    reviews = ["great but slow", "not great", "parcel late late", "good food not bad", "the parcel"]
    texts = [review.split() for review in reviews]
    by_lexicon = models.LexiconScorer(lexicon).decision_function(reviews)
    assert [sentiment.lexicon_score(t, polarities) for t in texts] == pytest.approx(by_lexicon)

    counter, idfs = models.WordCounts(), sentiment.idf(texts)
    rows = models.TfIdf("textbook").fit_transform(counter.fit_transform(reviews))
    table = rows @ np.eye(len(counter.terms_))
    features = [sentiment.tf_idf(words, idfs) for words in texts]
    ours = [[each.get(term, 0) for term in counter.terms_] for each in features]
    np.testing.assert_allclose(ours, table, **ROUNDING)

    model = LogisticRegression(alpha=0.03).fit(table, [1, 0, 0, 1, 0])
    weights, both = (
        dict(zip(counter.terms_, model.coef_[0], strict=True)),
        model.predict_proba(table),
    )
    chances = [sentiment.positive_chance(each, weights, model.intercept_[0]) for each in features]
    assert chances == pytest.approx(both[:, 1])
    passed_on, llm = models.least_sure(both, 0.4), [0, 1, 1, 0, 1]
    assert sentiment.least_sure(chances, 2) == passed_on
    final = models.cascade(model.predict(table), passed_on, llm.__getitem__)
    assert sentiment.cascade(chances, llm, 2) == final
