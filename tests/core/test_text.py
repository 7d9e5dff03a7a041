import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from stumble.core.errors import BadInput
from stumble.core.text import MAX_DOCUMENT_BYTES, clip, decode, fenced, read_start, read_text

SEEDED = settings(derandomize=True, deadline=None, max_examples=60, database=None)
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@SEEDED
@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\r\0")),
    st.sampled_from(ENCODINGS),
    st.sampled_from(["\n", "\r\n", "\r", "\r\r\n"]),
)
def test_every_encoding_and_line_ending_gives_the_same_text(text, encoding, ending):
    assert decode(f"a{text}".replace("\n", ending).encode(encoding), "f") == f"a{text}"


def test_another_encoding_is_refused_with_its_line():
    with pytest.raises(BadInput, match=r"f:3: not valid UTF-8; save the file as UTF-8"):
        decode(b"\xef\xbb\xbfa\r\nb\r\n\xe9t\xe9", "f")


def test_gzip_is_known_by_its_content_and_not_its_name(tmp_path):
    (tmp_path / "unpacked.gz").write_bytes(b"one")
    (tmp_path / "packed.txt").write_bytes(gzip.compress(b"two"))
    assert [read_text(tmp_path / name) for name in ("unpacked.gz", "packed.txt")] == ["one", "two"]


def test_a_gzip_file_cut_short_is_refused(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"text" * 100)[:-9])
    with pytest.raises(BadInput, match="not a whole gzip file"):
        read_text(tmp_path / "a.gz")


def test_the_size_limit_holds_packed_or_not(tmp_path):
    with (tmp_path / "plain").open("wb") as file:
        file.truncate(MAX_DOCUMENT_BYTES + 1)
    (tmp_path / "packed").write_bytes(gzip.compress(b"a" * (MAX_DOCUMENT_BYTES + 1), 1))
    for name in ("plain", "packed"):
        with pytest.raises(BadInput, match="larger than the limit of 16 MiB"):
            read_text(tmp_path / name)


def test_a_missing_file_and_a_folder_are_bad_input(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        read_text(tmp_path / "gone")
    with pytest.raises(BadInput, match="cannot be read"):
        read_text(tmp_path)


def test_a_binary_file_has_no_start_but_utf16_has(tmp_path):
    (tmp_path / "program").write_bytes(b"\x7fELF\2\1\0\0")
    (tmp_path / "wide").write_text("code", "utf-16")
    assert (read_start(tmp_path / "program"), read_start(tmp_path / "wide")) == (None, "code")


@SEEDED
@given(st.text("`~a \n"))
def test_nothing_in_a_text_closes_its_fence(text):
    (block,) = MarkdownIt().parse(fenced(f"{text}\n"))
    assert block.content == f"{text}\n"


def test_clipping_keeps_both_ends_and_counts_the_rest():
    assert clip("abcdefghij", 10) == "abcdefghij"
    assert clip("abcdefghij", 4) == "ab\n[6 characters left out]\nij"
