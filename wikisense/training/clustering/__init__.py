"""Automatic clustering of senses into coarse senses."""
