"""The lesson's problems on scale: why units matter, and how standardising removes them."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number, WholeNumbers
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, figure, listed, rounded, squares
from classifylab.practice.kinds.knn import FROM_ONE, SKIP_THE_ROOT, roster
from classifylab.practice.problem import Problem
from classifylab.practice.vectors import Point, gaps, has_ties, squared_distance


def change_of_unit(dice: Dice) -> Problem | None:
    query, *points = [[dice.roll(6, 14) / 2, dice.roll(4, 9)] for _ in range(6)]
    new_query, *new_points = [[hours * 60, sleep] for hours, sleep in (query, *points)]
    if has_ties(points, query) or has_ties(new_points, new_query):
        return None
    [before] = solution.nearest(points, query, 1)
    [after] = solution.nearest(new_points, new_query, 1)
    slips = {
        FROM_ONE: [before + 1, after + 1],
        "Your first position is right, but the unit does matter. In minutes each study gap is "
        "60 times as large, while the sleep gaps stay the same.": [before, before],
        "The right two, the wrong way round. Give the nearest in hours first.": [after, before],
    }

    def working(rows: list[Point], target: Point) -> str:
        return "; ".join(
            f"{squares(gaps(row, target))} = {figure(squared_distance(row, target))}"
            for row in rows
        )

    return Problem(
        title="Hours or minutes?",
        statement=[
            f"A new student studied for {figure(query[0])} hours and slept for {query[1]}. "
            "You look for the nearest of last year’s students, by Euclidean distance.",
            "Then you rewrite everyone’s study time in minutes, leave sleep in hours, "
            "and look again.",
        ],
        table=roster(points),
        question="Who is nearest with study in hours, and who with study in minutes?",
        answer=WholeNumbers([before, after], "Two positions: in hours, then in minutes.", slips),
        hints=[
            f"Start in hours: square both gaps in each row, and add. {SKIP_THE_ROOT}",
            "For minutes, multiply each study gap by 60 before you square it.",
            "Half an hour of study now adds 900 to the sum. Can any sleep gap compete with that?",
        ],
        solution=[
            f"In hours, the squared distances are: {working(points, query)}.",
            f"The smallest is at position {before}.",
            f"In minutes, each study gap is 60 times as large: {working(new_points, new_query)}.",
            f"Now the smallest is at position {after}. Nobody changed, but sleep has almost "
            f"stopped counting. The answer is {before}, {after}.",
        ],
    )


def standardise(dice: Dice) -> Problem | None:
    values = dice.rolls(5, 1, 12)
    n, chosen = len(values), dice.roll(0, 4)
    mean = sum(values) / n
    offsets = [value - mean for value in values]
    offset, total = offsets[chosen], sum(offset**2 for offset in offsets)
    if not mean.is_integer() or offset == 0:
        return None
    variance = total / n
    deviation = math.sqrt(variance)
    z = solution.standardise(values)[chosen]
    slips = {
        "It looks as if you divided by n − 1, as a sample’s deviation does. "
        "Here we divide by n.": offset / math.sqrt(total / (n - 1)),
        "That divides by the variance. Take its square root first, to get the standard "
        "deviation.": offset / variance,
        "That is the gap from the mean. Now divide it by the standard deviation.": offset,
        "Subtract the mean before you divide by the deviation.": values[chosen] / deviation,
        "The right size, but the wrong sign. It is the value minus the mean.": -z,
        "It looks as if you added the squares but did not divide by n before taking the root.": (
            offset / math.sqrt(total)
        ),
    }
    return Problem(
        title="Standardise a value",
        statement=[
            f"Five students studied for these numbers of hours: {listed(values)}.",
            "Standardise them as the exercise does, with a standard deviation that divides by n.",
        ],
        question=f"What does the value {figure(values[chosen])} become?",
        answer=Number(z, 2, slips, by_hand=[offset / rounded(deviation, p) for p in (2, 3)]),
        hints=[
            "Find the mean, then how far each value lies above or below it.",
            "Square those five gaps and average them. The root of that is the standard deviation.",
            "The standardised value is (value − mean) / deviation. Below the mean, it is negative.",
        ],
        solution=[
            f"The mean is ({added(values)}) / {n} = {figure(mean)}.",
            f"The gaps from the mean are {listed(offsets)}.",
            f"The variance is ({squares(offsets)}) / {n} = {figure(variance)}.",
            f"The standard deviation is √{figure(variance)} {equals(deviation)}.",
            f"So the value becomes ({figure(values[chosen])} − {figure(mean)}) / "
            f"{figure(deviation)} {equals(z, 2)}.",
        ],
    )
