"""Joins the stages: from a submission and an exercise to a result."""
