import json
import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.locate import first_keys, json_line, toml_line

SEEDED = settings(derandomize=True, deadline=None, max_examples=60, database=None)
TRICKY = st.text('ab{}[]":,\\\n =', max_size=6)
VALUES = st.recursive(
    TRICKY | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TRICKY, inner, max_size=3),
    max_leaves=6,
)


@SEEDED
@given(st.lists(VALUES, max_size=3), st.dictionaries(TRICKY, VALUES, max_size=3))
def test_a_json_field_is_found_on_its_line(before, table):
    text = json.dumps({**table, "cases": [*before, {**table, "x": "NEEDLE"}]}, indent=1)
    assert "NEEDLE" in text.split("\n")[json_line(text, ("cases", len(before), "x")) - 1]


@SEEDED
@given(st.lists(st.sampled_from(["[[cases]]", "x = 1", "", "# x = 2", "]"]), max_size=5), st.integers(0, 3))
def test_a_toml_field_is_found_past_strings_that_look_like_it(decoys, earlier):
    case = "[[cases]]\ntext = '''\n{}\n'''\nlist = [\n[1],\n]\nx = {}\n"
    text = "".join(case.format("\n".join(decoys), n) for n in [*[0] * earlier, '"NEEDLE"', 0])
    assert tomllib.loads(text)["cases"][earlier]["x"] == "NEEDLE"
    assert "NEEDLE" in text.split("\n")[toml_line(text, ("cases", earlier, "x")) - 1]


@SEEDED
@given(st.dictionaries(st.text("abc", max_size=3), VALUES, max_size=4), st.integers(0, 80))
def test_the_first_keys_are_read_wherever_the_text_is_cut(table, cut):
    text = json.dumps(table)
    assert first_keys(text + '\n{"next": 1}') == list(table)
    found = first_keys(text[:cut])
    assert found == list(table)[: len(found)]
