"""Training the evaluation network on the engine's own games."""
