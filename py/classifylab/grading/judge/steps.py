"""How the judge has code run while doing no input or output itself."""

from collections.abc import Generator

from classifylab.grading.protocol import Job, Reply, Request, read_reply, write_request

type Steps[T] = Generator[Job, str | None, T]
"""Yields a Job, and is sent the runner's reply: None if the runner crashed or had to be killed."""


def ask(
    request: Request, seconds: float, silent_seconds: float | None = None
) -> Steps[Reply | None]:
    return read_reply((yield Job(write_request(request), seconds, silent_seconds)), request)
