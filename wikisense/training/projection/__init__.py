"""Tag word senses in line-aligned parallel text, using the translations as evidence."""
