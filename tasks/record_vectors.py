"""`python3 build.py record-vectors`: embed the reviews and questions, and shrink the result."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import Annotated

import numpy as np
import typer

from classifylab import datasets
from classifylab.cli.errors import plain_errors
from classifylab.datasets.vectors import VECTOR_STEP
from classifylab.models import KNNClassifier, recall
from classifylab.models.sparse import Floats, Ints
from classifylab.saving import check_writable, save
from tasks.optional import import_all
from tasks.site.data import RECORDED_VECTORS

DIMENSIONS = 192  # About as many as fit in 400 kB.


def record_vectors(
    output: Annotated[
        Path, typer.Option(help="Where to write.", show_default="the recording that the site uses")
    ] = RECORDED_VECTORS,
    model: Annotated[
        str, typer.Option(help="A sentence model: its Hugging Face name, or a folder.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
) -> None:
    """Record embeddings for the Neighbours lab. Needs sentence-transformers."""
    with plain_errors():
        check_writable(output)
        texts = [*datasets.reviews().inputs, *datasets.QUESTIONS]
        full = load_model(model)(texts)
        small = shrink(full)
        (full_right, full_neighbours), (right, neighbours) = five_nearest(full), five_nearest(small)
        kept = fmean(map(recall, neighbours.tolist(), full_neighbours.tolist(), strict=True))
        content = datasets.RecordedVectors(
            small, lay_out(small), model, checksum(texts), full.shape[1], full_right, kept
        ).to_bytes()
        save({output: content})
    typer.echo(
        f"5-NN gets {right} of {len(neighbours)} right, and {full_right} before shrinking. "
        f"{kept:.1%} of its neighbours are the same. Saved {len(content):,} bytes as {output}."
    )


def load_model(name: str) -> Callable[[list[str]], Floats]:
    """A function from texts to their vectors, each of length 1."""
    [library] = import_all("sentence-transformers")
    model = library.SentenceTransformer(name)
    return lambda texts: model.encode(texts, normalize_embeddings=True, show_progress_bar=True)


def shrink(vectors: Floats) -> Floats:
    """Keep the directions that hold most of the training reviews, most first, and round."""
    _, _, directions = np.linalg.svd(
        vectors[datasets.reviews().train.numbers - 1], full_matrices=False
    )
    projected: Floats = vectors @ directions[:DIMENSIONS].T
    return np.rint(projected / VECTOR_STEP) * VECTOR_STEP


def lay_out(vectors: Floats) -> Floats:
    """A place in the unit square for each vector."""
    from sklearn.manifold import TSNE
    from sklearn.preprocessing import minmax_scale

    flat = TSNE(metric="cosine", random_state=0).fit_transform(vectors)
    places: Floats = minmax_scale(flat, (0.03, 0.97))
    return places


def five_nearest(vectors: Floats) -> tuple[int, Ints]:
    """How many held-out reviews 5-NN gets right, and the neighbours of each."""
    reviews = datasets.reviews()
    train, test = reviews.train, reviews.test
    model = KNNClassifier(5, "cosine").fit(vectors[train.numbers - 1], train.labels)
    queries = vectors[test.numbers - 1]
    return int((model.predict(queries) == test.labels).sum()), model.kneighbors(queries)[1]


def checksum(texts: list[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()
