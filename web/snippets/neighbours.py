from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from classifylab.datasets import wine

train, test = wine().train, wine().test
model = make_pipeline(StandardScaler(), KNeighborsClassifier(5))
model.fit(train.inputs, train.labels)
print((model.predict(test.inputs) == test.labels).sum(), "of", len(test))
