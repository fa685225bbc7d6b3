"""The options of `project`, in a separate module so that the command line starts quickly."""

from typing import Literal

Method = Literal["ide", "diab-resnik", "khapra"]
Inventory = Literal["wikipedia", "wordnet"]

DEFAULT_MIN_COUNT = 3
