"""The private PostgreSQL server that wikisense manages."""
