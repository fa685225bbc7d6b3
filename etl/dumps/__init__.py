"""Wikimedia's file formats: what a file is, and how to read it in chunks."""
