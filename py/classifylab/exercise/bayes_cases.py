"""Arguments for the four naive Bayes functions: fixed examples, then random ones.

No case has an empty list or a single class. Scores are equal term by term, or clearly apart.
"""

from collections.abc import Iterator, Sequence
from random import Random

from classifylab.exercise.solution import count_words, log_score
from classifylab.exercise.spec import Arguments

Email = list[str]

WORDS = ("win", "cash", "now", "see", "you", "at", "lunch", "a", "the", "free")
# Words are taken as they come: nothing is lower-cased, stripped, stemmed or dropped.
ODD_WORDS = ("win", "Win", "WIN", "win!", "wins", "I", "50", "£5", "café", "it's", "the")
FILLER = "cdefghijklmnopqrstuvwxy"
CLEAR_MARGIN = 1e-7
MAX_LABELLINGS = 20


def count_words_cases(random: Random) -> Iterator[Arguments]:
    yield ([["win"]],)
    yield ([["win", "cash"]],)
    yield ([["win", "win"]],)
    yield ([["win"], ["win"]],)
    yield ([["win"], ["cash"]],)
    yield ([["win", "win"], ["win", "cash"]],)
    yield ([["see", "you", "see"], ["you"], ["see", "you", "see"]],)
    yield ([["Win", "win", "winner"]],)
    yield ([["Hi!", "Hi!"], ["Hi!", "hi"]],)
    yield ([["end.", "end,", "end?", "(end)", '"end"', "end"]],)
    yield ([[*ODD_WORDS, "congratulations-you-have-won"]],)
    for size in (2, 3, 5, 8):
        yield (_emails(random, WORDS, size),)
    yield ([["a"] * 260 + ["b"]],)
    yield ([[f"w{number}"] for number in range(105)],)


def word_prob_cases(random: Random) -> Iterator[Arguments]:
    yield "win", {"win": 3}, 3, 5
    yield "hi", {"win": 3}, 3, 5
    yield "win", {"win": 1}, 1, 1
    yield "win", {"win": 3, "cash": 1}, 4, 6
    yield "win", {"win": 3, "cash": 1}, 4, 7
    yield "win", {"win": 1, "cash": 3}, 4, 7
    yield "cash", {"win": 3, "cash": 1}, 4, 2
    yield "win", {"winner": 2, "cash": 5}, 7, 4
    yield "Win", {"win": 4, "Win": 1}, 5, 3
    yield "Win", {"win": 4, "cash": 1}, 5, 3
    yield "win!", {"win": 4, "win!": 2}, 6, 3
    yield "win!", {"win": 4}, 4, 3
    yield "rare", {"the": 3_000_000_000, "a": 7}, 3_000_000_007, 50_000
    yield "the", {"the": 3_000_000, "a": 7}, 3_000_007, 11
    for word in random.sample(WORDS, 6):
        yield word, *_class(random, WORDS)


def log_score_cases(random: Random) -> Iterator[Arguments]:
    yield ["win"], 0.5, {"win": 3}, 3, 5
    yield ["win"], 0.25, {"win": 3}, 3, 5
    yield ["hello"], 0.5, {"win": 3}, 3, 5
    yield ["win", "win"], 0.5, {"win": 3}, 3, 5
    yield ["win"], 0.5, {"win": 1}, 1, 1
    yield ["win", "cash"], 0.75, {"win": 3, "cash": 1}, 4, 6
    yield ["win", "cash"], 0.75, {"win": 1, "cash": 3}, 4, 6
    yield ["hi", "win", "hi", "mum"], 0.4, {"win": 3, "cash": 1}, 4, 2
    yield ["rare", "a"], 1e-7, {"the": 3_000_000_000, "a": 7}, 3_000_000_007, 50_000
    yield ["the"], 0.9999, {"the": 3000, "a": 7}, 3007, 11
    yield list(ODD_WORDS), 0.3, {"win": 5, "Win": 2, "the": 3, "50": 1}, 11, 9
    for size in (2, 3, 5, 8, 13):
        yield random.choices(WORDS, k=size), random.randint(1, 99) / 100, *_class(random, WORDS)
    # The product of these probabilities is too small for a float.
    yield random.choices("abc", k=260), 0.5, {"a": 2, "z": 900}, 902, 4000


def nb_predict_cases(random: Random) -> Iterator[Arguments]:
    for spam in (1, 0):
        ham = 1 - spam
        yield [["win"], ["hi"]], [spam, ham], ["win"]
        yield [["win"], ["hi"]], [spam, ham], ["hi"]
        yield [["win"], ["hi"]], [spam, ham], ["mum"]  # A tie.
        yield [["a", "b"], ["a", "c"]], [spam, ham], ["a"]  # A tie on a known word.
        yield [["a"], ["a"], ["a"]], [spam, ham, spam], ["a"]  # The priors alone decide.
        yield [["a"], ["b", "c", "a"]], [spam, ham], ["b"]
        yield [["win"], ["hi"]], [spam, ham], ["hi", "win", "win"]
        yield [["Win"], ["win"]], [spam, ham], ["Win"]
        yield [["win!"], ["win"]], [spam, ham], ["win!"]
        yield [["win."], ["win"]], [spam, ham], ["win."]
        # The new email is one of the old ones, whose own label is outweighed.
        yield [["a"], ["a", "a"], ["a", "b"], ["c"]], [ham, spam, spam, ham], ["a"]
        yield [["win", "cash"], ["see", "you", "at", "lunch"]], [spam, ham], ["mum"]
        # The scores are only 0.00002 apart.
        yield [["a"] * 222 + ["b"], ["a"] * 221 + ["b"]], [spam, ham], ["a"]
        # Rounding the priors, or their ratio, would tip these.
        yield [["a"] * 38, ["a"] * 11, ["b"] * 12, ["b"] * 12], [spam, ham, ham, ham], ["a"]
        yield [["a"] * 38, ["a"] * 18, ["b"] * 19], [spam, ham, ham], ["a"]
        # The last emails of a large class decide.
        yield [["a"]] * 100 + [["b"]] * 11, [spam] * 110 + [ham], ["b", "b"]
        # One class is too many times likelier for a float.
        yield [["a"] * 50, ["b"] * 50], [spam, ham], ["b"] * 190
        # Both classes' products are too small for a float, and the last words decide.
        yield [["a", *FILLER], ["b", *FILLER]], [spam, ham], ["b", *"z" * 300, "a", "a"]
    for size in (3, 3, 4, 4, 5, 6, 8):
        yield from _close_calls(random, _emails(random, WORDS[: random.randint(4, 8)], size))
    yield from _close_calls(random, [*_emails(random, ODD_WORDS, 4), list(ODD_WORDS)], 12, 200)
    alike = [["win", "Win"], ["Win", "win!", "win!", "a", "a"], ["a"]]
    yield from _close_calls(random, alike, 12, 200)
    yield from _close_calls(random, _emails(random, WORDS, 29), 12, 400)
    many = [[word] for word in random.choices(WORDS, k=215)]
    wordy = [f"w{number}" for number in (*range(105), *range(90, 105))]
    yield from _close_calls(random, [*many, wordy], 12, 400)


def nb_predict_probes(random: Random) -> Iterator[Arguments]:
    for _ in range(70):
        emails = _emails(random, WORDS[: random.randint(2, 7)], random.randint(2, 6))
        yield from _close_calls(random, emails, tries=6)
    for length in (185, 195):  # A product just fits in a float, and just does not.
        yield [["a", *FILLER], ["b", *FILLER]], [1, 0], ["a", *"z" * length]


def _close_calls(
    random: Random, emails: list[Email], shared: int = 0, tries: int = 30
) -> Iterator[Arguments]:
    """Labels for the emails, and two new ones: one only just spam, and one only just ham.

    A slip that moves the scores, whichever way, is likely to change one of the two answers. It is
    all the more likely when they share their first words.
    """
    vocabulary = ["mum", "hi", *count_words(emails)][:14]
    for _ in range(MAX_LABELLINGS):
        labels = random.sample([0, 1, *random.choices((0, 1), k=len(emails) - 2)], len(emails))
        margin, leads = _spam_leads(emails, labels, vocabulary)
        start = []
        for _ in range(shared):
            options = [(abs(margin + leads[word]), word) for word in random.sample(vocabulary, 4)]
            start.append(min(options)[1])
            margin += leads[start[-1]]
        endings = [random.choices(vocabulary, k=random.randint(1, 6)) for _ in range(tries)]
        margins = [(margin + sum(map(leads.__getitem__, ending)), ending) for ending in endings]
        spam = [pair for pair in margins if pair[0] > CLEAR_MARGIN]
        ham = [pair for pair in margins if pair[0] < -CLEAR_MARGIN]
        if spam and ham:
            for _, ending in random.sample([min(spam), max(ham)], 2):
                yield emails, labels, start + ending
            return


def _spam_leads(
    emails: list[Email], labels: list[int], words: list[str]
) -> tuple[float, dict[str, float]]:
    """What the priors, and what each word, add to spam's score over ham's."""
    size = len(count_words(emails))
    ham, spam = (
        count_words([email for email, y in zip(emails, labels, strict=True) if y == label])
        for label in (0, 1)
    )

    def lead(words: Email, prior: float) -> float:
        as_spam = log_score(words, prior, spam, sum(spam.values()), size)
        return as_spam - log_score(words, 1 - prior, ham, sum(ham.values()), size)

    return lead([], sum(labels) / len(labels)), {word: lead([word], 0.5) for word in words}


def _class(random: Random, vocabulary: Sequence[str]) -> tuple[dict[str, int], int, int]:
    """Counts, total and vocabulary size."""
    counts = {word: random.randint(1, 12) for word in random.sample(vocabulary, 5)}
    return counts, sum(counts.values()), random.randint(6, 40)


def _emails(random: Random, vocabulary: Sequence[str], size: int) -> list[Email]:
    return [random.choices(vocabulary, k=random.randint(1, 4)) for _ in range(size)]
