"""The number of cross-validation folds, which the dbt project defines."""

import yaml

from wikisense.inventory.dbt import PROJECT

FOLD_COUNT: int = yaml.safe_load((PROJECT / "dbt_project.yml").read_bytes())["vars"]["fold_count"]
