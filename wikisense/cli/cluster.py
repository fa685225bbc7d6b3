"""`wikisense cluster` and `wikisense export clusters`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from wikisense.cli.options import Corpus, Jobs, Json, Lang, Overwrite, Words
from wikisense.cli.output import format_count, print_json_lines
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.progress import log
lazy from wikisense.corpora.clusters import files
lazy from wikisense.corpora.clusters.store import Clustering, clear_clusters
lazy from wikisense.training.clustering.automatic import cluster_senses


def cluster(
    lang: Lang = None,
    file: Annotated[
        Path | None, typer.Option(help="Your clusters: a CSV or TSV of word, sense, cluster.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="The file's encoding. Default: utf-8.")
    ] = None,
    strict: Annotated[
        bool | None,
        typer.Option(
            "--strict/--no-strict",
            help="Refuse a file with an invalid row (the default), or skip such rows.",
            show_default=False,
        ),
    ] = None,
    corpus: Corpus = WIKIPEDIA,
    words: Words = None,
    threshold: Annotated[
        float | None, typer.Option(help="From 0 to 1; higher merges less. Default: 0.5.")
    ] = None,
    example_folds: Annotated[
        int | None,
        typer.Option(
            help="How many folds of examples to learn from. At the coarse grain those "
            "are never tested. Default: 5."
        ),
    ] = None,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help="With --file, remove the clusters of all other words too. Without it, let "
            "automatic clusters overwrite those from a file.",
        ),
    ] = False,
    clear: Annotated[bool, typer.Option("--clear", help="Remove all clusters.")] = False,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Group each word's similar senses, for --grain coarse: automatically, or from a file.

    A file replaces the clusters of the words that it names. Automatic clustering skips those words.

    \b
    Examples:
      wikisense cluster --lang en
      wikisense cluster --lang en --file clusters.csv
    """
    file_options = _drop_unset(encoding=encoding, strict=strict)
    automatic = _drop_unset(words=words, threshold=threshold, example_folds=example_folds)
    if clear:
        _reject_options(
            _drop_unset(file=file) | file_options | automatic, "does not go with --clear"
        )
        count = clear_clusters(lang, corpus=corpus)
        if json:
            print_json_lines([{"cleared_word_count": count}])
        else:
            print(f"Removed the clusters of {format_count(count, 'word')}.")
        return

    if file:
        _reject_options(automatic, "is for automatic clustering, not for --file")
        result = files.load_clusters(file, lang, corpus=corpus, replace=replace, **file_options)
    else:
        _reject_options(file_options, "goes only with --file")
        if corpus != WIKIPEDIA:
            raise InvalidArgumentError(
                "Automatic clustering needs senses that are Wikipedia's articles. "
                "Give the clusters of an imported corpus with --file."
            )
        result = cluster_senses(lang, replace=replace, jobs=jobs, **automatic)
    for row in result.skipped_rows:
        log.warning("%s", row)
    if json:
        print_json_lines([asdict(result)])
    else:
        _print_summary(result)


def export_clusters(
    path: Annotated[Path, typer.Argument(help="A new .csv or .tsv file.")],
    lang: Lang = None,
    corpus: Corpus = WIKIPEDIA,
    words: Words = None,
    replace: Overwrite = False,
) -> None:
    """Write each sense with its cluster, to edit and load with `cluster --file`.

    Example: wikisense export clusters clusters.csv --lang en
    """
    count = files.export_clusters(path, lang, corpus=corpus, words=words, replace=replace)
    print(f"Wrote {format_count(count, 'sense')} to {path}.")


def _drop_unset(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _reject_options(options: dict[str, Any], reason: str) -> None:
    for name in options:
        raise InvalidArgumentError(f"--{name.replace('_', '-')} {reason}. Omit it.")


def _print_summary(result: Clustering) -> None:
    print(
        f"{result.lang}: {format_count(result.sense_count, 'sense')} of "
        f"{format_count(result.word_count, 'word')} in "
        f"{format_count(result.cluster_count, 'cluster')}."
    )
    for count, note in (
        (result.one_cluster_word_count, "Words with one cluster, which drop out"),
        (result.unclustered_word_count, "Words not clustered, which keep their senses"),
        (len(result.skipped_rows), "Rows skipped"),
    ):
        if count:
            print(f"{note}: {count:,}")
