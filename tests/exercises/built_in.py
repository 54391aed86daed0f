from pathlib import Path

from classifylab.author.exercise import load_exercise

CLASSIFY = load_exercise("classify")
LAB_EXERCISES = {name: load_exercise(name) for name in ("neighbours", "bayes", "svm", "sentiment")}
# Right answers that are written quite unlike the solution.
STYLES = {
    name: [
        Path(__file__).parent.parent / f"fixtures/lab_styles/{name}_{style}.py"
        for style in ("terse", "longhand")
    ]
    for name in LAB_EXERCISES
}
