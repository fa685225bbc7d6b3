"""Sense inventories: running the dbt project, and reading its views."""
