"""Small exercise files, for the tests to vary."""

from textwrap import dedent

from classifylab.author.exercise import load_exercise

HEAD = "from classifylab.author import case, task\n"


def solution(body="return x + 1", decorator="@task", parameters="x"):
    return f"{decorator}\ndef f({parameters}):\n    {body}\n"


def cases(*calls):
    lines = (f"    yield case({call})\n" for call in calls or ["1", "random.randint(2, 999)"])
    return "@f.cases\ndef _(random):\n" + "".join(lines)


def written(folder, text):
    path = folder / "homework.py"
    path.write_bytes(text if isinstance(text, bytes) else (HEAD + dedent(text)).encode())
    return path


def loaded(folder, text):
    return load_exercise(written(folder, text))
