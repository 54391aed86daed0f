"""What the runs show about a failure that is no known mistake. Every clue is a checked fact."""
