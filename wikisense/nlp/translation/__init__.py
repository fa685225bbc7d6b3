"""Machine translation and word alignment."""
