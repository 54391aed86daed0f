"""One function a kind of problem: dice in, a problem out, or None when the draw will not do."""
