"""`classify-lab worksheet`, for a teacher with only a browser."""

from classifylab.practice.paper.printing import key_html, quiz_html
from classifylab.practice.paper.quiz import make_quiz


def files(kinds: list[str], versions: int, seed: int) -> dict[str, str]:
    """The quiz and its key, by file name."""
    quiz = make_quiz(kinds, versions, seed)
    name = f"quiz-{quiz.label}"
    return {f"{name}.html": quiz_html(quiz), f"{name}-key.html": key_html(quiz)}
