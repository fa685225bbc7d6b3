"""Alembic's entry point. `wikisense.db.migrate` supplies the connection."""

from alembic import context

from wikisense.db import schema

context.configure(
    connection=context.config.attributes["connection"],
    version_table=schema.VERSION_TABLE,
    version_table_schema=schema.VERSION_SCHEMA,
)
with context.begin_transaction():
    context.run_migrations()
