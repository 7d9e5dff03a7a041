import csv
import struct
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len

import stumble
from stumble.core.verdict import Diagnostic
from stumble.report import render
from stumble.report.blocks import Bullets, Code, as_markdown
from stumble.report.table import Table, markdown, one_line, terminal
from stumble.report.words import amount
from support.runs import broken, right, scores, trial, wrong

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
markup = st.text("ab1 _*`[]()<>|~&#!-+.=\\:;/@\n", min_size=1, max_size=14).filter(str.strip)
quick = settings(derandomize=True, max_examples=200, deadline=None)


def texts(document):
    inlines = [token.children for token in MARKDOWN.parse(document) if token.type == "inline"]
    assert {child.type for children in inlines for child in children} == {"text"}
    return ["".join(child.content for child in children) for children in inlines]


@quick
@given(markup)
def test_markdown_reads_back_as_the_text_that_it_was_given(text):
    plain = one_line(text).strip()
    assert texts(markdown(Table(["x"], [[text]]))) == ["x", plain]
    assert texts(as_markdown([text, Bullets([text])])) == [plain, plain]
    assert [token.type for token in MARKDOWN.parse(as_markdown([Code(text + "\n```\n# out")]))] == ["fence"]


def test_a_terminal_table_is_inert_and_fits_its_width():
    shown = terminal(Table(["name", "n"], [["[red]\x1b[2J 漢字漢字 " * 5, 12], ["b", None]], right=["n"]), 30)
    assert "[red]\\x1b[2J" in shown
    assert max(map(cell_len, shown.split("\n"))) == 30
    assert shown.endswith("-")


def test_only_all_reads_as_100_percent_and_only_none_as_0():
    assert [amount(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_the_summary_fits_80_columns(cli):
    solver = "local/HuggingFaceTB/SmolLM2-360M-Instruct"
    trials = [
        each
        for mode in ("full-spec", "spec-from-nl")
        for each in scores("11 " * 60 + "x", solver=solver, language="typescript", mode=mode)
    ]
    cli.save("r", trials)
    shown = render.summary(stumble.build_report("r", cli.store))
    assert max(map(len, shown.split("\n"))) <= 80
    assert solver in shown
    assert "100% (94-100)" in shown


def test_csv_cells_stay_text_in_a_spreadsheet(cli):
    cli.save("r", scores("1 0", solver='=HYPERLINK("x")', context="@a,b"))
    (row,) = csv.DictReader(cli.text("report", "r", "--format", "csv").splitlines())
    assert (row["solver"], row["context"]) == ('\'=HYPERLINK("x")', "'@a,b")
    assert (row["solved_rate"], row["solved_rate_n"], row["verify_at_1"]) == ("0.5", "2", "")


@pytest.mark.parametrize("command", ["report text", "report md", "report json", "report html", "fixes json"])
def test_publishing_leaves_out_every_held_out_case(cli, command, monkeypatch):
    monkeypatch.setattr("stumble.report.pictures.find_spec", lambda name: None)
    crash = wrong(diagnostics=(Diagnostic(None, "cannot read SECRET input", stage="run"),))
    cli.save("r", [trial("a", broken(), crash, broken(), crash, solver=solver) for solver in "mn"])
    name, chosen = command.split()
    assert "SECRET" in cli.text(name, "r", "--format", chosen)
    published = cli.text(name, "r", "--format", chosen, "--publish")
    assert "SECRET" not in published
    assert "E1" in published


@pytest.mark.parametrize("chosen", ["text", "md", "json", "csv", "html"])
def test_a_run_with_nothing_graded_has_a_report(cli, chosen):
    cli.save("none", [])
    cli.save("waiting", [trial("a", outcome=None)])
    assert cli.text("report", "none", "--format", chosen)
    assert cli.text("report", "waiting", "--format", chosen)


def test_a_files_ending_chooses_the_format(cli, tmp_path):
    cli.save("r", scores("1"))
    assert cli.text("report", "r", "--output", tmp_path / "new" / "r.md") == ""
    assert [(path.name, path.read_text()[:7]) for path in (tmp_path / "new").iterdir()] == [
        ("r.md", "# Run r")
    ]


@pytest.mark.parametrize(
    ("args", "cure"),
    [
        ("rum", "did you mean 'run'"),
        ("run --format jsno", "did you mean 'json'"),
        ("run --output .", "is a folder"),
        ("run --output file/r.md", "cannot be a folder"),
        ("run --charts file", "give --charts another path"),
    ],
)
def test_bad_input_gets_its_cure(cli, tmp_path, monkeypatch, args, cure):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    cli.save("run", scores("1"))
    code, _, err = cli("report", *args.split())
    assert code == 2
    assert cure in err


def test_without_the_charts_extra_the_page_is_made_and_says_what_it_lacks(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("stumble.report.pictures.find_spec", lambda name: None)
    cli.save("r", scores("1 0"))
    page = cli.text("report", "r", "--format", "html")
    assert "50% (1-99)" in page
    assert "stumble[charts]" in page
    assert cli("report", "r", "--charts", tmp_path / "charts")[0] == 2


def test_charts_are_saved_with_the_sweeps_names_and_order(cli, tmp_path):
    trials = [trial("a", right(), solver=solver, cost=None) for solver in "mn"]
    cli.save("r", trials, names={"n": "Zed <pro>", "m": "Abe"})
    cli.text("report", "r", "--charts", tmp_path / "charts")
    labels = [node.text for node in ElementTree.parse(tmp_path / "charts" / "solved.svg").iter()]
    assert labels.index("Zed <pro>") < labels.index("Abe")
    assert struct.unpack(">II", (tmp_path / "charts" / "solved-16x9.png").read_bytes()[16:24]) == (1920, 1080)
