"""Induce a word's senses from unlabelled text, and score them against labels."""
