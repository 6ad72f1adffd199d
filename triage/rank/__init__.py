"""From an observation to probabilities and the next question."""
