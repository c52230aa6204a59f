import covary as cv
import numpy as np
import pytest
from pytest import approx
from references import REFERENCE
from scipy import stats
from scipy.linalg import block_diag
from sklearn import decomposition
from statsmodels.multivariate.factor_rotation import rotate_factors

WINE, IRIS, MARKS = (
    np.column_stack([table[name] for name in table.columns[:p]]).astype(float)
    for table, p in [(cv.data.wine(), 13), (cv.data.iris(), 4), (cv.data.marks(), 5)]
)
UNITS = 10.0 ** np.linspace(-40, 40, 13)


def test_one_factor_model_and_its_posterior():
    given, l3 = REFERENCE["L1"]["inputs"], REFERENCE["L3"]
    model = cv.FactorModel(given["loadings"], given["noise_variances"])
    assert model.cov == approx(np.array(REFERENCE["L1"]["outputs"]["covariance"]))
    z = model.posterior(l3["inputs"]["x"])
    assert {"mean": z.mean.item(), "variance": z.cov.item()} == approx(l3["outputs"], rel=1e-10)
    assert model.scores(l3["inputs"]["x"]) == approx(z.mean)


def test_ppca_worked_values():
    fit, expected = cv.ppca(cov=REFERENCE["L2"]["inputs"]["covariance_divisor_n"]), REFERENCE["L2"]
    assert fit.noise_variance == approx(expected["outputs"]["noise_variance"], rel=1e-10)
    assert fit.loadings.ravel() == approx(expected["outputs"]["loadings"], rel=1e-10)
    assert fit.cov == approx(np.array(expected["outputs"]["model_covariance"]), rel=1e-10)


def test_pca_on_real_data():
    assert cv.pca(IRIS).variances == approx([4.228242, 0.242671, 0.078210, 0.023835], abs=1e-6)
    wine = cv.pca(WINE * UNITS, 3, standardise=True)
    assert wine.variances == approx([4.705850, 2.496974, 1.446072], abs=1e-6)
    ours, theirs = cv.pca(IRIS, 2), decomposition.PCA(2).fit(IRIS)
    assert ours.scores(IRIS) == approx(theirs.transform(IRIS))
    assert ours.shares == approx(theirs.explained_variance_ratio_)
    assert cv.ppca(IRIS, 2).cov == approx(theirs.get_covariance() * 149 / 150)


def test_ppca_tends_to_pca_as_the_noise_vanishes():
    rng = np.random.default_rng(0)
    flat, noise = rng.normal(size=(50, 2)) @ rng.normal(size=(2, 5)), rng.normal(size=(50, 5))
    for sd in (1e-1, 1e-3, 1e-5):
        x = flat + sd * noise
        model, plain = cv.ppca(x, 2), cv.pca(x, 2)
        gap = model.mean + model.scores(x) @ model.loadings.T - plain.reconstruct(plain.scores(x))
        assert 0.01 * sd**2 < np.abs(gap).max() < 10 * sd**2


@pytest.mark.parametrize("fit", [cv.ppca, cv.factor_analysis])
def test_recorded_likelihood_is_that_of_the_model(fit):
    model = fit(WINE, 2)
    expected = stats.multivariate_normal(model.mean, model.cov).logpdf(WINE).sum()
    assert model.log_likelihood == approx(expected)
    assert model.varimax().logpdf(WINE).sum() == approx(expected)


def test_ppca_with_more_variables_than_rows():
    model = cv.ppca(WINE[:6], 2)
    assert model.log_likelihood == approx(model.logpdf(WINE[:6]).sum())
    assert np.trace(model.cov) == approx(WINE[:6].var(axis=0).sum())


def test_factor_analysis_of_wine_and_marks():
    fit = cv.factor_analysis(WINE, 3)
    assert (fit.statistic, fit.df, fit.heywood) == (approx(158.5485, abs=1e-4), 42, ())
    assert fit.p_value == approx(stats.chi2.sf(158.5485, 42), rel=1e-4, abs=0)
    assert fit.uniquenesses[:3] == approx([0.3875, 0.7265, 0.5216], abs=1e-4)
    loadings = cv.factor_analysis(MARKS, 1).standardised_loadings.ravel()
    assert loadings == approx([0.5989, 0.6673, 0.9174, 0.7724, 0.7237], abs=1e-4)


def test_factor_analysis_does_not_depend_on_units():
    plain, scaled = (cv.factor_analysis(x, 3).varimax() for x in (WINE, WINE * UNITS))
    assert scaled.loadings / UNITS[:, None] == approx(plain.loadings, rel=1e-4)
    assert scaled.scores(WINE * UNITS) == approx(plain.scores(WINE), abs=1e-5)


def test_factor_analysis_agrees_with_scikit_learn():
    x = stats.zscore(WINE)
    theirs = decomposition.FactorAnalysis(2, tol=1e-10, svd_method="lapack").fit(x)
    ours = cv.factor_analysis(x, 2)
    assert ours.cov == approx(theirs.get_covariance(), abs=1e-4)
    assert np.abs(ours.scores(x)) == approx(np.abs(theirs.transform(x)), abs=1e-3)


def test_varimax_agrees_with_statsmodels():
    fit = cv.factor_analysis(stats.zscore(WINE), 3)
    length = np.linalg.norm(fit.loadings, axis=1, keepdims=True)
    theirs = rotate_factors(fit.loadings / length, "varimax")[0] * length
    assert np.sort(np.abs(fit.varimax().loadings)) == approx(np.sort(np.abs(theirs)), abs=1e-4)


def test_a_heywood_case_is_named_and_small_real_noise_is_not():
    # One factor would need a first loading of √(0.8 · 0.8/0.5), which exceeds 1.
    fit = cv.factor_analysis(cov=[[1, 0.8, 0.8], [0.8, 1, 0.5], [0.8, 0.5, 1]], n=100)
    assert fit.heywood == ("x0",)
    assert "Heywood case: no noise is left in x0" in repr(fit)
    noise = [1e-8, 2e-8, 3e-8, 0.5]
    fit = cv.factor_analysis(cov=cv.FactorModel([1, 1, 1, 1], noise).cov)
    assert (fit.heywood, fit.noise) == ((), approx(noise, rel=1e-4))


def mixed(seed):
    rng = np.random.default_rng(seed)
    sources = np.array([rng.uniform(size=3000), rng.laplace(size=3000), rng.normal(size=3000)]).T
    return sources, sources @ rng.normal(size=(3, 4))


@pytest.mark.parametrize("seed", range(3))
def test_ica_recovers_sources_of_which_one_is_normal(seed):
    sources, x = mixed(seed)
    fit = cv.ica(x)
    found = fit.sources(x)
    theirs = decomposition.FastICA(3, tol=1e-10, random_state=0).fit_transform(x)
    assert fit.identified
    assert np.abs(np.corrcoef(sources.T, found.T)[:3, 3:]).max(axis=1).min() > 0.99
    assert np.abs(np.corrcoef(theirs.T, found.T)[:3, 3:]).max(axis=1) == approx([1] * 3, abs=1e-5)
    assert fit.mean + found @ fit.mixing.T == approx(x)
    assert cv.ica(x * UNITS[::4]).sources(x * UNITS[::4]) == approx(found, abs=1e-5)


def test_ica_does_not_claim_to_separate_normal_sources():
    fit = cv.ica(np.random.default_rng(0).normal(size=(1000, 2)) @ [[1, 0], [1, 1]])
    assert not fit.identified
    assert "look normal" in repr(fit)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cv.factor_analysis(MARKS, 3), "at most 2 factors"),
        (lambda: cv.factor_analysis(WINE[:10], 1), "at least 14 rows"),
        (lambda: cv.factor_analysis(MARKS[:, [0, 1, 2, 2]]), "linear function"),
        (lambda: cv.factor_analysis(MARKS, cov=np.eye(5)), "not both"),
        (lambda: cv.ppca(MARKS, 5), "nothing for the noise"),
        (lambda: cv.pca(MARKS, 6), "span 5"),
        (lambda: cv.ica(MARKS * [1, 1, 0, 1, 1]), "column 2 is constant"),
        (lambda: cv.FactorModel([1, 1], [1, 0]), "positive"),
        (lambda: cv.FactorModel([1, 1], 1).rotated(2), "orthogonal"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("seed", range(5))
def test_of_two_peaks_the_default_starts_find_the_higher(seed):
    # One factor can explain either block exactly; F is then -log det of the other.
    tight, wide = 0.97 + 0.03 * np.eye(3), 0.5 + 0.5 * np.eye(14)
    cov = block_diag(tight, wide)
    fit, hasty = (cv.factor_analysis(cov=cov, starts=starts, rng=seed) for starts in (10, 1))
    assert hasty.discrepancy == approx(-np.log(np.linalg.det(wide)), abs=1e-10)
    assert fit.discrepancy == approx(-np.log(np.linalg.det(tight)), abs=1e-10)
    assert fit.noise == approx([1] * 3 + [0.5] * 14, rel=1e-5)
