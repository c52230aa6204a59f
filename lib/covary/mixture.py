"""Gaussian mixtures, and the EM algorithm that fits them."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from covary import inputs, linalg
from covary.fitted import Fitted
from covary.gaussian import Gaussian, log_densities
from covary.inputs import Array, Seed, frozen
from covary.messages import msg
from covary.results import Result, Summary

Status = Literal["converged", "unfinished", "collapsed", "stuck"]


class Collapse(ValueError):
    """A component has lost its rows, or has shrunk onto a point or a flat."""


def e_step(mixture: "Mixture", data: ArrayLike) -> tuple[Array, float]:
    """The responsibilities rᵢₖ = πₖfₖ(xᵢ)/Σⱼπⱼfⱼ(xᵢ), shape (n, k), and the log-likelihood.

    >>> round(e_step(Mixture.from_arrays([0.5, 0.5], [-1, 1], [1, 1]), [-3, -2, -1, 1, 2, 3])[1], 4)
    -14.3774
    """
    x = inputs.as_data(data, columns=mixture.dim)
    log_f = log_densities(mixture.components, x)
    log_terms = mixture.log_weights[:, None] + log_f
    responsibilities, log_density = normalise(log_terms)
    return responsibilities.T, float(log_density.sum())


def m_step(
    data: ArrayLike,
    responsibilities: ArrayLike,
    floor: ArrayLike = 0.0,
) -> "Mixture":
    """πₖ = nₖ/n, where nₖ = Σᵢrᵢₖ; μₖ and Σₖ are the mean and covariance, weighted by rᵢₖ/nₖ.

    `floor` holds a least variance for each variable, if any is wanted.

    >>> m_step([0, 2, 10, 14], [[1, 0], [1, 0], [0, 1], [0, 1]]).components[1]
    Gaussian(mean=[12], cov=[[4]])
    """
    x = inputs.as_data(data).T
    r = inputs.as_matrix(responsibilities, "responsibilities", rows=x.shape[1]).T
    counts = r.sum(axis=1)
    if r.min() < 0 or counts.min() < 1e-8:
        raise Collapse("a responsibility is negative, or a component has none")
    components, deviations = [], np.empty(x.shape)
    for weights in r / counts[:, None]:
        mean = x @ weights
        np.subtract(x, mean[:, None], out=deviations)
        deviations *= np.sqrt(weights)
        components.append(component(mean, deviations @ deviations.T, floor))
    return Mixture._unchecked(counts / counts.sum(), components)


def normalise(log_terms: Array) -> tuple[Array, Array]:
    """Each term's share of its column's total, and the log of that total.

    Far from a component its density underflows, so the largest term is taken out first.
    """
    largest = log_terms.max(axis=0)
    if not math.isfinite(largest.min(initial=0)):
        raise ValueError("a point's distance from every component overflows")
    terms = np.exp(log_terms - largest)
    total = terms.sum(axis=0)
    terms /= total
    return terms, largest + np.log(total)


def component(mean: Array, cov: Array, floor: ArrayLike) -> Gaussian:
    """N(mean, cov), kept above the floor; with no floor, a singular one is a `Collapse`."""
    if np.count_nonzero(floor):
        # Raising the low eigenvalues gives the best Σ above the floor, so EM still climbs.
        unit = np.sqrt(np.broadcast_to(floor, mean.shape))
        variances, axes = np.linalg.eigh(cov / unit / unit[:, None])
        return Gaussian.from_factor(mean, unit[:, None] * axes * np.sqrt(np.maximum(variances, 1)))
    # The mean enters the scale because a spread within its last digits is only rounding error.
    factor = linalg.factorise(cov, np.sqrt(cov.diagonal()) + 1e-6 * np.abs(mean))
    if factor.shape[1] < len(mean):
        raise Collapse("a component has shrunk onto a point or a flat: its density is infinite")
    return Gaussian.unchecked(mean, factor)


@dataclass(frozen=True, repr=False, eq=False)
class Path(Result):
    """The mixtures that EM passed through, start included, with their log-likelihoods.

    `status` is "converged"; "unfinished", if the steps ran out; "collapsed", if a component
    shrank onto a few rows; or "stuck", if two components coincide, which EM can never undo.
    """

    steps: tuple["Mixture", ...]
    log_likelihoods: Array
    status: Status

    def summary(self) -> Summary:
        rows = {msg("start"): [self.log_likelihoods[0]], msg("end"): [self.log_likelihoods[-1]]}
        titles = {
            "converged": msg("EM: converged"),
            "unfinished": msg("EM: unfinished"),
            "collapsed": msg("EM: collapsed"),
            "stuck": msg("EM: stuck"),
        }
        return Summary(titles[self.status], [msg("log-likelihood")], rows)


@dataclass(frozen=True, repr=False, eq=False)
class Mixture(Fitted, Result):
    """f(x) = Σₖ πₖ N(x; μₖ, Σₖ), from k weights that sum to 1 and k Gaussians.

    >>> m = Mixture([0.5, 0.5], [Gaussian(-2, 1), Gaussian(2, 1)])
    >>> m.mean.tolist(), m.cov.tolist()
    ([0.0], [[5.0]])
    """

    weights: Array
    components: Sequence[Gaussian]

    def __post_init__(self) -> None:
        components = tuple(self.components)
        if not components or not all(isinstance(g, Gaussian) for g in components):
            raise ValueError("components must be one or more Gaussians")
        if len({g.dim for g in components}) > 1:
            raise ValueError(f"the components differ in dimension: {[g.dim for g in components]}")
        weights = inputs.as_vector(self.weights, "weights", len(components))
        if weights.min() < 0 or abs(weights.sum() - 1) > 1e-5:
            raise ValueError(f"weights must be 0 or more and sum to 1; got {weights.tolist()}")
        vars(self).update(weights=frozen(weights / weights.sum()), components=components)

    @classmethod
    def _unchecked(cls, weights: Array, components: Iterable[Gaussian]) -> "Mixture":
        mixture = object.__new__(cls)
        vars(mixture).update(weights=frozen(weights), components=tuple(components))
        return mixture

    @classmethod
    def from_arrays(cls, weights: ArrayLike, means: ArrayLike, covs: ArrayLike) -> "Mixture":
        """From shapes (k,), (k, p) and (k, p, p); in one dimension, k means and k variances."""
        means = inputs.as_data(means, "means")
        covs = np.atleast_1d(inputs.as_array(covs, "covs"))
        if len(covs) != len(means):
            raise ValueError(f"there are {len(means)} means, but {len(covs)} covariances")
        return cls(inputs.as_array(weights, "weights"), list(map(Gaussian, means, covs)))

    @property
    def k(self) -> int:
        """The number of components."""
        return len(self.components)

    @property
    def dim(self) -> int:
        """The number of variables, p."""
        return self.components[0].dim

    @property
    def n_parameters(self) -> int:
        return self.k * math.comb(self.dim + 2, 2) - 1

    @cached_property
    def log_weights(self) -> Array:
        """log πₖ, shape (k,)."""
        return frozen([math.log(w) if w else -math.inf for w in self.weights.tolist()])

    @property
    def means(self) -> Array:
        """The components' means, shape (k, p)."""
        return np.array([g.mean for g in self.components])

    @property
    def covs(self) -> Array:
        """The components' covariances, shape (k, p, p)."""
        return np.array([g.cov for g in self.components])

    @property
    def mean(self) -> Array:
        """μ = Σπₖμₖ, shape (p,)."""
        return self.weights @ self.means

    @property
    def cov(self) -> Array:
        """Σπₖ[Σₖ + (μₖ − μ)(μₖ − μ)ᵀ], shape (p, p)."""
        apart = self.means - self.mean
        return np.tensordot(self.weights, self.covs + apart[:, :, None] * apart[:, None, :], 1)

    def _shares(self, x: ArrayLike) -> tuple[Array, Any]:
        points, shape = inputs.as_points(x, "x", self.dim)
        log_f = log_densities(self.components, points)
        shares, log_density = normalise(self.log_weights[:, None] + log_f)
        log_density = log_density.reshape(shape)
        return shares.T.reshape(*shape, self.k), log_density if shape else float(log_density)

    def logpdf(self, x: ArrayLike) -> Any:
        """log f(x). One point, (p,), gives a float; points (..., p) give an array (...)."""
        return self._shares(x)[1]

    def pdf(self, x: ArrayLike) -> Any:
        """f(x), with shapes as for `logpdf`."""
        return np.exp(self.logpdf(x))

    def responsibilities(self, x: ArrayLike) -> Array:
        """P(Z = k | x) = πₖfₖ(x)/f(x). Points (..., p) give (..., k)."""
        return self._shares(x)[0]

    def sample_with_labels(self, n: int, rng: Seed = None) -> tuple[Array, np.ndarray]:
        """n draws (n, p), and the labels (n,) that were drawn first to choose their components."""
        rng = inputs.as_rng(rng)
        labels = rng.choice(self.k, inputs.as_count(n, "n"), p=self.weights)
        draws = np.empty((len(labels), self.dim))
        for label, component in enumerate(self.components):
            draws[labels == label] = component.sample(int(np.sum(labels == label)), rng)
        return draws, labels

    def sample(self, n: int, rng: Seed = None) -> Array:
        """n draws, shape (n, p)."""
        return self.sample_with_labels(n, rng)[0]

    def marginal(self, indices: int | Sequence[int]) -> "Mixture":
        """The law of some of the variables: the same weights, on each component's marginal."""
        return Mixture(self.weights, [g.marginal(indices) for g in self.components])

    def condition(self, given: Mapping[int, float]) -> "Mixture":
        """Condition each component, and weight it by its responsibility for the values given.

        >>> m = Mixture.from_arrays([0.5, 0.5], [[0, 0], [2, 5]], [np.eye(2), np.eye(2)])
        >>> m.condition({0: 0.0}).weights.round(3).tolist()
        [0.881, 0.119]
        """
        components = [g.condition(given) for g in self.components]
        if not given:
            return self
        weights = self.marginal(list(given)).responsibilities([list(given.values())])
        return Mixture(weights.ravel(), components)

    def em(self, data: ArrayLike, max_steps: int = 500, floor: float = 0.0) -> Path:
        """Plain EM from this mixture, with every step kept. `floor` is as for `fit`.

        >>> Mixture.from_arrays([0.5, 0.5], [-1, 1], [1, 1]).em([-3, -2, -1, 1, 2, 3]).status
        'converged'
        """
        from covary.peaks import Search

        return Search(inputs.as_data(data, columns=self.dim), floor, max_steps).plain(self)

    @classmethod
    def fit(
        cls,
        data: ArrayLike,
        k: int,
        rng: Seed = 0,
        *,
        starts: int = 10,
        floor: float = 0.0,
        max_steps: int = 5000,
    ) -> "Mixture":
        """The likeliest k components that EM finds from several starts, in order of their means.

        `data` is (n, p). The result has `log_likelihood`, `aic`, `bic` and `path`. The starts come
        from k-means; if components overlap, short runs from random starts join them. A run that
        collapses or fails to converge is never returned. With a `floor` such as 1e-3, no
        component's variance falls below that fraction of the data's own.

        >>> Mixture.fit([1, 2, 3, 11, 12, 13], k=2).means.round(3).tolist()
        [[2.0], [12.0]]
        """
        from covary.peaks import Search

        search = Search(inputs.as_data(data), floor, max_steps)
        k, starts = inputs.as_count(k, "k", 1), inputs.as_count(starts, "starts", 1)
        path = search.best(k, starts, inputs.as_rng(rng))
        last = path.steps[-1]
        order = np.lexsort(last.means.T[::-1])
        mixture = cls(last.weights[order], [last.components[j] for j in order])
        vars(mixture)["_path"] = path
        return mixture._with_fit(path.log_likelihoods[-1], len(search.data))

    @property
    def path(self) -> Path:
        """The run of EM that `fit` chose. In a slow run, some of its steps are leaps."""
        self._record()
        return vars(self)["_path"]

    def summary(self) -> Summary:
        pairs = zip(self.weights, self.components, strict=True)
        rows = {str(j): [w, g.mean, g.sd] for j, (w, g) in enumerate(pairs)}
        note = (
            msg(
                "Log-likelihood @{value:.2f}; BIC @{bic:.2f}.",
                value=self.log_likelihood,
                bic=self.bic,
            )
            if self._fit
            else ""
        )
        return Summary(msg("Gaussian mixture"), [msg("weight"), msg("mean"), msg("sd")], rows, note)
