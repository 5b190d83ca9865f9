"""An exercise and the grader, packed for students or for a platform. No export holds a solution."""
