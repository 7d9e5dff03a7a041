from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stumble.context.docs import Page, joined, load_pages
from stumble.context.sections import assembled, split
from support.file_server import served

PIECES = (
    "# A\n",
    "## B\n",
    "\n",
    "text\n",
    "```\n",
    "~~~\n",
    "---\n",
    "===\n",
    "    # c\n",
    "a\x0cb\n",
    "end",
)


def titles(text, name="guide.md", **options):
    return [(section.title, section.line) for section in split([Page(name, text)], **options)]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["a.md", "a.rst", "a.adoc"]))
def test_the_sections_add_up_to_the_docs(text, name):
    pages = [Page(name, f"Intro\n\n{text}"), Page("b.md", "# Last\nword")]
    assert assembled(split(pages)) == joined(pages)


@pytest.mark.parametrize(
    "block",
    [
        "```sh\n# comment\n```",
        "~~~\n# comment\n~~~",
        "````md\n```\n# inner\n```\n````",
        "<Tab>\n```py\n\n# comment\n```\n</Tab>",
        "    # indented",
        "> # quoted",
    ],
)
def test_a_heading_inside_a_block_is_no_break(block):
    assert [title for title, _ in titles(f"# One\n\n{block}\n\nTwo\n---\n\ntext\n")] == ["One", "Two"]


def test_front_matter_is_no_heading_and_a_bare_heading_joins_the_next():
    text = "---\nname: skill\n---\n# Title\n\n## First\ntext\n### Inner\ntext\n"
    assert titles(text) == [("guide.md", 1), ("First", 6), ("Inner", 8)]
    assert titles(text, depth=2) == [("guide.md", 1), ("First", 6)]
    assert titles(text, depth=0) == [("guide.md", 1)]


def test_other_formats_split_at_their_own_headings():
    assert titles("One\n===\na\n\nTwo\n~~~\nb::\n\n  # c\n", "a.rst") == [("One", 1), ("Two", 5)]
    assert titles("= One\na\n----\n== code\n----\n== Two\nb\n", "a.adoc") == [("One", 1), ("Two", 6)]
    assert len(split([Page("a.py", "# a\nx = 1\n# b\ny = 2\n", is_code=True)])) == 1


def test_how_a_file_ends_does_not_change_the_context():
    assert len({joined([Page("a.md", text)]) for text in ("a", "a\n", "a\n\n\n")}) == 1


def test_an_llms_txt_brings_the_files_of_its_folder_that_it_links(tmp_path):
    (tmp_path / "site/guide").mkdir(parents=True)
    for name in ("site/guide/a b.md", "site/b.md", "site/unlinked.md", "outside.md"):
        (tmp_path / name).write_text(name)
    said = []
    with served(tmp_path / "site/guide") as url:  # which lacks b.md
        links = ("guide/a%20b.md#top", f"{url}/b.md", "b.md", "../outside.md", "gone.md", "page.html")
        (tmp_path / "site/llms.txt").write_text("".join(f"- [x]({link})\n" for link in links))
        pages = load_pages(str(tmp_path / "site/llms.txt"), None, None, said.append)
    assert [page.name for page in pages] == ["llms.txt", "guide/a b.md", "b.md"]
    assert "left out 3 links" in said[0]


def test_an_llms_txt_on_the_web_brings_only_the_files_of_its_own_site(stumble, own_cache):
    Path("a.md").write_text("The guide.")
    with served(".") as url, served(".") as other:
        Path("llms.txt").write_text(f"[a](a.md) [b]({other}/a.md)")
        said = []
        pages = load_pages(f"{url}/llms.txt", None, None, said.append)
    assert [(page.name, page.text) for page in pages[1:]] == [(f"{url}/a.md", "The guide.")]
    assert other in said[0]
