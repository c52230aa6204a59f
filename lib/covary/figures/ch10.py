"""The figures of chapter 10: margins taken out, margins put in, joint crashes and a vine."""

from functools import cache

import numpy as np

from covary import copulas, data, special
from covary.copulas import margins
from covary.copulas.base import log_ranks
from covary.copulas.vine import Conditionals
from covary.correlation import kendall, pearson, spearman
from covary.figures.kit import (
    Choice,
    Drawing,
    Lever,
    Plot,
    Readout,
    Settings,
    Slider,
    figure,
    number,
)
from covary.messages import Message, msg

NAMES: dict[str, Message | str] = {
    "gaussian": msg("Gaussian"),
    "t": "*t*",
    "clayton": msg("Clayton"),
    "gumbel": msg("Gumbel"),
    "frank": msg("Frank"),
}
MARGIN_NAMES = {
    "normal": msg("normal"),
    "exponential": msg("exponential"),
    "lognormal": msg("log-normal"),
}
# Each law, with the range in which it is drawn.
MARGINS = {
    "normal": (margins.Normal(), (-3.6, 3.6)),
    "exponential": (margins.Exponential(), (0, 7.5)),
    "lognormal": (margins.LogNormal(0, 0.8), (0, 14)),
}
UNIT = (-0.02, 1.02)


def _family(name: str, tau: float, df: float = 4) -> copulas.Family:
    if name == "t":
        return copulas.StudentT.from_tau(tau, df)
    if name == "gaussian":
        return copulas.Gaussian.from_tau(tau)
    if name == "frank":
        return copulas.Frank.from_tau(tau)
    return (copulas.Clayton if name == "clayton" else copulas.Gumbel).from_tau(tau)


@cache
def _uniforms(n: int) -> np.ndarray:
    """Two rows of evenly spread levels in random order, so that the margins look as they should."""
    rng = np.random.default_rng(10)
    return (np.array([rng.permutation(n), rng.permutation(n)]) + 0.5) / n


@figure(
    "10-transform",
    title=msg("A cdf flattens its own distribution."),
    caption=msg(
        "Each value *x* goes up to the curve and across to *u*. The 200 values are evenly spaced "
        "quantiles, taken in random order. Stretch the curve, and it is no longer their own cdf."
    ),
    alt=msg(
        "Values crowded on a horizontal axis are carried through a rising curve to the vertical "
        "axis, where their histogram is flat."
    ),
    count=Slider(msg("points sent"), 1, 200, 60, 1),
    stretch=Slider(msg("stretch"), 0.5, 2, 1, 0.05),
    margin=Choice(msg("distribution"), MARGIN_NAMES, "exponential"),
)
def transform(s: Settings) -> Drawing:
    law, reach = MARGINS[s.margin]
    reach = (reach[0], min(reach[1], 10))
    x = law.ppf(_uniforms(200)[0, : s.count])
    u = law.cdf(x / s.stretch)
    grid = np.linspace(*reach, 121)

    curve = Plot(reach, UNIT, "*x*", "*u*", span="two thirds", height=300)
    curve.area(grid, 0, 0.4 * law.pdf(grid), "marginal", fill=0.18)
    across = np.column_stack([x, x, np.full_like(x, reach[0])])
    up = np.column_stack([0 * u, u, u])
    curve.line(across, up, "data", width=0.8, opacity=0.3)
    curve.line(grid, law.cdf(grid / s.stretch), "joint")
    curve.line(across[-1], up[-1], "conditional")
    curve.dots(np.column_stack([x, 0 * x]), "marginal", radius=2.5)
    curve.dots((x[-1], u[-1]), "conditional", radius=4.5, opacity=1)
    own = s.stretch == 1
    name = "*u* = *F*(*x*)" if own else msg("the wrong cdf")
    curve.label((s.stretch * law.ppf(0.88), 0.88), name, "joint", "below right", gap=8)
    flank = law.ppf(0.9)
    curve.label((flank, 0.4 * law.pdf(flank)), msg("density, rescaled"), "marginal", "above right")

    counts, edges = np.histogram(u, 10, (0, 1))
    most = max(30, 1.1 * counts.max())
    bins = Plot((0, most), UNIT, msg("points in the bin"), "*u*", span="third", height=300)
    bins.rect((0, counts), (edges[:-1] + 0.005, edges[1:] - 0.005), "joint", fill=0.45)
    bins.vline(s.count / 10, "ink", dashed=True)
    bins.label((s.count / 10, 0.5), msg("flat"), "ink", "right")

    return Drawing(
        [curve, bins],
        [
            Readout(
                msg("latest point"), f"*x* = {number(x[-1])} → *u* = {number(u[-1])}", "conditional"
            )
        ],
        {"x": x[-1], "u": u[-1], "counts": counts},
    )


@cache
def _t_scores(n: int) -> tuple[np.ndarray, np.ndarray]:
    """The first t score of each point, and the part of its second that is not a multiple of it."""
    u, level = _uniforms(n)
    first = special.t_quantile(u, 4)
    return first, np.sqrt((4 + first**2) / 5) * special.t_quantile(level, 5)


def sample(copula: copulas.Family, n: int) -> np.ndarray:
    """A fixed sample that glides as the copula changes. A t copula must have ν = 4."""
    u, level = _uniforms(n)
    if isinstance(copula, copulas.StudentT):
        # The same as below, without finding t quantiles for every frame: they are slow.
        first, rest = _t_scores(n)
        v = special.t_cdf(copula.rho * first + np.sqrt(1 - copula.rho**2) * rest, 4)
    else:
        v = copula.conditional_quantile(level, given=u)
    return np.column_stack([u, v])


def _with_gutter(low: float, high: float) -> tuple[float, float]:
    """Limits with room, below the points, for the other margin's density."""
    return low - 0.13 * (high - low), high


def _parameter(copula: copulas.Family) -> str:
    for name, letter in (("rho", "*ρ*"), ("theta", "*θ*")):
        if hasattr(copula, name):
            return f"{letter} = {number(getattr(copula, name))}"
    return "*C* = *uv*"


@figure(
    "10-families",
    title=msg("Dependence and margins, chosen separately."),
    caption=msg(
        "The same 500 points on the unit square, and after the margins are put in. The *t* copula "
        "has 4 degrees of freedom. Each *λ* measures the crowding in a corner. The last two "
        "numbers are correlations of this sample."
    ),
    alt=msg(
        "Points in a square, crowded into a sharp tip at the lower left corner, beside the same "
        "points stretched to have the chosen margins."
    ),
    family=Choice(msg("copula"), NAMES, "clayton"),
    tau=Slider(msg("Kendall's *τ*"), 0, 0.9, 0.5, 0.01),
    first=Choice(msg("margin of *X*"), MARGIN_NAMES, "normal"),
    second=Choice(msg("margin of *Y*"), MARGIN_NAMES, "normal"),
)
def families(s: Settings) -> Drawing:
    copula = _family(s.family, s.tau)
    points = sample(copula, 500)
    (first, across), (second, up) = MARGINS[s.first], MARGINS[s.second]
    x, y = first.ppf(points[:, 0]), second.ppf(points[:, 1])

    square = Plot(UNIT, UNIT, "*u*", "*v*", title=msg("the copula"), height=330)
    square.dots(points, radius=1.8, opacity=0.7)
    across, up = (_with_gutter(*limits) for limits in (across, up))
    plane = Plot(across, up, "*x*", "*y*", title=msg("with its margins"), height=330)
    for law, along, other, order in ((first, across, up, 1), (second, up, across, -1)):
        grid = np.linspace(*along, 121)
        density = law.pdf(grid)
        height = other[0] + 0.1 * (other[1] - other[0]) * density / density.max()
        outline = np.column_stack([[grid[0], *grid, grid[-1]], [other[0], *height, other[0]]])
        plane.polygon(outline[:, ::order], "marginal", fill=0.2)
    plane.dots(np.column_stack([x, y]), "joint", radius=1.8, opacity=0.7)

    lower, upper = copula.tail_dependence
    by_rank, linear = spearman(x, y), pearson(x, y)
    return Drawing(
        [square, plane],
        [
            Readout(msg("parameter"), _parameter(copula)),
            Readout(msg("tails"), f"*λ_{{L}}* = {number(lower)}, *λ_{{U}}* = {number(upper)}"),
            Readout(msg("Spearman"), number(by_rank)),
            Readout(msg("Pearson"), number(linear), "joint"),
        ],
        {"lower": lower, "upper": upper, "spearman": by_rank, "pearson": linear},
    )


# A bad day comes once in 10 to these powers.
RARITY = np.linspace(0.5, 4, 281)
ROLES = {"clayton": "group2", "t": "group3", "gaussian": "group1", "gumbel": "group4"}


@cache
def _thresholds(df: int) -> np.ndarray:
    """The t scores of bad days, on a scale on which they lie nearly on a line."""
    return np.arcsinh(-special.t_quantile(10**-RARITY, df))


def _both_bad(name: str, tau: float, df: int, rarity: np.ndarray) -> np.ndarray:
    """C(q, q)/q at q = 10^−rarity."""
    q = 10**-rarity
    if name != "t":
        return _family(name, tau).cdf(np.column_stack([q, q])) / q
    # The library's integral, on the diagonal and from a table of t quantiles, which are slow.
    threshold = np.sinh(np.interp(rarity, RARITY, _thresholds(df)))
    widest = np.pi * (1 + tau) / 4
    distance = threshold[:, None] / np.sin(widest * (np.arange(64) + 0.5) / 64)
    return widest / np.pi * ((1 + distance**2 / df) ** (-df / 2)).mean(axis=1) / q


@figure(
    "10-crash",
    title=msg("The same τ, very different risks."),
    caption=msg(
        "One market has a bad day. Each curve gives the chance, *C*(*q*, *q*)/*q*, that the other "
        "has one too. Drag the line to make bad days rarer."
    ),
    alt=msg(
        "Five curves against the rarity of a bad day. Those of the Clayton and t copulas level "
        "off, while those of the Gaussian, Gumbel and Frank copulas sink towards zero."
    ),
    days=Slider(msg("one day in"), 4, 10_000, 100, 0.01, log=True),
    tau=Slider(msg("Kendall's *τ*"), 0, 0.8, 0.5, 0.01),
    df=Choice(msg("*ν* of the *t* copula"), {df: df for df in ("2", "4", "10", "30")}, "4"),
    line=Lever(msg("The line"), lambda s, x, y: {"days": 10 ** min(x, 4)}),
)
def crash(s: Settings) -> Drawing:
    rarity = np.append(RARITY[::10], np.log10(s.days))
    plot = Plot(
        (0.5, 4.15),
        (0, 1.02),
        msg("a bad day is one in"),
        msg("chance that the other is bad too"),
        span="full",
        height=330,
        xticks={k: f"{10**k:,}" for k in range(1, 5)},
    )
    plot.vline(rarity[-1], "muted", width=1.5)
    plot.handle("line", (rarity[-1], 0.98), "ink", along="x")
    chances, readouts = {}, []
    for name in ("clayton", "t", "gaussian", "gumbel", "frank"):
        role = ROLES.get(name, "ink")
        *curve, chances[name] = _both_bad(name, s.tau, int(s.df), rarity)
        plot.line(rarity[:-1], curve, role, dashed=name == "frank")
        plot.dots((rarity[-1], chances[name]), role, radius=4, opacity=1)
        at = {"clayton": 17, "t": 25, "gaussian": 21, "gumbel": 17, "frank": 6}[name]
        side = {"frank": "below left", "gumbel": "above"}.get(name, "above right")
        plot.label((rarity[at], curve[at]), NAMES[name], role, side, gap=4)
        readouts.append(Readout(NAMES[name], number(chances[name], 3), role))
    return Drawing([plot], readouts, chances)


# In this order the strongest links form a path, so each tree can be drawn as a row.
MARKETS = ["smi", "dax", "cac", "ftse"]


@cache
def _stock_vine() -> list[tuple[copulas.Edge, np.ndarray, float]]:
    """Each edge of a Gaussian vine for the four markets, with the points it joins and their τ."""
    returns = np.diff(np.log(np.asarray(data.stocks()[MARKETS])), axis=0)
    vine = copulas.Vine.fit(returns, [copulas.Gaussian])
    conditionals = Conditionals(log_ranks(returns), vine.edges)
    joined = [np.exp(conditionals.arguments(edge)) for edge in vine.edges]
    return [(edge, uv.T, kendall(*uv)) for edge, uv in zip(vine.edges, joined, strict=True)]


def _place(group: frozenset[int]) -> tuple[float, float]:
    return sum(group) / len(group), 1 - len(group)


def _markets(group: frozenset[int] | tuple[int, ...]) -> str:
    return ", ".join(MARKETS[i].upper() for i in sorted(group))


@figure(
    "10-vine",
    title=msg("A vine, one pair at a time."),
    caption=msg(
        "Four stock markets, joined by six pair copulas, here all Gaussian. Each edge is marked "
        "with its *τ*, and becomes a node of the next tree. The second plot shows the two "
        "arguments of the newest edge, on every second day."
    ),
    alt=msg(
        "Three rows of linked nodes, with three, two and one edges. Beside them a scatter plot, "
        "which grows more even from one tree to the next."
    ),
    edges=Slider(msg("edges fitted"), 1, 6, 4, 1),
)
def vine_by_edges(s: Settings) -> Drawing:
    steps = _stock_vine()
    newest, points, tau = steps[s.edges - 1]

    trees = Plot((-0.45, 3.45), (-2.5, 0.55), height=320, axes=False)
    for k, (edge, _, strength) in enumerate(steps):
        role = "conditional" if edge is newest else "joint" if k < s.edges else "muted"
        ends = np.array([_place(end) for end in edge.ends])
        trees.line(ends[:, 0], ends[:, 1], role, width=3 if k < s.edges else 1, dashed=k >= s.edges)
        middle = ends.mean(axis=0)
        if k < s.edges:
            trees.text(
                middle + np.array([0, 0.24 + 0.07 * len(edge.given)]), number(strength), role
            )
        if len(edge.given) < 2:
            trees.line(middle[0], middle[1] - np.array([0.06, 0.72]), "grid", width=1.5)
    for node in sorted({end for edge, _, _ in steps for end in edge.ends}, key=sorted):
        x, y = _place(node)
        role = "conditional" if node in newest.ends else "muted"
        box = (x - 0.28, x + 0.28), (y - 0.07 - 0.07 * len(node), y + 0.07 + 0.07 * len(node))
        trees.rect(*box, "paper", fill=1)
        trees.rect(*box, role, fill=0.08, width=1.2)
        for row, i in enumerate(sorted(node)):
            trees.text((x, y + 0.145 * ((len(node) - 1) / 2 - row)), _markets((i,)), size=12)

    given = f" | {_markets(newest.given)}" if newest.given else ""
    across, up = (f"*F*({_markets((i,))}{given})" for i in newest.pair)
    square = Plot(UNIT, UNIT, across, up, height=320)
    square.dots(points[::2], "conditional", radius=1.5)

    total = sum(edge.copula.log_likelihood for edge, _, _ in steps[: s.edges])
    return Drawing(
        [trees, square],
        [
            Readout(
                msg("tree @{level}", level=len(newest.given) + 1),
                _markets(newest.pair) + given,
                "conditional",
            ),
            Readout(msg("this edge adds"), number(newest.copula.log_likelihood, 0), "conditional"),
            Readout(msg("log-likelihood so far"), number(total, 0), "joint"),
        ],
        {"tau": tau, "log_likelihood": total},
    )
