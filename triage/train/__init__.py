"""Building the shipped model: the encoder and the ranker. Needs the `train` extra."""
