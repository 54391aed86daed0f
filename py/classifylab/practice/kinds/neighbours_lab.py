"""Problems for the neighbours lab: other distances, predicting a number, and many dimensions."""

import math

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, figure, listed, products, rounded, squares
from classifylab.practice.problem import GivenTable, Problem
from classifylab.practice.vectors import dot, gaps, has_ties, manhattan


def cosine(dice: Dice) -> Problem | None:
    a, b = dice.rolls(3, 1, 6), dice.rolls(3, 0, 6)
    product = dot(a, b)
    if product == 0:
        return None
    length_a, length_b = math.hypot(*a), math.hypot(*b)
    value = product / (length_a * length_b)
    slips = {
        "That is the dot product. Now divide by both lengths.": product,
        "That is the cosine distance, which is 1 minus the similarity.": 1 - value,
        "That divides by the squared lengths. Take their square roots.": (
            product / (dot(a, a) * dot(b, b))
        ),
        "You added the two lengths. Multiply them.": product / (length_a + length_b),
        "That is the Euclidean distance, which compares amounts rather than taste.": (
            solution.distance(a, b)
        ),
    }
    by_hand = [product / (rounded(length_a, p) * rounded(length_b, p)) for p in (2, 3, 4)]
    return Problem(
        title="Similar tastes",
        statement=["A shop counts two customers’ orders in each department."],
        table=GivenTable(["Customer", "Books", "Games", "Groceries"], [["A", *a], ["B", *b]]),
        question="What is the cosine similarity of A and B?",
        answer=Number(value, 3, slips, by_hand),
        hints=[
            "Find the dot product: multiply the two rows column by column, and add.",
            "Find each row’s length: the square root of the sum of its squares.",
            "Divide the dot product by both lengths. Counts always give a result from 0 to 1.",
        ],
        solution=[
            f"The dot product is {products(a, b)} = {figure(product)}.",
            f"A has length √({squares(a)}) = √{figure(dot(a, a))} {equals(length_a)}.",
            f"B has length √({squares(b)}) = √{figure(dot(b, b))} {equals(length_b)}.",
            f"The similarity is {figure(product)} / (√{figure(dot(a, a))} × √{figure(dot(b, b))}) "
            f"{equals(value, 3)}.",
        ],
    )


def regression(dice: Dice) -> Problem | None:
    home, *flats = [dice.rolls(2, 0, 9) for _ in range(6)]
    rents = dice.deal(5, range(110, 250, 5))
    walks = [manhattan(flat, home) for flat in flats]
    if len(set(walks)) < len(walks) or has_ties(flats, home):
        return None
    order = sorted(range(len(flats)), key=walks.__getitem__)
    closest = [rents[i] for i in order[:3]]
    value = sum(closest) / 3
    slips = {
        "Those are the nearest three as the crow flies. For Manhattan distance, add the gaps "
        "without squaring them.": sum(rents[i] for i in solution.nearest(flats, home, 3)) / 3,
        "That is the sum of the right three rents. Now average them.": sum(closest),
        "That is the nearest flat’s rent alone. Average the nearest three.": closest[0],
        "That averages all five rents. Only the nearest three count.": sum(rents) / len(rents),
        "That averages the three farthest flats. Sort from the smallest distance up.": (
            sum(rents[i] for i in order[-3:]) / 3
        ),
    }
    return Problem(
        title="Predict a rent",
        statement=[
            "In a town laid out as a grid, you walk along streets and cannot cut corners. "
            "So nearness is measured by Manhattan distance.",
            f"A flat is to let at east {figure(home[0])}, north {figure(home[1])}, in blocks.",
        ],
        table=GivenTable(
            ["Flat", "East", "North", "Weekly rent (£)"],
            [[name, *flat, rent] for name, flat, rent in zip("ABCDE", flats, rents, strict=True)],
        ),
        question="What weekly rent, in pounds, does k-NN regression predict with k = 3?",
        answer=Number(value, 2, slips),
        hints=[
            "Manhattan distance is the east–west gap plus the north–south gap, both positive.",
            "Find that distance for all five flats, and keep the three smallest.",
            "To predict a number, the neighbours do not vote: take the mean of their rents.",
        ],
        solution=[
            *(
                f"Flat {name} is {added(map(abs, gaps(flat, home)))} = {figure(walk)} away."
                for name, flat, walk in zip("ABCDE", flats, walks, strict=True)
            ),
            f"The nearest three are {', '.join('ABCDE'[i] for i in order[:3])}, "
            f"with rents {listed(closest)}.",
            f"Their mean is ({added(closest)}) / 3 {equals(value, 2)}.",
        ],
    )


def cube_side(dice: Dice) -> Problem | None:
    percent = dice.pick([1, 2, 3, 4, 5, 8, 10, 15, 20, 25])
    inputs = dice.pick([3, 4, 5, 6, 8, 10, 12, 20, 25, 40, 50, 100])
    share = percent / 100
    side = math.pow(share, 1 / inputs)
    slips = {
        "That is the cube’s volume. Its side is longer, as it is multiplied by itself once for "
        "every input.": share,
        f"A square root suits 2 inputs. Here there are {inputs}.": math.sqrt(share),
        "That divides by the number of inputs. Sides multiply, so you need a root.": share / inputs,
        f"Write {percent}% as {figure(share)} before you take the root.": percent ** (1 / inputs),
    }
    return Problem(
        title="How local is a neighbourhood?",
        statement=[
            f"A factory’s records have {inputs} sensor readings each. Every reading is spread "
            "evenly from 0 to 1, and is independent of the others.",
            f"You want a cube-shaped neighbourhood that holds {percent}% of the records.",
        ],
        question="How long must each side of the cube be?",
        answer=Number(side, 3, slips, by_hand=[share ** rounded(1 / inputs, p) for p in (3, 4)]),
        hints=[
            "All the data fills a cube of volume 1, so a share of the data needs that much volume.",
            "With side s, a square has area s² and an ordinary cube has volume s³. And this one?",
            "To undo a power of d, raise to the power 1/d.",
        ],
        solution=[
            f"A cube of side s has volume s^{inputs}, and that must be {figure(share)}.",
            f"So s is {figure(share)}^(1/{inputs}) {equals(side, 3)}.",
            f"To hold {percent}% of the records, the cube spans about "
            f"{figure(rounded(100 * side, 0))}% of every reading’s range.",
        ],
    )
