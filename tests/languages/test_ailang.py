from support.bundled import docs, first_error, grade, toolchain


def test_a_good_program_runs():
    assert grade("ailang", toolchain("ailang").language.examples.hello).outcome == "solved"


def test_an_unknown_name_is_read_from_its_diagnostic():
    verdict = grade("ailang", "module solution\nexport func main() -> int {\n  greeting(1)\n}\n")
    assert (verdict.outcome, *first_error("ailang", verdict)[1:]) == ("check_failed", 3, "greeting")


def test_the_docs_are_the_prompt_in_the_binary():
    assert "export func main" in docs("ailang")
