"""The data sets that come with the site. Every call returns a fresh copy, yours to change."""

import json
from typing import Any

import numpy as np

from classifylab.datasets import files
from classifylab.datasets.dataset import Dataset, Measurements, Texts

CREDITS = {
    "penguins": (
        "Palmer penguins, collected by Kristen Gorman and Palmer Station Antarctica LTER, "
        "published by Allison Horst, Alison Hill and Kristen Gorman (2020), "
        "https://doi.org/10.5281/zenodo.3960218. CC0. Two unmeasured birds are left out."
    ),
    "wine": (
        "Wine, by Stefan Aeberhard and M. Forina (1992), UCI Machine Learning Repository, "
        "https://doi.org/10.24432/C5PC7J. CC BY 4.0, https://creativecommons.org/licenses/by/4.0/. "
        "Changed: columns and classes are renamed."
    ),
    "reviews": (
        "Sentiment Labelled Sentences, by Dimitrios Kotzias, Misha Denil, Nando de Freitas and "
        "Padhraic Smyth (2015), UCI Machine Learning Repository, https://doi.org/10.24432/C57604. "
        "CC BY 4.0, https://creativecommons.org/licenses/by/4.0/. "
        "Changed: three files are joined, and stray spaces and garbled punctuation mended."
    ),
    "subjects": (
        "Subject lines from the SpamAssassin public mail corpus, as packaged by the Stdlib "
        "Authors. PDDL 1.0 and CC0. Repeated and unreadable lines are left out."
    ),
    "sonnets": (
        "William Shakespeare's Sonnets (1609), transcribed by Joseph S. Miller and Embry-Riddle "
        "Aeronautical University Library, and Elizabeth Barrett Browning's Sonnets from the "
        "Portuguese (1850), transcribed by David Price. Public domain."
    ),
    "lexicon": (
        "The English sentiment lexicon of Tom De Smedt and Walter Daelemans, "
        "as distributed with TextBlob. PDDL."
    ),
}


def penguins() -> Dataset[Measurements]:
    """Four measurements of 342 penguins, labelled Adelie, Chinstrap or Gentoo."""
    return _measurements("penguins")


def wine() -> Dataset[Measurements]:
    """Thirteen measurements of 178 wines, labelled cultivar 1, 2 or 3."""
    return _measurements("wine")


def reviews() -> Dataset[Texts]:
    """3,000 sentences about products, films and restaurants, labelled negative or positive."""
    return _texts("reviews")


def subjects() -> Dataset[Texts]:
    """Distinct email subject lines, labelled ham or spam. Some are obscene: see `fit_to_show`."""
    return _texts("subjects")


def sonnets() -> Dataset[Texts]:
    """198 poems, labelled Browning or Shakespeare, and numbered from 1 for each author.

    Raises FileNotFoundError if the site was built without them.
    """
    return _texts("sonnets")


def lexicon() -> dict[str, list[float]]:
    """Each known word's polarity, subjectivity and intensity: `LexiconScorer(lexicon())`."""
    return _stored("lexicon")


def _measurements(name: str) -> Dataset[Measurements]:
    stored = _stored(name)
    return Dataset(np.array(stored["inputs"], dtype=float), **_details(name, stored))


def _texts(name: str) -> Dataset[Texts]:
    stored = _stored(name)
    texts: Texts = stored["inputs"]
    return Dataset(texts, **_details(name, stored))


def _details(name: str, stored: dict[str, Any]) -> dict[str, Any]:
    labels = np.array(stored["labels"])
    return {
        "labels": labels,
        "numbers": np.array(stored.get("numbers", range(1, len(labels) + 1))),
        "input_names": stored.get("input_names", ["text"]),
        "credit": CREDITS[name],
    }


def _stored(name: str) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(files.read(f"{name}.json"))
    return stored
