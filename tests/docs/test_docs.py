"""The manual's links, commands and examples, checked against the product."""

import re
import shlex
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, tag):
    tokens = MarkdownIt().parse(page.read_text())
    return [token.content for token in tokens if token.type == "fence" and token.info == tag]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_links_every_page():
    assert all(f"docs/{page.name}" in PAGES[0].read_text() for page in PAGES[1:])


@each_page
def test_every_command_and_flag_exists(stumble, page):
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").split("\n"):
        if line.startswith("stumble "):
            _, command, *words = shlex.split(line, comments=True)
            offered = set(re.findall(r"--[\w-]+", stumble(command, "--help").out))
            assert {word for word in words if word.startswith("--")} <= offered, line


def test_the_task_guide_works_as_written(stumble):
    page = ROOT / "docs" / "tasks.md"
    for line in blocks(page, "sh")[0].splitlines():
        stumble(*shlex.split(line, comments=True)[1:])
    program, function, planted = blocks(page, "toml")
    Path("tasks/add.toml").write_text(program + '[[cases]]\nargs = ["3", "4"]\nstdout = "7\\n"\n' + planted)
    Path("tasks/largest.toml").write_text(function)
    assert "Valid." in stumble("validate", "--suite", "tasks").out


def test_the_sweep_in_the_guide_plans(stumble):
    Path("sweep.toml").write_text(blocks(ROOT / "docs" / "running.md", "toml")[0])
    flags = ("--preset", "pilot", "--include", "GPT-5 high", "--dry-run", "--format", "json")
    assert stumble("run", "sweep.toml", *flags).json["trials"] == 4 * 12


@pytest.mark.usefixtures("stumble")
def test_the_python_example_runs(capsys):
    exec(blocks(ROOT / "docs" / "python-api.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("reference python 1.0")
