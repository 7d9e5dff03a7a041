import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from stumble.context.docs import Page
from stumble.context.patches import Unfit, changed, unified, with_diff, with_reply

LINES = ("a\n", "b\n", "\n", "- item\n", "-- note\n", "@@ x\n", "\\ y\n", "a\x0cb\n", "end")
TEXTS = st.lists(st.sampled_from(LINES), min_size=1, max_size=25).map("".join)
PAGES = [Page("one/index.md", "a\nb\n"), Page("two/index.md", "a\nc\n")]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(TEXTS, TEXTS, TEXTS)
def test_a_diff_turns_the_old_pages_into_the_new(old, new, other):
    assume(old != new)
    before, after = [Page("a.md", old), Page("b.md", other)], [Page("a.md", new), Page("b.md", old)]
    assert with_diff(before, unified(changed(before, after))) == after


def test_a_diff_finds_its_page_by_the_end_of_its_path_and_may_add_one():
    diff = (
        "diff --git a/docs/two/index.md b/docs/two/index.md\n"
        "--- a/docs/two/index.md\n+++ b/docs/two/index.md\n"
        "@@ -40,2 +40,2 @@ Heading\n-a\n+z\n c\n"
        "diff --git a/new.md b/new.md\nnew file mode 100644\n"
        "--- /dev/null\n+++ b/new.md\n@@ -0,0 +1 @@\n+new\n-- \n2.39\n"
    )
    assert [page.text for page in with_diff(PAGES, diff)] == ["a\nb\n", "z\nc\n", "new\n"]
    with pytest.raises(Unfit, match="no single file"):
        with_diff(PAGES, "--- index.md\n+++ index.md\n@@ -1 +1 @@\n-a\n+z\n")


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("```\n<<<<<<< SEARCH\nc\n=======\nd\ne\n>>>>>>> REPLACE\n```", "a\nd\ne\n"),
        ("<<<<<<< SEARCH\n=======\nmore\n>>>>>>> REPLACE", "a\nc\n\nmore\n"),
        ("Try:\n```diff\n--- two/index.md\n+++ two/index.md\n@@ ... @@\n a\n-c\n+d\n```\n- why", "a\nd\n"),
        ("## New\ntext", "a\nc\n\n## New\ntext\n"),
    ],
)
def test_an_editor_may_reply_with_edits_a_diff_or_a_section(reply, text):
    assert [page.text for page in with_reply(PAGES, reply)] == ["a\nb\n", text]
