"""Mixtures and factor analysis, beside scikit-learn and statsmodels."""

import warnings
from collections.abc import Iterator

import covary as cv
import numpy as np
from sklearn.decomposition import FactorAnalysis
from sklearn.mixture import GaussianMixture
from statsmodels.multivariate.factor import Factor

from benchmarks.timing import Row, compare


def mixture_rows(n: int, p: int, k: int) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    centres, spreads, weights = rng.normal(size=(k, p)) / p**0.5, [np.eye(p)] * k, [1 / k] * k
    start = cv.Mixture.from_arrays(weights, centres, spreads)
    near = start.sample(n, rng)
    begin = {"weights_init": weights, "means_init": centres, "precisions_init": spreads}
    stepper = GaussianMixture(k, reg_covar=0, tol=0, max_iter=20, init_params="random", **begin)
    yield compare(
        f"20 EM steps, n = {n:,}, p = {p}, k = {k}",
        lambda: start.em(near, 20).steps[-1].means,
        {"scikit-learn": lambda: stepper.fit(near).means_},
    )
    fitter = GaussianMixture(k, reg_covar=0, tol=1e-6, max_iter=999, n_init=10, random_state=0)

    def whole_fit(kind: str, means: np.ndarray) -> Row:
        x = cv.Mixture.from_arrays(weights, means, spreads).sample(n, rng)
        return compare(
            f"Mixture fit from 10 starts, {kind}, n = {n:,}, p = {p}, k = {k}",
            lambda: cv.Mixture.fit(x, k).log_likelihood / n,
            {"scikit-learn": lambda: fitter.fit(x).score(x)},
            rtol=1e-4,
        )

    # On this simplex, every two centres are one standard deviation apart.
    simplex = np.eye(k, p) / 2**0.5
    yield whole_fit("apart", 6 * simplex)
    yield whole_fit("overlapping", 3.5 * simplex)
    if k > 2:
        yield whole_fit("unevenly spaced", 4 * centres)


def factor_rows(n: int, p: int, q: int) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    x = cv.FactorModel(rng.normal(size=(p, q)), rng.uniform(0.5, 2, p)).sample(n, rng)
    x /= x.std(axis=0)
    peers = {
        "scikit-learn": lambda: (
            FactorAnalysis(q, svd_method="lapack", tol=1e-6).fit(x).noise_variance_
        ),
        "statsmodels": lambda: Factor(x, q, method="ml").fit().uniqueness,
    }
    size = f"n = {n:,}, p = {p}, q = {q}"
    yield compare(
        f"Factor analysis, one start, {size}",
        lambda: cv.factor_analysis(x, q, starts=1).noise,
        peers,
        rtol=1e-2,
    )
    yield compare(
        f"Factor analysis, our default 10 starts against their one, {size}",
        lambda: cv.factor_analysis(x, q).noise,
        peers,
        rtol=1e-2,
    )


def rows() -> Iterator[Row]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="sklearn|statsmodels")
        yield from mixture_rows(300, 2, 2)
        yield from mixture_rows(20_000, 10, 5)
        yield from factor_rows(200, 8, 2)
        yield from factor_rows(20_000, 50, 5)
