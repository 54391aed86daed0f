from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from classifylab.datasets import reviews

train, test = reviews().train, reviews().test
model = make_pipeline(CountVectorizer(), MultinomialNB(alpha=1.0))
model.fit(train.inputs, train.labels)
print((model.predict(test.inputs) == test.labels).sum(), "of", len(test))
