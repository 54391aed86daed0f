"""Three ways to read a review, and a cascade.

A text is a list of words. Take each word as it comes: change no case, and strip nothing.
Use the standard library only. No function may change its arguments.
"""

import math
from collections.abc import Iterator
from random import Random

from classifylab.author import case, task
from classifylab.author.decorators import Call

type _Text = list[str]
type _ByWord = dict[str, float]

_WORDS = ["good", "bad", "slow", "great", "late", "parcel", "a", "the", "Good", "good!", "no"]


@task(
    hints=[
        "Collect the polarity of each word that is in the lexicon, then average that list.",
        "Remember the previous word in a variable, which starts as an empty string. "
        "`words[i - 1]` would give the last word when `i` is 0.",
        'Multiply a polarity by -0.5 when the previous word is "not". If the list ends up empty, '
        "return 0.",
    ]
)
def lexicon_score(words: list[str], lexicon: dict[str, float]) -> float:
    """The mean polarity of the words that are in the lexicon, or 0 if none is.

    lexicon gives a word's polarity. A repeated word counts each time. A word that
    comes straight after "not" has its polarity multiplied by -0.5, once. "not" itself
    is never in the lexicon. The text may be empty.

    >>> lexicon_score(["great", "but", "not", "fast"], {"great": 1.0, "fast": 0.5})
    0.375
    """
    polarities = []
    previous = ""
    for word in words:
        if word in lexicon:
            polarity = lexicon[word]
            if previous == "not":
                polarity = polarity * -0.5
            polarities.append(polarity)
        previous = word
    if len(polarities) == 0:
        return 0.0
    return sum(polarities) / len(polarities)


@lexicon_score.cases
def _(random: Random) -> Iterator[Call]:
    texts = (
        "good", "good bad", "the parcel", "", "a good parcel", "good good bad", "good okay",
        "not good", "not bad", "good not", "not a good", "not good bad", "not not good",
        "good not good", "no good", "Not good", "Good good! bad",
    )  # fmt: skip
    for text in texts:
        yield case(text.split(), {"good": 0.7, "bad": -0.6, "okay": 0.0})
    yield case(["not!", "Good", "not", "wonderfully"], {"Good": 1 / 3, "wonderfully": 6 / 7})
    yield case(["good"] * 12 + ["bad"], {"good": 1.0, "bad": -1.0})
    for size in (3, 4, 5, 6, 9, 14, 130):
        yield case(random.choices([*_WORDS, "not", "not"], k=size), _by_word(random, -1, 1))


def _by_word(random: Random, low: float, high: float) -> _ByWord:
    return {word: round(random.uniform(low, high), 3) for word in random.sample(_WORDS, 7)}


@lexicon_score.situation("the text has a “not”")
def _(words: _Text, lexicon: _ByWord) -> bool:
    return "not" in words


@lexicon_score.situation("the text ends with “not”")
def _(words: _Text, lexicon: _ByWord) -> bool:
    return words[-1:] == ["not"]


@lexicon_score.situation("no word is in the lexicon")
def _(words: _Text, lexicon: _ByWord) -> bool:
    return lexicon.keys().isdisjoint(words)


@lexicon_score.situation("a word has a polarity of 0")
def _(words: _Text, lexicon: _ByWord) -> bool:
    return 0 in map(lexicon.get, words)


@lexicon_score.mistake("Unknown words dilute the score")
def _(words: _Text, lexicon: _ByWord) -> object:
    """It divides by the number of words. Only those in the lexicon should count."""
    return lexicon_score(words, dict.fromkeys(words, 0.0) | lexicon)


@lexicon_score.mistake("Ignores “not”")
def _(words: _Text, lexicon: _ByWord) -> object:
    """A word after "not" keeps its polarity. It should be multiplied by -0.5."""
    return lexicon_score([word for word in words if word != "not"], lexicon)


@lexicon_score.mistake("“not” reaches too far")
def _(words: _Text, lexicon: _ByWord) -> object:
    """A "not" waits for the next known word. It should change only the word straight after it."""
    return lexicon_score([word for word in words if word in lexicon or word == "not"], lexicon)


@lexicon_score.mistake("“not” wraps round")
def _(words: _Text, lexicon: _ByWord) -> object:
    """A "not" at the very end changes the first word. Position -1 is the last item of a list."""
    return lexicon_score(["not", *words] if words[-1:] == ["not"] else words, lexicon)


@task(
    hints=[
        "First count, for each word, how many texts hold it. Then turn each count into a weight.",
        "A text counts once however often it has the word. `set(text)` drops the repeats.",
        "A word's weight is `math.log(len(texts) / count)`.",
    ]
)
def idf(texts: list[list[str]]) -> dict[str, float]:
    """A dict from every word in the texts to ln(N / df), even where that is 0.

    N is the number of texts, empty ones included, and df is how many of them hold
    the word. There is at least one text.

    >>> weights = idf([["late", "parcel", "late"], ["parcel"]])
    >>> round(weights["late"], 3), weights["parcel"]  # ln 2 and ln 1
    (0.693, 0.0)
    """
    counts: dict[str, int] = {}
    for text in texts:
        for word in set(text):
            counts[word] = counts.get(word, 0) + 1
    weights = {}
    for word in counts:
        weights[word] = math.log(len(texts) / counts[word])
    return weights


@idf.cases
def _(random: Random) -> Iterator[Call]:
    yield case([["good"]])
    yield case([["good"], ["bad"], ["bad"]])
    yield case([["good"], []])
    yield case([["good"], ["Good"], ["good!", "wonderfully"]])
    yield case([["good"], *[["bad"]] * 11])
    for count in (2, 3, 3, 4, 5, 8, 110):
        yield case([random.choices(_WORDS, k=random.randint(1, 5)) for _ in range(count)])
    yield case([[*random.choices(_WORDS, k=110), "end"], ["a"]])


@idf.situation("a text has the same word twice")
def _(texts: list[_Text]) -> bool:
    return any(len(set(text)) < len(text) for text in texts)


@idf.situation("a word is in every text")
def _(texts: list[_Text]) -> bool:
    return 0 in idf(texts).values()


@idf.mistake("Counts occurrences, not texts")
def _(texts: list[_Text]) -> object:
    """A word that is twice in one text is counted twice. df is how many texts hold it."""
    return {w: math.log(len(texts) / sum(text.count(w) for text in texts)) for w in idf(texts)}


@idf.mistake("No logarithm")
def _(texts: list[_Text]) -> object:
    """These are N / df. One step is left: the natural log."""
    return {word: math.exp(weight) for word, weight in idf(texts).items()}


@idf.mistake("Fraction upside down")
def _(texts: list[_Text]) -> object:
    """These are ln(df / N). A rare word should get a large weight, above 0."""
    return {word: -weight for word, weight in idf(texts).items()}


@idf.mistake("Logs in base 10")
def _(texts: list[_Text]) -> object:
    """These logs are in base 10. `math.log` with one argument is the natural log."""
    return {word: weight / math.log(10) for word, weight in idf(texts).items()}


@task(
    hints=[
        "Go through the words, and skip any that is not in `idfs`.",
        "`words.count(word)` is how often a word occurs, and `len(words)` is the text's length.",
        "Store `count / length * idfs[word]` under the word, in a new dict.",
    ]
)
def tf_idf(words: list[str], idfs: dict[str, float]) -> dict[str, float]:
    """A dict from each word of the text to count / length * its idf, even where that is 0.

    idfs is a dict like the one that idf returns. A word that is not in it is left out
    of the answer, but still counts towards the length. The text may be empty.

    >>> tf_idf(["late", "parcel", "late", "again"], {"late": 3.0, "parcel": 1.0, "great": 2.0})
    {'late': 1.5, 'parcel': 0.25}
    """
    features = {}
    for word in words:
        if word in idfs:
            frequency = words.count(word) / len(words)
            features[word] = frequency * idfs[word]
    return features


@tf_idf.cases
def _(random: Random) -> Iterator[Call]:
    for text in ("good", "good bad", "good good bad", "the good", "mum", "", "Good good! good"):
        yield case(text.split(), {"good": 1.5, "bad": 0.7, "the": 0.0})
    yield case(["Good", "wonderfully"], {"Good": 1 / 3, "good": 2.0, "wonderfully": 30.0})
    for size in (2, 3, 4, 6, 9, 130):
        yield case(random.choices(_WORDS, k=size), _by_word(random, 0, 5))


@tf_idf.situation("a word is not in `idfs`")
def _(words: _Text, idfs: _ByWord) -> bool:
    return not idfs.keys() >= set(words)


@tf_idf.situation("a word is repeated")
def _(words: _Text, idfs: _ByWord) -> bool:
    return len(set(words)) < len(words)


@tf_idf.mistake("Plain counts")
def _(words: _Text, idfs: _ByWord) -> object:
    """The counts are not divided by the text's length, so a long text would weigh more."""
    return {word: words.count(word) * idfs[word] for word in words if word in idfs}


@tf_idf.mistake("Length without the unknown words")
def _(words: _Text, idfs: _ByWord) -> object:
    """The length leaves out the words that are not in `idfs`. They count towards it too."""
    return tf_idf([word for word in words if word in idfs], idfs)


@tf_idf.mistake("Repeats count once")
def _(words: _Text, idfs: _ByWord) -> object:
    """A repeated word gets the weight of a single one. Its count should multiply it."""
    return {word: idfs[word] / len(words) for word in words if word in idfs}


@tf_idf.mistake("Keeps the unknown words")
def _(words: _Text, idfs: _ByWord) -> object:
    """Words that are not in `idfs` are in the answer, with 0. Leave them out."""
    return tf_idf(words, dict.fromkeys(words, 0.0) | idfs)


@task(
    hints=[
        "First work out the total, then squash it into a number from 0 to 1.",
        "Start from `bias`. For each word in `features`, add its value times "
        "`weights.get(word, 0)`.",
        "Return `1 / (1 + math.exp(-total))`.",
    ]
)
def positive_chance(features: dict[str, float], weights: dict[str, float], bias: float) -> float:
    """Logistic regression's probability that a text is positive: 1 / (1 + exp(-total)).

    total is bias, plus each word's value in features times its weight. A word that
    is missing from either dict adds nothing. total is always between -500 and 500.

    >>> round(positive_chance({"good": 0.5, "mum": 2.0}, {"good": 4.0, "bad": -3.0}, -1.0), 3)
    0.731
    """
    total = bias
    for word in features:
        total += features[word] * weights.get(word, 0)
    return 1 / (1 + math.exp(-total))


@positive_chance.cases
def _(random: Random) -> Iterator[Call]:
    weights = {"good": 4.0, "bad": -3.0}
    yield case({"good": 0.5}, weights, 0.0)
    yield case({"good": 0.5, "bad": 1.0}, weights, 0.25)
    yield case({}, weights, -0.5)
    yield case({"bad": 4.0}, weights, 0.0)
    yield case({"good": 12.0, "bad": 11.5}, weights, 0.0)
    yield case({"wonderfully": 1 / 3}, {"wonderfully": -250 / 7}, 100 / 9)
    for _ in range(8):
        yield case(_by_word(random, 0, 1), _by_word(random, -3, 3), random.randint(-20, 20) / 10)


@positive_chance.situation("a word has no weight")
def _(features: _ByWord, weights: _ByWord, bias: float) -> bool:
    return not weights.keys() >= features.keys()


@positive_chance.situation("`bias` is not 0")
def _(features: _ByWord, weights: _ByWord, bias: float) -> bool:
    return bias != 0


@positive_chance.mistake("Chance of negative")
def _(features: _ByWord, weights: _ByWord, bias: float) -> object:
    """This is the chance that the text is negative. Check the sign inside `exp`."""
    return 1 - positive_chance(features, weights, bias)


@positive_chance.mistake("Returns the total")
def _(features: _ByWord, weights: _ByWord, bias: float) -> object:
    """This is the total. One more step squashes it into a probability."""
    return bias + sum(value * weights.get(word, 0) for word, value in features.items())


@positive_chance.mistake("Leaves out the bias")
def _(features: _ByWord, weights: _ByWord, bias: float) -> object:
    """The bias is left out. It is added to the total, once."""
    return positive_chance(features, weights, 0)


@positive_chance.mistake("Ignores the features' values")
def _(features: _ByWord, weights: _ByWord, bias: float) -> object:
    """It adds each word's weight as it is. Multiply it by the word's value in `features`."""
    return positive_chance(dict.fromkeys(features, 1), weights, bias)


@task(
    strict_ints=True,
    hints=[
        "A chance of 0.02 is as sure as one of 0.98. What matters is how far it is from 0.5.",
        "Make a list of the pairs `(abs(chances[i] - 0.5), i)`.",
        "Sort the list, and collect the positions from its first `count` pairs. Pairs are sorted "
        "by their first item and then by their second, which settles ties.",
    ],
)
def least_sure(chances: list[float], count: int) -> list[int]:
    """The positions of the count chances that are nearest to 0.5, nearest first.

    Equally near ones stay in list order. count is from 0 to the number of chances.

    >>> least_sure([0.98, 0.4, 0.05, 0.55], 2)
    [3, 1]
    """
    pairs = []
    for i in range(len(chances)):
        pairs.append((abs(chances[i] - 0.5), i))
    pairs.sort()
    positions = []
    for pair in pairs[:count]:
        positions.append(pair[1])
    return positions


def _chances_and_counts(random: Random) -> Iterator[tuple[list[float], int]]:
    """Chances that tie are fractions that floats hold exactly, so rounding never splits them."""
    yield [0.9, 0.2], 0
    yield [0.5, 0.5, 0.51, 0.49999], 0
    yield [0.9, 0.2, 0.6], 3
    yield [0.1, 0.7, 0.45], 1
    yield [0.75, 0.25], 1
    yield [0.25, 0.75], 1
    yield [0.0, 0.625, 1.0, 0.625, 0.5], 3
    yield [0.5000002, 0.4999999], 1
    for size, count in ((3, 1), (4, 2), (5, 2), (6, 4), (8, 3), (9, 5), (20, 12), (130, 105)):
        yield [random.randint(0, 32) / 32 for _ in range(size)], count


@least_sure.cases
def _(random: Random) -> Iterator[Call]:
    for chances, count in _chances_and_counts(random):
        yield case(chances, count)


@least_sure.situation("two chances are equally near to 0.5")
def _(chances: list[float], count: int) -> bool:
    return len({abs(chance - 0.5) for chance in chances}) < len(chances)


@least_sure.situation("`count` is 0")
def _(chances: list[float], count: int) -> bool:
    return count == 0


@least_sure.mistake("Lowest chances")
def _(chances: list[float], count: int) -> object:
    """These are the lowest chances, but a chance near 0 is a sure "negative"."""
    return sorted(range(len(chances)), key=lambda i: chances[i])[:count]


@least_sure.mistake("Surest first")
def _(chances: list[float], count: int) -> object:
    """These are the farthest from 0.5. Check which way round you sort."""
    return sorted(range(len(chances)), key=lambda i: -abs(chances[i] - 0.5))[:count]


@least_sure.mistake("Returns chances, not positions")
def _(chances: list[float], count: int) -> object:
    """These are the right chances, but the answer should be their positions."""
    return [chances[i] for i in least_sure(chances, count)]


@least_sure.mistake("Repeats a position on a tie")
def _(chances: list[float], count: int) -> object:
    """Of equally sure chances, the first appears again and again. Looking a value up always finds
    its first position, so keep each position with its value.
    """
    gaps = [abs(chance - 0.5) for chance in chances]
    return [gaps.index(gap) for gap in sorted(gaps)[:count]]


@task(
    hints=[
        "Let the cheap model answer everything first, then replace some of its answers.",
        "Build a new list, with 1 for each chance above 0.5 and 0 for the rest.",
        "For each `i` in `least_sure(chances, count)`, put `llm_answers[i]` at position `i`.",
    ]
)
def cascade(chances: list[float], llm_answers: list[int], count: int) -> list[int]:
    """The final answer for each text: 1 for positive, 0 for negative.

    The count texts that least_sure picks are passed on, and text i then gets
    llm_answers[i]. Any other gets 1 if its chance is above 0.5, and 0 if it is 0.5 or less.

    >>> cascade([0.98, 0.4, 0.05, 0.55], [0, 1, 1, 0], 2)
    [1, 1, 0, 0]
    """
    answers = []
    for chance in chances:
        if chance > 0.5:
            answers.append(1)
        else:
            answers.append(0)
    for i in least_sure(chances, count):
        answers[i] = llm_answers[i]
    return answers


@cascade.cases
def _(random: Random) -> Iterator[Call]:
    for chances, count in _chances_and_counts(random):
        # An LLM that always disagrees shows exactly who was passed on.
        yield case(chances, [int(chance <= 0.5) for chance in chances], count)
        yield case(chances, random.choices((0, 1), k=len(chances)), count)
    yield case([0.6, 0.4], [1, 0], 2)


@cascade.situation("a chance is exactly 0.5")
def _(chances: list[float], llm_answers: list[int], count: int) -> bool:
    return 0.5 in chances


@cascade.situation("some texts are passed on")
def _(chances: list[float], llm_answers: list[int], count: int) -> bool:
    return count > 0


@cascade.mistake("Passes nobody on")
def _(chances: list[float], llm_answers: list[int], count: int) -> object:
    """These are all the cheap model's answers. The least sure should get the LLM's."""
    return cascade(chances, llm_answers, 0)


@cascade.mistake("An even chance counts as positive")
def _(chances: list[float], llm_answers: list[int], count: int) -> object:
    """A chance of exactly 0.5 gives 1. It must be above 0.5 for that."""
    passed_on = least_sure(chances, count)
    return [llm_answers[i] if i in passed_on else int(p >= 0.5) for i, p in enumerate(chances)]


@cascade.mistake("Passes on the first texts")
def _(chances: list[float], llm_answers: list[int], count: int) -> object:
    """It passes on the first `count` texts. `least_sure` says which positions to pass on."""
    return llm_answers[:count] + cascade(chances, llm_answers, 0)[count:]
