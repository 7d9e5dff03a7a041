import json

import pytest
from pydantic import StrictInt

from stumble.core.documents import MAX_NESTING, Format, OpenFormat, read_json, read_json_lines, read_toml
from stumble.core.errors import BadInput
from support.benchmarks import write


class Part(Format):
    weight: StrictInt
    name: str = ""


class Machine(Format):
    parts: tuple[Part, ...]


class Row(OpenFormat):
    language: str = ""


def refusal(path, text):
    read = {".toml": read_toml, ".json": read_json}.get(path.suffix)
    with pytest.raises(BadInput) as error:
        read(write(path, text)).parse(Machine) if read else list(read_json_lines(write(path, text)))
    return str(error.value).replace(f"{path.parent}/", "")


@pytest.mark.parametrize(
    ("name", "text", "start", "cure"),
    [
        ("a.toml", "[[parts]]\nweight = 1\n[[parts]]\nwieght = 2", "4: parts[2].wieght", "mean 'weight'"),
        ("a.toml", '[[parts]]\n\nweight = "1"', "3: parts[1].weight", "remove the quotes"),
        ("a.toml", "[[parts]]\nweight = 1\nname = 7", "3: parts[1].name", "put it in quotes"),
        ("a.toml", "\n[[parts]]\n", "2: parts[1]", "'weight' is missing"),
        ("a.toml", "a = 1\na = 2\n", "2:", "give each key once"),
        ("a.toml", "\na = “x”\n", "2:", "straight ones"),
        ("a.toml", "a =\xa01\n", "1:", "not a plain one"),
        ("a.toml", 'a = "C:\\Users"\n', "1:", "double each backslash"),
        ("a.toml", "```toml\na = 1\n```", "1:", "remove the code fence"),
        ("a.toml", "a = " + "9" * 5000, "", "thousands of digits"),
        ("a.json", '{"parts": [\n{"weight": 1},\n{"weight": []}]}', "3: parts[2].weight", "integer"),
        ("a.json", '{"parts": [{"a": 1},\n{"a": 1,\n"\\u0061": 2}]}', "3: 'a' is given twice", "keep one"),
        ("a.json", '{"parts": [1,]}', "1:", "remove the comma"),
        ("a.json", '{\n"parts": "ab', "2:", "cut short"),
        ("a.json", "[1]", "1:", "expected an object"),
        ("a.jsonl", '{}\n\n{"a": 1, "a": 1}', "3:", "twice"),
        ("a.jsonl", '{\n "a": 1\n}', "1:", "spans lines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_told_with_its_line_and_cure(tmp_path, name, text, start, cure):
    message = refusal(tmp_path / name, text)
    assert message.startswith(f"{name}:{start}")
    assert cure in message


@pytest.mark.parametrize("depth", [MAX_NESTING + 1, 100_000])
def test_nesting_past_the_limit_is_refused(tmp_path, depth):
    arrays, key = "[" * depth + "]" * depth, "a." * depth + "a"
    texts = [("a.json", arrays), *(("a.toml", t) for t in (f"a = {arrays}", f"{key} = 1", f"[{key}]"))]
    for name, text in texts:
        assert "deeper than the limit of 200" in refusal(tmp_path / name, text)


def test_nesting_at_the_limit_is_read(tmp_path):
    assert read_json(write(tmp_path / "a.json", "[" * MAX_NESTING + "]" * MAX_NESTING)).data


def test_rows_are_read_from_joined_files_and_from_an_array(tmp_path):
    rows = [{"a": "x\u2028y"}, {"a": "z"}]
    joined = "".join(f"\ufeff{json.dumps(row, ensure_ascii=False)}\r\n \n" for row in rows)
    for content, wheres in ((joined, ["1", "3"]), (rows, ["3", "6"])):
        documents = list(read_json_lines(write(tmp_path / "a.jsonl", content)))
        assert [document.data for document in documents] == rows
        assert [document.where(("a",)).rpartition(":")[2] for document in documents] == wheres


def test_half_of_a_surrogate_pair_is_replaced_and_a_whole_one_kept(tmp_path):
    assert read_json(write(tmp_path / "a.json", '["\\ud83d\\ude00 \\ud83d"]')).data == ["😀 \ufffd"]


def test_an_open_format_takes_new_keys_but_not_misspelt_ones(tmp_path):
    assert (
        read_json(write(tmp_path / "a.json", {"language": "c", "languages": 2, "x": 1})).parse(Row).language
    )
    with pytest.raises(BadInput, match=r"a.json:2: langauge: unknown key; did you mean 'language'"):
        read_json(write(tmp_path / "a.json", {"langauge": "c"})).parse(Row)
