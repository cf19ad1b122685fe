import pytest

from games.lib import markdown
from tests.markup import parsed


def shown(text, name="design"):
    return parsed(markdown.to_html(text, name))


def test_html_and_script_links_stay_text():
    typed = "<script>x</script> [a](javascript:alert(1)) <img src=x onerror=y>"
    page = shown(typed)
    assert ([tag.name for tag in page.select("head *, body *")], page.text.strip()) == (
        ["p"],
        typed,
    )


def test_tables_and_lists_have_no_inline_styles():
    page = shown("# Top\n\n| a |\n| --: |\n| 1<br>2 |\n\n- item")
    assert (page.h3.text, page.li.text, page.td["class"]) == ("Top", "item", ["align-right"])
    assert (len(page.td.select("br")), page.select("[style]")) == (1, [])


def test_an_image_on_another_host_is_a_link_and_the_editor_is_told():
    text = "![Map](https://example.com/a.png) [![badge](//example.com/b.png)](/about/)"
    text += " ![own](/images/a)"
    page = shown(text)
    assert [image["src"] for image in page.select("img")] == ["/images/a"]
    assert [(link.text, link["href"]) for link in page.select("a")] == [
        ("Image: Map", "https://example.com/a.png"),
        ("Image: badge", "/about/"),
    ]
    assert "a.png is not on this site. Upload it" in markdown.render(text, "design").notes[0]


@pytest.mark.parametrize("origin", ["https://games.example", "http://localhost:80", "//127.0.0.1"])
def test_an_image_at_this_sites_full_address_is_shown(origin, settings):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "games.example"]
    path = f"/images/{'0' * 32}.webp"
    page = shown(f"![own]({origin}{path}) ![other](https://games.example.org{path})")
    assert [image["src"] for image in page.select("img")] == [path]


def test_links_jump_to_headings_whose_ids_clash_with_nothing():
    links = "[a](#payouts) [b](#payouts-1) [c](#main) [d](#größe) [e](#own)\n\n"
    page = shown(links + "## Payouts\n## Payouts\n## Main\n## Größe\n## Named {#own}")
    targets = [page.select_one(link["href"]) for link in page.p.select("a")]
    assert list(map(str, targets)) == list(map(str, page.select("h3")))
    assert targets[-1].text == "Named"
    assert not {"main", shown("## Payouts", "rules").h3["id"]} & {each["id"] for each in targets}


def test_only_a_long_document_gets_contents():
    sections = "# Title\n" + "".join(f"## Part {n}\n### Detail\n#### Fine\n" for n in range(3))
    page = shown(sections)
    assert [link.text for link in page.nav.select("a")][:3] == ["Part 0", "Detail", "Part 1"]
    assert all(page.select_one(link["href"]).text == link.text for link in page.nav.select("a"))
    assert shown("## One\n## Two\n## Three\n## Four").nav is None


def test_what_word_processors_and_other_sites_write():
    page = shown(
        "Goals:\n•\tfast\n•\tfair\n\n```\n• code\n```\n- [x] built\n- [ ] sold\n\n"
        "See https://example.com/a, rules.md"
    )
    assert [item.text for item in page.select("li")] == ["fast", "fair", "☑ built", "☐ sold"]
    assert page.pre.text == "• code\n"
    assert [link["href"] for link in page.select("a")] == ["https://example.com/a"]


@pytest.mark.parametrize(("fence", "inner"), [("```", "~~~"), ("~~~", "```"), ("````", "```")])
def test_a_code_block_ends_only_at_its_own_fence(fence, inner):
    page = shown(f"```a``` b\n\n{fence}\n{inner}\n• code\n{fence}\n• item")
    assert (page.pre.text, page.li.text) == (f"{inner}\n• code\n", "item")


def test_words_levels_of_bullet_and_the_paragraph_after_them():
    page = shown("\ufeff# Aims\n·\tOne\no\ttwo\n\uf0a7\tthree\n•\tFour\n  wrapped\n•\tFive\nAfter")
    assert [item.text for item in page.select("ul ul ul li")] == ["three"]
    assert [item.text for item in page.select("li")[-2:]] == ["Four\nwrapped", "Five"]
    assert (page.h3.text, page.p.text) == ("Aims", "After")


@pytest.mark.parametrize(
    "text", ["![a](/docs/a.png)", '<img width="9" src="https://example.com/a" onload="x" />']
)
def test_the_editor_is_told_to_upload_a_github_documents_images(text):
    html, [note], _ = markdown.render(text, "design")
    assert ("Upload it" in note, "img" in html, "onload" in html) == (True, False, False)
