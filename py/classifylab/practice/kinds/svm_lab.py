"""Problems for the SVM lab: which side of the line, how wide the street, and a kernel."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number
from classifylab.practice.dice import Dice
from classifylab.practice.figures import equals, figure, point, products, rounded, squares, term
from classifylab.practice.problem import Problem
from classifylab.practice.vectors import Point, dot, gaps, manhattan, squared_distance


def decision_value(dice: Dice) -> Problem | None:
    weights, bias, machine = _fruit_sorter(dice)
    fruit = dice.rolls(2, 1, 9)
    product = dot(weights, fruit)
    value = product + bias
    if not 0.05 < abs(value) < 4:
        return None
    slips = {
        "That is w · x alone. Now add b.": product,
        "You subtracted b. Add it, keeping its sign.": product - bias,
        "It looks as if the minus sign in w went missing.": (
            dot([abs(weight) for weight in weights], fruit) + bias
        ),
        "You paired each weight with the other input.": dot(weights, fruit[::-1]) + bias,
        "That is the signed distance from the line. The decision value is not divided by ‖w‖.": (
            value / math.hypot(*weights)
        ),
        "That is the right side of the line. Give the value itself, not just its sign.": (
            math.copysign(1, value)
        ),
    }
    return Problem(
        title="Which side, and how surely?",
        statement=[machine, f"A new peach has x = {point(fruit)}."],
        question="What is its decision value?",
        answer=Number(value, 2, slips),
        hints=[
            "The decision value is w · x + b. It is 0 on the line, and ±1 at the street’s edges.",
            "For w · x, multiply each input by its own weight, and add. Mind the signs.",
            "Then add b.",
        ],
        solution=[
            f"The dot product is {products(weights, fruit)} = {figure(product)}.",
            f"Add b: {figure(product)} + {term(bias)} = {figure(value)}.",
            f"The sign says {'ripe' if value > 0 else 'unripe'}. The street runs from −1 to 1, so "
            f"this peach is {'inside it: a close call' if abs(value) < 1 else 'clear of it'}.",
        ],
    )


def margin_width(dice: Dice) -> Problem | None:
    weights, _, machine = _fruit_sorter(dice)
    length = math.hypot(*weights)
    width = 2 / length
    slips = {
        "That is from the line to one edge. The street has two sides.": 1 / length,
        "That divides by ‖w‖². Take the square root first.": 2 / length**2,
        "That is ‖w‖. The larger the weights, the narrower the street, so divide by it.": length,
        "You added the sizes of the weights. For ‖w‖, square them, add, and take the root.": (
            2 / sum(map(abs, weights))
        ),
    }
    return Problem(
        title="How wide is the street?",
        statement=[machine, "The edges of its street are where w · x + b is −1 and 1."],
        question="How wide is the street, from edge to edge?",
        answer=Number(width, 2, slips, by_hand=[2 / rounded(length, p) for p in (2, 3)]),
        hints=[
            "b slides the street about without changing its width. Only w matters.",
            "Walk one unit straight across the street, and w · x + b changes by ‖w‖, the length "
            "of w. Find that length by Pythagoras.",
            "From edge to edge, the value changes by 2. How many units of walking is that?",
        ],
        solution=[
            f"The length of w is √({squares(weights)}) = √{figure(length**2)} {equals(length)}.",
            "The value changes by that much for each unit across the street, and by 2 in all.",
            f"So the width is 2 / {figure(length)} {equals(width, 2)}.",
        ],
    )


def rbf_kernel(dice: Dice) -> Problem | None:
    a, b = dice.rolls(2, 1, 9), dice.rolls(2, 1, 9)
    gamma = dice.pick([0.02, 0.05, 0.1, 0.2, 0.25, 0.5])
    squared = squared_distance(a, b)
    exponent = -gamma * squared
    if not -3.01 < exponent < -0.09:
        return None
    value = math.exp(exponent)
    slips = {
        "That uses the distance. The kernel uses its square, so take no root.": math.exp(
            -gamma * solution.distance(a, b)
        ),
        "It looks as if you added the gaps without squaring them.": math.exp(
            -gamma * manhattan(a, b)
        ),
        "The minus sign went missing. The kernel is never above 1.": math.exp(-exponent),
        "That is the exponent. Now raise e to that power.": exponent,
        "That is a power of 10. exp means a power of e, about 2.718.": 10**exponent,
    }
    return Problem(
        title="Similarity by kernel",
        statement=[
            f"An SVM sorts peaches with the RBF kernel, exp(−γ‖a − b‖²), and γ = {gamma}.",
            f"One of its support vectors is a = {point(a)}. A new peach is at b = {point(b)}.",
        ],
        question="What is the kernel’s value for this pair?",
        answer=Number(value, 3, slips),
        hints=[
            "‖a − b‖² is the squared distance: square the gap in each input, and add.",
            "Multiply by −γ. The result is negative.",
            "Raise e to that power. Close points give nearly 1, and distant points nearly 0.",
        ],
        solution=[
            f"The squared distance is {squares(gaps(a, b))} = {figure(squared)}.",
            f"The exponent is −{gamma} × {figure(squared)} = {figure(exponent)}.",
            f"So the kernel’s value is exp({figure(exponent)}) {equals(value, 3)}.",
        ],
    )


def _fruit_sorter(dice: Dice) -> tuple[Point, float, str]:
    """A linear SVM's weights and bias, and a sentence that introduces them."""
    weights = [dice.roll(2, 15) / 10, -dice.roll(2, 15) / 10]
    bias = dice.pick([-3, -2.5, -2, -1.5, -0.5, 0.5, 1.5, 2])
    story = (
        "A linear SVM sorts peaches by x = (colour, firmness), with ripe on the positive side. "
        f"It has learnt the weights w = {point(weights)} and the bias b = {figure(bias)}."
    )
    return weights, bias, story
