"""Classifiers trained on labelled examples."""
