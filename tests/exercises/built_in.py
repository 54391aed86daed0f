from classifylab.author.exercise import load_exercise

CLASSIFY = load_exercise("classify")
