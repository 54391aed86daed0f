"""The notebook's later steps: the split, the models as pipelines, and their scores."""

from collections.abc import Iterator

from classifylab.workbench.candidates import Candidate, Key
from classifylab.workbench.comparison import Comparison
from classifylab.workbench.encoding import MOST_CATEGORIES
from classifylab.workbench.mixed_bayes import VAR_SMOOTHING
from classifylab.workbench.notebook.writing import Step, bracketed
from classifylab.workbench.trials import FOLDS, sampling_step

SPLIT = """held_out = np.arange(1, len(y) + 1) % 5 == 0
X_train, y_train, X_test, y_test = X[~held_out], y[~held_out], X[held_out], y[held_out]

dealt = np.argsort(y_train.to_numpy(), kind="stable"){sample}
hands = [dealt[fold::{folds}] for fold in range({folds})]
folds = [(np.setdiff1d(dealt, hand), hand) for hand in hands]"""

PREPARATION = """from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def standardised():
    return make_pipeline(SimpleImputer(strategy="median"), StandardScaler())


def one_hot(most=None):
    return make_pipeline(
        SimpleImputer(strategy="most_frequent"),
        OneHotEncoder(handle_unknown="ignore", max_categories=most),
    )


def prepared(most_categories=None):
    return make_column_transformer(
        (standardised(), numbers),
        (one_hot(most_categories), categories),{text}
        sparse_threshold=0 if most_categories else 1,
    )"""

WORDS = """from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.preprocessing import FunctionTransformer


def join_texts(columns):
    return columns.agg("\\n".join, axis=1)


def words(vectoriser):
    return make_pipeline(FunctionTransformer(join_texts), vectoriser)"""
TF_IDF = "\n        (words(TfidfVectorizer(ngram_range=(1, 2), min_df=2)), texts),"

BAYES = '''from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.naive_bayes import GaussianNB, MultinomialNB


class MixedNB(ClassifierMixin, BaseEstimator):
    """A naive Bayes model for each kind of input. Their evidence adds up."""

    def fit(self, X, y):
        self.parts_ = [([name], make_pipeline(one_hot(), MultinomialNB())) for name in categories]
        if numbers:
            bell_curves = make_pipeline(standardised(), GaussianNB(var_smoothing={smoothing}))
            self.parts_.append((numbers, bell_curves)){text}
        for columns, part in self.parts_:
            part.fit(X[columns], y)
        self.classes_, sizes = np.unique(y, return_counts=True)
        self.log_prior_ = np.log(sizes / len(y))
        return self

    def predict(self, X):
        evidence = sum(
            part[-1].predict_joint_log_proba(part[:-1].transform(X[columns])) - self.log_prior_
            for columns, part in self.parts_
        )
        return self.classes_[np.argmax(self.log_prior_ + evidence, axis=1)]'''
WORD_COUNTS = """
        word_counts = make_pipeline(words(CountVectorizer()), MultinomialNB())
        self.parts_.append((texts, word_counts))"""

MODELS = """from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import {svm}

"""

NEIGHBOURS = '''
class EarlierFirstKNN(KNeighborsClassifier):
    """Of equally near rows, the earlier wins: a tiny extra input pushes later ones away."""

    def fit(self, X, y):
        return super().fit(np.c_[X, 1e-6 * np.sqrt(np.arange(len(X)))], y)

    def predict(self, X):
        return super().predict(np.c_[X, np.zeros(len(X))])


'''

SCORES = """from sklearn.model_selection import cross_val_score

rows = {}
for name, model in models.items():
    scores = cross_val_score(model, X_train, y_train, cv=folds)
    correct = (model.fit(X_train, y_train).predict(X_test) == y_test).sum()
    rows[name] = [scores.mean(), scores.std(), correct, correct / len(y_test)]
results = pd.DataFrame.from_dict(
    rows, orient="index", columns=["cross-validation", "spread", "correct", "accuracy"]
)
print(results)"""

MISTAKES = """from sklearn.metrics import classification_report

best = models[results["cross-validation"].idxmax()]
answers = best.predict(X_test)
print(pd.crosstab(y_test.to_numpy(), answers, rownames=["really"], colnames=["called"]))
print(classification_report(y_test, answers, zero_division=np.nan))"""


def steps(comparison: Comparison) -> Iterator[Step]:
    has_text = bool(comparison.examples.having("text"))
    step = sampling_step(len(comparison.held_out.train))
    yield (
        "## Training rows, test rows and folds\n\nEvery fifth example is held out. The others are "
        "sorted by class and dealt into folds, so that each has its share of every class.",
        SPLIT.format(folds=FOLDS, sample=f"[::{step}]" * (step > 1)),
    )
    if has_text:
        yield "## Text\n\nSeveral columns of text are joined into one.", WORDS
    yield (
        "## Preparing the inputs\n\nIn a pipeline, each step learns from the training rows alone.",
        PREPARATION.format(text=TF_IDF * has_text),
    )
    yield (
        "## Naive Bayes\n\nscikit-learn has no model for a mix of inputs, so this joins its own.",
        BAYES.format(smoothing=VAR_SMOOTHING, text=WORD_COUNTS * has_text),
    )
    entries = [
        f"{candidate.name!r}: {_pipeline(key, candidate)}"
        for key, candidate in comparison.candidates.items()
        if key in comparison.trained
    ]
    imports = MODELS.format(svm="LinearSVC" if has_text else "SVC")
    yield (
        "## The models\n\nSince version 1.10, scikit-learn's logistic regression is set by "
        "`alpha`, which is 1 / C. Older versions take `C`.",
        imports + NEIGHBOURS * (not has_text) + bracketed("models = {", entries, "}"),
    )
    yield (
        "## The comparison\n\nWhere rounding decides which neighbour is nearer, or which side of "
        "a boundary a row is on, a score can differ from the workbench's by a row or two.",
        SCORES,
    )
    yield "## The best model's mistakes", MISTAKES


def _pipeline(key: Key, candidate: Candidate) -> str:
    if candidate.setting is None:
        return "MixedNB()"
    value, is_full = candidate.setting.value, candidate.form == "full"
    c, alpha = ("", "") if value == 1 else (f"C={value}", f"alpha=1 / {value}, ")
    model = {
        "knn": f"EarlierFirstKNN({value})"
        if is_full
        else f'KNeighborsClassifier({value}, metric="cosine")',
        "logistic": f"LogisticRegression({alpha}max_iter=1000)",
        "svm": f"SVC({c})" if is_full else f"LinearSVC({c})",
    }[key]
    return f"make_pipeline(prepared({MOST_CATEGORIES if is_full else ''}), {model})"
