"""Sense-tagged corpora in and out: readers, writers, import and export."""
