"""The format in which trained models are stored."""
