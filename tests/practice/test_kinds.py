"""Each problem is solved afresh from what the page shows, as a student would have to."""

import math
import re
import statistics

import pytest

from classifylab.labs.shared.problem import view
from classifylab.practice.catalogue import KINDS


class Page:
    def __init__(self, shown):
        self.text = " ".join([*shown["statement"], shown["question"]]).replace("−", "-")
        self.numbers = [float(n) for n in re.findall(r"-?\d+(?:\.\d+)?", self.text)]
        self.quotes = re.findall("“(.*?)”", self.text)
        self.cells = shown["table"]["rows"] if shown["table"] else []

    @property
    def rows(self):
        """Each row's numbers, by the name in its first column."""
        return {
            name: [float(cell.replace("−", "-").lstrip("£")) for cell in cells]
            for name, *cells in self.cells
        }

    def words(self, *classes):
        return [word for text, name in self.cells if name in classes for word in text.split()]

    def chance(self, word, name):
        words = self.words(name)
        return (words.count(word) + 1) / (len(words) + len(set(self.words("spam", "ham"))))

    def by_distance(self, scale=1):
        x, y = self.numbers[:2]
        gaps = {int(i): math.hypot(scale * (r[0] - x), r[1] - y) for i, r in self.rows.items()}
        return sorted(gaps, key=gaps.get)


def knn_vote(page):
    results = [page.rows[str(i)][2] for i in page.by_distance()]
    return [statistics.mode(results[:k]) for k in (1, 3, 5, 7)]


def standardise(page):
    *values, chosen = page.numbers
    return (chosen - statistics.mean(values)) / statistics.pstdev(values)


def count_words(page):
    spam = page.words("spam")
    return [spam.count(page.quotes[0]), len(spam), len(set(page.words("spam", "ham")))]


def log_score(page):
    percent, total, size = page.numbers[:3]
    chances = [(page.rows[word][0] + 1) / (total + size) for word in page.quotes[0].split()]
    return math.log(percent / 100 * math.prod(chances))


def unseen_word(page):
    size = page.numbers[1]
    return (page.rows["ham"][0] + size) / (page.rows["spam"][0] + size)


def nb_predict(page):
    classes = [name for _, name in page.cells]
    spam, ham = (
        classes.count(name) * math.prod(page.chance(word, name) for word in page.quotes[0].split())
        for name in ("spam", "ham")
    )
    return math.log(spam / ham)


def cosine(page):
    a, b = page.rows.values()
    return sum(x * y for x, y in zip(a, b, strict=True)) / math.hypot(*a) / math.hypot(*b)


def knn_regression(page):
    x, y = page.numbers[:2]
    flats = sorted(page.rows.values(), key=lambda flat: abs(flat[0] - x) + abs(flat[1] - y))
    return statistics.mean(rent for _, _, rent in flats[:3])


def log_ratio(page):
    a, b = (math.log((n + 1) / (total + page.numbers[1])) for n, total in page.rows.values())
    return a - b


def prior_odds(page):
    spam, everything, first, second = page.numbers
    return 1 / (1 + (everything - spam) / (spam * first * second))


def precision_recall(page):
    (caught, missed), (false_alarms, _) = page.rows.values()
    return caught / (caught + (missed if "recall" in page.text else false_alarms))


def decision_value(page):
    w1, w2, bias, x1, x2 = page.numbers
    return w1 * x1 + w2 * x2 + bias


def rbf_kernel(page):
    gamma, *points = page.numbers
    return math.exp(-gamma * math.dist(points[:2], points[2:]) ** 2)


def lexicon(page):
    words = re.findall(r"\w+", page.quotes[0])
    return statistics.mean(
        {"very": 1.3, "not": -0.5}.get(words[words.index(word) - 1], 1) * polarity
        for word, [polarity] in page.rows.items()
    )


def tf_idf(page):
    word, reviews = page.quotes[0], [text.split() for _, text in page.cells]
    holders = [review for review in reviews if word in review]
    return reviews[0].count(word) / len(reviews[0]) * math.log(len(reviews) / len(holders))


def cascade_cost(page):
    thousands, _, percent = page.numbers
    [cheap], [dear] = page.rows.values()
    return thousands * (cheap + percent / 100 * dear)


SOLVERS = {
    "distance": lambda page: math.dist(*page.rows.values()),
    "nearest": lambda page: page.by_distance()[:3],
    "knn-vote": knn_vote,
    "choose-k": lambda page: min(page.rows, key=lambda k: page.rows[k][1]),
    "change-of-unit": lambda page: [page.by_distance()[0], page.by_distance(60)[0]],
    "standardise": standardise,
    "count-words": count_words,
    "word-prob": lambda page: page.chance(*re.findall(r"P\((\w+) \| (\w+)", page.text)[0]),
    "log-score": log_score,
    "unseen-word": unseen_word,
    "nb-predict": nb_predict,
    "scores-to-probability": lambda page: 1 / (1 + math.exp(page.numbers[1] - page.numbers[0])),
    "cosine": cosine,
    "knn-regression": knn_regression,
    "cube-side": lambda page: (page.numbers[-1] / 100) ** (1 / page.numbers[0]),
    "log-ratio": log_ratio,
    "prior-odds": prior_odds,
    "precision-recall": precision_recall,
    "decision-value": decision_value,
    "margin-width": lambda page: 2 / math.hypot(*page.numbers[:2]),
    "rbf-kernel": rbf_kernel,
    "lexicon": lexicon,
    "tf-idf": tf_idf,
    "cascade-cost": cascade_cost,
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_holds_all_that_is_needed_to_be_right(kind):
    for seed in range(12):
        answer = SOLVERS[kind](Page(view(kind, seed)))
        assert view(kind, seed, str(answer))["feedback"]["status"] == "correct", seed
