from classifylab.datasets import reviews
from classifylab.models import LogisticRegression, Pipeline, TfIdf, WordCounts

train, test = reviews().train, reviews().test
words = WordCounts(ngram_range=(1, 2), min_df=2)
model = Pipeline(words, TfIdf(), LogisticRegression())
model.fit(train.inputs, train.labels)
print((model.predict(test.inputs) == test.labels).sum(), "of", len(test))
print(model.predict(["good", "not good"]))
