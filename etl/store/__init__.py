"""Staging a file in tables of its own, and making them visible in `raw`."""
