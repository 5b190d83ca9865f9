"""Making an exercise, recording its games, and showing that its spec can be trusted."""
