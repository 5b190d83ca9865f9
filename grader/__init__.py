"""playgrade: a teaching kit and autograder for beginners' console games."""

__version__ = "0.1.0"
