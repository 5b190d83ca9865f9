"""The process in which a Python submission's games run. It imports nothing of `grader`."""
