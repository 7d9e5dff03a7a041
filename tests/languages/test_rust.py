from support.bundled import explanation, first_error, grade


def test_an_unknown_name_is_read_from_its_diagnostic():
    verdict = grade("rust", 'fn main() {\n    "a".reversed();\n}\n')
    assert (verdict.outcome, *first_error("rust", verdict)) == ("check_failed", "E0599", 2, "reversed")
    assert len(verdict.diagnostics) == 1


def test_a_program_without_main_fails_to_build():
    verdict = grade("rust", "fn helper() {}\n")
    assert (verdict.outcome, verdict.diagnostics[0].code) == ("check_failed", "E0601")


def test_an_overflow_is_a_runtime_error_with_its_line():
    verdict = grade("rust", 'fn main() {\n    println!("{}", usize::MAX + std::env::args().count());\n}\n')
    assert (verdict.outcome, *first_error("rust", verdict)) == ("runtime_error", "panic", 2, None)


def test_the_compiler_explains_the_codes_that_it_has():
    assert "moved" in explanation("rust", "E0382")
    assert explanation("rust", "E9999") is None
