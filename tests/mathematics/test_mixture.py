import covary as cv
import numpy as np
import pytest
from covary import Mixture
from covary.kmeans import alike
from covary.mixture import Collapse, e_step, m_step
from pytest import approx
from references import HARD_CASES, REFERENCE
from scipy import stats
from sklearn.mixture import GaussianMixture

SIX = REFERENCE["M4"]["inputs"]["data"]
FAITHFUL = np.asarray(cv.data.faithful())


def random_mixture(seed, k=3, p=2, spread=3):
    rng = np.random.default_rng(seed)
    roots = rng.standard_normal((k, p, p + 2)) / np.sqrt(p + 2)
    means = spread * rng.standard_normal((k, p))
    return Mixture.from_arrays(rng.dirichlet([8] * k), means, roots @ roots.mT)


def test_one_step_of_em():
    expected = REFERENCE["M4"]["outputs"]
    responsibilities, before = e_step(Mixture.from_arrays([0.5, 0.5], [-1, 1], [1, 1]), SIX)
    after = m_step(SIX, responsibilities)
    assert before == approx(expected["log_likelihood_before"], rel=1e-10)
    assert e_step(after, SIX)[1] == approx(expected["log_likelihood_after"], rel=1e-10)
    assert after.means.ravel() == approx(expected["means"], rel=1e-10)
    assert after.covs.ravel() == approx(expected["variances"], rel=1e-10)


@pytest.mark.parametrize(("status", "means"), [("stuck", [0, 0]), ("converged", [-1, 1])])
def test_where_em_ends(status, means):
    expected = REFERENCE["M5"]["outputs"]
    path = Mixture.from_arrays([0.5, 0.5], means, [1, 1]).em(SIX)
    assert path.status == status
    assert path.log_likelihoods[-1] == approx(expected[f"{status}_log_likelihood"], rel=1e-10)
    assert path.steps[-1].means.ravel() == approx(expected[f"{status}_means"], abs=1e-7)


def test_density_responsibilities_and_moments():
    given, expected = REFERENCE["M6"]["inputs"], REFERENCE["M6"]["outputs"]
    m = Mixture.from_arrays(given["weights"], given["means"], np.square(given["sds"]))
    assert m.pdf(given["x"]) == approx(expected["pdf"], rel=1e-10)
    assert m.responsibilities(given["x"]) == approx(np.array(expected["responsibilities"]))
    assert (m.mean.item(), m.cov.item()) == approx((expected["mean"], expected["variance"]))
    assert m.responsibilities(1e6).tolist() == [0, 1, 0]


def test_draws_have_the_moments():
    m = random_mixture(0)
    x, labels = m.sample_with_labels(100_000, 0)
    assert np.cov(x.T) == approx(m.cov, abs=0.1)
    assert x[labels == 1].mean(axis=0) == approx(m.means[1], abs=0.03)


def test_the_e_step_covers_every_row_of_long_data():
    m = random_mixture(0)
    x = m.sample(9001, 0)
    joint = np.array([stats.multivariate_normal(g.mean, g.cov).pdf(x) for g in m.components]).T
    joint *= m.weights
    responsibilities, log_likelihood = e_step(m, x)
    np.testing.assert_allclose(responsibilities, joint / joint.sum(axis=1)[:, None], atol=1e-12)
    assert log_likelihood == approx(np.log(joint.sum(axis=1)).sum())


def test_conditional_is_joint_over_marginal():
    m, x = random_mixture(1, p=3), [0.5, -1, 2]
    conditional = m.condition({2: 2, 0: 0.5}).logpdf(-1)
    assert conditional == approx(m.logpdf(x) - m.marginal([0, 2]).logpdf([0.5, 2]))


def test_old_faithful():
    fit = Mixture.fit(cv.data.faithful(), 2)
    assert fit.log_likelihood == approx(-1130.26396, abs=1e-5)
    assert fit.weights == approx([0.355873, 0.644127], abs=1e-6)
    assert fit.means.ravel() == approx([2.03639, 54.47852, 4.28966, 79.96812], abs=1e-5)
    assert fit.bic == approx(
        GaussianMixture(2, tol=1e-9, random_state=0).fit(FAITHFUL).bic(FAITHFUL)
    )
    assert min(range(1, 5), key=lambda k: Mixture.fit(FAITHFUL, k).bic) == 2


@pytest.mark.parametrize("seed", range(3))
def test_the_default_starts_find_a_peak_that_k_means_misses(seed):
    # The best three components cut the short eruptions in two, so the peer is started there.
    theirs = GaussianMixture(
        3,
        reg_covar=0,
        tol=1e-10,
        max_iter=999,
        weights_init=[0.15, 0.2, 0.65],
        means_init=[[1.8, 52], [2.2, 56], [4.3, 80]],
        precisions_init=[np.diag([1 / v, 1 / 30]) for v in (0.005, 0.07, 0.2)],
        init_params="random",
    ).fit(FAITHFUL)
    fit = Mixture.fit(FAITHFUL, 3, seed)
    assert fit.log_likelihood == approx(theirs.score_samples(FAITHFUL).sum(), abs=1e-4)
    assert fit.log_likelihood > Mixture.fit(FAITHFUL, 3, seed, starts=1).log_likelihood + 4


@pytest.mark.parametrize(("units", "origin"), [([1, 1], 0), ([1e-60, 1e70], 0), ([1, 1], 1e4)])
def test_the_fit_does_not_depend_on_units(units, origin):
    case = HARD_CASES["mixture-small-units"]
    fit = Mixture.fit(np.multiply(case["inputs"]["data"], units) + origin, 2)
    found = {
        "weights": fit.weights,
        "means": (fit.means - origin) / units,
        "covs": fit.covs / np.outer(units, units),
    }
    for key, expected in case["expected"].items():
        np.testing.assert_allclose(found[key], expected, case["rel_tol"])


def test_tight_groups_far_apart_are_not_taken_for_a_collapse():
    noise = np.random.default_rng(0).standard_normal((2, 40))
    fit = Mixture.fit(np.concatenate([noise[0] * 1e-4, noise[1] + 1e9]), 2)
    assert fit.covs.ravel() == approx(noise.var(axis=1) * [1e-8, 1], rel=1e-5)


@pytest.mark.parametrize("seed", range(4))
def test_steps_agree_with_scikit_learn(seed):
    data, start = random_mixture(seed, p=3).sample(300, seed), random_mixture(9, p=3, spread=0.5)
    theirs = GaussianMixture(
        3,
        reg_covar=0,
        tol=1e9,
        weights_init=start.weights,
        means_init=start.means,
        precisions_init=np.linalg.inv(start.covs),
        init_params="random",
    ).fit(data)
    path = start.em(data, max_steps=theirs.n_iter_)
    assert path.status == "unfinished"
    assert path.steps[-1].covs == approx(theirs.covariances_)
    assert path.steps[-1].logpdf(data) == approx(theirs.score_samples(data))


@pytest.mark.parametrize("floor", [0, 0.2])
@pytest.mark.parametrize("seed", range(4))
def test_em_never_lowers_the_likelihood(seed, floor):
    data = random_mixture(seed, spread=1).sample(200, seed)
    path = Mixture.fit(data, 3, seed, starts=2, floor=floor).path
    heights = [step.logpdf(data).sum() for step in path.steps]
    assert path.log_likelihoods == approx(heights)
    assert np.diff(heights).min() > -1e-9
    assert path.steps[-1].em(data, 1, floor).steps[-1].means == approx(
        path.steps[-1].means, abs=1e-4
    )


def test_a_bad_fit_never_passes_for_a_good_one():
    spiked = np.concatenate([np.random.default_rng(0).standard_normal(50), [7.1] * 9])
    assert Mixture.from_arrays([0.5, 0.5], [0, 7], [1, 1]).em(spiked).status == "collapsed"
    with pytest.raises(Collapse, match="floor"):
        Mixture.fit(spiked, 2)
    assert Mixture.fit(spiked, 2, floor=1e-3).covs[1].item() == approx(1e-3 * spiked.var())
    near_pair = np.append(spiked[:50], [7, 7.0001])
    assert Mixture.from_arrays([0.5, 0.5], [0, 7], [1, 1]).em(near_pair).status == "collapsed"
    with pytest.raises(ValueError, match="did not converge"):
        Mixture.fit(FAITHFUL, 3, max_steps=3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Mixture.from_arrays([0.5, 0.6], [0, 1], [1, 1]), "sum to 1"),
        (lambda: Mixture.from_arrays([0.5, 0.5], [0, 1], [1]), "1 covariances"),
        (lambda: Mixture.fit(SIX, 4), "too few"),
        (lambda: Mixture.fit([0, 1] * 9, 3), "2 different rows"),
        (lambda: Mixture.fit(FAITHFUL * [1, 0] + 0.1, 2), "column 1 is constant"),
        (lambda: Mixture.fit(FAITHFUL @ [[1, 0, 1], [0, 1, 2]], 2), "linear function"),
        (lambda: Mixture.fit([1, np.nan, 3], 1), "NaN"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_groupings_are_alike_only_if_a_small_group_agrees_too():
    labels = np.repeat([0, 1, 2], [500, 490, 10])
    assert alike(labels, np.repeat([2, 0, 1], [490, 500, 10]), 3)
    assert not alike(labels, np.repeat([0, 1, 2], [500, 495, 5]), 3)
