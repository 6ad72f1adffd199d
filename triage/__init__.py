"""Ranked root causes for a training run that has gone wrong."""
