"""The built-in extractors, which `features.registry` lists by name."""
