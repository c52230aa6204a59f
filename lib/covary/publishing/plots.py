"""matplotlib's SVG, made part of a page."""

import re
from html import escape

from covary.figures.colours import LIGHT

_ROLES = {"#000000": "ink", "#ffffff": "paper"} | {
    colour.lower(): role for role, colour in LIGHT.items()
}
# Twenty or more dots in a row that differ only in their place.
_DOT = r'<use xlink:href="{}" x="[^"]+" y="[^"]+" style="{}"/>\s*'
_SCATTER = re.compile(
    _DOT.format('([^"]+)', '([^"]*)') + "(?:" + _DOT.format(r"\1", r"\2") + "){19,}"
)


def inline(svg: str, name: str, alt: str) -> str:
    """The plot with the page's colours, and with ids that begin with `name`."""
    svg = re.sub(r"(?s)<metadata>.*?</metadata>|<style\b.*?</style>|<!--.*?-->", "", svg)
    svg = svg[svg.index("<svg") :].replace(
        "<svg", f'<svg class="plot" role="img" aria-label="{escape(alt)}"', 1
    )
    svg = _SCATTER.sub(_as_markers, svg)
    used = set(re.findall(r'(?:url\(|href=")#([^)"]+)', svg))
    svg = re.sub(r' id="([^"]+)"', lambda m: f' id="{name}-{m[1]}"' if m[1] in used else "", svg)
    svg = re.sub(r'(url\(|href=")#', rf"\1#{name}-", svg)
    return re.sub(
        r"(?<=: )#[0-9a-f]{6}\b",
        lambda m: f"var(--cv-{_ROLES[m[0]]})" if m[0] in _ROLES else m[0],
        svg,
    )


def _as_markers(scatter: re.Match[str]) -> str:
    """The dots as the corners of one unseen line: a browser lays out each element, slowly."""
    dots, (shape, style), name = scatter[0], scatter.groups(), f"dots{scatter.start()}"
    places = re.findall(r' x="([^"]+)" y="([^"]+)"', dots)
    points = " ".join(f"{float(x):.2f},{float(y):.2f}" for x, y in places)
    return (
        f'<marker id="{name}" markerUnits="userSpaceOnUse" overflow="visible">'
        f'<use xlink:href="{shape}" style="{style}"/></marker>'
        f'<polyline points="{points}" style="fill: none; marker: url(#{name})"/>'
    )
