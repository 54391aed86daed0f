from classifylab.datasets import penguins
from classifylab.models import SVM, Pipeline, Standardiser

train, test = penguins().train, penguins().test
for gamma in (0.001, "scale", 30):
    model = Pipeline(Standardiser(), SVM(C=1.0, gamma=gamma))
    model.fit(train.inputs, train.labels)
    right = model.predict(test.inputs) == test.labels
    print("gamma", gamma, "gets", right.sum(), "of", len(test))
