"""The demo and its miniature wikis."""
