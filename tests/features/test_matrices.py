from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wikisense.features.matrices import HashedBagOfWords, hash_features

NAMES = st.sampled_from("abcdé")


@given(st.lists(st.tuples(st.lists(NAMES), st.booleans())), st.sets(NAMES))
def test_selected_rows_count_features_in_the_vocabulary(rows, known):
    known = sorted(known, key=lambda name: hash_features([name])[0])
    bags = HashedBagOfWords.from_lists([bag for bag, _ in rows]).take(
        np.array([taken for _, taken in rows], bool)
    )
    expected = [[Counter(bag)[name] for name in known] for bag, taken in rows if taken]
    assert bags.to_count_matrix(hash_features(known)).toarray().tolist() == expected
    assert bags.dot(hash_features(known), np.eye(len(known))).tolist() == expected


def test_hashes_never_change():
    """Stored models contain these hashes."""
    assert hash_features(["bar", "été"]).tolist() == [1996459178, 1154575572]
