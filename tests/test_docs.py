import re
from pathlib import Path

import pytest

import game
from game.shell import catalog
from tools.docs.rule_pages import DOCS, page_for

PROJECT = Path(__file__).parents[1]


@pytest.mark.parametrize("name", catalog.names())
def test_the_rules_in_the_docs_are_those_of_the_rulebook(name):
    assert (DOCS / f"{name}.md").read_text(encoding="utf-8") == page_for(name)


def test_every_link_leads_to_a_file():
    broken = [
        (page.name, link)
        for page in [PROJECT / "README.md", *PROJECT.glob("docs/**/*.md")]
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
        if not (page.parent / link).exists()
    ]
    assert broken == []


def test_the_public_surface_is_what_the_docs_say():
    assert game.__all__ == ["main"]
