"""Translations, and examples from supporting languages."""
