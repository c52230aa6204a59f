"""Vines: a copula of many variables, built from copulas of pairs arranged in trees."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from covary.copulas.archimedean import Clayton, Frank, Gumbel, OneSided
from covary.copulas.base import Copula, Family, Independence, log_ranks
from covary.copulas.elliptical import Gaussian, StudentT
from covary.copulas.unit import flip, inside
from covary.correlation import kendall
from covary.inputs import Array, column_names

FAMILIES = (Independence, Gaussian, StudentT, Clayton, Gumbel, Frank)
Criterion = Literal["aic", "bic"]
Group = frozenset[int]


def select(
    data: ArrayLike, families: Sequence[type[Family]] = FAMILIES, criterion: Criterion = "bic"
) -> Family:
    """Fit each family, in each rotation, to the ranks of (n, 2) data, and return the best.

    >>> select(Clayton(3).rotated(90).sample(500, rng=0)).name
    'Clayton 90°'
    """
    log_u = log_ranks(data)
    if len(log_u) != 2:
        raise ValueError(f"select takes 2 columns, not {len(log_u)}; try Vine.fit")
    return _select(log_u, kendall(*log_u), families, criterion)


def _tau(u: Array, v: Array) -> float:
    """Kendall's tau. Past perfectly dependent pairs a conditional can be constant: that gives 0."""
    return kendall(u, v) if np.ptp(u) and np.ptp(v) else 0.0


def _select(
    log_u: Array, tau: float, families: Sequence[type[Family]], criterion: Criterion
) -> Family:
    if criterion not in ("aic", "bic"):
        raise ValueError(f"criterion must be 'aic' or 'bic', not {criterion!r}")
    if not families or not set(families) <= set(FAMILIES):
        raise ValueError(f"families must be some of {', '.join(f.__name__ for f in FAMILIES)}")
    (u, v), (other_u, other_v) = log_u, flip(log_u)
    views = (
        {0: (u, v), 180: (other_u, other_v)} if tau >= 0 else {90: (other_u, v), 270: (u, other_v)}
    )
    fits: list[Family] = []
    for family in families:
        # A family that has no best member on these data drops out of the contest.
        with suppress(ValueError):
            if issubclass(family, OneSided):
                fits += [family._estimate(np.array(view)).rotated(d) for d, view in views.items()]
            else:
                fits.append(family._estimate(log_u))
    if not fits:
        raise ValueError("none of these families can be fitted; each one's own fit says why")
    return min((fit._scored(log_u) for fit in fits), key=lambda fit: getattr(fit, criterion))


class Edge(NamedTuple):
    """The copula that joins the two variables `pair`, once the variables `given` are known."""

    pair: tuple[int, int]
    given: tuple[int, ...]
    copula: Family

    @property
    def variables(self) -> Group:
        """All the variables involved. As a node of the next tree, the edge goes by this name."""
        return frozenset((*self.pair, *self.given))

    @property
    def ends(self) -> tuple[Group, Group]:
        """The two nodes that the edge joins: each is the `variables` of an edge one tree down."""
        return frozenset((self.pair[0], *self.given)), frozenset((self.pair[1], *self.given))

    def label(self, names: Sequence[str]) -> str:
        """Such as 'DAX, FTSE | CAC'."""
        sides = (", ".join(names[i] for i in side) for side in (self.pair, self.given) if side)
        return " | ".join(sides)

    def _facing(self, i: int) -> tuple[int, Family]:
        """The partner of variable i, and the copula of (partner, i)."""
        first, second = self.pair
        return (first, self.copula) if i == second else (second, self.copula.swapped)


class Conditionals:
    """log F(uᵢ | the other variables of a node), worked out from the trees when first needed."""

    def __init__(self, log_u: Array, edges: Iterable[Edge] = ()) -> None:
        self.edges = {edge.variables: edge for edge in edges}
        self.known = {(i, frozenset([i])): row for i, row in enumerate(log_u)}

    def of(self, i: int, node: Group) -> Array:
        if (i, node) not in self.known:
            j, copula = self.edges[node]._facing(i)
            value = copula._forward(self.of(i, node - {j}), self.of(j, node - {i}))
            self.known[i, node] = inside(value)
        return self.known[i, node]

    def arguments(self, edge: Edge) -> Array:
        return np.array([self.of(i, end) for i, end in zip(edge.pair, edge.ends, strict=True)])


def _without_cycles(edges: Iterable[Edge]) -> list[Edge]:
    """Keep, in order, each edge that closes no loop: Kruskal's algorithm, if the best are first."""
    kept: list[Edge] = []
    island: dict[Group, set[Group]] = {}
    for edge in edges:
        one, other = (island.get(end, {end}) for end in edge.ends)
        if one != other:
            island.update(dict.fromkeys(one | other, one | other))
            kept.append(edge)
    return kept


@dataclass(frozen=True, repr=False)
class Vine(Copula):
    """c(u) = Π c_{ij|D}(F(uᵢ | u_D), F(uⱼ | u_D)), over the p(p − 1)/2 edges of p − 1 trees.

    The edges of each tree are the nodes of the next. No pair's copula varies with the values
    that are given (the simplifying assumption).

    >>> first = [Edge((0, 1), (), Clayton(2)), Edge((1, 2), (), Gumbel(2))]
    >>> Vine([first, [Edge((0, 2), (1,), Frank(-3))]]).sample(10, rng=0).shape
    (10, 3)
    """

    trees: Sequence[Sequence[Edge]]
    names: Sequence[str] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "trees", tuple(tuple(tree) for tree in self.trees))
        object.__setattr__(self, "names", tuple(self.names or map(str, range(self.dim))))
        if not self.trees:
            raise ValueError("a vine needs at least one tree")
        if len(self.names) != self.dim:
            raise ValueError(f"{len(self.trees)} trees join {self.dim} variables: name each once")
        nodes = {frozenset([i]) for i in range(self.dim)}
        for level, tree in enumerate(self.trees, 1):
            for edge in tree:
                edge.copula._require_pair()
                if not set(edge.ends) <= nodes or len(edge.variables) != level + 1:
                    raise ValueError(
                        f"the edge {edge.pair} given {edge.given} does not join two nodes of tree "
                        f"{level}, which are {sorted(map(sorted, nodes))}"
                    )
            if not len(tree) == len(_without_cycles(tree)) == len(nodes) - 1:
                raise ValueError(f"tree {level} needs {len(nodes) - 1} edges that form no loop")
            nodes = {edge.variables for edge in tree}

    @property
    def dim(self) -> int:
        return len(self.trees) + 1

    @property
    def edges(self) -> list[Edge]:
        """Every edge, tree by tree."""
        return [edge for tree in self.trees for edge in tree]

    @property
    def n_parameters(self) -> int:
        return sum(edge.copula.n_parameters for edge in self.edges)

    @classmethod
    def fit(
        cls,
        data: ArrayLike,
        families: Sequence[type[Family]] = FAMILIES,
        criterion: Criterion = "bic",
    ) -> "Vine":
        """Fit to the ranks of (n, p) data, a tree at a time (Dißmann and others, 2013).

        Each tree has the greatest possible sum of |τ|, and each edge the family that `select`s.

        >>> vine = Vine.fit(Gaussian(0.5 + 0.5 * np.eye(4)).sample(200, rng=0))
        >>> [len(tree) for tree in vine.trees]
        [3, 2, 1]
        """
        log_u = log_ranks(data)
        p, n = log_u.shape
        conditionals, trees = Conditionals(log_u), []
        nodes = [frozenset([i]) for i in range(p)]
        while len(nodes) > 1:
            possible = [
                Edge((min(a - b), min(b - a)), tuple(sorted(a & b)), Independence())
                for a, b in combinations(nodes, 2)
                if len(a) == 1 or all(a & b in conditionals.edges[c].ends for c in (a, b))
            ]
            tau = {edge: _tau(*conditionals.arguments(edge)) for edge in possible}
            tree = [
                edge._replace(
                    copula=_select(conditionals.arguments(edge), tau[edge], families, criterion)
                )
                for edge in _without_cycles(sorted(possible, key=lambda edge: -abs(tau[edge])))
            ]
            trees.append(tree)
            nodes = [edge.variables for edge in tree]
            conditionals.edges.update(zip(nodes, tree, strict=True))
        vine = cls(trees, column_names(data) or ())
        return vine._with_fit(sum(edge.copula.log_likelihood for edge in vine.edges), n)

    def _logpdf(self, log_u: Array) -> Array:
        conditionals = Conditionals(log_u, self.edges)
        return np.sum([e.copula._logpdf(conditionals.arguments(e)) for e in self.edges], axis=0)

    def _draw(self, n: int, rng: np.random.Generator) -> Array:
        log_u = inside(-rng.standard_exponential((self.dim, n)))
        conditionals = Conditionals(log_u, self.edges)
        # Either variable of the top edge can be drawn last: without it, the rest is still a vine.
        order, node = [], frozenset(range(self.dim))
        while len(node) > 1:
            order.append((conditionals.edges[node].pair[1], node))
            node = conditionals.edges[node].ends[0]
        for i, node in reversed(order):
            # F(uᵢ | all drawn so far) is uniform. Undo the conditioning one variable at a time.
            level = log_u[i].copy()
            while len(node) > 1:
                conditionals.known[i, node] = level
                j, copula = conditionals.edges[node]._facing(i)
                level = inside(copula._backward(level, conditionals.of(j, node - {i})))
                node -= {j}
            conditionals.known[i, node] = log_u[i] = level
        return np.exp(log_u)

    def __repr__(self) -> str:
        labels = [edge.label(self.names) for edge in self.edges]
        width = max(map(len, labels))
        return "\n".join(
            f"tree {len(e.given) + 1}  {label:{width}}  {e.copula.name:12}  τ = {e.copula.tau: .3f}"
            for label, e in zip(labels, self.edges, strict=True)
        )
