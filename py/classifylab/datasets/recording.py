"""A language model's answers for the held-out reviews and the hard sentences, to be replayed."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

RECORDING = Path(__file__).with_name("recorded_answers.json")


@dataclass(frozen=True)
class Recording:
    """What `model` replied to `prompt`, with each review in place of `{sentence}`."""

    model: str
    prompt: str
    answers: dict[int, str]  # by the review's row number
    hard_answers: dict[str, str] = field(default_factory=dict)  # by the sentence itself

    def to_bytes(self) -> bytes:
        return f"{json.dumps(asdict(self), indent=1)}\n".encode()


def recorded_answers(path: Path = RECORDING) -> Recording:
    """The recording that comes with the package, or another saved by `record-answers`."""
    stored = json.loads(path.read_bytes())
    answers = {int(row): answer for row, answer in stored["answers"].items()}
    return Recording(stored["model"], stored["prompt"], answers, stored.get("hard_answers", {}))
