"""A sentence model's embeddings of the reviews, recorded so that no page has to run the model."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any

import numpy as np

from classifylab.datasets import files
from classifylab.datasets.dataset import Measurements

FILE = "vectors.npz"
# Whole hundredths and thousandths compress far better than fractions do.
VECTOR_STEP, PLACE_STEP = 0.01, 0.001
# Written before any search was run, and kept however they fare. A change needs a new recording.
QUESTIONS = (
    "Does the battery last?",
    "Will it survive being dropped?",
    "Can people hear me when I call?",
    "Is it comfortable to wear all day?",
    "Is it simple to set up?",
    "Does it get a signal indoors?",
    "Are the photos sharp?",
    "Will it work with my car?",
    "Can I read the display in sunlight?",
    "Did anyone ask for a refund?",
    "Is it overpriced?",
    "Will it make me laugh?",
    "Is it frightening?",
    "Will I fall asleep?",
    "Can I take my children?",
    "Is the cast convincing?",
    "Does the story make sense?",
    "How is the soundtrack?",
    "Will I need tissues?",
    "Is the ending a let-down?",
    "Does it look beautiful?",
    "Is it as good as the book?",
    "How long is the queue?",
    "Are the staff polite?",
    "Did anyone get ill?",
    "Is there anything for vegetarians?",
    "Will I leave hungry?",
    "Is the kitchen clean?",
    "What should I have for pudding?",
    "Is the fish fresh?",
    "Is it too noisy to talk?",
    "Would you go again?",
)


@dataclass(frozen=True, eq=False)
class RecordedVectors:
    """A row for each of `reviews()`, and then one for each of `QUESTIONS`."""

    vectors: Measurements
    places: Measurements  # x and y from 0 to 1, on a map that keeps near vectors near
    model: str
    checksum: str  # of the texts that the model was given
    full_dimensions: int  # of the model's own vectors, before they were shrunk
    full_right: int  # how many held-out reviews 5-NN got right with those
    neighbours_kept: float  # the share of its neighbours that shrinking left the same

    def to_bytes(self) -> bytes:
        whole: dict[str, Any] = {
            "vectors": np.rint(self.vectors / VECTOR_STEP).astype(np.int8),
            "places": np.rint(self.places / PLACE_STEP).astype(np.int16),
        }
        file = BytesIO()
        np.savez_compressed(file, **(vars(self) | whole))
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> RecordedVectors:
        with np.load(BytesIO(content)) as file:
            stored = dict(file)
        vectors, places = stored.pop("vectors") * VECTOR_STEP, stored.pop("places") * PLACE_STEP
        return cls(vectors, places, **{name: fact.item() for name, fact in stored.items()})


def recorded_vectors() -> RecordedVectors:
    """The recording that comes with the site."""
    return RecordedVectors.from_bytes(files.read(FILE))
