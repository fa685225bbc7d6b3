"""The linker's features: its knowledge base, candidates and ranking features."""
