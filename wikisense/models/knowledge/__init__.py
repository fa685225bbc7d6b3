"""Methods that score senses from glosses and a knowledge graph."""
