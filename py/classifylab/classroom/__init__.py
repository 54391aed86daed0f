"""Grading a whole class: LMS downloads in; marks, feedback and gradebooks out."""

from classifylab.classroom.marking import Interrupted, grade
from classifylab.classroom.reports.class_report import write_report
from classifylab.classroom.reports.feedback import feedback_text
from classifylab.classroom.reports.feedback_zip import write_feedback
from classifylab.classroom.results import Marks, Result

__all__ = [
    "Interrupted",
    "Marks",
    "Result",
    "feedback_text",
    "grade",
    "write_feedback",
    "write_report",
]
