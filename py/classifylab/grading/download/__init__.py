"""The grader as one file that a student runs at home."""
