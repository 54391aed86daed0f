"""k-nearest neighbours and naive Bayes, in plain Python."""

import math


def distance(a: list[float], b: list[float]) -> float:
    """The Euclidean distance between two points."""
    return math.sqrt(sum((x - y) ** 2 for x, y in zip(a, b, strict=True)))


def nearest(points: list[list[float]], query: list[float], k: int) -> list[int]:
    """The indices of the k points closest to the query, closest first."""
    # sorted is stable, so equal distances stay in list order.
    return sorted(range(len(points)), key=lambda i: distance(points[i], query))[:k]


def knn_predict(points: list[list[float]], labels: list[int], query: list[float], k: int) -> int:
    """1 when over half of the k nearest points are labelled 1, else 0."""
    votes = sum(labels[i] for i in nearest(points, query, k))
    return 1 if votes > k / 2 else 0


def standardise(values: list[float]) -> list[float]:
    """How many standard deviations each value lies above the mean."""
    mean = sum(values) / len(values)
    deviation = math.sqrt(sum((value - mean) ** 2 for value in values) / len(values))
    return [(value - mean) / deviation for value in values]


def count_words(emails: list[list[str]]) -> dict[str, int]:
    """How often each word occurs over all the emails."""
    counts: dict[str, int] = {}
    for email in emails:
        for word in email:
            counts[word] = counts.get(word, 0) + 1
    return counts


def word_prob(word: str, counts: dict[str, int], total: int, vocab_size: int) -> float:
    """P(word | class), with 1 added to every word's count."""
    return (counts.get(word, 0) + 1) / (total + vocab_size)


def log_score(
    words: list[str], prior: float, counts: dict[str, int], total: int, vocab_size: int
) -> float:
    """ln P(class), plus ln P(word | class) for every word."""
    return math.log(prior) + sum(
        math.log(word_prob(word, counts, total, vocab_size)) for word in words
    )


def nb_predict(emails: list[list[str]], labels: list[int], words: list[str]) -> int:
    """1 when the words score strictly higher as spam (label 1) than as ham (label 0)."""
    vocab_size = len(count_words(emails))

    def score(label: int) -> float:
        examples = [email for email, y in zip(emails, labels, strict=True) if y == label]
        counts = count_words(examples)
        prior = len(examples) / len(emails)
        return log_score(words, prior, counts, sum(counts.values()), vocab_size)

    return 1 if score(1) > score(0) else 0
