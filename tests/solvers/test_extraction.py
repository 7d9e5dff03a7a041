import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.core.text import fenced
from stumble.solvers.extraction import extract
from support.doubling import BROKEN, RIGHT, WRONG, fence, run_args, write_replies, write_suite
from support.model_server import Answer, ModelServer

LONG_WRONG = "import sys\n\nnumber = int(sys.argv[1])\nresult = number * number\nprint(result)\n"
LONG_RIGHT = LONG_WRONG.replace("number * number", "number + number")
INDENTED = "".join(f"   {line}\n" for line in fence(RIGHT).split("\n"))

REPLIES = {
    "tagged": (fence(RIGHT), "solved"),
    "no tag": (fence(RIGHT, ""), "solved"),
    "alias": (fence(RIGHT, "py"), "solved"),
    "capitals and a title": (fence(RIGHT, 'Python title="a.py"'), "solved"),
    "another language's tag": (fence(RIGHT, "rust"), "solved"),
    "tagged as text": (fence(RIGHT, "text"), "solved"),
    "tildes": (f"~~~python\n{RIGHT}~~~", "solved"),
    "crlf": (fence(RIGHT).replace("\n", "\r\n"), "solved"),
    "in a list": (f"1. The code:\n\n{INDENTED}", "solved"),
    "in a quote": ("".join(f"> {line}\n" for line in fence(RIGHT).split("\n")), "solved"),
    "in answer tags": (f"<answer>\n{fence(RIGHT)}\n</answer>", "solved"),
    "opens after prose": (f"Here it is: {fence(RIGHT)}\nDone.", "solved"),
    "closes after code": (f"```python\n{RIGHT.strip()}```\nDone.", "solved"),
    "on one line": ("```python import sys; print(2 * int(sys.argv[1]))```", "solved"),
    "never closed": (f"```python\n{RIGHT}", "solved"),
    "never closed or tagged": (f"Sure\n```\n{RIGHT}", "solved"),
    "only a closing fence": (f"{RIGHT}```", "solved"),
    "only a closing fence, then prose": (f"{RIGHT}```\nIt doubles the number.", "solved"),
    "no fence": (RIGHT, "solved"),
    "no fence, and wrong": (WRONG, "wrong_answer"),
    "backticks in the code": (f'````python\ntext = """\n```\n"""\n{RIGHT}````', "solved"),
    "reasoning tags in the code": (fence(f'text = """\n<think>\n"""\n{RIGHT}'), "solved"),
    "draft, then correction": (f"{fence(WRONG)}\nThat squares it. Corrected:\n{fence(RIGHT)}", "solved"),
    "long draft, short correction": (f"{fence(LONG_WRONG)}\nNo, wait.\n{fence(RIGHT)}", "solved"),
    "draft, untagged correction": (f"{fence(LONG_WRONG)}\nHmm.\n{fence(RIGHT, '')}", "solved"),
    "right, then a wrong rewrite": (f"{fence(RIGHT)}\nActually:\n{fence(WRONG)}", "wrong_answer"),
    "right, then a broken rewrite": (f"{fence(RIGHT)}\nFinal version:\n{fence(BROKEN)}", "check_failed"),
    "then a shell command": (
        f"{fence(RIGHT)}\nTry it:\n{fence('python a.py 2' + chr(10), 'bash')}",
        "solved",
    ),
    "then its output": (f"{fence(RIGHT)}\n{fence('4' + chr(10), '')}", "solved"),
    "then its usage": (f"{fence(RIGHT)}\nExample usage:\n{fence('main(2)' + chr(10))}", "solved"),
    "then an excerpt": (f"{fence(LONG_RIGHT)}\nThe last line:\n{fence('print(result)' + chr(10))}", "solved"),
    "then a snippet": (f"{fence(LONG_RIGHT)}\nNote that\n{fence('n + n' + chr(10))}", "solved"),
    "after its input": (f"Given\n{fence('2' + chr(10), '')}\nuse\n{fence(RIGHT)}", "solved"),
    "draft in reasoning": (f"<think>\n{fence(WRONG)}\n</think>\n{fence(RIGHT)}", "solved"),
    "right only in reasoning": (f"<think>\n{fence(RIGHT)}\n</think>\nI cannot do it.", "no_code"),
    "reasoning opened by the template": (f"{fence(RIGHT)}\n</think>\nI cannot do it.", "no_code"),
    "reasoning that never closes": (f"<think>\n{fence(RIGHT)}\nHmm", "no_code"),
    "prose": ("I am sorry, but I cannot help with that.", "no_code"),
    "an empty fence": ("```python\n```", "no_code"),
    "nothing": ("", "no_code"),
    "a lone surrogate and a NUL": (f"\ud800\0\n{fence(RIGHT)}", "solved"),
}


def test_replies_as_models_write_them_get_the_right_outcome(stumble):
    replies = write_replies(*(reply for reply, _ in REPLIES.values()))
    stumble("run", "--suite", write_suite(), "--replies", replies, "--run-id", "r")
    trials = dict(zip(REPLIES, stumble.trials(), strict=True))
    assert {name: trial["outcome"] for name, trial in trials.items()} == {
        n: o for n, (_, o) in REPLIES.items()
    }
    assert trials["only a closing fence"]["attempts"][0]["code"] == RIGHT


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("", "truncated"),
        (f"```python\n{RIGHT}", "truncated"),
        (RIGHT, "truncated"),
        (f"<think>\n{fence(RIGHT)}", "truncated"),
        (f"{fence(WRONG)}\nCorrected:\n```python\nimport sys\n", "truncated"),
        (f"{fence(RIGHT)}\nThis program works by", "solved"),
        (f"{fence(RIGHT)}\nRun it:\n```bash\npython", "solved"),
    ],
)
def test_a_reply_is_truncated_only_if_it_was_cut_before_its_code_ended(stumble, text, outcome):
    write_suite()
    with ModelServer(lambda request: Answer(text, stop="truncated")) as server:
        stumble(*run_args(server, "--attempts", 1))
    assert stumble.outcomes() == [outcome]


def test_the_block_that_defines_the_function_beats_a_later_one_that_calls_it():
    definition = "def double(n):\n    return 2 * n\n"
    call = "for n in range(100):\n    print(double(n), n)\n"
    reply = f"{fence(definition)}\nNow:\n{fence(call)}"
    assert extract(reply, {"python"}, "double", truncated=False).answer == definition


def test_a_quoted_signature_is_no_answer_and_a_helper_in_an_earlier_block_is_tried():
    helper, definition = "TWO = 2\n", "def double(n):\n    result = TWO * n\n    return result\n"
    reply = "\n".join(map(fence, (helper, definition, "def double(n):\n")))
    found = extract(reply, {"python"}, "double", truncated=False)
    assert found.answer == definition and f"{helper}\n{definition}" in found.guesses


LINES = st.lists(
    st.sampled_from(["```", "````", "~~~", "x = 1", "  y", "", "> a", "<think>", "a ```", "\t`"])
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(LINES)
def test_properly_fenced_code_comes_back_unchanged(lines):
    code = "\n".join(["start", *lines]) + "\n"
    assert extract(f"Here:\n\n{fenced(code, 'python')}\n\nDone.", {"python"}, None, False).answer == code


@settings(derandomize=True, max_examples=200, deadline=None)
@given(LINES, st.booleans())
def test_no_reply_yields_blank_code(lines, truncated):
    found = extract("\n".join(lines), {"python"}, "x", truncated)
    assert all(code.strip() for code in (*found.guesses, *[found.answer] * (found.answer is not None)))
