"""Run as it is by native Python and by the scratchpad. Prints the seconds that each job took."""

import json
import random
import time
from contextlib import suppress

from classifylab import datasets
from classifylab.labs import bridge
from classifylab.labs.bayes import corpus, spam_filter
from classifylab.labs.neighbours import choose_k, search_race
from classifylab.labs.sentiment import judges, review_models
from classifylab.labs.state import limits
from classifylab.labs.svm import kernel, streets
from classifylab.labs.workbench import workbench
from classifylab.models import SVM


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def training(lab, **state):
    for module in (choose_k, corpus, judges, review_models, search_race, spam_filter):
        for value in vars(module).values():
            with suppress(AttributeError):
                value.cache_clear()
    return seconds(lambda: bridge.call(f"{lab}.view", state=state))


def comparing(table):
    def compare():
        workbench.open_file(table.encode())
        for model in workbench.choose("label")["models"]:
            workbench.test(model["key"])
            workbench.validate(model["key"])

    return seconds(compare)


def slowest_refit():
    ranges, places = limits(kernel.State), streets.split(kernel.first_points())
    return max(
        min(seconds(lambda c=c, gamma=gamma: SVM(c, gamma=gamma).fit(*places)) for _ in range(3))
        for c in ranges["c"]["options"]
        for gamma in ranges["gamma"]["options"]
    )


chance, reviews = random.Random(0), datasets.reviews()
numbers = "a,b,c,d,e,f,label\n" + "".join(
    "".join(f"{chance.gauss(row % 3, 1):.3f}," for _ in range(6)) + f"class {row % 3}\n"
    for row in range(5000)
)
texts = "text,label\n" + "".join(
    f"{json.dumps(text.replace(chr(34), ''))},{label}\n"
    for text, label in zip(reviews.inputs, reviews.labels, strict=True)
)
jobs = {
    "Choosing k": lambda: training("choose_k"),
    "Building the search indexes": lambda: training("search_race", points=2000, dimensions=8),
    "Training on the sonnets": lambda: training("word_order"),
    "Training the spam filter": lambda: training("spam_filter"),
    "Training the five sentiment models": lambda: training("judges"),
    "Workbench, 5,000 rows of numbers": lambda: comparing(numbers),
    "Workbench, 3,000 texts": lambda: comparing(texts),
    "refit": slowest_refit,
}
print(json.dumps({name: min(job() for _ in range(3)) for name, job in jobs.items()}))
