"""The classifiers, written to be read. They need only numpy, and follow scikit-learn's habits."""

from classifylab.models.bayes import GaussianNB, MultinomialNB
from classifylab.models.cascade import cascade, confidence, least_sure, less_sure_than
from classifylab.models.distances import cosine, cosine_similarity, euclidean, manhattan
from classifylab.models.estimator import ConvergenceWarning
from classifylab.models.hnsw import HNSW
from classifylab.models.imputer import Imputer
from classifylab.models.kdtree import KDTree
from classifylab.models.knn import KNNClassifier, KNNRegressor
from classifylab.models.lexicon import LexiconScorer
from classifylab.models.linear import LinearSVM, LogisticRegression
from classifylab.models.one_hot import OneHot
from classifylab.models.pipeline import Pipeline
from classifylab.models.search import BruteForce, recall
from classifylab.models.sparse import SparseRows
from classifylab.models.standardiser import Standardiser
from classifylab.models.svm import SVM
from classifylab.models.text import WordCounts
from classifylab.models.tfidf import TfIdf
from classifylab.models.tokens import tokenise

__all__ = [
    "HNSW",
    "SVM",
    "BruteForce",
    "ConvergenceWarning",
    "GaussianNB",
    "Imputer",
    "KDTree",
    "KNNClassifier",
    "KNNRegressor",
    "LexiconScorer",
    "LinearSVM",
    "LogisticRegression",
    "MultinomialNB",
    "OneHot",
    "Pipeline",
    "SparseRows",
    "Standardiser",
    "TfIdf",
    "WordCounts",
    "cascade",
    "confidence",
    "cosine",
    "cosine_similarity",
    "euclidean",
    "least_sure",
    "less_sure_than",
    "manhattan",
    "recall",
    "tokenise",
]
