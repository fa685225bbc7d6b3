"""SQLAlchemy tables, a module for each schema that Python writes."""

import sqlalchemy as sa

metadata = sa.MetaData()
