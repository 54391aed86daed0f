"""Known mistakes in the naive Bayes functions. See knn_mistakes.py for how they are written."""

import math
from collections.abc import Callable
from typing import NamedTuple

from classifylab.exercise.solution import count_words, log_score, nb_predict, word_prob
from classifylab.exercise.spec import Mistake

Email = list[str]
Counts = dict[str, int]

COUNT_WORDS = (
    Mistake(
        "Counts a word once per email",
        "A word counts once for each email it is in. Repeats inside an email count too.",
        lambda emails: count_words([list(set(email)) for email in emails]),
    ),
    Mistake(
        "Every count is 1",
        "Every count stays at 1. A word that was seen before should add to its count.",
        lambda emails: dict.fromkeys(count_words(emails), 1),
    ),
    Mistake(
        "Counts are one too low",
        "Every count is one too low. The first sight of a word counts too.",
        lambda emails: {word: count - 1 for word, count in count_words(emails).items()},
    ),
    Mistake(
        "Counts are one too high",
        "Every count is one too high. Count plainly here: smoothing comes later, in `word_prob`.",
        lambda emails: {word: count + 1 for word, count in count_words(emails).items()},
    ),
    Mistake(
        "First email only",
        "Only the first email is counted. Is a `return` inside the loop?",
        lambda emails: count_words(emails[:1]),
    ),
    Mistake(
        "Last email only",
        "Only the last email is counted. Is the dict started afresh for each one?",
        lambda emails: count_words(emails[-1:]),
    ),
    Mistake(
        "Later emails overwrite counts",
        "A later email's count replaces the earlier one. They should add up.",
        lambda emails: {word: email.count(word) for email in emails for word in email},
    ),
    Mistake(
        "Lower-cases the words",
        "The words are turned to lower case. Count them exactly as they are given.",
        lambda emails: count_words([[word.lower() for word in email] for email in emails]),
    ),
)


def _fraction(
    formula: Callable[[int, int, int], float],
) -> Callable[[str, Counts, int, int], float]:
    return lambda word, counts, total, size: formula(counts.get(word, 0), total, size)


WORD_PROB = (
    Mistake(
        "No smoothing",
        "This is the plain share of the class's words, so an unseen word gets 0. Smooth it.",
        _fraction(lambda count, total, size: count / total),
    ),
    Mistake(
        "Smooths the top only",
        "The count is smoothed but the total is not. How many extra sightings were added in all?",
        _fraction(lambda count, total, size: (count + 1) / total),
    ),
    Mistake(
        "Smooths the bottom only",
        "The total is smoothed but the count is not, so an unseen word still gets 0.",
        _fraction(lambda count, total, size: count / (total + size)),
    ),
    Mistake(
        "Adds 1 to the total",
        "The total grows by only 1. Every word in the vocabulary gets an extra sighting.",
        _fraction(lambda count, total, size: (count + 1) / (total + 1)),
    ),
    Mistake(
        "No brackets round the bottom",
        "`vocab_size` is added after the division. Python divides before it adds.",
        _fraction(lambda count, total, size: (count + 1) / total + size),
    ),
    Mistake(
        "No brackets round the top",
        "Only the 1 is divided, and the count is added afterwards. Python divides before it adds.",
        _fraction(lambda count, total, size: count + 1 / (total + size)),
    ),
    Mistake(
        "No brackets at all",
        "Only the 1 is divided, and only by `total`. Python divides before it adds.",
        _fraction(lambda count, total, size: count + 1 / total + size),
    ),
    Mistake(
        "Returns the log",
        "This is the log of the probability. Logs come later, in `log_score`.",
        lambda *arguments: math.log(word_prob(*arguments)),
    ),
    Mistake(
        "Whole-number division",
        "The fraction is rounded down to a whole number, as `//` does.",
        _fraction(lambda count, total, size: (count + 1) // (total + size)),
    ),
    Mistake(
        "An unseen word counts 1",
        "A word that is not in `counts` is given a count of 1 before smoothing. It counts 0.",
        _fraction(lambda count, total, size: ((count or 1) + 1) / (total + size)),
    ),
    Mistake(
        "An unseen word gets 0",
        "A word that is not in `counts` gets probability 0. Smoothing is there for just that word.",
        _fraction(lambda count, total, size: (count + 1) / (total + size) if count else 0),
    ),
    Mistake(
        "Fails on an unseen word",
        "It fails when the word is not in `counts`. Such a word counts 0.",
        lambda word, counts, total, size: (counts[word] + 1) / (total + size),
    ),
    Mistake(
        "Ignores vocab_size",
        "It uses the number of words in `counts`. `vocab_size` covers both classes' words.",
        lambda word, counts, total, size: word_prob(word, counts, total, len(counts)),
    ),
)


def _combined(formula: Callable[[float, list[float]], float]) -> Callable[..., float]:
    """A scorer that finds the right probabilities, and combines them with the prior."""
    return lambda words, prior, *model: formula(prior, [word_prob(word, *model) for word in words])


def _logs(probabilities: list[float]) -> float:
    return sum(map(math.log, probabilities))


LOG_SCORE = (
    Mistake(
        "Leaves out the prior",
        "The words are scored, but the prior plays no part.",
        _combined(lambda prior, each: _logs(each)),
    ),
    Mistake(
        "Prior without its log",
        "The prior is added as it is. It needs a log, like every other term.",
        _combined(lambda prior, each: prior + _logs(each)),
    ),
    Mistake(
        "Prior once per word",
        "The prior is counted again for every word. It belongs in the score once.",
        _combined(lambda prior, each: len(each) * math.log(prior) + _logs(each)),
    ),
    Mistake(
        "Words without their logs",
        "The words' probabilities are added as they are. Each needs a log.",
        _combined(lambda prior, each: math.log(prior) + sum(each)),
    ),
    Mistake(
        "Logs in base 10",
        "These logs are in base 10. The score uses natural logs.",
        _combined(lambda prior, each: _logs([prior, *each]) / math.log(10)),
    ),
    Mistake(
        "Logs in base 2",
        "These logs are in base 2. The score uses natural logs.",
        _combined(lambda prior, each: _logs([prior, *each]) / math.log(2)),
    ),
    Mistake(
        "Multiplies the logs",
        "The logs are multiplied. Taking logs turns a product into a sum.",
        _combined(lambda prior, each: math.prod(map(math.log, [prior, *each]))),
    ),
    Mistake(
        "No logs",
        "This is the product of the probabilities. The score is its natural log, term by term.",
        _combined(lambda prior, each: prior * math.prod(each)),
    ),
    Mistake(
        "Log of the product",
        "It is right for short emails. On a long one the product of so many small numbers rounds "
        "to 0 before its log is taken. Take the logs first.",
        _combined(lambda prior, each: math.log(prior * math.prod(each))),
    ),
    Mistake(
        "First word only",
        "Only the first word is scored. Is a `return` inside the loop?",
        _combined(lambda prior, each: _logs([prior, each[0]])),
    ),
    Mistake(
        "Last word only",
        "Only the last word's log is left. Does each word add to the score, or replace it?",
        _combined(lambda prior, each: math.log(each[-1])),
    ),
    Mistake(
        "Log of the sum",
        "The probabilities are added, and then one log is taken. Take each one's log, then add.",
        _combined(lambda prior, each: _logs([prior, sum(each)])),
    ),
    Mistake(
        "Scores the training words",
        "It scores each word in `counts`. The words to score are those of the new email.",
        lambda words, prior, counts, *rest: log_score(list(counts), prior, counts, *rest),
    ),
    Mistake(
        "Scores a repeated word once",
        "A repeated word is scored only once. Every occurrence counts.",
        lambda words, *rest: log_score(list(set(words)), *rest),
    ),
    Mistake(
        "Skips unseen words",
        "Words that are not in `counts` are skipped. Here they count too, with smoothing.",
        lambda words, prior, counts, *rest: log_score(
            [word for word in words if word in counts], prior, counts, *rest
        ),
    ),
)


class _Class(NamedTuple):
    """The arguments of log_score for one class."""

    words: Email
    prior: float
    counts: Counts
    total: int
    vocab_size: int


def _classes(emails: list[Email], labels: list[int], words: Email) -> list[_Class]:
    """Ham, then spam."""
    size = len(count_words(emails))
    groups = [[e for e, y in zip(emails, labels, strict=True) if y == label] for label in (0, 1)]
    return [
        _Class(words, len(group) / len(emails), count_words(group), sum(map(len, group)), size)
        for group in groups
    ]


def _predictor(slip: Callable[[_Class, _Class, list[Email]], _Class]) -> Callable[..., int]:
    """A predictor that scores each class as `slip(that class, the other, the emails)`."""

    def predict(emails: list[Email], labels: list[int], words: Email) -> int:
        ham, spam = _classes(emails, labels, words)
        return int(log_score(*slip(spam, ham, emails)) > log_score(*slip(ham, spam, emails)))

    return predict


def _known_words_only(own: _Class, other: _Class, emails: list[Email]) -> _Class:
    return own._replace(words=[word for word in own.words if word in own.counts | other.counts])


def _by_products(emails: list[Email], labels: list[int], words: Email) -> int:
    ham, spam = _classes(emails, labels, words)
    return int(math.exp(log_score(*spam)) > math.exp(log_score(*ham)))


NB_PREDICT = (
    Mistake(
        "Returns the score",
        "This is the higher of the two scores. The answer should be that class's label.",
        lambda *arguments: max(log_score(*each) for each in _classes(*arguments)),
    ),
    Mistake(
        "Compares tiny probabilities",
        "It is right for short emails. On a long one both classes' probabilities round to 0, and "
        "so they tie. Compare the log scores themselves.",
        _by_products,
    ),
    Mistake(
        "One total for both classes",
        "It answers as if both classes had the same `total`. Each class counts its own words.",
        _predictor(lambda own, other, emails: own._replace(total=own.total + other.total)),
    ),
    Mistake(
        "Counts from both classes",
        "Both classes are scored with the counts of all the emails. Each needs its own.",
        _predictor(lambda own, other, emails: own._replace(counts=count_words(emails))),
    ),
    Mistake(
        "A tie goes to spam",
        "When the two scores are equal it answers 1. Spam must score strictly higher.",
        lambda emails, labels, words: 1 - nb_predict(emails, [1 - y for y in labels], words),
    ),
    Mistake(
        "Picks the lower score",
        "It has the classes the wrong way round. Spam is label 1, and the higher score wins.",
        lambda emails, labels, words: nb_predict(emails, [1 - y for y in labels], words),
    ),
    Mistake(
        "Equal priors",
        "It acts as if both classes were equally common. A prior is a class's share of the emails.",
        _predictor(lambda own, other, emails: own._replace(prior=0.5)),
    ),
    Mistake(
        "Priors swapped",
        "Each class is given the other one's prior.",
        _predictor(lambda own, other, emails: own._replace(prior=other.prior)),
    ),
    Mistake(
        "Priors from word counts",
        "Each prior is the class's share of the words. It should be its share of the emails.",
        _predictor(lambda own, other, emails: own._replace(prior=own.total)),
    ),
    Mistake(
        "Total counts emails",
        "`total` is the number of emails in the class. It should be the number of words in them.",
        _predictor(lambda own, other, emails: own._replace(total=round(own.prior * len(emails)))),
    ),
    Mistake(
        "Total counts distinct words",
        "`total` counts each of the class's words once. Repeats count too.",
        _predictor(lambda own, other, emails: own._replace(total=len(own.counts))),
    ),
    Mistake(
        "A vocabulary for each class",
        "Each class uses its own vocabulary size. They share one, from all the emails.",
        _predictor(lambda own, other, emails: own._replace(vocab_size=len(own.counts))),
    ),
    Mistake(
        "Shared words counted twice",
        "A word that appears in both classes is counted twice in `vocab_size`.",
        _predictor(
            lambda own, other, emails: own._replace(vocab_size=len(own.counts) + len(other.counts))
        ),
    ),
    Mistake(
        "Vocabulary counts repeats",
        "`vocab_size` counts every word of every email. It should count distinct words.",
        _predictor(lambda own, other, emails: own._replace(vocab_size=own.total + other.total)),
    ),
    Mistake(
        "Vocabulary includes the new email",
        "`vocab_size` includes the new email's words. It comes from the training emails alone.",
        _predictor(
            lambda own, other, emails: own._replace(
                vocab_size=len(count_words([*emails, own.words]))
            )
        ),
    ),
    Mistake(
        "Drops words never trained on",
        "Words that are in no training email are dropped. Here they are scored too.",
        _predictor(_known_words_only),
    ),
)
