"""The referees of the built-in exercises. They use only `grader.api`."""
