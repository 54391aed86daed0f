from classifylab.datasets import reviews
from classifylab.models import MultinomialNB, Pipeline, WordCounts

train, test = reviews().train, reviews().test
for alpha in (0.1, 1, 10):
    model = Pipeline(WordCounts(), MultinomialNB(alpha))
    model.fit(train.inputs, train.labels)
    right = model.predict(test.inputs) == test.labels
    print("alpha", alpha, "gets", right.sum(), "of", len(test))
