"""Skip a word that training never saw, or smooth it? The choice can change the answer."""

from dataclasses import dataclass
from typing import Annotated, Any

from classifylab.labs.shared.wording import fixed, percent
from classifylab.labs.state import Between
from classifylab.models import MultinomialNB, WordCounts

Email = Annotated[str, Between(0, 200)]


@dataclass(frozen=True)
class State:
    spam: Email = "win cash"
    ham: Email = "see you at lunch today"
    email: Email = "lunch with mum"


def view(state: State) -> dict[str, Any]:
    words = WordCounts()
    model = MultinomialNB().fit(words.fit_transform([state.ham, state.spam]), ["ham", "spam"])
    counts = words.transform([state.email])
    policies = {"Skipped": None, "Smoothed": words.unseen([state.email])}
    rows = []
    for name, unseen in policies.items():
        (scores,), (chances,) = (
            model.predict_joint_log_proba(counts, unseen),
            model.predict_proba(counts, unseen),
        )
        rows.append(
            {
                "name": name,
                "scores": [fixed(score, 4) for score in scores],
                "spam": percent(chances[1]),
                "winner": None if abs(chances[1] - 0.5) < 1e-12 else int(chances.argmax()),
            }
        )
    new = [word for word in words.terms(state.email) if word not in words.vocabulary_]
    return {"unseen": ", ".join(dict.fromkeys(new)) or "none", "policies": rows}
