"""Marks and feedback, in each form that they are written in."""
