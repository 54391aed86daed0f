"""The sentiment lexicon of Tom De Smedt and Walter Daelemans, as `LexiconScorer` takes it."""

from collections.abc import Iterable
from xml.etree import ElementTree


def parse_lexicon(xml: bytes) -> dict[str, list[float]]:
    """From en-sentiment.xml: word → [polarity, subjectivity, intensity, 1 if an adverb, else 0]."""
    senses: dict[str, dict[str | None, list[list[float]]]] = {}
    for entry in ElementTree.fromstring(xml).iter("word"):
        scores = [float(entry.attrib[name]) for name in ("polarity", "subjectivity", "intensity")]
        senses.setdefault(entry.attrib["form"], {}).setdefault(entry.get("pos"), []).append(scores)

    # Each part of speech counts once, however many senses it has. RB is an adverb, JJ an adjective.
    lexicon = {
        word: [*_average(map(_average, parts.values())), int("RB" in parts)]
        for word, parts in senses.items()
    }
    adverbs = {
        _adverb(word): [*_average(parts["JJ"]), 1]
        for word, parts in senses.items()
        if "JJ" in parts
    }
    return lexicon | adverbs


def _average(rows: Iterable[list[float]]) -> list[float]:
    return [sum(column) / len(column) for column in zip(*rows, strict=True)]


def _adverb(adjective: str) -> str:
    """happy → happily, terrible → terribly, slow → slowly."""
    if adjective.endswith("y"):
        return adjective[:-1] + "ily"
    return adjective.removesuffix("le") + "ly"
