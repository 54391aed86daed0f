"""Which functions earn their marks."""

import json

import pytest

from classifylab.author.compiling import STUDENTS_SEED as PAGE_SEED
from classifylab.decoding import decode
from classifylab.grading.judge.marking import grade
from classifylab.grading.protocol import MAX_SOURCE, read_request
from classifylab.grading.values import decode as decode_value
from exercises.built_in import CLASSIFY
from grading.helper import (
    FIXTURES,
    PLAIN,
    WITH_COUNTER,
    edited,
    graded,
    lost,
    sandbox,
    suite_of,
    with_body,
)

VERDICTS = json.loads((FIXTURES / "submissions/verdicts.json").read_text())


@pytest.mark.parametrize("file", VERDICTS)
def test_samples_lose_exactly_the_functions_at_fault(file):
    report = graded(decode((FIXTURES / "submissions" / file).read_bytes()))
    assert lost(report) == VERDICTS[file]["at_fault"]


@pytest.mark.parametrize("seed", [0, 1, PAGE_SEED])
@pytest.mark.parametrize("file", sorted(FIXTURES.glob("styles/*.py")), ids=lambda file: file.stem)
def test_any_style_gets_full_marks(file, seed):
    report = graded(file.read_text(), seed)
    assert {verdict.message for verdict in report.functions.values()} == {"Correct."}
    assert report.notes == ()


def test_printing_whole_lists_inside_loops_costs_no_marks():
    source = edited("query), i))", "query), i)); print(pairs, points)")
    source = edited("        score += ", "        print(words, counts); score += ", source)
    assert lost(graded(source)) == []


@pytest.mark.parametrize("source", [CLASSIFY.starter, ""])
def test_nothing_written_is_not_attempted(source):
    assert {verdict.status for verdict in graded(source).functions.values()} == {"not_attempted"}


@pytest.mark.parametrize("constant", ["0", "1", "[0]", "{}"])
def test_a_constant_earns_nothing(constant):
    source = CLASSIFY.starter.replace("raise NotImplementedError", f"return {constant}")
    assert lost(graded(source)) == list(CLASSIFY.names)


def test_forwarding_earns_nothing():
    source = with_body("log_score", "raise NotImplementedError")
    forward = "return math.exp(log_score([word], 1, counts, total, vocab_size))"
    source = with_body("word_prob", forward, source)
    source = with_body("knn_predict", "return nearest(points, query, k)", source)
    assert lost(graded(source)) == ["knn_predict", "word_prob", "log_score"]


def test_answers_copied_from_the_download_earn_nothing():
    source = ""
    for name, task in suite_of(CLASSIFY, PAGE_SEED).tasks.items():
        answers = {repr(decode_value(c.call)[0]): decode_value(c.answer) for c in task.cases}
        source += f"def {name}(*given):\n    return {answers!r}.get(repr(list(given)), 0)\n"
    assert lost(graded(source, PAGE_SEED)) == []
    assert lost(graded(source)) == list(CLASSIFY.names)


def test_a_right_function_waits_for_the_helper_at_fault():
    verdicts = graded(with_body("distance", "pass", with_body("standardise", "pass"))).functions
    assert verdicts["nearest"].waiting_for == verdicts["knn_predict"].waiting_for == ("distance",)
    assert "waiting for `distance`" in verdicts["nearest"].message
    assert verdicts["nb_predict"].waiting_for == ()


def test_a_function_that_allows_for_one_faulty_helper_waits_for_the_other():
    from_one = """
        order = sorted(range(len(points)), key=lambda i: distance(points[i], query))
        return [i + 1 for i in order[:k]]
    """
    vote = "return int(sum(labels[i - 1] for i in nearest(points, query, k)) > k / 2)"
    source = with_body("knn_predict", vote, with_body("nearest", from_one))
    report = graded(with_body("distance", "return 0", source))
    assert lost(report) == ["distance", "nearest"]
    assert report.functions["knn_predict"].waiting_for == ("distance",)


def test_printing_inside_a_bubble_sort_costs_nothing():
    body = """
        order = [(distance(point, query), i) for i, point in enumerate(points)]
        for _ in order:
            for j in range(len(order) - 1):
                order[j : j + 2] = sorted(order[j : j + 2])
                print("now", order)
        return [i for _, i in order[:k]]
    """
    assert lost(graded(with_body("nearest", body))) == []


def test_a_function_may_wait_for_a_later_one():
    tally = """
        tally = count_words([[labels[i] for i in nearest(points, query, k)]])
        return max(tally, key=tally.get)
    """
    report = graded(with_body("count_words", "pass", with_body("knn_predict", tally)))
    assert lost(report) == ["count_words"]
    assert report.functions["knn_predict"].waiting_for == ("count_words",)


def test_a_slow_helper_called_in_a_loop_costs_nothing():
    body = "return int(sum(labels[nearest(points, query, k)[i]] for i in range(k)) > k / 2)"
    report = graded(with_body("knn_predict", body, (FIXTURES / "styles/by_hand.py").read_text()))
    assert {verdict.message for verdict in report.functions.values()} == {"Correct."}


def test_working_out_the_mean_afresh_for_every_term_costs_nothing():
    body = """
        def mean(items):
            total = 0
            for item in items:
                total += item
            return total / len(items)

        def deviation():
            return math.sqrt(mean([(v - mean(values)) ** 2 for v in values]))

        return [(v - mean(values)) / deviation() for v in values]
    """
    assert lost(graded(with_body("standardise", body))) == []


def test_a_faulty_helper_does_not_hide_a_second_mistake():
    source = edited("pairs[:k]", "pairs", with_body("distance", "return 0"))
    report = graded(source)
    assert lost(report) == ["distance", "nearest"]
    assert report.functions["nearest"].mistake == "Ignores k in nearest"


@pytest.mark.parametrize(
    "body",
    [
        "return Counter(word for email in emails for word in set(email))",
        "return Counter(emails)",
        "return Counter(emails",
        "counts = Counter()\nwhile True: pass",
        "raise NotImplementedError",
    ],
)
def test_code_that_leans_on_its_own_counter_survives_a_fault_there(body):
    source = with_body("count_words", body, WITH_COUNTER)
    source = edited("len(count_words(emails))", "len(count_words(spam) + count_words(ham))", source)
    assert lost(graded(source)) == ["count_words"]


@pytest.mark.parametrize(
    "slip", ["return sum(x - y for x, y in zip(a, b)) ** 2", "return (a +", "while True: pass"]
)
def test_a_fault_in_a_shared_private_helper_costs_once(slip):
    source = with_body(
        "squared", slip, (FIXTURES / "submissions/squared_distance_sort.py").read_text()
    )
    report = graded(source)
    assert lost(report) == ["distance"]
    assert report.functions["nearest"].waiting_for == ("distance",)
    assert lost(graded(edited("ranked[:k]", "ranked", source))) == ["distance", "nearest"]


@pytest.mark.parametrize(
    "body", ["return Fraction(counts.get(word, 0), total)", "return 0", "pass"]
)
def test_code_that_leans_on_its_own_fractions_survives_a_fault_there(body):
    source = with_body("word_prob", body, (FIXTURES / "styles/exact_arithmetic.py").read_text())
    assert lost(graded(source)) == ["word_prob"]


def test_a_counter_elsewhere_does_not_excuse_indexing_a_plain_dict():
    source = with_body("count_words", "return {'win': 1}", WITH_COUNTER)
    assert lost(graded(source)) == ["count_words", "word_prob"]


@pytest.mark.parametrize("slip", ["return math.dist(dist, distance, a)", "return 1 +"])
def test_stand_ins_answer_to_the_students_names_and_aliases(slip):
    source = edited("def distance(a, b):", "def distance(p: list[float], q, scale=1):")
    source = edited(
        "def nearest(points, query, k):", "def nearest(points, query, k, d=distance):", source
    )
    source = edited("distance(points[i], query)", "d(q=query, p=points[i], scale=1)", source)
    assert lost(graded(with_body("distance", slip, source))) == ["distance"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("nearest", "result.append(pair[1])", "result.append(float(pair[1]))"),
        ("nearest", "pairs.sort()", "pairs.sort(key=lambda pair: round(pair[0], 6))"),
        ("nearest", "distance(points[i], query)", "min(distance(points[i], query), 10**9)"),
        ("knn_predict", "return 1", "return '1'"),
        ("standardise", "/ sd)", "/ (sd + 1e-8))"),
        ("standardise", "mean = sum(values) / len(values)", "mean = sum(values) // len(values)"),
        ("count_words", "counts = {}", "counts = vars(math).setdefault(str(len(emails)), {})"),
        ("nb_predict", "spam_score > ham_score", "spam_score > max(ham_score, -1000)"),
        ("nb_predict", "spam_score > ham_score", "math.exp(spam_score - ham_score) > 1"),
        ("word_prob", "count = 0", "count = counts[word] = 0"),
        ("nb_predict", "spam_score > ham_score", "spam_score > ham_score + 0.001"),
        ("nb_predict", "spam_score > ham_score", "math.exp(spam_score) > math.exp(ham_score)"),
        ("nb_predict", "len(count_words(emails))", "len(count_words(emails)) + 1"),
        ("nb_predict", "    spam = []", "    words.sort()\n    spam = []"),
    ],
)
def test_a_subtle_mistake_costs_its_own_function(name, old, new):
    assert lost(graded(edited(old, new))) == [name]


def test_a_file_over_the_limit_is_refused_unrun():
    report = grade("#" * (MAX_SOURCE + 1), suite_of(CLASSIFY, 0), run=None)
    assert lost(report) == list(CLASSIFY.names)
    assert "200,000 characters" in report.notes[0]


def killing(marker):
    """A runner that is killed by any request for which the marker is true."""
    return lambda job: None if marker(read_request(job.request)) else sandbox().run(job)


def test_a_killed_first_run_decides_nothing():
    assert grade(PLAIN, suite_of(CLASSIFY, 0), killing(lambda r: len(r["calls"]) > 1)) == graded(
        PLAIN
    )


@pytest.mark.parametrize("seconds", [0.5, 1.2, 1.8, 5])
def test_a_long_built_in_call_outside_the_functions_costs_nothing(seconds):
    def run(job):
        is_made = not read_request(job.request)["definitions_only"]
        return None if is_made and seconds > job.silent_seconds else sandbox().run(job)

    assert not lost(grade(PLAIN, suite_of(CLASSIFY, 0), run))


def test_a_killed_first_run_does_not_spare_a_function_its_probes():
    source = edited("spam_score > ham_score", "spam_score > max(ham_score, -9999)")
    report = grade(source, suite_of(CLASSIFY, 0), killing(lambda request: request["brief"]))
    assert lost(report) == ["nb_predict"]


def slowed(source):
    """`distance` takes 2 million steps over its own cases."""
    source = with_body("knn_predict", "pass", with_body("nearest", "pass", source))
    return edited("    total = 0", "    for _ in range(90_000): pass\n    total = 0", source)


def test_a_slow_function_that_is_already_wrong_is_not_run_to_its_end():
    replies = []

    def run(job):
        replies.append(json.loads(reply := sandbox().run(job)))
        return reply

    report = grade(slowed(edited("math.sqrt(total)", "total + 7")), suite_of(CLASSIFY, 0), run)
    assert report.functions["distance"].got == "32"
    most_calls = max(len(reply["outcomes"].get("distance", [])) for reply in replies)
    assert most_calls < len(suite_of(CLASSIFY, 0).tasks["distance"].cases)


def test_a_slow_function_keeps_its_mark_or_its_known_mistake():
    assert graded(slowed(PLAIN)).functions["distance"].message == "Correct."
    unrooted = slowed(edited("math.sqrt(total)", "total"))
    assert graded(unrooted).functions["distance"].mistake == "No square root"


def test_running_out_of_steps_later_does_not_excuse_a_wrong_answer():
    """It is right only with the solution's helper, which is no excuse while its own is sound."""
    body = """
        if "math" in distance.__code__.co_names and "total" in distance.__code__.co_varnames:
            while k > 3: pass
            return []
        return sorted(range(len(points)), key=lambda i: distance(points[i], query))[:k]
    """
    assert lost(graded(with_body("nearest", body))) == ["nearest"]


def test_a_killed_function_costs_only_itself():
    def runs_distance(request):
        callers = request["calls"].keys() & {"distance", "nearest", "knn_predict"}
        return callers and "distance" not in request["stand_ins"]

    report = grade(PLAIN, suite_of(CLASSIFY, 0), killing(runs_distance))
    assert lost(report) == ["distance"]
    assert "had to be stopped" in report.functions["distance"].message


def test_top_level_code_that_is_killed_is_left_out():
    source = "HALF = 0.5\nx = print('slow')\n" + edited("math.sqrt(total)", "total**HALF")
    report = grade(
        source, suite_of(CLASSIFY, 0), killing(lambda request: not request["definitions_only"])
    )
    assert (lost(report), report.prints) == ([], "")
    assert "left out" in report.notes[0]


@pytest.mark.parametrize(
    "outcomes",
    [
        [],
        [{}],
        [{"value": 5}],
        [{"status": "passed"}],
        [{"value": "[" * 9999}] * 99,
        [{"value": "[" * 900 + "]" * 900}] * 99,
        [{"value": '{"set": [[1]]}'}] * 99,
        [{"value": '{"numpy": []}'}] * 99,
        "passed",
        None,
    ],
)
def test_a_forged_reply_earns_nothing(outcomes):
    reply = {
        "outcomes": dict.fromkeys(CLASSIFY.names, outcomes),
        "notes": ["\ud800"],
        "prints": "",
        "loading_cost": 0,
        "packed": "",
        "uses": dict.fromkeys(CLASSIFY.names, CLASSIFY.names),
        "delegates": {name: {"mine": "distance"} for name in CLASSIFY.names},
        "forbidden": {},
        "may_have_a_ceiling": CLASSIFY.names,
        "handed": dict.fromkeys(CLASSIFY.names, ("[1]", "{")),
    }
    report = grade(PLAIN, suite_of(CLASSIFY, 0), lambda job: json.dumps(reply))
    assert lost(report) == list(CLASSIFY.names)
    assert "\ud800" not in report.notes


FAULTS = FIXTURES / "faults"


@pytest.mark.parametrize("file", sorted(FAULTS.glob("marks/*.py")), ids=lambda file: file.stem)
def test_right_but_wasteful_code_keeps_its_marks(file):
    assert lost(graded(file.read_text())) == []


def test_a_best_score_started_too_high_is_caught():
    source = edited("spam_score > ham_score", "spam_score > max(ham_score, -9999)")
    assert lost(graded(source)) == ["nb_predict"]


def test_a_lazy_import_is_an_import():
    report = graded("lazy from math import sqrt\nlazy " + edited("math.sqrt", "sqrt"))
    assert (lost(report), report.notes, report.doubt) == ([], (), "")


@pytest.mark.parametrize(
    ("source", "addition"),
    [
        ((FAULTS / "python315/frozendict.py").read_text(), "`frozendict`"),
        ((FAULTS / "python315/mathinteger.py").read_text(), "`math.integer`"),
        ((FAULTS / "python315/unpack.py").read_text(), "in a comprehension"),
        ("from math import fmax\n" + edited("(total)", "(fmax(total, 0))"), "`math.fmax`"),
        ("NONE = sentinel('NONE')\n" + edited("total = 0", "total = 0 if NONE else 1"), "sentinel"),
    ],
    ids=lambda value: value[:20],
)
def test_what_only_a_newer_python_has_is_left_to_the_teacher(source, addition):
    assert addition in graded(source).doubt


def test_there_is_no_doubt_about_an_ordinary_error_or_a_flawless_file():
    assert graded(edited("math.sqrt", "math.sqr")).doubt == ""
    assert graded("print(frozendict())\n" + PLAIN).doubt == ""


def test_two_functions_that_only_call_each_other_do_not_both_pass():
    source = with_body("count_words", "return dict(standardise(emails))")
    source = with_body("standardise", "return count_words(values)", source)
    assert lost(graded(source)) == ["standardise", "count_words"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("distance", "    total = 0", "    if len(a) is not len(b): return 0\n    total = 0"),
        ("nearest", "pairs[:k]:", "pairs:\n        if len(result) is k: break"),
        ("knn_predict", "    ones = 0", "    assert len(points) is len(labels)\n    ones = 0"),
    ],
)
def test_is_on_numbers_that_can_be_large_is_caught(name, old, new):
    assert lost(graded(edited(old, new))) == [name]


def test_is_on_labels_is_harmless():
    assert lost(graded(edited("labels[i] == 1", "labels[i] is int('1')"))) == []


def test_recursion_through_a_built_in_goes_as_deep_as_python_usually_allows():
    deep = "import functools\n@functools.cache\ndef deep(n): return n and deep(n - 1)\n"
    assert lost(graded(deep + edited("total = 0", "total = deep(1000)"))) == []
