"""The lesson's k-NN problems: distance, the nearest points, their vote, and choosing k."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number, WholeNumbers
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, figure, listed, point, squares
from classifylab.practice.problem import GivenTable, Problem
from classifylab.practice.vectors import Point, gaps, has_ties, manhattan, squared_distance

FROM_ONE = "It looks as if you counted from 1. Python counts positions from 0, as the table does."
SKIP_THE_ROOT = "You can skip the square roots: a smaller squared distance is a smaller distance."
STUDENT_COLUMNS = ["Position", "Hours studied", "Hours slept"]


def distance(dice: Dice) -> Problem | None:
    a, b = ([*dice.rolls(1, 1, 9), *dice.rolls(1, 4, 9), *dice.rolls(1, 0, 6)] for _ in "ab")
    differences = gaps(a, b)
    if 0 in differences:
        return None
    total, value = squared_distance(a, b), solution.distance(a, b)
    slips = {
        "That is the squared distance. One step is left: take the square root.": total,
        "That is the Manhattan distance, which adds the gaps as they are. Euclidean distance "
        "squares them first, and takes the root of the sum.": manhattan(a, b),
        "It looks as if you took the root without squaring the gaps first.": math.sqrt(
            manhattan(a, b)
        ),
        "That uses only the first two inputs. The third adds its own squared gap.": (
            solution.distance(a[:2], b[:2])
        ),
    }
    return Problem(
        title="How far apart?",
        statement=["Two students noted how they spent the day before an exam."],
        table=GivenTable(
            ["Student", "Hours studied", "Hours slept", "Hours online"], [["A", *a], ["B", *b]]
        ),
        question="What is the Euclidean distance between A and B?",
        answer=Number(value, 2, slips),
        hints=[
            "Find the gap between the two students in each column.",
            "Square each gap, so that its sign no longer matters, and add the squares.",
            "The distance is the square root of that sum: Pythagoras, with one more term.",
        ],
        solution=[
            f"Subtract B from A, column by column. The gaps are {listed(differences)}.",
            f"Square and add: {squares(differences)} = {added(d**2 for d in differences)} "
            f"= {figure(total)}.",
            f"Take the square root: √{figure(total)} {equals(value, 2)}.",
        ],
    )


def nearest(dice: Dice) -> Problem | None:
    query, *points = _students(dice, 6)
    if has_ties(points, query):
        return None
    order = solution.nearest(points, query, len(points))
    closest = order[:3]
    by_manhattan = sorted(range(len(points)), key=lambda i: manhattan(points[i], query))
    slips = {
        FROM_ONE: [i + 1 for i in closest],
        "Those are the three farthest. Sort from the smallest distance up.": order[::-1][:3],
        "The right three, but farthest first. Start with the closest.": closest[::-1],
        "The right three, but in table order. Put them in order of distance.": sorted(closest),
        "That is the order by Manhattan distance. Square each gap before adding.": by_manhattan[:3],
    }
    return Problem(
        title="The three nearest",
        statement=[_newcomer(query)],
        table=roster(points),
        question="Which three are nearest to the new student, by Euclidean distance?",
        answer=WholeNumbers(closest, "Three positions, closest first, with commas between.", slips),
        hints=[
            "For each row, find the gap to the new student in both columns. Square them and add.",
            SKIP_THE_ROOT,
            "Sort the rows from the smallest sum up, and give the positions of the first three.",
        ],
        solution=[
            *_squared_distances(points, query),
            f"From the smallest up, the positions run {listed(order)}. "
            f"So the three nearest are {listed(closest)}.",
        ],
    )


def vote(dice: Dice) -> Problem | None:
    query, *points = _students(dice, 8)
    labels = [int(sum(student) + dice.roll(-3, 3) > 11) for student in points]
    if has_ties(points, query):
        return None
    ks = (1, 3, 5, 7)
    order = solution.nearest(points, query, len(points))
    ranked = [labels[i] for i in order]
    predictions = [solution.knn_predict(points, labels, query, k) for k in ks]
    slips = {
        "Those are the labels of the 1st, 3rd, 5th and 7th nearest alone. "
        "All of the k nearest get a vote.": [ranked[k - 1] for k in ks],
        "Those are the counts of passes. Turn each into a prediction: 1 if it is over half of k, "
        "otherwise 0.": [sum(ranked[:k]) for k in ks],
        "That is how the first k rows of the table would vote. Sort by distance first.": [
            int(sum(labels[:k]) > k / 2) for k in ks
        ],
    }
    if len(set(predictions)) == 1:
        return None
    return Problem(
        title="Let the neighbours vote",
        statement=[_newcomer(query), "A result of 1 is a pass, and 0 is a fail."],
        table=GivenTable(
            [*STUDENT_COLUMNS, "Result"], [[i, *p, labels[i]] for i, p in enumerate(points)]
        ),
        question="What does k-NN predict with k = 1, 3, 5 and 7? Use Euclidean distance.",
        answer=WholeNumbers(predictions, "Four predictions, each 1 or 0, from k = 1 up.", slips),
        hints=[
            f"Find each row’s distance to the new student. {SKIP_THE_ROOT}",
            "Write the seven results in a line, nearest first. That one line serves every k.",
            "For each k, count the passes among the first k. Predict 1 if they are over half.",
        ],
        solution=[
            *_squared_distances(points, query),
            f"Nearest first, the positions run {listed(order)}, with results {listed(ranked)}.",
            *(
                f"With k = {k}, pass gets {sum(ranked[:k])} of {k}, so predict {prediction}."
                for k, prediction in zip(ks, predictions, strict=True)
            ),
            f"The predictions are {listed(predictions)}.",
        ],
    )


def choose_k(dice: Dice) -> Problem | None:
    ks = [1, *sorted(dice.deal(5, range(3, 22, 2)))]
    training = [0, *sorted(dice.deal(5, range(3, 19)))]
    best = dice.roll(2, 4)
    # Validation mistakes fall to the best k, then rise again.
    validation = [dice.roll(4, 6)] * len(ks)
    for i in range(best - 1, -1, -1):
        validation[i] = validation[i + 1] + dice.roll(1, 2)
    for i in range(best + 1, len(ks)):
        validation[i] = validation[i - 1] + dice.roll(1, 4)
    slips = {
        "k = 1 is perfect on the training set only because each student is their own nearest "
        "neighbour. That says nothing about new students.": [1],
        "That k makes the most validation mistakes. The table counts mistakes, so fewer is "
        "better.": [ks[validation.index(max(validation))]],
    }
    return Problem(
        title="Choose k",
        statement=[
            "You store 60 students as the training set, and keep another 30 aside for validation. "
            "Then you try six values of k, and count the wrong predictions in each set."
        ],
        table=GivenTable(
            ["k", "Training mistakes (of 60)", "Validation mistakes (of 30)"],
            list(zip(ks, training, validation, strict=True)),
        ),
        question="Which k should you use for next year’s students?",
        answer=WholeNumbers([ks[best]], "One value of k from the table.", slips),
        hints=[
            "Next year’s students will be new to the model. Which set is new to it as well?",
            "A training student is among their own neighbours, so that column flatters small k.",
            "Look for the row that does best on the students who were kept aside.",
        ],
        solution=[
            "Ignore the training column: each of those students votes on their own result.",
            f"The validation students are new to the model. Their mistakes run "
            f"{listed(validation)}, and the fewest is {validation[best]}.",
            "A smaller k follows the noise, and a larger one drifts towards the majority class. "
            f"So choose k = {ks[best]}.",
        ],
    )


def roster(points: list[Point]) -> GivenTable:
    return GivenTable(STUDENT_COLUMNS, [[i, *p] for i, p in enumerate(points)])


def _students(dice: Dice, count: int) -> list[Point]:
    return [[dice.roll(1, 9), dice.roll(3, 9)] for _ in range(count)]


def _newcomer(query: Point) -> str:
    return (
        f"The table lists last year’s students. A new student is at {point(query)}: "
        "hours studied, then hours slept."
    )


def _squared_distances(points: list[Point], query: Point) -> list[str]:
    return [
        f"Position {i} has squared distance {squares(gaps(p, query))} "
        f"= {figure(squared_distance(p, query))}."
        for i, p in enumerate(points)
    ]
