"""A quiz and its key, each as one HTML file that needs nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path
from string.templatelib import Template

from classifylab.practice.paper.markup import Content, render
from classifylab.practice.paper.quiz import Quiz
from classifylab.practice.problem import Problem

PROBLEMS_PER_SHEET = 2
ANSWERS_PER_ROW = 6


def quiz_html(quiz: Quiz) -> str:
    sheets = (_sheets(quiz, version, problems) for version, problems in enumerate(quiz.versions, 1))
    return _document(f"Quiz {quiz.label}", sheets)


def key_html(quiz: Quiz) -> str:
    title = f"Key to quiz {quiz.label}"
    options = f"--versions {len(quiz.versions)} --seed {quiz.seed}"
    body = t"""<h1>{title}</h1>
<p class="small">To make both again:
<code>classify-lab worksheet {" ".join(quiz.kinds)} {options}</code></p>
<h2>Answers</h2>
<p class="small">Accept anything in a bracketed range: rounding on the way can lead there.</p>
{_answer_tables(quiz)}
<h2 class="new-sheet">Worked solutions and known slips</h2>
{(_solutions(version, problems) for version, problems in enumerate(quiz.versions, 1))}"""
    return _document(title, body)


def _document(title: str, body: Content) -> str:
    style = Template(Path(__file__).with_name("paper.css").read_text(encoding="utf-8"))
    return render(t"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
{body}
</html>
""")


def _sheets(quiz: Quiz, version: int, problems: list[Problem]) -> Iterator[Template]:
    """Every sheet has the name and version, since sheets come apart."""
    sheets = list(batched(enumerate(problems, 1), PROBLEMS_PER_SHEET, strict=False))
    for place, sheet in enumerate(sheets, 1):
        yield t"""<section class="sheet">
<header>
<p class="blank">Name</p>
<p><b>Version {version}</b>
<span class="small">Quiz {quiz.label}, sheet {place} of {len(sheets)}</span></p>
</header>
{(_problem(number, problem) for number, problem in sheet)}</section>
"""


def _problem(number: int, problem: Problem) -> Template:
    given = problem.table
    return t"""<article>
<h2>{number}. {problem.title}</h2>
<div class="given">
<div>{(t"<p>{paragraph}</p>" for paragraph in problem.statement)}
<p><b>{problem.question}</b></p>
<p class="small">{problem.answer.format}</p></div>
{_table(given.head, given.shown) if given else ""}
</div>
<p class="blank answer">Answer</p>
</article>
"""


def _answer_tables(quiz: Quiz) -> Iterator[Template]:
    for places in batched(range(len(quiz.kinds)), ANSWERS_PER_ROW, strict=False):
        titles = [f"{place + 1}. {quiz.versions[0][place].title}" for place in places]
        rows = (
            [t"{version}", *(_answer(problems[place]) for place in places)]
            for version, problems in enumerate(quiz.versions, 1)
        )
        yield t'<div class="answers">{_table(["Version", *titles], rows)}</div>\n'


def _solutions(version: int, problems: list[Problem]) -> Iterator[Template]:
    for number, problem in enumerate(problems, 1):
        slips = ([value, message] for message, value in problem.answer.shown_slips.items())
        yield t"""<section class="solution">
<h3>Version {version}, problem {number}. {problem.title}</h3>
<div><ol>{(t"<li>{step}</li>" for step in problem.solution)}</ol>
<p><b>Answer: {_answer(problem)}</b></p></div>
{_table(["Slip", "What to tell the student"], slips)}
</section>
"""


def _answer(problem: Problem) -> Template:
    shown, allowance = problem.answer.shown, problem.answer.allowance
    return t"{shown} <small>({allowance})</small>" if allowance else t"{shown}"


def _table(head: Sequence[str], rows: Iterable[Sequence[Content]]) -> Template:
    body = (t"<tr>{(t'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return t"""<table>
<thead><tr>{(t"<th>{title}</th>" for title in head)}</tr></thead>
<tbody>{body}</tbody>
</table>"""
