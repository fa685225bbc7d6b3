"""Estimators by family, their registry, and the model format. No database access."""
