"""A wiki's settings and its rules for titles."""

from wikisense.etl.site.entities import replace_entities
from wikisense.etl.site.settings import site_for
from wikisense.etl.site.site import CATEGORY, FILE, MAIN, Redirect, Site, Title

__all__ = ["CATEGORY", "FILE", "MAIN", "Redirect", "Site", "Title", "replace_entities", "site_for"]
