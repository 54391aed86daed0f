from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from classifylab.datasets import penguins

train, test = penguins().train, penguins().test
model = make_pipeline(StandardScaler(), SVC(kernel="rbf", C=1.0))
model.fit(train.inputs, train.labels)
print((model.predict(test.inputs) == test.labels).sum(), "of", len(test))
print(len(model[-1].support_), "support vectors")
