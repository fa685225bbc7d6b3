"""Train and evaluate the linker, as runs in `ml.runs`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version

from wikisense.db.database import Database, open_database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.features.linker.featurize import featurize_wiki
from wikisense.features.linker.probes import record_probes
from wikisense.features.linker.store import TEST_FOLD, FeatureSet, build_components, read_vocabulary
from wikisense.inventory.pin import pin_data
from wikisense.inventory.wikis import Wiki, find_wiki
from wikisense.models.format.manifest import MANIFEST, Manifest
from wikisense.models.linker import abstention
from wikisense.models.linker.model import PROBES, RANKER
from wikisense.models.registry import LINKER
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.serialization import compute_fingerprint, serialize
from wikisense.training.linker.evaluation import store_predictions
from wikisense.training.linker.examples import read_fold
from wikisense.training.linker.fitting import RANKER_COMPONENT, get_ranker
from wikisense.training.model_store import delete_replaced_runs
from wikisense.training.runs import track_run

_PROBE_ARTICLE_COUNT = 50


class LinkerJob:
    """The linker of the wiki `lang`, to which the wikis `support` lend their links."""

    def __init__(
        self, db: Database | None, lang: str | None, support: Sequence[str], jobs: int | None
    ) -> None:
        self.db = db = open_database(db)
        self.jobs = jobs
        lang = find_wiki(db, lang).lang
        support = sorted({find_wiki(db, code).lang for code in support})
        if lang in support:
            raise InvalidArgumentError(f"`support` must name other wikis than {lang} itself.")
        self._pin = pin_data(db, lang, other_langs=support, uses_thresholds=False)
        self.wiki: Wiki = find_wiki(db, lang)
        self.support = [find_wiki(db, code) for code in support]
        self.variant = f"support={','.join(support)}" if support else ""

    def featurize(self) -> FeatureSet:
        with self.db.connect() as connection:
            query = "select from features.linker_links where lang = %s limit 1"
            if not connection.execute(query, [self.wiki.lang]).rowcount:
                raise NotFoundError(f"The {self.wiki.lang} wiki has no links to train a linker on.")
        return featurize_wiki(self._pin, self.wiki, self.support, self.jobs)

    def train(self) -> int:
        """Return the id of a run that has the current model. An up-to-date one is reused."""
        with self._open_run("train", reuse=True) as (run_id, features):
            if not self._has_rows("select from ml.model_parts where run_id = %s", run_id):
                self._store_model(run_id, features)
        delete_replaced_runs(self.db, run_id)
        return run_id

    def evaluate(self, *, reuse: bool = False) -> int:
        """Return the id of a run with predictions for the links of the held-out articles."""
        with self._open_run("evaluate", reuse=reuse) as (run_id, features):
            if not self._has_rows("select from ml.run_words where run_id = %s", run_id):
                ranker = get_ranker(features, self.jobs)
                store_predictions(run_id, features, ranker, self.jobs)
        return run_id

    @contextmanager
    def _open_run(self, kind: str, *, reuse: bool) -> Iterator[tuple[int, FeatureSet]]:
        features = self.featurize()
        values = {
            "kind": kind,
            "corpus": WIKIPEDIA,
            "lang": self.wiki.lang,
            "system": LINKER,
            "grain": "fine",
            "settings": {"support": [wiki.lang for wiki in self.support]},
            "variant": self.variant,
            "versions": {
                "wikisense": version("wikisense"),
                "scikit-learn": version("scikit-learn"),
                "features": features.fingerprint,
                "ranker": RANKER_COMPONENT,
                "data": self.wiki.fingerprint,
            },
        }
        if kind == "evaluate":
            values["protocol"] = "held-out articles"
        values["request_fingerprint"] = compute_fingerprint(values, abstention.WEIGHTS)
        with track_run(self._pin, values, reuse=reuse) as run_id:
            yield run_id, features

    def _has_rows(self, query: str, run_id: int) -> bool:
        with self.db.connect() as connection:
            return bool(connection.execute(f"{query} limit 1", [run_id]).rowcount)

    def _store_model(self, run_id: int, features: FeatureSet) -> None:
        """Write all parts in one transaction, holding one shard in memory at a time."""
        ranker = get_ranker(features, self.jobs)
        insert, names = "insert into ml.model_parts values (%s, %s, %b)", [RANKER, PROBES]
        articles = next(read_fold(features, TEST_FOLD, _PROBE_ARTICLE_COUNT), [])
        texts = [paragraph.text for article in articles for paragraph in article]
        probes = record_probes(read_vocabulary(features)[0], texts)
        with self.db.connect() as connection:
            connection.execute(insert, [run_id, RANKER, serialize(ranker.get_state())])
            connection.execute(insert, [run_id, PROBES, serialize(probes)])
            for name, state in build_components(features, (), self.jobs):
                connection.execute(insert, [run_id, name, state])
                names.append(name)
            manifest = Manifest(
                kind="linker",
                corpus=WIKIPEDIA,
                lang=self.wiki.lang,
                language=self.wiki.content_lang,
                grain="fine",
                system=LINKER,
                settings={"support": [wiki.lang for wiki in self.support]},
                variant=self.variant,
                components=names,
                abstention_weights=abstention.WEIGHTS,
            )
            connection.execute(insert, [run_id, MANIFEST, manifest.serialize()])
            self._pin.check()
