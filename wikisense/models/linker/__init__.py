"""The linker: one ranker for all forms, and the rules that turn its scores into answers."""
