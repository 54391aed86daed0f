"""Asks a language model for a rating and a complaint, by the OpenAI chat format.

The page sends the request. The student's key stays there, and never reaches any interpreter.
"""

import json
import re
from collections import deque
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlsplit

from classifylab.errors import InputError
from classifylab.labs.state import Between

SECONDS = 60
LONGEST_REPLY = 100_000
LONGEST_QUOTE = 200
MOST_OBJECTS = 50  # How many, from the end of a reply, are tried as its answer.
INSTRUCTION = (
    "Read the customer's review. Reply with one JSON object and nothing else. It has two keys: "
    '"rating", a whole number from 1 (very unhappy) to 5 (very happy), and "complaint", a few '
    "words saying what went wrong, or an empty string if nothing did."
)
SCHEMA = {
    "type": "object",
    "properties": {
        "rating": {"type": "integer", "enum": [1, 2, 3, 4, 5]},
        "complaint": {"type": "string"},
    },
    "required": ["rating", "complaint"],
    "additionalProperties": False,
}
RESPONSE_FORMAT = {
    "type": "json_schema",
    "json_schema": {"name": "review", "strict": True, "schema": SCHEMA},
}
TROUBLES = {
    401: "The server wants a key, or did not accept this one.",
    403: "The server refused this key, or this page.",
    404: "The server knows no such address or model. Most addresses end in /v1.",
    429: "The server says that there have been too many requests, or that the credit has run out.",
}


def request(
    address: str, model: str, review: Annotated[str, Between(0, 2000)], has_key: bool
) -> dict[str, Any]:
    if not (model.strip() and review.strip()):
        raise InputError("Give a model's name and a review to send.")
    body = {
        "model": model.strip(),
        "messages": [
            {"role": "system", "content": INSTRUCTION},
            {"role": "user", "content": review},
        ],
    }
    return {
        "url": endpoint(address.strip(), has_key),
        "body": json.dumps(body | {"response_format": RESPONSE_FORMAT}),
        # Some servers refuse a schema. The instruction alone is usually enough.
        "second_try": {"after": [400, 422, 500, 501], "body": json.dumps(body)},
        "seconds": SECONDS,
        "longest": LONGEST_REPLY,
    }


def endpoint(address: str, has_key: bool) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        raise InputError("That is not a web address.") from None
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
        raise InputError("The address must look like http://localhost:11434/v1.")
    if (
        has_key
        and parts.scheme == "http"
        and parts.hostname not in ("localhost", "127.0.0.1", "::1")
    ):
        raise InputError("Others could read a key sent over http. Use an https address.")
    base = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return parts._replace(path=f"{base}/chat/completions", fragment="").geturl()


def read_reply(status: int, text: str) -> dict[str, Any]:
    if status != 200:
        trouble = TROUBLES.get(status, "The server could not answer.")
        raise InputError(f"{trouble} (Status {status}: {quote(text)})")
    try:
        message = json.loads(text)["choices"][0]["message"]
        content, refusal = str(message.get("content") or ""), message.get("refusal")
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise InputError(f"That is not a chat reply in the OpenAI format: {quote(text)}") from None
    if refusal:
        raise InputError(f"The model declined to answer: {quote(str(refusal))}")
    answer = last_rating(content)
    rating, complaint = str(answer.get("rating")), answer.get("complaint") or ""
    if not re.fullmatch(r"[1-5](\.0)?", rating) or not isinstance(complaint, str):
        raise InputError(
            f"The reply is not JSON with a rating from 1 to 5. It says: {quote(content)}"
        )
    return {"rating": int(rating[0]), "complaint": complaint[:LONGEST_QUOTE].strip()}


def last_rating(content: str) -> dict[str, Any]:
    """Models often wrap their answer in a code fence, or think aloud before it."""
    by_end: dict[int, dict[str, Any]] = {}
    for opening in deque(re.finditer(r'\{\s*"', content), maxlen=MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            found, end = json.JSONDecoder(strict=False).raw_decode(content, opening.start())
            if "rating" in found:
                by_end[end] = found
    return by_end[max(by_end)] if by_end else {}


def quote(text: str) -> str:
    words = " ".join(text.split())
    return f"“{words[:LONGEST_QUOTE]}{'…' * (len(words) > LONGEST_QUOTE)}”" if words else "nothing"
