"""Convert chunks of a dump to rows of the raw tables, in worker processes."""
