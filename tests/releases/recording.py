"""The inputs and queries that `write_fixtures.py` records and the tests repeat."""

import json
import shutil
from dataclasses import asdict

import wikisense

# Model-written sentences, one for each sense of "bank" and "bar", with their French translations.
TRANSLATIONS = {
    "The bank approved a loan and raised the interest on deposits.": (
        "la banque accorde un prêt et augmente les intérêts des dépôts"
    ),
    "Reeds grow on the muddy bank where the river floods.": (
        "des roseaux poussent sur la rive boueuse de la rivière"
    ),
    "The bartender served beer and cocktails at the bar all night.": (
        "le barman sert de la bière et des cocktails au bar"
    ),
    "The melody opens with two bars of four beats in a slow tempo.": (
        "la mélodie commence par deux mesures de quatre temps"
    ),
    "The gauge showed a pressure of three bar in the gas tank.": (
        "le manomètre indique une pression de trois bar"
    ),
}
TEXTS = list(TRANSLATIONS)

ENCODER_NAME = "wikisense-tests/encoder"
TRANSLATOR_NAME = "wikisense-tests/translator"

# Each query names its columns, so that a later release can add others.
QUERIES = {
    "wikis": "select lang, page_count, link_count, example_count from reports.coverage",
    "inventory": "select lang, word, sense, example_count, cluster, url from senses.inventory",
    "examples": """
        select corpus, lang, word, count(*), md5(string_agg(
            concat_ws('|', example_id, sense, text, char_start, char_end, fold),
            ',' order by example_id collate "C"))
        from senses.examples group by corpus, lang, word
    """,
    "thresholds": "select lang, min_examples, min_qualified_examples from senses.thresholds",
    "wiki_settings": "select lang, min_examples, min_qualified_examples from senses.wiki_settings",
    "clusters": "select corpus, lang, word, sense, cluster, source from senses.clusters",
    "studied_articles": "select lang, word, page_ids from coarse.studied_articles",
    "imported_corpus": """
        select example_id, word, sense, gold_senses, text, char_start, char_end
        from senses.examples where corpus = 'notes'
    """,
    "runs": "select run_id, kind, corpus, lang, system, grain, variant from ml.runs",
    "models": "select run_id, word, example_count from ml.models",
    "accuracy": """
        select run_id, system, grain, variant, word_count, example_count,
            round(macro_accuracy::numeric, 6)::text, round(micro_accuracy::numeric, 6)::text
        from reports.accuracy
    """,
    "predictions": """
        select run_id, word, count(*), md5(string_agg(
            concat_ws('|', example_id, fold, gold_senses, predicted_sense,
                round(confidence::numeric, 4)),
            ',' order by example_id collate "C"))
        from reports.predictions group by run_id, word
    """,
    "experiment_results": """
        select experiment, lang, system, series, x::text, run_ids,
            round(macro_accuracy::numeric, 6)::text
        from reports.experiment_results
    """,
    "user_view": "select lang, word from public.contested_words",
}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def fetch_rows(db, statement):
    """Return the rows of `statement` as lists, in an order that no collation affects."""
    with db.connect() as connection:
        return sorted(map(list, connection.execute(statement)), key=json.dumps)


def collect_mentions(**options):
    """Return the mentions in TEXTS as dicts. `options` are those of `Disambiguator`."""
    documents = wikisense.Disambiguator(**options).pipe(TEXTS)
    return [asdict(mention) for mentions in documents for mention in mentions]


def collect_probabilities(words, **options):
    """Return each word's best senses with their probabilities among that word's senses."""
    return [
        {
            "word": word,
            "best_sense": mention["best_sense"],
            "confidence": mention.get("sense_probability", mention["confidence"]) or 0.0,
        }
        for word in words
        for mention in collect_mentions(word=word, **options)
    ]


def collect_decisions(**options):
    """Return each mention's confidence, and its sense at the default threshold."""
    return [
        {name: mention[name] for name in ("sense", "confidence")}
        for mention in collect_mentions(**options)
    ]


def populate_hub_cache(release_directory, cache_directory):
    """Copy the encoder and the translator into a Hugging Face cache.

    A model stores the absolute path of a directory, but only the name of a cached repository.
    """
    revision = "0" * 40
    for name in (ENCODER_NAME, TRANSLATOR_NAME):
        repository = cache_directory / f"models--{name.replace('/', '--')}"
        source = release_directory / name.partition("/")[2]
        shutil.copytree(source, repository / "snapshots" / revision)
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text(revision)
