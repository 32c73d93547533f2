"""Writes docs/rules/ from the in-game rulebooks: `python -m tools.docs.rule_pages`."""

from pathlib import Path

from game.shell import catalog

DOCS = Path(__file__).parents[2] / "docs" / "rules"
_MARKS = {"P": "", "R": " *(our ruling)*", "H": " *(house rule)*"}


def page_for(game: str) -> str:
    blurb = catalog.listing(game).about
    source = f"assets/{catalog.listing(game).folder.name}/rulebook.toml"
    lines = [
        f"<!-- Written by tools/docs/rule_pages.py from {source}. -->",
        f"# {blurb.title}",
        f"{blurb.players}. {blurb.origin}",
        "A **P** rule is printed in the original. An **R** rule is our ruling, where the print is"
        " silent or garbled. An **H** rule is a house rule: ours, and optional.",
    ]
    if primer := catalog.listing(game).rulebook.primer:
        steps = (f"{n}. **{step.title}.** {step.text}" for n, step in enumerate(primer.steps, 1))
        lines += ["## How to play", primer.intro, "\n".join(steps)]
    for page in catalog.listing(game).rulebook.pages:
        rules = "\n".join(f"- **{rule.id}**{_MARKS[rule.id[0]]} {rule.text}" for rule in page.rules)
        lines += [f"## {page.title}", page.intro, rules]
    return "\n\n".join(filter(None, lines)) + "\n"


if __name__ == "__main__":
    DOCS.mkdir(exist_ok=True)
    for name in catalog.playable():
        (DOCS / f"{name}.md").write_text(page_for(name), encoding="utf-8")
