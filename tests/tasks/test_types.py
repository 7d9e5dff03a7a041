from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.tasks.types import SCALARS, Type, TypeDef, conform, parse_type, same_value

SEEDED = settings(derandomize=True, deadline=None, max_examples=80, database=None)
TYPES = st.recursive(
    st.sampled_from([*SCALARS, "Tree", "Point"]).map(Type),
    lambda inner: st.one_of(
        inner.map(lambda item: Type("list", (item,))),
        inner.filter(lambda item: item.name not in ("option", "unit")).map(lambda i: Type("option", (i,))),
        st.tuples(inner, inner).map(lambda items: Type("tuple", items)),
    ),
    max_leaves=4,
)
VALUES = st.recursive(
    st.sampled_from([None, True, 0, 2**63, 1.5, float("nan"), "none", "Leaf"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["some", "Node", "x"]), inner, max_size=1)
    ),
    max_leaves=4,
)
OWN = {
    "Tree": TypeDef(variants={"Leaf": {}, "Node": {"left": "Tree", "size": "float"}}),
    "Point": TypeDef(fields={"x": "int", "y": "float"}),
}


@SEEDED
@given(TYPES)
def test_a_type_reads_back_as_it_is_written(type_):
    assert parse_type(str(type_)) == parse_type(str(type_).replace(" ", "")) == type_


@SEEDED
@given(st.lists(st.sampled_from(["int", "list", "tuple", "option", "<", ">", ",", "1"]), max_size=7))
def test_any_other_text_is_refused_and_never_misread(tokens):
    with suppress(ValueError):
        assert str(parse_type(" ".join(tokens))).replace(" ", "") == "".join(tokens)


@SEEDED
@given(VALUES, TYPES)
def test_a_value_is_refused_or_has_one_canonical_form(value, type_):
    try:
        canonical = conform(value, type_, OWN)
    except ValueError:
        return
    assert same_value(conform(canonical, type_, OWN), canonical, 0)


def test_fields_take_their_declared_order_and_types():
    assert repr(conform({"y": 1, "x": 2}, Type("Point"), OWN)) == "{'x': 2, 'y': 1.0}"
    assert repr(conform({"Node": [{"Leaf": []}, 2]}, Type("Tree"), OWN)) == "{'Node': ['Leaf', 2.0]}"


@pytest.mark.parametrize(
    ("value", "type_", "cure"),
    [
        (True, "int", "a whole number"),
        (2**63, "int", "within 64 bits"),
        (float("inf"), "float", "a finite number"),
        (1, "bool", "true or false"),
        (3, "option<int>", "some ="),
        ([1], "tuple<int, int>", "2 values"),
        ({"Node": ["Leaf"]}, "Tree", r"Node = \[left, size\]"),
    ],
)
def test_a_value_of_another_type_is_told_its_spelling(value, type_, cure):
    with pytest.raises(ValueError, match=cure):
        conform(value, parse_type(type_), OWN)


def test_only_floats_have_a_tolerance():
    assert same_value([{"some": 0.1 + 0.2}], [{"some": 0.3}], 1e-9)
    assert not any(same_value(got, wanted, 0.5) for got, wanted in [(11, 10), (True, 1), ([1], [1, 1])])
