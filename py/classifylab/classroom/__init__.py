"""Grading a whole class: LMS downloads in; marks, feedback and gradebooks out."""

lazy from classifylab.classroom.marking import Interrupted, grade
lazy from classifylab.classroom.reports.class_report import write_report
lazy from classifylab.classroom.reports.feedback import feedback_text
lazy from classifylab.classroom.reports.feedback_zip import write_feedback
lazy from classifylab.classroom.results import Marks, Result

__all__ = [
    "Interrupted",
    "Marks",
    "Result",
    "feedback_text",
    "grade",
    "write_feedback",
    "write_report",
]
