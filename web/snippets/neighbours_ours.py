from classifylab.datasets import wine
from classifylab.models import KNNClassifier, Pipeline, Standardiser

train, test = wine().train, wine().test
for metric in ("euclidean", "manhattan", "cosine"):
    model = Pipeline(Standardiser(), KNNClassifier(k=5, metric=metric))
    model.fit(train.inputs, train.labels)
    right = model.predict(test.inputs) == test.labels
    print(metric, right.sum(), "of", len(test))
