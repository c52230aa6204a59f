"""Each family against its textbook formulas in many-digit arithmetic, out to the corners."""

from itertools import product

import mpmath as mp
import numpy as np
import pytest
from covary import special
from covary.copulas import Clayton, Frank, Gaussian, Gumbel, StudentT, student
from pytest import approx
from scipy import stats

LEVELS = [1e-100, 1e-9, 0.3, 0.300001, 0.7, 0.9999, 1 - 1e-13]
POINTS = list(product(LEVELS, LEVELS))
ARCHIMEDEAN = [
    *map(Clayton, [1e-12, 0.01, 2, 90, 1e5]),
    *map(Gumbel, [1, 1 + 1e-10, 1.5, 80, 1e5]),
    *map(Frank, [-900, -40, -1e-9, 1e-9, 0.5, 40, 900]),
]
ROTATED = [
    base.rotated(degrees)
    for base in [Clayton(0.01), Clayton(3), Clayton(60), Gumbel(1 + 1e-10), Gumbel(3), Gumbel(60)]
    for degrees in [90, 180, 270]
]


def textbook(copula, u, v):
    """C, ∂C/∂u and c."""
    t, u, v = mp.mpf(copula.theta), mp.mpf(u), mp.mpf(v)
    if isinstance(copula, Clayton):
        s = u**-t + v**-t - 1
        cdf = s ** (-1 / t)
        return cdf, cdf / s * u ** (-t - 1), (1 + t) * (u * v) ** (-t - 1) * cdf / s**2
    if isinstance(copula, Gumbel):
        a, b = -mp.log(u), -mp.log(v)
        s = (a**t + b**t) ** (1 / t)
        cdf = mp.exp(-s)
        density = cdf / (u * v) * (a * b) ** (t - 1) * s ** (1 - 2 * t) * (s + t - 1)
        return cdf, cdf / u * (a / s) ** (t - 1), density
    if isinstance(copula, Frank):
        a, b, c = (mp.exp(-t * x) - 1 for x in (u, v, 1))
        density = -t * c * (a + 1) * (b + 1) / (c + a * b) ** 2
        return -mp.log(1 + a * b / c) / t, (a + 1) * b / (c + a * b), density
    cdf, h, density = textbook(
        copula.base, u if copula.degrees == 270 else 1 - u, v if copula.degrees == 90 else 1 - v
    )
    turned = {90: (v - cdf, h), 180: (u + v - 1 + cdf, 1 - h), 270: (u - cdf, 1 - h)}
    return *turned[copula.degrees], density


@pytest.mark.parametrize("copula", ARCHIMEDEAN + ROTATED, ids=repr)
def test_archimedean_formulas_keep_their_digits(copula):
    with mp.workdps(550 if isinstance(copula, Frank) else 240):
        exact = [textbook(copula, u, v) for u, v in POINTS]
        cdf, h, logpdf = np.array([(c, h, mp.log(d)) for c, h, d in exact], dtype=float).T
    u, v = np.array(POINTS).T
    assert copula.logpdf(POINTS) == approx(logpdf, rel=1e-10, abs=1e-10)
    assert copula.cdf(POINTS) == approx(cdf, rel=1e-9, abs=1e-220)
    assert copula.conditional_cdf(v, u) == approx(h, rel=1e-9, abs=1e-220)


@pytest.mark.parametrize(
    "copula",
    [*ARCHIMEDEAN, *ROTATED, Gaussian(-0.99), Gaussian(0.9999), StudentT(0.7, 1), StudentT(0, 50)],
    ids=repr,
)
def test_conditional_quantile_inverts_conditional_cdf(copula):
    level, u = np.array(POINTS).T
    v = copula.conditional_quantile(level, u)
    below = copula.conditional_cdf(v * (1 - 1e-10), u)
    above = copula.conditional_cdf(np.minimum(v * (1 + 1e-10), 1), u)
    assert np.all(below <= level * (1 + 1e-13))
    assert np.all(level <= above * (1 + 1e-13))


@pytest.mark.parametrize("theta", [1e-8, 0.1, 0.249, 0.251, 3, 700, 1e6])
def test_frank_tau_is_the_debye_integral(theta):
    with mp.workdps(40):
        debye = mp.quad(lambda t: t / mp.expm1(t), [0, min(theta, 10), min(theta, 120)]) / theta
        tau = float(1 - 4 * (1 - debye) / theta)
    assert Frank(-theta).tau == approx(-tau, rel=1e-11, abs=0)
    assert Frank.from_tau(tau).theta == approx(theta, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("df", "x"), [(0.1, 1e200), (0.5, 2e12), (1, 1e250), (2.5, 1e60), (3, 1e99), (7, 1e42)]
)
def test_the_far_tail_of_t_is_right_both_ways(df, x):
    tail = float(mp.betainc(df / 2, 0.5, 0, df / (df + mp.mpf(x) ** 2), regularized=True) / 2)
    assert special.t_cdf(-x, df) == approx(tail, rel=1e-11, abs=0)
    assert special.t_quantile(tail, df) == approx(-x, rel=1e-11)


@pytest.mark.parametrize("df", [0.5, 4, 199, 201, 1e7])
@pytest.mark.parametrize("rho", [-0.999999, 0, 0.7])
def test_t_density_keeps_its_digits(rho, df):
    points = np.array([[1e-40, 1e-39], [1e-12, 1 - 1e-12], [0.3, 0.6], [0.5, 0.5]])
    scores = np.sign(points - 0.5) * stats.t.isf(np.minimum(points, 1 - points), df)
    with mp.workdps(60):
        r, n, exact = mp.mpf(rho), mp.mpf(df), []
        for x, y in (map(mp.mpf, pair) for pair in scores):
            q = (x * x - 2 * r * x * y + y * y) / (1 - r * r)
            joint = (1 + q / n) ** (-n / 2 - 1) / (2 * mp.pi * mp.sqrt(1 - r * r))
            height = mp.gamma((n + 1) / 2) / mp.gamma(n / 2) / mp.sqrt(n * mp.pi)
            margins = height**2 * ((1 + x * x / n) * (1 + y * y / n)) ** (-(n + 1) / 2)
            exact.append(float(mp.log(joint / margins)))
    assert StudentT(rho, df).logpdf(points) == approx(exact, rel=1e-9, abs=1e-10)


@pytest.mark.parametrize("rho", [-0.9, 0.3, 0.9999])
@pytest.mark.parametrize("point", [(1e-12, 1e-10), (0.3, 0.300001), (1e-30, 0.8), (0.6, 0.999)])
def test_gaussian_cdf_is_right_however_small(rho, point):
    x, y = stats.norm.ppf(point)
    rest = mp.sqrt(1 - mp.mpf(rho) ** 2)

    def slice_at(s):
        return mp.npdf(s) * mp.ncdf((y - rho * s) / rest)

    # mpmath's tolerance is absolute, so integrate a function of size 1.
    cuts = [x - d for d in (12, 3, 0.3, 0.03, 0)]
    exact = slice_at(x) * mp.quad(lambda s: slice_at(s) / slice_at(x), cuts)
    assert Gaussian(rho).cdf(point) == approx(float(exact), rel=1e-9, abs=0)


@pytest.mark.parametrize("rho", [-0.999, 0, 0.7, 0.999999])
@pytest.mark.parametrize("df", [1, 2.5, 30])
def test_t_cdf_has_the_exact_orthant_chance_and_tail_limit(rho, df):
    copula = StudentT(rho, df)
    assert copula.cdf([0.5, 0.5]) == approx(0.25 + np.arcsin(rho) / (2 * np.pi), rel=1e-10)
    limit = copula.tail_dependence.lower
    assert copula.cdf([1e-140, 1e-140]) / 1e-140 == approx(limit, rel=1e-6, abs=0)


@pytest.mark.parametrize("rarest", [1e-4, 1e-200])
@pytest.mark.parametrize("df", [0.7, 3, 4.5, 30, 1000])
def test_t_at_many_points_keeps_its_digits(df, rarest):
    p = np.random.default_rng(0).uniform(1e-4, 1, student.MANY)
    p[:4] = rarest, 0.5, 0.501, 1 - 1e-4
    x = student.quantile(p, df)
    with mp.workdps(30):
        shares = [df / (df + mp.mpf(value) ** 2) for value in x[:40]]
        tails = [float(mp.betainc(df / 2, 0.5, 0, s, regularized=True) / 2) for s in shares]
    exact = np.where(x[:40] < 0, tails, 1 - np.array(tails))
    np.testing.assert_allclose(p[:40], exact, rtol=1e-11)
    np.testing.assert_allclose(student.cdf(x, df)[:40], exact, rtol=1e-11)
