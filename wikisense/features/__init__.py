"""Feature extraction, with results cached in PostgreSQL."""
