"""The one error whose message is written for the user."""


class InputError(ValueError):
    """Something a user gave us cannot be used. Pages and commands show the message as it is."""
