"""A language model's answers for the held-out reviews, which the cascade replays."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

RECORDING = Path(__file__).with_name("recorded_answers.json")


@dataclass(frozen=True)
class Recording:
    """What `model` replied to `prompt`, with each review in place of `{sentence}`."""

    model: str
    prompt: str
    answers: dict[int, str]  # by the review's row number

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")


def recorded_answers(path: Path = RECORDING) -> Recording:
    """The recording that comes with the package, or another saved by `record-answers`."""
    stored = json.loads(path.read_bytes())
    answers = {int(row): answer for row, answer in stored["answers"].items()}
    return Recording(stored["model"], stored["prompt"], answers)
