from support.bundled import first_error, grade, toolchain


def program(body, *imports):
    listed = "; ".join(f'"{name}"' for name in imports)
    return f"package main\nimport ({listed})\nfunc main() {{\n{body}\n}}\n"


def test_an_unknown_name_is_read_from_its_diagnostic():
    verdict = grade("go", program('strings.Reverse("a")', "strings"))
    assert verdict.outcome == "check_failed"
    assert first_error("go", verdict) == ("UndeclaredImportedName", 4, "strings.Reverse")


def test_a_program_without_main_fails_to_build():
    verdict = grade("go", "package main\n")
    assert (verdict.outcome, verdict.stages["build"]) == ("check_failed", "fail")
    assert "main is undeclared" in verdict.diagnostics[0].message


def test_a_panic_is_a_runtime_error_with_its_line():
    verdict = grade("go", program('panic("no")'))
    assert (verdict.outcome, *first_error("go", verdict)) == ("runtime_error", "panic", 4, None)


def test_the_core_of_the_standard_library_is_there():
    imports = ("container/heap", "crypto/sha256", "encoding/json", "fmt", "math/big", "regexp")
    body = 'heap.Init, sha256.New, json.Valid, big.NewInt, regexp.Compile}\nfmt.Println("hello")'
    assert grade("go", program(f"_ = []any{{{body}", *imports)).outcome == "solved"


def test_an_attempt_can_read_the_shared_archives_but_not_add_to_them():
    archives = toolchain("go").places["cache"]
    body = f"""_, unread := os.ReadFile("{archives}/fmt.a")
    if unread == nil && os.WriteFile("{archives}/planted.a", nil, 0o644) != nil {{ fmt.Println("hello") }}"""
    assert grade("go", program(body, "fmt", "os")).outcome == "solved"
