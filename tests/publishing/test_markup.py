"""From a cell to HTML: Markdown, formulas, plots and links."""

import io
import re
from xml.etree import ElementTree

import pytest
from covary.publishing import cells, formulas, links, markup, plots, rendering
from covary.publishing.contents import Page
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

PAGE = Page("chapters/06-six.ipynb")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$a*b*c_1 d_2$", '<span class="math">a*b*c_1 d_2</span>'),
        ("$$\na < b \\\\\n- c\n$$", '<span class="math display">a &lt; b \\\\\n- c</span>'),
        ("| a |\n|---|\n| $|x|$ |", '<td><span class="math">|x|</span></td>'),
        ("<details><summary>$x$</summary></details>", '<summary><span class="math">x</span>'),
        ("`$a` and `$b`", "<code>$a</code> and <code>$b</code>"),
        (r"\$5 or \$6", "$5 or $6"),
        ('$r = <data value="r:.1f">0.5</data>$', '<span class="math">r = 0.5</span>'),
        ("![of $x$](a.png)", 'alt="of x"'),
    ],
)
def test_markdown_leaves_formulas_whole(text, expected):
    assert expected in markup.render(text)


def test_formulas_are_typeset_with_mathml_and_stack_only_between_whole_formulas():
    html = markup.render(r"$\mu$, $$a \qquad \left(b \qquad c\right) \qquad {d \qquad e}$$")
    typeset = formulas.typeset(html)
    assert "<mi>μ</mi>" in typeset
    assert typeset.count('class="katex-display"') == 3
    assert formulas.as_text(html) == "μ,"


def page(*more):
    return rendering.render(PAGE, new_notebook(cells=[new_markdown_cell("# Six"), *more]))


def tagged(source, *tags):
    return new_markdown_cell(source, id=tags[0], metadata={"tags": list(tags)})


def test_tags_style_cells_or_leave_them_out():
    hidden = [tagged("secret", tag) for tag in ("notes", "jupyter-only")]
    hidden.append(tagged("secret", "slide-only", "slide"))
    body = page(tagged("## Facts\n\n**Theorem.** 条件分布", "theorem", "slide"), *hidden)
    assert '<div class="cell prose theorem" id="theorem">' in body["html"]
    assert "secret" not in str([body["html"], body["outline"], body["passages"]])
    assert cells.is_in_page(new_code_cell("import scipy", metadata={"tags": ["jupyter-only"]}))
    assert body["outline"] == [("theorem", "Facts")]
    assert body["passages"][-1] == ("theorem", "Facts", "Facts Theorem. 条件分布")


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        (new_markdown_cell(r"$\nonsense$"), "Undefined control sequence"),
        (new_markdown_cell("# Another"), "one `# Title`"),
        (new_markdown_cell("**定理。**设", id="bold"), "cell bold: .* not read as bold"),
        (
            new_code_cell(id="loud", outputs=[new_output("stream", name="stderr", text="hm")]),
            "cell loud: it gave a warning: hm",
        ),
        (
            new_code_cell(outputs=[new_output("display_data", {"image/svg+xml": "<svg/>"})]),
            "needs a description",
        ),
    ],
)
def test_a_fault_in_a_cell_is_an_error(cell, reason):
    with pytest.raises(ValueError, match=reason):
        page(cell)


def test_a_plot_takes_the_pages_colours_and_shares_no_ids():
    svg = '<?xml?><svg><g id="axes_1" style="stroke: #000000"><use href="#m"/><path id="m"/></g>'
    output = new_output("display_data", {"image/svg+xml": svg + "</svg>"})
    html = cells.cell_html(new_code_cell(id="c", outputs=[output], metadata={"alt": 'a "b"'}))
    assert 'aria-label="a &quot;b&quot;"' in html
    assert '<g style="stroke: var(--cv-ink)"><use href="#c-0-m"/><path id="c-0-m"/>' in html


def test_a_scatter_becomes_one_element_with_every_dot_in_its_place():
    figure = Figure(figsize=(1, 1))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 72), ylim=(72, 0))  # One unit is one point.
    axes.set_axis_off()
    axes.scatter(range(1, 31), range(41, 71), color="red")
    axes.scatter(range(31, 61), range(1, 31), color="blue")
    figure.savefig(svg := io.StringIO(), format="svg")
    plot = ElementTree.fromstring(plots.inline(svg.getvalue(), "p", "dots"))
    drawn = {}
    for line in plot.iterfind(".//{*}polyline"):
        name = re.search(r"url\(#(.*)\)", line.get("style"))[1]
        colour = re.search(r"fill: (#\w+)", plot.find(f".//*[@id='{name}']/*").get("style"))[1]
        drawn[colour] = [tuple(map(float, xy.split(","))) for xy in line.get("points").split()]
    assert drawn == {
        "#ff0000": [(x, x + 40) for x in range(1, 31)],
        "#0000ff": [(x, x - 30) for x in range(31, 61)],
    }


@pytest.mark.parametrize(
    ("written", "built"),
    [
        ("05-five.ipynb#cell", "05-five.html#cell"),
        ("../book/notation.ipynb", "../notation.html"),
        ("../solutions/06-six.ipynb", "../solutions/06-six.html"),
        ("../exercises/06-six.ipynb", "../notebooks/exercises/06-six.ipynb"),
        ("https://example.org/a.ipynb", "https://example.org/a.ipynb"),
    ],
)
def test_links_to_notebooks_lead_to_their_pages(written, built):
    assert f'href="{built}"' in links.to_pages(markup.render(f"[a]({written})"), PAGE)


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<a href="../b.html#here"><a href="https://example.org"><a href="#me" id="me">', None),
        ('<a href="../b.html#gone">', "no cell there has that id"),
        ('<a href="b.html">', "not in the site"),
        ('<a href="/b.html">', "not in the site"),
        ('<script src="https://example.org/a.js">', "from outside the book"),
        ('<p id="x"><p id="x">', "two elements with the id x"),
    ],
)
def test_faults_of_links_are_found(html, fault):
    found = list(links.faults({"a/a.html": html.encode(), "b.html": b'<div id="here">'}))
    assert [fault in one for one in found] == ([True] if fault else [])


def test_brackets_cannot_be_parted_from_the_formula_that_they_enclose():
    html = markup.render("外带（$X = 1$）")
    shown = formulas.typeset(html).partition('class="katex-html"')[2]
    assert shown.index('<span class="stop">（') < shown.index("X") < shown.index("）")
    assert formulas.as_text(html).strip() == "外带（X=1）"
