"""Choose the words of an experiment."""

from wikisense.corpora.dataset import DatasetSpec
from wikisense.errors import InvalidArgumentError
from wikisense.training.experiments import thesis
from wikisense.training.word_sample import sample_words

# As many as the thesis has for English.
DEFAULT_SAMPLE_SIZE = 30


def sample_dataset(dataset: DatasetSpec, size: int) -> DatasetSpec:
    """Return `dataset` restricted to a deterministic sample of `size` words."""
    if size < 1:
        raise InvalidArgumentError(f"Cannot sample {size} words. Ask for 1 or more.")
    return dataset.with_words(sample_words(dataset, size))


def select_thesis_words(dataset: DatasetSpec) -> tuple[DatasetSpec, str]:
    """Restrict `dataset` to the thesis's words, and return it with a description.

    If it has fewer than half of them, sampled words replace the missing ones.
    """
    thesis_word_list = (
        thesis.WORDS.get(dataset.language, "").split() if dataset.is_wikipedia else []
    )
    if not thesis_word_list:
        sample = sample_dataset(dataset, DEFAULT_SAMPLE_SIZE)
        return sample, f"{len(sample.words)} sampled words, as the thesis has no list for it"
    selected = set(thesis_word_list).intersection(dataset.words)
    description = f"{len(selected)} of the thesis's {len(thesis_word_list)} words"
    others = dataset.with_words(word for word in dataset.words if word not in selected)
    if 2 * len(selected) < len(thesis_word_list) and others.words:
        extra = sample_dataset(others, len(thesis_word_list) - len(selected)).words
        selected.update(extra)
        description += f", and {len(extra)} sampled ones"
    return dataset.with_words(sorted(selected)), description
