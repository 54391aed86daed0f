import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

from classifylab.models import SparseRows, TfIdf, WordCounts, tokenise
from models.samples import corpus, seeds


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It isn't a 5-star B_52!", ["it", "isn", "star", "b_52"]),
        ("Cafe\u0301 CAFÉ", ["café", "café"]),
        ("यह फिल्म अच्छी है।", ["यह", "फिल्म", "अच्छी", "है"]),
        ("كِتَاب جيد", ["كِتَاب", "جيد"]),
        ("می\u200cخواهم", ["می\u200cخواهم"]),
        ("정말 좋은 영화", ["정말", "좋은", "영화"]),
        ("我喜欢iPhone。好", ["我喜", "喜欢", "iphone", "好"]),
        ("すごい・映画", ["すご", "ごい", "映画"]),
        ("ดีมาก", ["ดีม", "มา", "าก"]),
        ("ok ❤️❤️", ["ok"]),
    ],
)
def test_words_in_many_scripts(text, words):
    assert tokenise(text) == words


@seeds
@pytest.mark.parametrize("ngram_range", [(1, 1), (1, 2), (2, 3)])
def test_counts_and_weights_match_scikit_learn(seed, ngram_range):
    texts, _, new = corpus(seed)
    settings = {"ngram_range": ngram_range, "min_df": 1 + seed % 2}
    ours, theirs = WordCounts(**settings), CountVectorizer(**settings)
    counts, expected = ours.fit_transform(texts), theirs.fit_transform(texts)
    assert ours.vocabulary_ == theirs.vocabulary_
    assert ours.terms_ == theirs.get_feature_names_out().tolist()
    assert [ours.terms(text) for text in new] == list(map(theirs.build_analyzer(), new))
    assert_array_equal(counts.toarray(), expected.toarray())
    assert_allclose(
        TfIdf().fit(counts).transform(ours.transform(new)).toarray(),
        TfidfTransformer().fit(expected).transform(theirs.transform(new)).toarray(),
    )


def test_pairs_do_not_reach_from_one_text_into_the_next():
    words = WordCounts(ngram_range=(1, 3)).fit(["one", "", "two"])
    assert words.terms_ == ["one", "two"]
    assert words.transform(["", "!"]).toarray().tolist() == [[0, 0], [0, 0]]


def test_texts_cut_together_give_the_words_of_each_alone():
    texts = ["Déjà vu à l’été, £5", "", "a\0b \xff \ud800 ok", "中 文字", "हिंदी 😀 text"] * 50
    together, alone = WordCounts(), WordCounts(tokeniser=lambda text: tokenise(text))
    assert (together.fit_transform(texts).toarray() == alone.fit_transform(texts).toarray()).all()
    assert together.terms_ == ["déjà", "ok", "text", "vu", "été", "हिंदी", "中", "文字"]


def test_a_tokeniser_of_ones_own():
    words = WordCounts(tokeniser=str.split).fit(["I a I"])
    assert words.terms_ == ["I", "a"]
    assert words.unseen(["a b b", ""]) == [2, 0]


@pytest.mark.parametrize(
    ("form", "late", "parcel", "idf_of_a_word_in_every_text"),
    [("textbook", 0.732408, 0.135155, 0), ("scikit-learn", 0.9347, 0.3554, 1)],
)
def test_the_two_forms_of_tf_idf(form, late, parcel, idf_of_a_word_in_every_text):
    counts = WordCounts().fit_transform(["late parcel late", "parcel arrived", "great service"])
    assert_allclose(TfIdf(form).fit_transform(counts).row(0)[1], [late, parcel], atol=5e-5)
    assert TfIdf(form).fit([[1], [3]]).idf_ == [idf_of_a_word_in_every_text]


@seeds
def test_sparse_rows_behave_like_the_full_table(seed):
    chance = np.random.default_rng(seed)
    table = chance.normal(size=(7, 5)) * (chance.random((7, 5)) < seed / 12)
    sparse, right, left = SparseRows.from_dense(table), chance.random((5, 3)), chance.random((2, 7))
    assert_allclose(sparse @ right, table @ right)
    assert_allclose(left @ sparse, left @ table)
    assert_array_equal(sparse.transpose().toarray(), table.T)
    for rows in slice(2, 5), [6, 0, 0], table[:, 0] > 0, []:
        assert_array_equal(sparse[rows].toarray(), table[rows])
    assert_array_equal(sparse.row(-1)[1], table[-1][table[-1] != 0])
