import hashlib
import json
import re
import shutil
from importlib.metadata import distribution
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from browser.driving import press, write_code
from browser.servers import Quiet, serving
from classifylab.locations import RUNTIME
from tasks.site.runtime import WHEELS_FOLDER


class OpenToAll(Quiet):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


PYPLOT = """
numbers = []
plot, get_fignums, close = lambda: numbers.append(1), numbers.copy, lambda _: numbers.clear()
class figure(int):
    def savefig(self, file, **options):
        file.write(b"PNG")
"""


@pytest.fixture
def index(tab, tmp_path):
    with serving(OpenToAll, directory=tmp_path) as origin:
        tab.origins.append(origin)
        settings = {"pyodide": origin, "megabytes": 25}
        tab.page.route("**/settings.json", lambda route: route.fulfill(json=settings))
        yield origin


@pytest.fixture
def scratchpad(tab):
    tab.open("embed/scratchpad-neighbours.html")
    return tab.widget("scratchpad-neighbours")


def run(scratchpad, code):
    write_code(scratchpad, code)
    return press(scratchpad, "Run").get_by_role("status").last


def rebuild_wheel(name, folder):
    """A real package, zipped up again from where it is installed."""
    package = distribution(name)
    path = folder / f"{name}-{package.version}-py3-none-any.whl"
    with ZipFile(path, "w") as wheel:
        for file in package.files:
            if file.suffix != ".pyc":
                wheel.write(file.locate(), file)
    return path


@pytest.mark.extended
def test_it_runs_our_models_and_survives_mistakes(scratchpad):
    expect(press(scratchpad, "Run")).to_contain_text("euclidean 34 of 35")
    expect(
        run(scratchpad, "import numpy as np\nnp.random.default_rng(0).integers(1, 2)")
    ).to_have_text("np.int64(1)")
    expect(run(scratchpad, "x = 1\n1 / 0")).to_contain_text("line 2, in <module>")
    own_traceback = "import json, traceback\ntry: json.loads('{')\nexcept: traceback.print_exc()"
    expect(run(scratchpad, own_traceback)).to_contain_text(re.compile(r'decoder.py", line [1-9]'))
    expect(run(scratchpad, "import collections\nhelp(collections.Counter)")).to_contain_text(
        "counting hashable items"
    )
    expect(run(scratchpad, "input()")).to_contain_text("input() does not work here")
    expect(run(scratchpad, "print('x' * 10**7)")).to_contain_text("The rest of the output is cut")
    write_code(scratchpad, "print(6 * 7)\nwhile True: pass")
    scratchpad.get_by_role("button", name="Run").click()
    expect(scratchpad.locator(".printed")).to_have_text("42")
    expect(press(scratchpad, "Stop").locator(".printed")).to_have_text("42 Stopped.")
    expect(scratchpad.get_by_role("button", name="Stop")).to_be_focused()
    expect(run(scratchpad, "import statistics\nstatistics.mean([1, 3])")).to_have_text("2")


LIBRARY_TOUR = """'''
>>> 1 + 1
2
'''
import doctest, logging, unittest
logging.basicConfig(level=logging.INFO)
logging.info("logged")
print(doctest.testmod())
help(len)
class Sums(unittest.TestCase):
    def test_one(self): pass
unittest.main()
"""


@pytest.mark.extended
def test_retry_follows_a_network_cut_and_libraries_work_on_every_run(tab, scratchpad):
    tab.expected_errors = ["Failed to load resource"]
    tab.page.context.route("**/numpy-*.bin", lambda route: route.abort())
    run(scratchpad, LIBRARY_TOUR)
    expect(scratchpad.get_by_role("alert")).to_contain_text("Check your connection")
    tab.page.context.unroute("**/numpy-*.bin")
    printed = (
        r"^INFO:root:logged\s+TestResults\(failed=0, attempted=1\)\s+Help on .*Ran 1 test.*OK\s*$"
    )
    for button in "Retry", "Run":
        expect(press(scratchpad, button).locator(".printed")).to_have_text(
            re.compile(printed, re.S)
        )


@pytest.mark.extended
def test_micropip_installs_a_real_wheel_from_an_index(scratchpad, index, tmp_path):
    (tmp_path / "mdurl").mkdir()
    wheel = rebuild_wheel("mdurl", tmp_path / "mdurl")
    link = f'<a href="{index}/mdurl/{wheel.name}">{wheel.name}</a>'
    (tmp_path / "mdurl" / "index.html").write_text(link)
    code = f"import micropip\nawait micropip.install('mdurl', index_urls='{index}')\n"
    expect(run(scratchpad, code + "import mdurl\nmdurl.encode('a b')")).to_have_text("'a%20b'")


@pytest.mark.extended
def test_sklearn_is_fetched_after_consent_with_that_distributions_numpy(
    tab, scratchpad, index, tmp_path
):
    press(scratchpad, "Load: scikit-learn")
    expect(press(scratchpad, "Run")).to_contain_text("about 25 MB from 127.0.0.1")
    assert not any(url.startswith(index) for url in tab.requests)
    tab.expected_errors = ["Failed to load resource"]
    expect(press(scratchpad, "Download and run").get_by_role("alert")).to_contain_text(
        "could not be downloaded"
    )

    # Real scikit-learn has no wheel for the browser outside Pyodide's distribution.
    stand_in = rebuild_wheel("mdurl", tmp_path)
    with ZipFile(stand_in, "a") as wheel:
        wheel.writestr("sklearn/__init__.py", "import numpy")
    drawing = rebuild_wheel("iniconfig", tmp_path)
    with ZipFile(drawing, "a") as wheel:
        wheel.writestr("matplotlib/pyplot.py", PYPLOT)
    numpy = tmp_path / shutil.copy(next(WHEELS_FOLDER.glob("numpy-*.whl")), tmp_path)
    lock = json.loads((RUNTIME / "pyodide-lock.json").read_bytes())
    for name, path, depends in [
        ("numpy", numpy, []),
        ("scikit-learn", stand_in, ["numpy"]),
        ("matplotlib", drawing, []),
    ]:
        checksum = hashlib.sha256(path.read_bytes()).hexdigest()
        lock["packages"][name] |= {"file_name": path.name, "sha256": checksum, "depends": depends}
    (tmp_path / "pyodide-lock.json").write_text(json.dumps(lock))

    tab.page.context.route("**/mdurl-*.whl", lambda route: None)
    run(scratchpad, "import sklearn")
    with tab.page.context.expect_event("request", lambda request: "mdurl" in request.url):
        scratchpad.get_by_role("button", name="Download and run").click()
    expect(scratchpad).to_contain_text(re.compile(r"Loading scikit-learn… [1-9]\S+ MB so far"))
    press(scratchpad, "Stop")
    expect(run(scratchpad, "print(1)")).to_have_text("1")
    tab.page.context.unroute("**/mdurl-*.whl")

    run(scratchpad, "import sklearn, classifylab.models\nprint(sklearn.numpy.__file__)")
    expect(press(scratchpad, "Download and run")).to_contain_text("site-packages/numpy/__init__.py")

    run(scratchpad, "import matplotlib.pyplot as plt\nplt.plot()")
    expect(scratchpad.get_by_alt_text("Figure 1")).to_have_attribute("src", re.compile(",UE5H$"))
    expect(run(scratchpad, "print(2)")).to_have_text("2")
    expect(scratchpad.get_by_alt_text("Figure 1")).to_have_count(0)
