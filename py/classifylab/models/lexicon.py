"""Sentiment with no training: look each word up, and average. The rules are TextBlob's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from classifylab.models.inputs import Labels, as_texts
from classifylab.models.sparse import Floats

# word → [polarity, subjectivity, intensity, 1 if it can be an adverb, else 0]
Lexicon = Mapping[str, Sequence[float]]

NEGATIONS = ("no", "not", "never")
NEGATED = -0.5  # "not great" is mildly bad, rather than the opposite of great.
EXCLAIMED = 1.25

# Marks that carry a polarity of their own. "(!)" is irony: wholly subjective, but on no side.
FACES = {
    1.0: "<3 ♥ :D :-D >:D =D =-D X-D x-D 8-D",
    0.75: ":P :p :b :-P :-p :-b >:P :c) :o) :^)",
    0.5: ":) :] :} :> :3 :-) >:) =) =] 8) 8-)",
    0.25: ";) ;] ;D ;-) ;-] ;^) >;] *) *-)",
    0.05: ":O :o :-O :-o >:o o_O o.O °O° °o°",
    0.0: "(!)",
    -0.25: r":/ :\ :S :s :-/ :-. :-S :-s >:/ >:\ >.>",
    -0.75: ":( :[ :{ :c :-( :-[ :-< :-c >:[ =( =/",
    -1.0: ":'( :'''( ;'(",
}
QUOTES = "'\"‘’“”"
PUNCTUATION = re.escape(",;:!?()[]{}`@#$^&*+-|=~_")


class Step(NamedTuple):
    """What one token did to its phrase."""

    position: int  # Among the text's tokens.
    role: str  # "word", "modifier", "negation", "exclamation" or "face".
    factor: float  # What it multiplied the polarity by; for a word or face, its own polarity.


@dataclass
class Phrase:
    """A known word and whatever changes it, such as "not very good!"."""

    polarity: float
    subjectivity: float
    steps: list[Step] = field(default_factory=list)
    intensity: float = 1.0  # What it would multiply a following word by.
    negated: bool = False

    def modify(self, word: Step, subjectivity: float, intensity: float) -> None:
        """The phrase so far turns out to be an adverb, which only scales this word."""
        negations = []
        while (last := self.steps.pop()).role not in ("word", "face"):
            if last.role == "negation":  # It carries over, but an exclamation mark is forgotten.
                negations.append(last)
        if self.steps and self.steps[-1].role == "modifier":  # Only the nearest adverb counts.
            self.steps[-1] = self.steps[-1]._replace(factor=1.0)
        self.steps += [*negations, Step(last.position, "modifier", self.intensity), word]
        self.polarity = _clamp(word.factor * self.intensity)
        self.subjectivity = _clamp(subjectivity * self.intensity)
        self.intensity = intensity

    def negate(self, position: int) -> None:
        self.steps.append(Step(position, "negation", 1.0 if self.negated else NEGATED))
        self.negated = True

    def exclaim(self, position: int) -> None:
        self.steps.append(Step(position, "exclamation", EXCLAIMED))
        self.polarity = _clamp(self.polarity * EXCLAIMED)


class Sentiment(NamedTuple):
    polarity: float  # From −1 to 1.
    subjectivity: float  # From 0 to 1.
    tokens: list[str]
    phrases: list[Phrase]


class LexiconScorer:
    """As a classifier, it answers 1 when the polarity is above 0, and otherwise 0."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.classes_ = np.array([0, 1])
        faces = {face: polarity for polarity, row in FACES.items() for face in row.split()}
        self._faces = {face.lower(): polarity for face, polarity in faces.items()}
        self._token = _token_pattern(faces)

    def explain(self, text: str) -> Sentiment:
        tokens = [
            token.replace(" ", "") for token in self._token.findall(text.replace("n't", " n't"))
        ]
        phrases = self._phrases([token.lower() for token in tokens])
        count = len(phrases) or 1
        polarity = sum(phrase.polarity for phrase in phrases) / count
        subjectivity = sum(phrase.subjectivity for phrase in phrases) / count
        return Sentiment(polarity, subjectivity, tokens, phrases)

    def decision_function(self, texts: Iterable[str]) -> Floats:
        return np.array([self.explain(text).polarity for text in as_texts(texts)])

    def predict(self, texts: Iterable[str]) -> Labels:
        return (self.decision_function(texts) > 0).astype(int)

    def _phrases(self, tokens: list[str]) -> list[Phrase]:
        phrases: list[Phrase] = []
        adverb, negation = "", None  # Both wait for a known word, but only across short words.
        for position, token in enumerate(tokens):
            if token in self.lexicon:
                polarity, subjectivity, intensity, is_adverb = self.lexicon[token]
                word = Step(position, "word", polarity)
                if adverb:
                    phrases[-1].modify(word, subjectivity, intensity)
                else:
                    phrases.append(Phrase(polarity, subjectivity, [word], intensity))
                if negation is not None:
                    phrases[-1].negate(negation)
                    phrases[-1].intensity = 1 / intensity  # "not very good" is less than "good".
                adverb = token if is_adverb else ""
                negation = position if token in NEGATIONS else None
                continue
            if token in NEGATIONS:
                negation = position
            elif len(token) > 1:
                negation = None
            if negation is not None and adverb.endswith("ly"):  # "really not good"
                phrases[-1].negate(negation)
                negation = None
            elif len(token) > 2:
                adverb = ""
            if token == "!" and phrases:
                phrases[-1].exclaim(position)
            if token in self._faces:
                polarity = self._faces[token]
                phrases.append(Phrase(polarity, 1.0, [Step(position, "face", polarity)]))
        for phrase in phrases:
            phrase.steps.sort()
            phrase.polarity *= NEGATED if phrase.negated else 1
        return phrases


def _token_pattern(faces: Iterable[str]) -> re.Pattern[str]:
    """A face, an abbreviation, a word without its punctuation, an ellipsis or a single mark."""
    edge = rf"[^\s{QUOTES}{PUNCTUATION}.]"
    rest = rf"[^\s{QUOTES}]*{edge}"
    whole = rf"(?=[{PUNCTUATION}.]*(?:[\s{QUOTES}]|$))"  # No more of a word follows.
    face = "|".join(" ?".join(map(re.escape, face)) for face in sorted(faces, key=len)[::-1])
    abbreviation = r"(?:[A-Za-z]\.)+|[A-Z][b-df-hj-np-tv-xz]+\."  # U.S., Mr.
    return re.compile(
        rf"(?:{face})(?:(?<=[{PUNCTUATION}]{{2}})|{whole})"
        rf"|(?:{abbreviation})(?!\.\.){whole}|\.*{edge}(?:{rest})?|\.{{3,}}|\S"
    )


def _clamp(value: float) -> float:
    return max(-1.0, min(value, 1.0))
