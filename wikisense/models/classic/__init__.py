"""The algorithms of the classic corpus-based methods, on matrices of contexts by features."""
