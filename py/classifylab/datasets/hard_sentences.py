"""Made-up sentences of the kinds that fool a lexicon, with model-labelled meanings.

Each kind has two of each label, so that always giving one answer gets half. They were fixed before
any model was asked: to swap one for the answer that it got would spoil the comparison.
"""

HARD_SENTENCES = {
    "sarcasm": {
        "Brilliant. It fell apart in a day.": "negative",
        "Great, another phone that works until lunch.": "negative",
        "Terrible book: I missed my stop twice reading it.": "positive",
        "How awful, now every other pizza will disappoint me.": "positive",
    },
    "comparison": {
        "My last phone was better.": "negative",
        "I have had nicer meals on a plane.": "negative",
        "My last phone was worse.": "positive",
        "It makes every other film this year look dull.": "positive",
    },
    "context": {
        "The plot is unpredictable.": "positive",
        "The brakes are unpredictable.": "negative",
        "The beer was cold.": "positive",
        "The soup was cold.": "negative",
    },
    "fact": {
        "The battery died within an hour.": "negative",
        "We waited two hours for a table.": "negative",
        "The battery lasts all week.": "positive",
        "I have ordered two more for my sisters.": "positive",
    },
    "negation": {
        "It isn't great.": "negative",
        "Nobody could call this a good film.": "negative",
        "It isn't bad at all.": "positive",
        "I can't think of anything wrong with it.": "positive",
    },
}
MEANINGS = {text: label for kind in HARD_SENTENCES.values() for text, label in kind.items()}
