"""PostgreSQL: the managed server, connections, tables and migrations."""
