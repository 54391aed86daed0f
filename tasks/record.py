"""`python3 build.py record-answers`: ask a language model about reviews, and keep its answers."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
from classifylab.errors import InputError

PROMPT = "Review: {sentence}\nIs this review positive or negative?"


def record_answers(
    output: Annotated[
        Path | None,
        typer.Option(help="Where to write.", show_default="the recording that the site replays"),
    ] = None,
    model: Annotated[
        str, typer.Option(help="A text-to-text model: its Hugging Face name, or a folder.")
    ] = "google/flan-t5-base",
) -> None:
    """Record a language model's answers for the Sentiment lab. Needs torch and transformers."""
    from rich.progress import track

    from classifylab.datasets import Recording, reviews
    from classifylab.datasets.hard_sentences import HARD_SENTENCES
    from classifylab.datasets.recording import RECORDING

    with plain_errors():
        path = output or RECORDING
        if not path.parent.is_dir():
            raise InputError(f"There is no folder {path.parent} to write the recording in.")
        test = reviews().test
        ask = load_model(model)
        answers = [ask(PROMPT.format(sentence=text)) for text in track(test.inputs, "Asking")]
        by_row = dict(zip(test.numbers.tolist(), answers, strict=True))
        hard = {
            text: ask(PROMPT.format(sentence=text))
            for sentences in HARD_SENTENCES.values()
            for text in sentences
        }
        Recording(model, PROMPT, by_row, hard).save(path)
    typer.echo(f"{sum(test.labels == answers)} of {len(test)} right. Saved as {path}.")


def load_model(name: str) -> Callable[[str], str]:
    """A function from a question to whichever of "negative" and "positive" the model prefers."""
    try:
        torch, transformers = import_module("torch"), import_module("transformers")
    except ImportError as error:
        raise InputError(
            f"Recording needs torch and transformers ({error}). "
            "Install them with: .venv/bin/pip install torch transformers"
        ) from None
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(name)
    # Choosing between two first tokens, unlike free writing, cannot give a third answer.
    choices = {word: tokenizer(word).input_ids[0] for word in ("negative", "positive")}
    start = torch.tensor([[model.config.decoder_start_token_id]])

    def ask(question: str) -> str:
        with torch.inference_mode():
            reply = model(**tokenizer(question, return_tensors="pt"), decoder_input_ids=start)
        return max(choices, key=lambda word: float(reply.logits[0, 0, choices[word]]))

    return ask
