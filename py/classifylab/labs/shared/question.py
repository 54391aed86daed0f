"""The multiple-choice questions that open and close the lesson."""

from typing import Any, NamedTuple

from classifylab.errors import InputError


class Option(NamedTuple):
    text: str
    reason: str
    status: str = "wrong"


class Question(NamedTuple):
    prompt: str
    options: list[Option]


QUESTIONS = {
    "warm-up": Question(
        "You know how long each of last year’s students studied and slept, and who passed. "
        "A new student studied for 6 hours and slept for 7. How would you best guess their result?",
        [
            Option(
                "Go with whichever result was more common last year",
                "That gives everyone the same guess, however they prepared. It is a baseline to "
                "beat, and you know two things about this student that could beat it.",
            ),
            Option(
                "Copy the result of the one student who is most like them",
                "Looking for someone similar is the right instinct. But that one student may have "
                "been lucky, or ill on the day. How could you guard against a fluke?",
            ),
            Option(
                "See how most of the few students like them did",
                "Yes. Similar students tend to get similar results, and asking several stops one "
                "fluke from deciding. You have just invented k-nearest neighbours.",
                "correct",
            ),
            Option(
                "You cannot, unless someone had exactly the same hours",
                "Exact matches are rare, and you do not need one. Someone who studied for 6½ hours "
                "and slept for 7 still tells you a good deal.",
            ),
        ],
    ),
    "exit-ticket": Question(
        "k-NN and naive Bayes both learn from labelled examples. "
        "How does each decide on a new case?",
        [
            Option(
                "k-NN picks the class whose average is closest; naive Bayes weighs up every word",
                "That is right for naive Bayes, but k-NN never averages a class. It keeps every "
                "example and asks the nearest few, which is why its boundary can take any shape.",
            ),
            Option(
                "k-NN lets the closest examples vote; naive Bayes weighs up every word",
                "Yes. k-NN keeps the examples and compares, so it needs a fair distance. Naive "
                "Bayes keeps only counts, and multiplies the prior by each word’s probability as "
                "if the words were independent.",
                "correct",
            ),
            Option(
                "k-NN lets the closest examples vote; naive Bayes follows the most telling word",
                "That is right for k-NN, but naive Bayes multiplies in every word, and the prior "
                "too. Several mild clues can outweigh one strong one.",
            ),
            Option(
                "Both find the training examples most like it, one by distance and one by words",
                "Only k-NN looks back at the examples. Once naive Bayes has counted the words and "
                "emails in each class, you could delete the emails and it would predict the same.",
            ),
        ],
    ),
}


def view(name: str, choice: int | None = None) -> dict[str, Any]:
    """The question, and the reason for or against the option chosen, counting from 0."""
    if name not in QUESTIONS:
        raise InputError(
            f"There is no question called “{name}”. Choose from: {', '.join(QUESTIONS)}."
        )
    prompt, options = QUESTIONS[name]
    return {
        "prompt": prompt,
        "options": [option.text for option in options],
        "feedback": None if choice is None else _feedback(options, choice),
    }


def _feedback(options: list[Option], choice: int) -> dict[str, str]:
    if not 0 <= choice < len(options):
        raise InputError(f"Choose an option from 0 to {len(options) - 1}.")
    return {"status": options[choice].status, "message": options[choice].reason}
