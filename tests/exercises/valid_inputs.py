"""Random inputs within the contract, made with no help from the grader's own cases."""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations

WORDS = ["a", "b", "c", "d", "Go", "go", "go!", "e", "f", "g", "h", "i"]


def is_fair(name, arguments):
    """Whether the contract fixes the answer, so that every correct solution agrees on it."""
    if not _has_nothing_empty(arguments):
        return False
    match name, arguments:
        case "nearest", (points, query, k):
            return k % 2 == 1 and k <= len(points) and _ranks_clearly(points, query)
        case "knn_predict", (points, labels, query, k):
            return set(labels) == {0, 1} and is_fair("nearest", (points, query, k))
        case "standardise", (values,):
            return max(values) - min(values) > max(map(abs, values)) / 100
        case "word_prob" | "log_score", (*_, counts, total, vocab_size):
            return total == sum(counts.values()) and vocab_size >= len(counts)
        case "nb_predict", (emails, labels, words):
            return set(labels) == {0, 1} and _scores_clearly(emails, labels, words)
    return True


def valid_input(name, random):
    while not is_fair(name, arguments := _any_input(name, random)):
        pass
    return arguments


def _has_nothing_empty(value):
    if isinstance(value, list | tuple | dict):
        return bool(value) and all(map(_has_nothing_empty, value))
    return True


def _ranks_clearly(points, query):
    if len(query) <= 2 and all(type(x) is int for point in [*points, query] for x in point):
        return True
    distances = [math.dist(point, query) for point in points]
    return not any(math.isclose(a, b, rel_tol=1e-7) for a, b in combinations(distances, 2))


def _scores_clearly(emails, labels, words):
    size = len({word for email in emails for word in email})
    terms = []
    for label in (0, 1):
        counts = Counter(w for e, y in zip(emails, labels, strict=True) if y == label for w in e)
        shares = [Fraction(counts[word] + 1, counts.total() + size) for word in words]
        terms.append([labels.count(label), *shares, Fraction(0) + counts.total()])
    ratio = math.prod(terms[0][:-1]) / math.prod(terms[1][:-1])
    return terms[0] == terms[1] or abs(ratio - 1) > 1e-8


def _any_input(name, random):
    def size():
        return random.randint(1, random.choice([2, 4, 4, 9, 9, 14, 14, 120 if long else 25]))

    def point(length):
        return [random.randint(-top, top) * scale + offset for _ in range(length)]

    def email():
        return random.choices(vocabulary, k=size())

    long = random.random() < 0.3
    top, offset = random.choice([2, 9, 200]), random.choice([0, 0, 0, 5])
    scale = random.choice([1, 1, 1, 0.1, 0.013, 1e-7, 1e6])
    vocabulary = random.sample(WORDS, random.randint(2, len(WORDS)))
    count, dimensions = size(), random.choice([1, 2, 2, 3, size()])
    labels = random.choices((0, 1), k=count)
    k = random.randrange(1, count + 1, 2)
    counts = dict(Counter(email()))
    model = counts, sum(counts.values()), len(counts) + size() - 1
    makers = {
        "distance": lambda: (point(dimensions), point(dimensions)),
        "nearest": lambda: ([point(dimensions) for _ in labels], point(dimensions), k),
        "knn_predict": lambda: ([point(dimensions) for _ in labels], labels, point(dimensions), k),
        "standardise": lambda: (point(count),),
        "count_words": lambda: ([email() for _ in labels],),
        "word_prob": lambda: (random.choice(WORDS), *model),
        "log_score": lambda: (email(), random.uniform(0.01, 0.99), *model),
        "nb_predict": lambda: ([email() for _ in labels], labels, random.choices(WORDS, k=size())),
    }
    return makers[name]()
