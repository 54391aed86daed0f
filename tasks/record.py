"""`python3 build.py record-answers`: ask a language model about reviews, and keep its answers."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from classifylab.cli.errors import plain_errors
from classifylab.saving import check_writable, save
from tasks.optional import import_all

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
    from classifylab.datasets.hard_sentences import MEANINGS
    from classifylab.datasets.recording import RECORDING

    with plain_errors():
        path = output or RECORDING
        check_writable(path)
        test = reviews().test
        ask = load_model(model)
        answers = [ask(PROMPT.format(sentence=text)) for text in track(test.inputs, "Asking")]
        by_row = dict(zip(test.numbers.tolist(), answers, strict=True))
        hard = {text: ask(PROMPT.format(sentence=text)) for text in MEANINGS}
        save({path: Recording(model, PROMPT, by_row, hard).to_bytes()})
    typer.echo(f"{sum(test.labels == answers)} of {len(test)} right. Saved as {path}.")


def load_model(name: str) -> Callable[[str], str]:
    """A function from a question to whichever of "negative" and "positive" the model prefers."""
    torch, transformers = import_all("torch", "transformers")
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
