"""These run against whichever release of Zero is on PATH."""

from stumble.languages import interface, lacks, reference_for
from stumble.tasks.loading import load_suite
from support.bundled import docs, explanation, first_error, grade, toolchain


def hello():
    return toolchain("zero").language.examples.hello


def task(suite, id_):
    return next(task for task in load_suite(suite).tasks if task.id == id_)


def test_a_good_program_runs():
    assert grade("zero", hello()).outcome == "solved"


def test_an_unknown_name_is_read_from_its_diagnostic():
    verdict = grade("zero", hello().replace('"hello\\n"', "greeting"))
    assert (verdict.outcome, *first_error("zero", verdict)) == ("check_failed", "NAM003", 2, "greeting")


def test_standard_input_arrives_as_a_file_and_the_prompt_says_so():
    language, word_count = toolchain("zero").language, task("cli", "word_count")
    assert "file that the first argument names" in interface(language, word_count, "full-spec")
    assert grade("zero", reference_for(language, word_count), word_count).outcome == "solved"


def test_function_tasks_do_not_apply():
    assert "no driver" in lacks(toolchain("zero").language, load_suite("functions").tasks[0])


def test_the_docs_are_the_skills_of_the_installed_release():
    assert hello().partition("\n")[0] in docs("zero")


def test_the_compiler_explains_the_codes_that_it_has():
    assert "TYP009" in explanation("zero", "TYP009")
    assert explanation("zero", "XYZ999") is None
