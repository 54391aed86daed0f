"""The programming exercise: starter, solution, cases and known mistakes."""

from classifylab.exercise import bayes_cases, knn_cases, solution
from classifylab.exercise.hints import HINTS
from classifylab.exercise.spec import Exercise, Task

__all__ = ["CLASSIFY", "Exercise"]

CLASSIFY = Exercise(
    package=__name__,
    tasks=(
        Task(solution.distance, knn_cases.distance_cases, ()),
        Task(solution.nearest, knn_cases.nearest_cases, ()),
        Task(solution.knn_predict, knn_cases.knn_predict_cases, ()),
        Task(solution.standardise, knn_cases.standardise_cases, ()),
        Task(solution.count_words, bayes_cases.count_words_cases, ()),
        Task(solution.word_prob, bayes_cases.word_prob_cases, ()),
        Task(solution.log_score, bayes_cases.log_score_cases, ()),
        Task(solution.nb_predict, bayes_cases.nb_predict_cases, ()),
    ),
    hints=HINTS,
    table_maker="count_words",
    table_sample=([["word"]],),
)
