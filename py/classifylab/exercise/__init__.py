"""The programming exercise: starter, solution, cases and known mistakes."""

from classifylab.exercise import bayes_cases, bayes_mistakes, knn_cases, knn_mistakes, solution
from classifylab.exercise.hints import HINTS
from classifylab.exercise.spec import Exercise, Task

__all__ = ["CLASSIFY", "Exercise"]

CLASSIFY = Exercise(
    package=__name__,
    tasks=(
        Task(solution.distance, knn_cases.distance_cases, knn_mistakes.DISTANCE),
        Task(solution.nearest, knn_cases.nearest_cases, knn_mistakes.NEAREST),
        Task(
            solution.knn_predict,
            knn_cases.knn_predict_cases,
            knn_mistakes.KNN_PREDICT,
            knn_cases.knn_predict_probes,
        ),
        Task(solution.standardise, knn_cases.standardise_cases, knn_mistakes.STANDARDISE),
        Task(solution.count_words, bayes_cases.count_words_cases, bayes_mistakes.COUNT_WORDS),
        Task(solution.word_prob, bayes_cases.word_prob_cases, bayes_mistakes.WORD_PROB),
        Task(solution.log_score, bayes_cases.log_score_cases, bayes_mistakes.LOG_SCORE),
        Task(
            solution.nb_predict,
            bayes_cases.nb_predict_cases,
            bayes_mistakes.NB_PREDICT,
            bayes_cases.nb_predict_probes,
        ),
    ),
    hints=HINTS,
    table_maker="count_words",
    table_sample=([["word"]],),
)
