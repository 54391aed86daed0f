"""The build, step by step. It fills `classifylab/built`."""

from functools import partial
from pathlib import Path

from classifylab.grading.sandbox import launch
from classifylab.locations import DATA, PACKAGE, RUNTIME, SITE
from tasks.site import exercises, packs, runtime, snippets
from tasks.site.caching import files_in, make_if_changed
from tasks.site.data import add_sonnets, build_data
from tasks.site.pages import write_site
from tasks.site.project import CACHE, ROOT, WEB, deno

HERE = Path(__file__).parent
PINS = [ROOT / "requirements.txt", ROOT / "deno.lock"]
PRECOMPILERS = ["runtime.py", "precompile.py", "archives.py", "run_in_pyodide.js"]
EXERCISE_MAKERS = ["author", "exercises", "grading", "publish"]
EXPERIMENT_MAKERS = ["datasets", "labs/shared/experiments.py", "labs/shared/real_result.py"]
LIBRARY_PACKS, PACKAGE_PACKS = CACHE / "library-packs", CACHE / "package-packs"


def build_site() -> None:
    deno("install", "--frozen", "--quiet")
    pyodide = [runtime.PYODIDE / "package.json", *(HERE / name for name in PRECOMPILERS)]
    make_if_changed(
        "Fetching numpy for the browser",
        runtime.download_libraries,
        runtime.SITE_PACKAGES,
        *pyodide,
    )
    make_if_changed(
        "Precompiling Python's standard library", runtime.gather_pyodide, RUNTIME, *pyodide
    )
    launch.prepare(RUNTIME)
    packing = [*pyodide, HERE / "packs.py"]
    make_if_changed(
        "Packing the libraries",
        packs.pack_libraries,
        LIBRARY_PACKS,
        *packing,
        HERE / "trace_imports.py",
        WEB / packs.LOADER,
        *packs.import_groups().values(),
    )

    make_if_changed(
        "Preparing the data sets",
        build_data,
        DATA,
        *PINS,
        HERE / "data",
    )
    add_sonnets(DATA)
    make_if_changed(
        "Packing Classify Lab",
        packs.pack_package,
        PACKAGE_PACKS,
        *packing,
        *runtime.browser_sources(),
        DATA,
    )
    make_if_changed(
        "Running the scikit-learn snippets",
        snippets.run_snippets,
        snippets.PRINTED,
        *PINS,
        snippets.SNIPPETS,
        DATA,
    )
    compiling = [*PINS, HERE / "exercises.py", *(PACKAGE / part for part in EXERCISE_MAKERS)]
    make_if_changed(
        "Compiling the exercises", exercises.compile_exercises, exercises.COMPILED, *compiling
    )
    make_if_changed(
        "Running the exercises on real data",
        exercises.write_experiments,
        exercises.EXPERIMENTS,
        *compiling,
        *(PACKAGE / part for part in EXPERIMENT_MAKERS),
        HERE / "experiments.py",
        DATA,
    )

    write = partial(write_site, packs=files_in(LIBRARY_PACKS) + files_in(PACKAGE_PACKS))
    sources = [HERE, WEB, ROOT / "index.html", PACKAGE / "publish"]
    make_if_changed(
        "Writing the pages",
        write,
        SITE,
        *PINS,
        *sources,
        LIBRARY_PACKS,
        PACKAGE_PACKS,
        snippets.PRINTED,
        exercises.COMPILED,
        exercises.EXPERIMENTS,
    )
