"""Hints for each function, from a nudge to nearly the answer."""

HINTS = {
    "distance": (
        "On paper: subtract matching coordinates, square each difference, add up, take the root.",
        "`zip(a, b)` pairs the coordinates, however many there are.",
        "Add up `(x - y) ** 2` over the pairs, then call `math.sqrt` once, on the total.",
    ),
    "nearest": (
        "The answer holds positions in `points`, so put the positions in order, not the points.",
        "`range(len(points))` gives the positions, and `sorted` takes a `key` to order them by.",
        "Let the key of position `i` be `distance(points[i], query)`, then keep the first `k`. "
        "`sorted` leaves equal keys in their first order, which settles ties.",
    ),
    "knn_predict": (
        "`nearest` already finds who votes. `labels[i]` is the vote of point `i`.",
        "Labels are 1 or 0, so their sum is the number of votes for 1.",
        "Return 1 when that sum is greater than `k / 2`, and 0 otherwise.",
    ),
    "standardise": (
        "There are three steps: the mean, the deviation, then a new list.",
        "For the deviation, average the squared differences from the mean, then take the root.",
        "Build a new list of `(value - mean) / deviation`, and leave `values` as it was.",
    ),
    "count_words": (
        "Start from an empty dict, made inside the function.",
        "You need two loops: one over the emails, and one over the words of each.",
        "`counts.get(word, 0)` is the count so far, even for a new word. Store one more than that.",
    ),
    "word_prob": (
        "Smoothing pretends that each word of the vocabulary was seen once more than it was.",
        "The word may not be in `counts`. `counts.get(word, 0)` gives 0 when it is not.",
        "Divide `count + 1` by `total + vocab_size`, with brackets round both.",
    ),
    "log_score": (
        "The log of a product is a sum of logs, and `math.log` is the natural log.",
        "Start from the log of the prior, then add one term for each item of `words`.",
        "Each term is the log of `word_prob(word, counts, total, vocab_size)`.",
    ),
    "nb_predict": (
        "Split the emails by label, score `words` for each class, and compare the two scores.",
        "A class has its own `counts`, its own `total` (its number of words) and its own prior "
        "(its share of the emails).",
        "Both classes share one `vocab_size`: the number of distinct words in all the emails. "
        "Call `log_score` for each, and return 1 only when spam's score is greater.",
    ),
}
