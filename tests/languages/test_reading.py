import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.verdict import Diagnostic
from stumble.languages.diagnostics import read_output
from stumble.languages.manifest import Reader
from stumble.languages.wire import Marks, decode
from stumble.tasks.types import parse_type

MARKS = Marks.of("")
READER = Reader(
    items=("", "errors"), where={"level": "error"}, code="code.id", message="text", line="spans.0.line"
)
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def test_json_lines_and_documents_yield_errors_and_no_warnings():
    error = {"level": "error", "code": {"id": 7}, "text": "bad", "spans": [{"line": 3}]}
    lines = ["[1/2] compiling", json.dumps(error), json.dumps(error | {"level": "warning", "text": "meh"})]
    document = json.dumps({"errors": [{"level": "error", "text": "worse", "spans": []}]}, indent=2)
    reading = read_output(READER, "\n".join([*lines, document]), "check")
    assert reading.diagnostics == (Diagnostic("7", "bad", 3), Diagnostic(None, "worse"))
    assert not reading.ok


def test_a_flag_that_is_absent_is_not_a_pass():
    assert [read_output(Reader(ok="ok"), text, "verify").ok for text in ('{"ok": true}', "ok", "")] == [
        True,
        False,
        False,
    ]


@seeded
@given(st.text('[]{}",:\n 01\\aé', max_size=40))
def test_any_output_is_read_or_refused_without_a_crash(text):
    assert read_output(READER, text, "check").diagnostics == ()
    try:
        value = decode(text.encode(), MARKS, parse_type("list<int>"), {})
    except ValueError:
        return
    assert all(isinstance(item, int) for item in value)


@seeded
@given(
    st.lists(
        st.tuples(
            st.text(), st.floats(allow_nan=False, allow_infinity=False), st.integers(-(2**63), 2**63 - 1)
        )
    )
)
def test_json_and_the_plainer_spelling_decode_alike(rows):
    def plain(text, number, whole):
        top, bottom = number.as_integer_ratio()
        return f"[{MARKS.quote}{text}{MARKS.quote} {top}p{1 - bottom.bit_length()} {whole}]"

    type_ = parse_type("list<tuple<string, float, int>>")
    for text in (json.dumps(rows), "[" + "".join(plain(*row) for row in rows) + "]"):
        assert decode(text.encode(), MARKS, type_, {}) == [list(row) for row in rows]


@pytest.mark.parametrize("text", ["", "[1", "1]", "[1] [2]", "[1 2]", '"none"', "[" * 100_000])
def test_a_malformed_result_is_refused(text):
    with pytest.raises(ValueError, match=r"^"):
        decode(text.encode(), MARKS, parse_type("option<int>"), {})
