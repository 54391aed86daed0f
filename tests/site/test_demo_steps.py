"""A step's outcome comes from its demo, and one that does not fit stops the build."""

import pytest

from classifylab import datasets
from classifylab.labs.bayes import authors, bayes_settings, corpus
from tasks.site.content import PAGES, read_page
from tasks.site.demo_steps import StepError

PAGE = """+++
label = "Page"
title = "Page"
lede = ""
+++
{{% call(step) add.demo("knn-demo", "Map") %}}
{{% call(before, after) step({settings}) %}}
It says {{{{ before.outcome }}}}. And then?

- [{{{{ after.outcome == "pass" }}}}] > 0, a *pass*
- [{{{{ {second} }}}}] 1. Fail

Do it.

{explanation}
{{% endcall %}}
{{% endcall %}}
"""


@pytest.fixture
def written(tmp_path):
    def write(settings, second='after.outcome == "fail"', explanation="{{ after.vote }}"):
        path = tmp_path / "page.md"
        path.write_text(PAGE.format(settings=settings, second=second, explanation=explanation))
        return read_page(path, []).body

    return write


@pytest.mark.parametrize(("k", "right", "vote"), [(1, 1, "student failed"), (5, 0, "Of the 5")])
def test_the_demo_says_which_option_is_right(written, k, right, vote):
    body = written(f'change={{"k": {k}}}')
    assert f"&#34;right&#34;:{right}" in body
    assert "It says pass." in body and vote in body.partition("</lab-steps>")[0]
    assert "<li>&gt; 0, a <em>pass</em></li><li>1. Fail</li>" in body


@pytest.mark.parametrize(
    ("settings", "changes", "cause"),
    [
        ('change={"k": 1}', {"second": "false"}, "0 of its 2 options"),
        ('change={"k": 5}', {"second": "true"}, "2 of its 2 options"),
        ('change={"k": 1}', {"explanation": ""}, "an explanation"),
        ('change={"k": 1}, until="prediction"', {}, "false in the scene"),
        ('change={"k": 3}', {}, "changes nothing"),
    ],
)
def test_a_step_that_does_not_fit_is_named(written, settings, changes, cause):
    with pytest.raises(StepError, match=f"Step 1 of knn_demo: .*{cause}"):
        written(settings, **changes)


def test_the_bayes_steps_also_fit_a_site_built_without_the_sonnets(monkeypatch):
    def missing():
        raise FileNotFoundError

    def forget():
        remembering = [corpus.corpus, authors.overview, bayes_settings.with_fewer_labels]
        for function in [*remembering, bayes_settings.answers]:
            function.cache_clear()

    monkeypatch.setattr(datasets, "sonnets", missing)
    forget()
    try:
        page = read_page(PAGES / "bayes.md", [])
    finally:
        forget()
    assert "tell negative from positive" in page.body
