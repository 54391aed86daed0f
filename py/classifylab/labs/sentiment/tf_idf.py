"""TF-IDF on a few editable reviews, one table for each step."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from classifylab.errors import InputError
from classifylab.labs.shared.wording import fixed
from classifylab.labs.state import Between
from classifylab.models import TfIdf, WordCounts

MOST_REVIEWS = 8


@dataclass(frozen=True)
class State:
    reviews: Annotated[str, Between(0, 800)] = "late parcel late\nparcel arrived\ngreat service"
    form: Literal["textbook", "scikit-learn"] = "textbook"


def view(state: State) -> dict[str, Any]:
    reviews = [line for line in state.reviews.splitlines() if line.strip()]
    if not 1 <= len(reviews) <= MOST_REVIEWS:
        raise InputError(f"Write from 1 to {MOST_REVIEWS} reviews, one a line.")
    words = WordCounts()
    counts = words.fit_transform(reviews)
    model = TfIdf(state.form).fit(counts)
    tallies, weights = counts.toarray(), model.transform(counts).toarray()
    lengths = [f"/{length:g}" if state.form == "textbook" else "" for length in counts.row_sums()]
    return {
        "reviews": len(reviews),
        "shares_a_word": len(reviews) > 1 and len(reviews) in model.df_,
        "terms": [
            {
                "term": term,
                "tf": [
                    f"{n:g}{length}" if n else ""
                    for n, length in zip(tallies[:, i], lengths, strict=True)
                ],
                "df": model.df_[i],
                "idf": fixed(model.idf_[i], 4),
                "weights": [
                    fixed(w, 4) if n else ""
                    for w, n in zip(weights[:, i], tallies[:, i], strict=True)
                ],
                "shares": weights[:, i] / (weights.max() or 1),
            }
            for i, term in enumerate(words.terms_)
        ],
    }
