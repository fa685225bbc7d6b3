"""Configuration, executors, progress, files and optional dependencies."""
