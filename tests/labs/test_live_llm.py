import json

import pytest

from classifylab.errors import InputError
from classifylab.labs.sentiment.live_llm import endpoint, read_reply


def chat(**message):
    return json.dumps({"choices": [{"message": message}]})


@pytest.mark.parametrize("typed", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_an_address_is_read_as_people_paste_it(typed):
    assert (
        endpoint(f"http://localhost:8080{typed}", has_key=True)
        == "http://localhost:8080/v1/chat/completions"
    )


@pytest.mark.parametrize(
    "address", ["localhost:8080", "javascript:alert(1)", "http://[", "https://a:b@llm.example"]
)
def test_other_addresses_are_refused(address):
    with pytest.raises(InputError):
        endpoint(address, has_key=False)


def test_a_key_never_travels_in_the_clear():
    assert endpoint("http://llm.example", has_key=False)
    with pytest.raises(InputError, match="https"):
        endpoint("http://llm.example", has_key=True)


def test_an_answer_is_found_among_other_words():
    content = '<think>{maybe 3}</think> Here: {"rating": "4", "complaint": null}'
    assert read_reply(200, chat(content=content)) == {"rating": 4, "complaint": ""}


@pytest.mark.parametrize("complaint", ["shows {name}", "a stray }", '{"rating": 5}', "{" * 150])
def test_braces_in_a_complaint_are_text(complaint):
    answer = {"rating": 2, "complaint": complaint}
    content = f'Like {{"rating": 3}}: {json.dumps(answer | {"more": {"rating": 4}})} {{"done": 1}}'
    assert read_reply(200, chat(content=content)) == answer


@pytest.mark.parametrize(
    ("status", "text", "message"),
    [
        (429, "slow down", "too many requests"),
        (502, "", "could not answer"),
        (200, "[]", "not a chat reply"),
        (200, "[" * 99_999, "not a chat reply"),
        (200, chat(content=None, refusal="No."), "declined"),
        (200, chat(content='{"a":' * 14_000), "with a rating"),
        (200, chat(content='{"rating": 11}'), "with a rating"),
        (200, chat(content='{"rating": true}'), "with a rating"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_trouble_gets_a_plain_message(status, text, message):
    with pytest.raises(InputError, match=message):
        read_reply(status, text)
