"""Fetch a Wikipedia's dump files from Wikimedia or a mirror."""

lazy from wikisense.etl.download.api import download

__all__ = ["download"]
