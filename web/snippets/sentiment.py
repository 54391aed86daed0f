from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from classifylab.datasets import reviews

train, test = reviews().train, reviews().test
weights = TfidfVectorizer(ngram_range=(1, 2), min_df=2)
model = make_pipeline(weights, LogisticRegression())
model.fit(train.inputs, train.labels)
print((model.predict(test.inputs) == test.labels).sum(), "of", len(test))
print(model.predict(["good", "not good"]))
