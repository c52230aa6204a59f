"""The shapes that can be drawn on a plot, in the data's coordinates."""

from collections.abc import Callable
from itertools import pairwise
from math import atan2, cos, sin
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from covary.figures.colours import paint
from covary.figures.contours import level_segments
from covary.figures.frame import FINE, Frame

Pair = tuple[float, float]
SHADES = 24


def stroke(role: str, width: float, dashed: bool = False, opacity: float = 1.0) -> str:
    dashes = f' stroke-dasharray="{5 * FINE}"' if dashed else ""
    faint = f' stroke-opacity="{opacity:.2f}"' if opacity < 1 else ""
    return f'stroke="{paint(role)}" stroke-width="{width * FINE:.0f}"{dashes}{faint}'


def tint(role: str, opacity: float) -> str:
    return f'fill="{paint(role)}" fill-opacity="{opacity:.2f}"'


def paired(x: ArrayLike, y: ArrayLike) -> np.ndarray:
    points = np.empty((*np.broadcast(x, y).shape, 2))
    points[..., 0], points[..., 1] = x, y
    return points


def _unless(style: dict[str, Any], **usual: float) -> dict[str, Any]:
    """The usual look of a mark, unless `style` says otherwise."""
    return usual | style


class Marks:
    """Shapes, drawn in the order given and clipped to the plot. `role` names the colour."""

    def __init__(self, x: Pair, y: Pair) -> None:
        self.x, self.y = x, y
        # A mark waits for its frame, because a phone and a desktop give it different widths.
        self._marks: list[Callable[[Frame], str]] = []

    def _path(self, points: ArrayLike, each: int, style: str, end: str = "") -> None:
        """One path of separate runs, with `each` points in a run."""

        def draw(frame: Frame) -> str:
            numbers = frame.fine(points)
            run = "M" + "%d %d " * each + end
            return f'<path d="{run * (len(numbers) // (2 * each)) % numbers}" {style}/>'

        if np.size(points):
            self._marks.append(draw)

    def line(
        self,
        x: ArrayLike,
        y: ArrayLike,
        role: str = "ink",
        *,
        width: float = 2,
        dashed: bool = False,
        opacity: float = 1,
    ) -> None:
        """A curve through the points; with two-dimensional arrays, one curve a row."""
        points = paired(x, y)
        self._path(points, points.shape[-2], stroke(role, width, dashed, opacity))

    def hline(self, y: float, role: str = "muted", **style: Any) -> None:
        self.line(self.x, y, role, **_unless(style, width=1))

    def vline(self, x: float, role: str = "muted", **style: Any) -> None:
        self.line(x, self.y, role, **_unless(style, width=1))

    def segments(self, starts: ArrayLike, ends: ArrayLike, role: str = "ink", **style: Any) -> None:
        """A straight line from each point of `starts` to the matching one of `ends`."""
        both = np.stack(np.broadcast_arrays(starts, ends), axis=-2)
        self.line(both[..., 0], both[..., 1], role, **_unless(style, width=1))

    def polygon(
        self,
        points: ArrayLike,
        role: str = "ink",
        *,
        fill: float = 0.15,
        width: float = 0,
        dashed: bool = False,
        opacity: float = 1,
    ) -> None:
        """A closed shape with k × 2 corners, or m of them (m × k × 2). `fill` is an opacity."""
        edge = stroke(role, width, dashed, opacity) if width else ""
        self._path(points, np.shape(points)[-2], f"{tint(role, fill)} {edge}", "Z")

    def area(self, x: ArrayLike, low: ArrayLike, high: ArrayLike, role: str, **style: Any) -> None:
        """The band between two curves over `x`."""
        self.polygon(np.concatenate([paired(x, low), paired(x, high)[::-1]]), role, **style)

    def rect(self, x: Any, y: Any, role: str = "ink", **style: Any) -> None:
        """The rectangle from x[0] to x[1] and y[0] to y[1]; with arrays there, many of them."""
        x0, x1, y0, y1 = np.broadcast_arrays(*x, *y)
        corners = paired(np.stack([x0, x1, x1, x0], -1), np.stack([y0, y0, y1, y1], -1))
        self.polygon(corners, role, **style)

    def bars(
        self, x: ArrayLike, heights: ArrayLike, role: str, *, gap: float, **style: Any
    ) -> None:
        """Upright bars centred on `x`, whose centres are `gap` apart."""
        sides = (np.subtract(x, 0.45 * gap), np.add(x, 0.45 * gap))
        self.rect(sides, (0.0, heights), role, **_unless(style, fill=0.55))

    def dots(
        self, points: ArrayLike, role: str = "data", *, radius: float = 2, opacity: float = 0.6
    ) -> None:
        """A dot at one point, or at each row of an n × 2 array."""
        self._path(points, 1, stroke(role, 2 * radius, opacity=opacity), "h0")

    def ellipse(self, gaussian: Any, role: str, *, level: float = 0.95, **style: Any) -> None:
        """The contour of a two-dimensional Gaussian that holds probability `level`."""
        outline = gaussian.ellipse(level).points(72)
        self.polygon(outline, role, **_unless(style, fill=0.1, width=2))

    def arrow(
        self,
        start: ArrayLike,
        end: ArrayLike,
        role: str = "ink",
        *,
        width: float = 2,
        dashed: bool = False,
        short: float = 0,
    ) -> None:
        """An arrow that stops `short` pixels before its end, to leave room for a node."""

        def draw(frame: Frame) -> str:
            x0, y0, x1, y1 = frame.fine(np.array([start, end]))
            angle = atan2(y1 - y0, x1 - x0)
            head = min(FINE * (5 + 2 * width), np.hypot(x1 - x0, y1 - y0))

            def behind(distance: float, turn: float = 0) -> str:
                x = x1 - FINE * short * cos(angle) - distance * cos(angle + turn)
                y = y1 - FINE * short * sin(angle) - distance * sin(angle + turn)
                return f"{x:.0f} {y:.0f} "

            return (
                f'<path d="M{x0} {y0} {behind(0.8 * head)}" {stroke(role, width, dashed)}/>'
                f'<path d="M{behind(0)}{behind(head, 0.42)}{behind(head, -0.42)}Z" '
                f"{tint(role, 1)}/>"
            )

        self._marks.append(draw)

    def mesh(self, points: ArrayLike, role: str) -> None:
        """A net through m × k × 2 points. Each strip between two rows hides those before it."""
        k = np.shape(points)[1]
        net = f"{tint(role, 0.07)} {stroke(role, 0.6, opacity=0.6)}"

        def draw(frame: Frame) -> str:
            numbers = frame.fine(points)
            corners = ("%d %d ," * (len(numbers) // 2) % numbers).split(",")[:-1]
            rows = [corners[i : i + k] for i in range(0, len(corners), k)]
            strips = []
            for far, near in pairwise(rows):
                cells = map("".join, zip(far, far[1:], near[1:], near, strict=False))
                strips.append(
                    f'<path d="M{"".join(far + near[::-1])}Z" {tint("paper", 1)} />'
                    f'<path d="M{"ZM".join(cells)}Z" {net}/>'
                )
            return "".join(strips)

        self._marks.append(draw)

    def contours(
        self, x: ArrayLike, y: ArrayLike, z: ArrayLike, levels: ArrayLike, role: str, **style: Any
    ) -> None:
        """Level curves of `z`, where z[i, j] is the value at (x[j], y[i])."""
        both = level_segments(x, y, z, levels)
        self.line(both[..., 0], both[..., 1], role, **_unless(style, width=1.2))

    def heatmap(
        self, x_edges: ArrayLike, y_edges: ArrayLike, shade: ArrayLike, role: str = "joint"
    ) -> None:
        """Cells tinted by `shade`, from 0 to 1; shade[i, j] is in row i of y and column j of x."""
        x, y = np.asarray(x_edges), np.asarray(y_edges)
        if not np.isfinite(shade).all():
            raise ValueError("a figure cannot shade by NaN or infinity")
        steps = np.rint(np.clip(shade, 0, 1) * SHADES).astype(int)
        rows, columns = np.nonzero(steps)
        corners = np.stack([paired(x[columns], y[rows]), paired(x[columns + 1], y[rows + 1])], 1)

        def draw(frame: Frame) -> str:
            cells: dict[int, list[str]] = {}
            edges = iter(frame.fine(corners))
            shaded = steps[rows, columns].tolist()
            for step, x0, y0, x1, y1 in zip(shaded, edges, edges, edges, edges, strict=True):
                cells.setdefault(step, []).append(f"M{x0} {y0}H{x1}V{y1}H{x0}Z")
            paths = (
                f'<path d="{"".join(run)}" {tint(role, step / SHADES)}/>'
                for step, run in sorted(cells.items())
            )
            return f'<g shape-rendering="crispEdges">{"".join(paths)}</g>'

        self._marks.append(draw)
