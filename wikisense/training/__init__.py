"""Evaluate and train systems on stored features."""
