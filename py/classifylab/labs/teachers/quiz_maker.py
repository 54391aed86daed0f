"""`classify-lab worksheet`, for a teacher with only a browser."""

from typing import Literal

from classifylab.practice.paper.printing import key_html, quiz_html
from classifylab.practice.paper.quiz import make_quiz


def file(
    part: Literal["quiz", "key"], kinds: list[str], versions: int, seed: int
) -> dict[str, str]:
    quiz = make_quiz(kinds, versions, seed)
    html = quiz_html(quiz) if part == "quiz" else key_html(quiz)
    return {"name": f"{part}-{quiz.label}.html", "html": html}
