import importlib
import pkgutil

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from wikisense.db import schema, tables
from wikisense.db.database import open_database
from wikisense.db.migrate import build_alembic_config, upgrade
from wikisense.errors import WikisenseError


def test_migrations_make_the_tables_that_the_code_declares(blank):
    for module in pkgutil.iter_modules(tables.__path__):
        importlib.import_module(f"{tables.__name__}.{module.name}")
    with open_database(blank(), write=True).begin() as connection:
        not_compared = set(
            connection.execute(
                sa.text(
                    "select relnamespace::regnamespace::text, relname from pg_class"
                    " where relispartition or relkind = 'v'"
                )
            )
        ) | {(schema.VERSION_SCHEMA, schema.VERSION_TABLE)}

        def is_compared(item, name, kind, reflected, other):
            table = item if kind == "table" else item.table
            return (table.schema, table.name) not in not_compared

        options = {"include_schemas": True, "include_object": is_compared}
        context = MigrationContext.configure(connection, opts=options)
        differences = [
            change
            for difference in compare_metadata(context, tables.metadata)
            for change in (difference if isinstance(difference, list) else [difference])
            if not change[0].endswith("_comment")
        ]
        assert differences == []

        # Alembic compares neither primary keys nor the columns of views.
        inspector = sa.inspect(connection)
        assert {"raw", "corpora", "ml"} <= {table.schema for table in tables.metadata.sorted_tables}
        for table in tables.metadata.sorted_tables:
            columns = inspector.get_columns(table.name, table.schema)
            assert {column["name"] for column in columns} == set(table.c.keys()), table
            key = inspector.get_pk_constraint(table.name, table.schema)["constrained_columns"]
            assert key == table.primary_key.columns.keys(), table


def test_file_names_give_alembics_order_of_revisions():
    newest_first = ScriptDirectory.from_config(build_alembic_config()).walk_revisions()
    assert tuple(script.revision for script in newest_first)[::-1] == schema.list_revisions()


def test_an_older_database_is_upgraded_only_by_a_writer(blank):
    db = blank()
    with db.begin() as connection:
        upgrade(connection, schema.list_revisions()[0])
    with pytest.raises(WikisenseError, match="wikisense db upgrade"):
        open_database(db)
    open_database(db, write=True)
    assert open_database(db) == db


def test_a_failed_migration_changes_nothing(blank, query):
    db = blank()
    query(db, "create schema ml; create table ml.runs (mine int)")
    with pytest.raises(WikisenseError, match=r"already exists"):
        open_database(db, write=True)
    assert query(db, "select to_regnamespace('raw')") is None


def test_another_programs_alembic_table_is_left_alone(blank, query):
    db = blank()
    query(db, "create table alembic_version as select 'theirs' as version_num")
    open_database(db, write=True)
    assert query(db, "table alembic_version") == "theirs"
