"""Baselines that ignore the context."""
