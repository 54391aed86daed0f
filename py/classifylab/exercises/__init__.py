"""The built-in exercises, each one file in the format that a teacher's has."""
