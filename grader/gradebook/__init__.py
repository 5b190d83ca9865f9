"""The instructor's side of a run: the roster, their own decisions, and what goes back to the platform."""
