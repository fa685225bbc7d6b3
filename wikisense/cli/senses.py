"""`wikisense senses`."""

import textwrap
from dataclasses import asdict
from typing import Annotated

import typer

from wikisense.cli.options import Json, Lang
from wikisense.cli.output import format_count, print_json_lines, print_table
from wikisense.runtime.text import escape_terminal_text
lazy from wikisense.inventory import lookup
lazy from wikisense.inventory.lookup import Example, Sense

MAX_DROPPED_SENSES = 15
CONTEXT_CHARACTERS = 45
GLOSS_CHARACTERS = 180


def senses(
    word: Annotated[str | None, typer.Argument(help="In any case or inflected form.")] = None,
    lang: Lang = None,
    examples: Annotated[int, typer.Option(min=0, max=10**9, help="Examples of each sense.")] = 3,
    show_all: Annotated[bool, typer.Option("--all", help="List every dropped sense.")] = False,
    as_json: Json = False,
) -> None:
    """Show a word's senses and examples, and what was dropped and why.

    Without WORD, list the ambiguous words.

    \b
    Example:
      wikisense senses bar --lang en
    """
    if word is None:
        _print_words(lang, as_json)
        return
    all_senses = lookup.senses(word, lang=lang, examples=examples)
    if as_json:
        print_json_lines(map(asdict, all_senses))
        return

    kept = [sense for sense in all_senses if not sense.dropped_because]
    dropped = all_senses[len(kept) :]
    clusters = len({sense.cluster for sense in kept})
    grouped = f" in {clusters} cluster{'s' * (clusters > 1)}" if clusters < len(kept) else ""
    heading = escape_terminal_text(f"{all_senses[0].word} ({all_senses[0].lang})")
    print(f"{heading}: {len(kept)} kept{grouped}, {len(dropped)} dropped")
    for sense in kept:
        _print_sense(sense)
    if dropped:
        _print_dropped(dropped, len(dropped) if show_all else MAX_DROPPED_SENSES)


def _print_words(lang: str | None, as_json: bool) -> None:
    rows = [{str(name): row[name] for name in row} for row in lookup.words(lang).to_dict("records")]
    if as_json:
        print_json_lines(rows)
        return
    print_table(
        ["Word", "Senses", "Examples", "Most frequent sense"],
        [(r["word"], r["sense_count"], r["example_count"], f"{r['mfs_share']:.0%}") for r in rows],
    )


def _print_sense(sense: Sense) -> None:
    note = "" if sense.is_loaded else ", article not loaded"
    lines = [
        f"\n{sense.sense}: {format_count(sense.example_count, 'example')}, {sense.prior:.0%}{note}",
        f"  {sense.url}",
    ]
    if sense.wikidata_id or sense.description:
        lines.append(f"  {': '.join(filter(None, [sense.wikidata_id, sense.description]))}")
    if sense.cluster != sense.sense:
        lines.append(f"  cluster: {sense.cluster}")
    if sense.gloss:
        lines.append(f"  {textwrap.shorten(sense.gloss, GLOSS_CHARACTERS, placeholder='…')}")
    lines += [f"  - {_format_snippet(example)}" for example in sense.examples]
    print(escape_terminal_text("\n".join(lines)))


def _format_snippet(example: Example) -> str:
    text, start, end = example.text, example.char_start, example.char_end
    left, right = max(0, start - CONTEXT_CHARACTERS), end + CONTEXT_CHARACTERS
    snippet = f"{text[left:start]}[{text[start:end]}]{text[end:right]}"
    return "…" * (left > 0) + " ".join(snippet.split()) + "…" * (right < len(text))


def _print_dropped(dropped: list[Sense], limit: int) -> None:
    print_table(
        ["Dropped sense", "Examples", "Why"],
        [
            (sense.sense, sense.example_count, _format_drop_reason(sense))
            for sense in dropped[:limit]
        ],
    )
    if len(dropped) > limit:
        print(f"{len(dropped) - limit} more. Add --all to list them.")


def _format_drop_reason(sense: Sense) -> str | None:
    if sense.dropped_because != "not a common noun":
        return sense.dropped_because
    evidence = sense.common_noun_evidence
    if evidence == "letter case":
        evidence = f"{sense.lowercase_count} of {sense.link_count} anchors in lower case"
    return f"{sense.dropped_because} ({evidence})"
