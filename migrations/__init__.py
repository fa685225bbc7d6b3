"""Alembic migrations: the owner of every table that Python writes."""
