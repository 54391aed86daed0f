"""Quizzes on paper: dealing out the versions, and the pages to print."""
