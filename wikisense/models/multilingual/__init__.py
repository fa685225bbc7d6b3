"""Classifiers that use other languages."""
