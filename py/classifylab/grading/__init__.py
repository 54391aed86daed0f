"""The one grader: a runner beside the student's code, and a judge that decides the marks."""
