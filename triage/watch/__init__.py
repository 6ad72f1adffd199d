"""Run a training command under watch, and probe the environment that it runs in. Knows nothing of causes."""
