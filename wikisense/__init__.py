"""Sense inventories, sense-tagged corpora and disambiguators from Wikipedia's links."""

lazy from wikisense.corpora.clusters.files import export_clusters, load_clusters
lazy from wikisense.corpora.clusters.store import clear_clusters
lazy from wikisense.corpora.export import export_corpus
lazy from wikisense.corpora.store import import_corpus
lazy from wikisense.dashboard.serve import serve_dashboard
lazy from wikisense.db.database import Database
lazy from wikisense.db.reader import create_reader
lazy from wikisense.errors import (
    DatabaseUnavailableError,
    DataChangedError,
    InvalidArgumentError,
    MissingDependencyError,
    NotFoundError,
    WikisenseError,
)
lazy from wikisense.etl.download import download
lazy from wikisense.etl.load import load
lazy from wikisense.features.extractor import Extractor, FeatureVector
lazy from wikisense.features.knowledge.wordnet_files import install_wordnet
lazy from wikisense.features.registry import register_extractor
lazy from wikisense.inference.disambiguator import Disambiguator, disambiguate
lazy from wikisense.inference.induction.induce import induce
lazy from wikisense.inference.induction.scores import score_induction
lazy from wikisense.inference.linker import Linker, link_text
lazy from wikisense.inference.mention import Mention
lazy from wikisense.inference.rules import rules
lazy from wikisense.inventory.lookup import senses, words
lazy from wikisense.inventory.thresholds import Thresholds, get_thresholds, set_thresholds
lazy from wikisense.models.registry import register_system
lazy from wikisense.models.system import System
lazy from wikisense.pipeline import build
lazy from wikisense.training.clustering.automatic import cluster_senses
lazy from wikisense.training.compare import compare_runs
lazy from wikisense.training.evaluate import evaluate
lazy from wikisense.training.experiments.run import experiment
lazy from wikisense.training.featurize import featurize
lazy from wikisense.training.model_export import export_models
lazy from wikisense.training.projection.project import project
lazy from wikisense.training.train import train
lazy from wikisense.training.training_matrix import get_training_matrix
lazy from wikisense.training.variants import list_models, promote_variant

__all__ = [
    "DataChangedError",
    "Database",
    "DatabaseUnavailableError",
    "Disambiguator",
    "Extractor",
    "FeatureVector",
    "InvalidArgumentError",
    "Linker",
    "Mention",
    "MissingDependencyError",
    "NotFoundError",
    "System",
    "Thresholds",
    "WikisenseError",
    "build",
    "clear_clusters",
    "cluster_senses",
    "compare_runs",
    "create_reader",
    "disambiguate",
    "download",
    "evaluate",
    "experiment",
    "export_clusters",
    "export_corpus",
    "export_models",
    "featurize",
    "get_thresholds",
    "get_training_matrix",
    "import_corpus",
    "induce",
    "install_wordnet",
    "link_text",
    "list_models",
    "load",
    "load_clusters",
    "project",
    "promote_variant",
    "register_extractor",
    "register_system",
    "rules",
    "score_induction",
    "senses",
    "serve_dashboard",
    "set_thresholds",
    "train",
    "words",
]
