"""Write a release's model files, database backup and recorded results.

Run it once for each release, with the Python of an environment that has that release, the extras
`neural`, `translate` and `classic`, and the tagger from `wikisense tagger install en`:

    python tests/releases/write_fixtures.py tests/releases/v0_2_1

Never regenerate an existing directory: the tests check that what the release wrote still works.
v0_2_1 is from commit 45ada5a, on Python 3.11 and PostgreSQL 15. All text is model-written, and the
encoder and the translator are generated here. The script uses a temporary managed server.
"""

import csv
import io
import json
import os
import string
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import recording

import wikisense

WORDS = ["bank", "bar"]
REQUIRED_MODULES = {
    "connectivity": ["igraph"],
    "neural": ["torch", "transformers"],
    "trans": ["torch", "transformers", "ctranslate2", "sentencepiece"],
    "mu": ["torch", "transformers", "ctranslate2", "sentencepiece"],
}
CLUSTERS = "word,sense,cluster\nbar,Bar (music),measure\nbar,Bar (unit),measure\n"
CORPUS_ROWS = [
    ("The bank refused the loan.", "bank", "finance"),
    ("Our bank pays interest on deposits.", "bank", "finance"),
    ("She keeps her money in a bank.", "bank", "finance"),
    ("The river burst its bank.", "bank", "shore"),
    ("Reeds cover the muddy bank.", "bank", "shore"),
    ("We fished from the bank of the stream.", "bank", "shore"),
]
USER_OBJECTS = """
    create view public.contested_words as
    select lang, word from senses.words where mfs_share < 0.5;
    grant usage on schema senses to public;
    grant select on senses.words, public.contested_words to public;
"""


def run_cli(*arguments):
    command = [sys.executable, "-m", "wikisense", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def write_encoder(output_directory):
    """Write an untrained BERT whose tokens are letters. It is also the aligner."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    tokens += [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    vocabulary = {token: index for index, token in enumerate(tokens)}
    BertTokenizer(vocab=vocabulary).save_pretrained(output_directory)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=16,
        intermediate_size=8,
        num_hidden_layers=5,
        num_attention_heads=1,
    )
    model = BertModel(config)
    for table in (model.embeddings.position_embeddings, model.embeddings.token_type_embeddings):
        table.weight.data.zero_()
    model.save_pretrained(output_directory)


def write_translator(output_directory):
    """Write a Marian model that is overfitted to TRANSLATIONS, so quantisation changes no token."""
    import sentencepiece
    import torch
    from transformers import MarianConfig, MarianMTModel, MarianTokenizer

    sources, targets = list(recording.TRANSLATIONS), list(recording.TRANSLATIONS.values())
    buffer = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(sources + targets),
        model_writer=buffer,
        model_type="word",
        vocab_size=200,
        hard_vocab_limit=False,
        character_coverage=1.0,
        normalization_rule_name="identity",
        minloglevel=2,
    )
    processor = sentencepiece.SentencePieceProcessor(model_proto=buffer.getvalue())
    tokens = ["</s>", "<unk>", *map(processor.id_to_piece, range(3, len(processor))), "<pad>"]
    output_directory.mkdir()
    paths = [output_directory / name for name in ("source.spm", "target.spm", "vocab.json")]
    for path in paths[:2]:
        path.write_bytes(buffer.getvalue())
    paths[2].write_text(json.dumps({token: index for index, token in enumerate(tokens)}))
    tokenizer = MarianTokenizer(*map(str, paths))
    tokenizer.save_pretrained(output_directory)

    torch.manual_seed(0)
    pad_id = len(tokens) - 1
    sizes = {"layers": 1, "attention_heads": 2, "ffn_dim": 32}
    config = MarianConfig(
        vocab_size=len(tokens),
        d_model=32,
        dropout=0.0,
        scale_embedding=True,
        activation_function="swish",
        pad_token_id=pad_id,
        decoder_start_token_id=pad_id,
        **{f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sizes.items()},
    )
    model = MarianMTModel(config)
    batch = tokenizer(sources, text_target=targets, padding=True, return_tensors="pt")
    batch["labels"][batch["labels"] == pad_id] = -100
    optimiser = torch.optim.Adam(model.parameters(), lr=0.01)
    for _ in range(150):
        optimiser.zero_grad()
        model(**batch).loss.backward()
        optimiser.step()
        # CTranslate2 starts Marian's decoder from a zero vector.
        model.get_input_embeddings().weight.data[pad_id] = 0
    model.save_pretrained(output_directory)


def record_answers(*, explain=True, **options):
    words = wikisense.Disambiguator(**options).words
    return {
        "words": words,
        "explain": explain,
        "mentions": recording.collect_mentions(threshold=0, explain=explain, **options),
        "probabilities": recording.collect_probabilities(words, **options),
        "decisions": recording.collect_decisions(**options),
    }


def write_backup(output_directory, temporary_directory):
    miniwiki = files("wikisense") / "miniwiki"
    wikisense.load([miniwiki / "enwiki", miniwiki / "frwiki"], jobs=1)
    run_cli("dbt", "run", "--vars", "{min_examples: 11}")
    run_cli("dbt", "run", "--vars", "{lang: fr, min_qualified_examples: 4}")
    db = wikisense.Database(run_cli("db", "url").strip())

    clusters_path = temporary_directory / "clusters.csv"
    clusters_path.write_text(CLUSTERS)
    wikisense.load_clusters(clusters_path, "en")
    wikisense.cluster_senses("en", words=["spring"], jobs=1)
    wikisense.export_clusters(output_directory / "clusters.csv", "en")
    corpus_path = temporary_directory / "notes.csv"
    with corpus_path.open("w", newline="") as file:
        csv.writer(file).writerows([("text", "word", "sense"), *CORPUS_ROWS])
    wikisense.import_corpus("csv", corpus_path, corpus="notes", lang="en")

    request = {"words": WORDS, "jobs": 1}
    settings = {"smoothing": 1.0}
    wikisense.evaluate("en", systems="mfs,mono,linear", **request)
    wikisense.evaluate("en", systems="mono", settings=settings, **request)
    wikisense.evaluate("en", systems="linear", grain="coarse", **request)
    wikisense.evaluate("en", systems="mono", corpus="notes", jobs=1)
    wikisense.experiment(
        "learning-curve", "en", systems="mono", output=temporary_directory, **request
    )
    wikisense.train("en", systems="mono,linear", **request)
    wikisense.train("en", systems="mono", settings=settings, **request)
    wikisense.train("en", systems="linear", grain="coarse", **request)
    wikisense.train("en", systems="linear", corpus="notes", jobs=1)
    with db.connect() as connection:
        connection.execute(USER_OBJECTS)

    selectors = {
        "default": {"lang": "en"},
        "mono-with-settings": {"lang": "en", "system": "mono"},
        "linear-coarse": {"lang": "en", "system": "linear", "grain": "coarse"},
        "linear-imported": {"lang": "en", "system": "linear", "corpus": "notes"},
    }
    rows = {name: recording.fetch_rows(db, query) for name, query in recording.QUERIES.items()}
    models = {
        name: {"options": options} | record_answers(**options)
        for name, options in selectors.items()
    }
    write_json(output_directory / "database.json", {"rows": rows, "models": models})
    run_cli("db", "backup", output_directory / "database.dump")


def write_model_file(output_directory, name, system, tagger=None, **options):
    path = output_directory / f"{name}.wikisense"
    wikisense.export_models(path, lang="en", system=system, **options)
    modules = REQUIRED_MODULES.get(system, [])
    # Evidence ranks small differences, which depend on the precision of the CPU's inference.
    answers = record_answers(model=path, explain="torch" not in modules)
    write_json(path.with_suffix(".json"), {"modules": modules, "tagger": tagger} | answers)


def write_model_files(output_directory, tagger_cache):
    output_directory.mkdir()
    write_model_file(output_directory, "linear-coarse", "linear", grain="coarse")
    write_model_file(output_directory, "linear-imported", "linear", corpus="notes")
    for line in run_cli("systems", "--json").splitlines():
        system = json.loads(line)["system"]
        support = "fr" if system in ("trans", "mu") else None
        wikisense.train("en", systems=system, words=WORDS, support=support, jobs=1)
        write_model_file(output_directory, system, system)
    wikisense.train("en", systems="neural", words=WORDS, support="fr", jobs=1)
    write_model_file(output_directory, "neural-supported", "neural")

    os.environ["XDG_CACHE_HOME"] = tagger_cache
    run_cli("train", "--lang", "en", "--system", "mono", "--words", ",".join(WORDS), "--jobs", 1)
    write_model_file(output_directory, "mono-tagged", "mono", tagger="en_core_web_sm")


def write_fixtures(output_directory, temporary_directory):
    output_directory.mkdir()
    tagger_cache = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    for name in [name for name in os.environ if name.startswith("WIKISENSE_")]:
        del os.environ[name]
    os.environ.update(
        WIKISENSE_HOME=str(temporary_directory / "home"),
        # An empty cache hides the tagger, so that only mono-tagged.wikisense requires it.
        XDG_CACHE_HOME=str(temporary_directory / "cache"),
        HF_HUB_CACHE=str(temporary_directory / "hub"),
        HF_HUB_OFFLINE="1",
        WIKISENSE_ENCODER=recording.ENCODER_NAME,
        WIKISENSE_ALIGNER=recording.ENCODER_NAME,
        WIKISENSE_TRANSLATOR=recording.TRANSLATOR_NAME,
    )
    try:
        write_backup(output_directory, temporary_directory)
        write_encoder(output_directory / "encoder")
        write_translator(output_directory / "translator")
        recording.populate_hub_cache(output_directory, temporary_directory / "hub")
        write_model_files(output_directory / "models", tagger_cache)
    finally:
        run_cli("db", "stop")


if __name__ == "__main__":
    with TemporaryDirectory() as directory:
        write_fixtures(Path(sys.argv[1]), Path(directory))
