"""Coarse senses: their storage, import and export."""
