"""Factor analysis by maximum likelihood, with the test of whether q factors are enough."""

import math

import numpy as np
from numpy.typing import ArrayLike

from covary import inputs, linalg, special
from covary.inputs import Array, Seed
from covary.latent import FactorModel, sample_law, signs
from covary.messages import msg
from covary.results import Summary

# Noise variances are measured against the most that they could be: Var(xᵢ | the others).
LEAST_NOISE = 1e-6
HEYWOOD = 1e-3
MOST_STEPS = 5000


class FactorAnalysis(FactorModel):
    """A fitted factor model.

    `discrepancy` is F = log|Σ| − log|S| + tr Σ⁻¹S − p. `heywood` names each variable whose noise
    the fit drove to zero, making it a factor by itself: a sign of too many factors or too few rows.
    """

    discrepancy: float
    heywood: tuple[str, ...]

    @property
    def df(self) -> int:
        """((p − q)² − p − q)/2: how many more parameters a free covariance has."""
        return _degrees_of_freedom(*self.loadings.shape)

    @property
    def statistic(self) -> float:
        """Bartlett's (n − 1 − (2p + 5)/6 − 2q/3) F, which is about χ²(df) if q factors suffice."""
        p, q = self.loadings.shape
        return (self.n_observations - 1 - (2 * p + 5) / 6 - 2 * q / 3) * self.discrepancy

    @property
    def p_value(self) -> float:
        """P(χ²(df) > statistic). NaN when df = 0, for then there is nothing to test."""
        return float(special.chi2_sf(self.statistic, self.df)) if self.df else math.nan

    def summary(self) -> Summary:
        notes = []
        if self._fit and self.df:
            notes += [
                msg(
                    "χ² = @{statistic:.2f} on @{df} df; p = @{p:.3g}.",
                    statistic=self.statistic,
                    df=self.df,
                    p=self.p_value,
                )
            ]
        if self.heywood:
            notes += [
                msg("Heywood case: no noise is left in @{names}.", names=", ".join(self.heywood))
            ]
            notes += [msg("Trust neither the loadings nor the test.")]
        loadings, shares = self.standardised_loadings.round(4), self.uniquenesses.round(4)
        return self._table(
            msg("Standardised loadings"),
            loadings,
            msg("uniqueness"),
            shares,
            " ".join(map(str, notes)),
        )


def _degrees_of_freedom(p: int, q: int) -> int:
    return ((p - q) ** 2 - p - q) // 2


def _discrepancy(precision: Array, q: int, noise: Array) -> tuple[Array, Array, Array]:
    """For each row of `noise` as Ψ: F at the best loadings, its gradient, and its expected Hessian.

    With γ the eigenvalues of Ψ^½ S⁻¹ Ψ^½, the factors absorb the q smallest, if below 1; each of
    the rest adds 1/γ + log γ − 1 (Jöreskog, 1967).
    """
    sd = np.sqrt(noise)[:, :, None]
    gamma, vectors = np.linalg.eigh(precision * sd * sd.mT)
    left = gamma > 1
    left[:, q:] = True
    gamma = np.where(left, np.maximum(gamma, linalg.EPSILON), 1)
    excess, vectors = 1 / gamma - 1, vectors / sd * left[:, None]
    value = (excess + np.log(gamma)).sum(axis=1)
    return value, -np.vecdot(vectors**2, excess[:, None]), (vectors @ vectors.mT) ** 2


def _descend(precision: Array, q: int, noise: Array) -> tuple[Array, Array]:
    """The Ψ and F at which Fisher scoring ends, from every row of `noise` at once.

    A step that fails is taken back, and the next is damped more, as in Levenberg's method.
    """
    value, slope, curvature = _discrepancy(precision, q, noise)
    damping, identity = np.full(len(noise), 1e-3), np.eye(len(precision))
    for _ in range(MOST_STEPS):
        free = (noise > LEAST_NOISE) | (slope < 0)
        system = curvature * (free[:, None] & free[:, :, None]) + damping[:, None, None] * identity
        step = np.linalg.solve(system, -(slope * free)[:, :, None])[:, :, 0]
        # A search ends when the fall that its next step promises is lost in the rounding of F.
        (going,) = np.nonzero(-np.vecdot(slope, step) > 1e-14 * (1 + value))
        if not len(going):
            break
        trial = np.maximum(noise[going] + step[going], LEAST_NOISE)
        found = _discrepancy(precision, q, trial)
        fell = found[0] < value[going]
        damping[going] = np.maximum(damping[going] * np.where(fell, 0.2, 10), 1e-9)
        moved = going[fell]
        for kept, new in zip((noise, value, slope, curvature), (trial, *found), strict=True):
            kept[moved] = new[fell]
    if value.argmin() in going:
        raise ValueError(f"the search for {q} factors did not converge: try fewer factors")
    return noise, value


def _search(
    precision: Array, variances: Array, q: int, starts: int, rng: Seed
) -> tuple[Array, float]:
    """The Ψ with the least F that is found, and that F."""
    p, rng = len(precision), inputs.as_rng(rng)
    # Spread evenly in log ψ, starts also find the peaks at which some noise vanishes.
    rounds = 100 ** -rng.random((5, starts, p))
    rounds[0, :2] = 1 - q / (2 * p)
    # Every other start is a share of the whole variance, so that near copies can go unexplained.
    rounds[:, 1::2] *= variances
    ends = [_descend(precision, q, rounds[0])]
    # Where there are several peaks, the highest may draw only a few of the starts.
    if np.ptp(ends[0][1]) > 1e-6:
        ends += [_descend(precision, q, more) for more in rounds[1:]]
    noise, values = (np.concatenate(parts) for parts in zip(*ends, strict=True))
    return noise[values.argmin()], float(values.min())


def factor_analysis(
    data: ArrayLike | None = None,
    q: int = 1,
    *,
    cov: ArrayLike | None = None,
    n: int | None = None,
    starts: int = 10,
    rng: Seed = 0,
) -> FactorAnalysis:
    """The likeliest x ~ N(μ, WWᵀ + Ψ) with q factors, which makes WᵀΨ⁻¹W diagonal.

    Give `data`, (n, p), or a covariance or correlation matrix `cov` (and `n`, for the test).
    Rescaling a variable rescales its row of W and changes nothing else. The likelihood can have
    several peaks, so the search is made from several `starts`, and from four times as many more if
    they do not all end on one peak.

    >>> fit = factor_analysis(cov=[[1, 0.72, 0.45], [0.72, 1, 0.4], [0.45, 0.4, 1]])
    >>> fit.loadings.round(3).tolist()
    [[0.9], [0.8], [0.5]]
    """
    sample, n, names = sample_law(data, cov, n)
    p, q = sample.dim, inputs.as_count(q, "q", 1)
    most = sum(_degrees_of_freedom(p, m) >= 0 for m in range(1, p))
    if q > most:
        raise ValueError(f"{p} variables can identify at most {most} factors, and q is {q}")
    if n is not None and n <= p:
        raise ValueError(f"{p} variables need at least {p + 1} rows, but there are {n}; try ppca")
    if sample.rank < p:
        raise ValueError("a variable is constant, or a linear function of the others: leave it out")

    # In these units Var(xᵢ | the others) = 1, whatever units the data came in.
    unit = 1 / np.sqrt(sample.precision.diagonal())
    precision = sample.precision * unit * unit[:, None]
    starts = inputs.as_count(starts, "starts", 1)
    noise, discrepancy = _search(precision, (sample.sd / unit) ** 2, q, starts, rng)

    noise_sd = unit * np.sqrt(noise)
    axes, sizes, _ = np.linalg.svd(sample.factor / noise_sd[:, None])
    loadings = noise_sd[:, None] * axes[:, :q] * np.sqrt(np.maximum(sizes[:q] ** 2 - 1, 0))
    loadings *= signs(loadings / sample.sd[:, None])
    fit = FactorAnalysis(loadings, noise_sd**2, sample.mean, names)
    heywood = tuple(fit.names[i] for i in np.flatnonzero(noise < HEYWOOD))
    vars(fit).update(discrepancy=max(discrepancy, 0.0), heywood=heywood)
    return fit._scored(discrepancy + linalg.log_determinant(sample.factor), sample, n)
