"""Classify Lab: classical classifiers to learn from, and a grader for the exercise."""
