"""Reading a user's table and comparing the models on it, for the page and `evaluate` alike."""
