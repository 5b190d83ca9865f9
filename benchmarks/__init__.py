"""Times playgrade beside the usual ways to grade. docs/performance.md has the method and the figures."""
