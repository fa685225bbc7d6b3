"""Wikimedia dump files into the `raw` schema."""
