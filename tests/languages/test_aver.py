from support.bundled import docs, first_error, grade

PROGRAM = """module Greeter
    intent = "Greets."
    {header}

fn word() -> String
    ? "What to say."
    {word}

verify word
    word() => "{example}"

fn main() -> Unit
    ! [Console.print]
    Console.print(word())
"""


def program(word='"hello"', example="hello", header="effects [Console.print]"):
    return PROGRAM.format(word=word, example=example, header=header)


def test_a_sound_program_passes_every_stage():
    assert grade("aver", program()).stages == {"check": "pass", "verify": "pass", "run": "pass"}


def test_an_unknown_name_is_read_from_its_diagnostic():
    verdict = grade("aver", program(word="greeting"))
    assert (verdict.outcome, *first_error("aver", verdict)) == (
        "check_failed",
        "unknown-ident",
        7,
        "greeting",
    )


def test_an_unknown_module_is_a_diagnostic_too():
    assert first_error("aver", grade("aver", program(header="depends [Maths]")))[2] == "Maths"


def test_a_false_example_fails_verify_but_not_the_task():
    verdict = grade("aver", program(example="goodbye"))
    assert (verdict.outcome, verdict.stages["verify"]) == ("solved", "fail")
    assert first_error("aver", verdict) == ("verify-mismatch", 10, None)


def test_the_docs_are_the_guide_in_the_binary():
    assert "Console.print" in docs("aver")
