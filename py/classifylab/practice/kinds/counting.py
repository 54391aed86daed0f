"""The lesson's problems on turning emails into counts, and counts into probabilities."""

from classifylab.exercises import classify as solution
from classifylab.practice.answers import Number, WholeNumbers
from classifylab.practice.dice import Dice
from classifylab.practice.figures import added, equals, listed, rounded
from classifylab.practice.inbox import draw_inbox
from classifylab.practice.problem import GivenTable, Problem

NO_VOCABULARY = (
    "You added 1 on top, but nothing underneath. Every word in the vocabulary gains 1, "
    "so the total grows by the vocabulary size."
)
OWN_VOCABULARY = (
    "It looks as if you took the vocabulary from one class alone. "
    "It is the different words of all the training emails, spam and ham together."
)


def count_words(dice: Dice) -> Problem | None:
    inbox = draw_inbox(dice)
    spam, vocabulary = inbox.spam, inbox.vocabulary
    word = dice.pick(list(spam.counts))
    count, total, size = spam.count_of(word), spam.total, len(vocabulary)
    slips = {
        f"That counts the spam emails that contain “{word}”. Count every time it occurs, "
        "even twice in one email.": [spam.emails_with(word), total, size],
        "Your total counts each spam word once. Repeats count too.": [
            count,
            len(spam.counts),
            size,
        ],
        OWN_VOCABULARY: [count, total, len(spam.counts)],
        "Your vocabulary counts a word twice when it is in both classes. Count it once.": [
            count,
            total,
            len(spam.counts) + len(inbox.ham.counts),
        ],
        "Your total includes the ham. Each class has a total of its own.": [
            count,
            total + inbox.ham.total,
            size,
        ],
    }
    return Problem(
        title="Count the words",
        statement=["Training a naive Bayes spam filter is only counting. Here is its inbox."],
        table=inbox.table(),
        question=f"How often does “{word}” occur in spam, how many words does the spam hold in "
        "all, and how large is the filter’s vocabulary?",
        answer=WholeNumbers(
            [count, total, size], "Three whole numbers in that order, with commas between.", slips
        ),
        hints=[
            "Go through the spam word by word, keeping a tally. Repeats count each time.",
            "The spam total is the sum of your tallies.",
            "The vocabulary is shared: list each different word once, from spam and ham together.",
        ],
        solution=[
            f"Tally the spam: {', '.join(f'{w} {n}' for w, n in spam.counts.items())}. "
            f"So “{word}” has a count of {count}.",
            f"Add the tallies for the total: {added(spam.counts.values())} = {total}.",
            f"The two classes use {size} different words: {', '.join(vocabulary)}.",
            f"The answer is {listed([count, total, size])}.",
        ],
    )


def word_prob(dice: Dice) -> Problem | None:
    inbox = draw_inbox(dice)
    folder = dice.pick(inbox)
    name, word = folder.name, dice.pick(list(folder.counts))
    count, total, size = folder.count_of(word), folder.total, len(inbox.vocabulary)
    value = solution.word_prob(word, folder.counts, total, size)
    slips = {
        "That is the plain fraction, with no smoothing. Add 1 to the count, and the vocabulary "
        "size to the total.": count / total,
        NO_VOCABULARY: (count + 1) / total,
        "The bottom of your fraction is right. Add 1 to the count as well.": count / (total + size),
        "You added 1 to the total. Every word in the vocabulary gains 1, so add the vocabulary "
        "size instead.": (count + 1) / (total + 1),
        OWN_VOCABULARY: (count + 1) / (total + len(folder.counts)),
        f"Your total includes both classes. Count only the words in {name}.": (
            (count + 1) / (inbox.spam.total + inbox.ham.total + size)
        ),
    }
    return Problem(
        title="A smoothed probability",
        statement=["A spam filter learns from these five emails, with add-1 smoothing."],
        table=inbox.table(),
        question=f"What is P({word} | {name})?",
        answer=Number(value, 3, slips),
        hints=[
            f"Count “{word}” in the {name} emails, then all the words in them, repeats included.",
            "Count the vocabulary: the different words in all five emails.",
            "The smoothed probability is (count + 1) / (total + vocabulary size).",
        ],
        solution=[
            f"In {name}, “{word}” has a count of {count}, out of {total} words in all.",
            f"The vocabulary has {size} words: {', '.join(inbox.vocabulary)}.",
            f"So the probability is ({count} + 1) / ({total} + {size}) "
            f"= {count + 1}/{total + size} {equals(value, 3)}.",
        ],
    )


def unseen_word(dice: Dice) -> Problem | None:
    word = dice.pick(["umbrella", "giraffe", "trombone", "marmalade", "volcano"])
    spam, ham, size = dice.roll(5, 20), dice.roll(10, 40), dice.roll(7, 14)
    if size >= spam + ham:
        return None
    in_spam, in_ham = (solution.word_prob(word, {}, total, size) for total in (spam, ham))
    factor = in_spam / in_ham
    slips = {
        "A factor of 1 is what skipping the word gives, as scikit-learn does. The exercise smooths "
        "it instead, and the two classes have different totals.": 1,
        "Without smoothing both probabilities would be 0. Add 1 to each count.": 0,
        "That is upside down. Put the spam probability on top.": 1 / factor,
        NO_VOCABULARY: ham / spam,
        "It looks as if you added the new word to the vocabulary. Only training emails decide "
        "the vocabulary.": (ham + size + 1) / (spam + size + 1),
        "That is the word’s probability in spam. Now divide by its probability in ham.": in_spam,
    }
    by_hand = [rounded(in_spam, places) / rounded(in_ham, places) for places in (3, 4)]
    return Problem(
        title="A word nobody has seen",
        statement=[
            f"A new email contains “{word}”, which is in no training email. The exercise’s filter "
            "treats it like any other word, with add-1 smoothing.",
            f"The training vocabulary has {size} different words.",
        ],
        table=GivenTable(
            ["Class", "Words in all", f"Count of “{word}”"], [["spam", spam, 0], ["ham", ham, 0]]
        ),
        question="By what factor does the word multiply the odds of spam? "
        f"That is, what is P({word} | spam) / P({word} | ham)?",
        answer=Number(factor, 2, slips, by_hand),
        hints=[
            "A count of 0 goes into the usual formula: (count + 1) / (total + vocabulary size).",
            "Write one fraction for each class. The tops match, but do the bottoms?",
            "Keep them as fractions: to divide by one, turn it upside down and multiply.",
        ],
        solution=[
            f"In spam, the probability is (0 + 1) / ({spam} + {size}) = 1/{spam + size}.",
            f"In ham, it is (0 + 1) / ({ham} + {size}) = 1/{ham + size}.",
            f"The factor is (1/{spam + size}) / (1/{ham + size}) = {ham + size}/{spam + size} "
            f"{equals(factor, 2)}.",
            f"A word that tells us nothing has favoured {'spam' if factor > 1 else 'ham'}, the "
            "class with fewer words. Skipping such words, as scikit-learn does, avoids this.",
        ],
    )
