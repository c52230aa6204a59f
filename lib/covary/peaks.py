"""The search for a mixture's highest peak: which starts to try, and which to give up."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from operator import attrgetter

import numpy as np

from covary import inputs, linalg
from covary.climbing import FINE, ROUGH, Run
from covary.gaussian import Gaussian
from covary.inputs import Array
from covary.kmeans import alike, random_groups, varied_groups
from covary.mixture import Collapse, Mixture, Path, m_step

_height = attrgetter("height")


class Search:
    """EM on one set of data. `floor` is the least variance, as a fraction of the data's own."""

    def __init__(self, data: Array, floor: float, max_steps: int) -> None:
        self.data = np.asfortranarray(data)
        self.sd = linalg.centre(data)[1].std(axis=0)
        if not self.sd.all():
            raise ValueError(f"column {self.sd.argmin()} is constant, so no density fits it")
        self.floor = inputs.as_positive(floor, "floor", or_zero=True) * self.sd**2
        self.max_steps = inputs.as_count(max_steps, "max_steps")
        self.runs: list[Run] = []
        self.tried: list[np.ndarray] = []

    def plain(self, start: Mixture) -> Path:
        """EM as it is in the book, with no leaps."""
        return Run(start, self.data, self.floor).climb(FINE, self.max_steps).path

    def _from_groups(self, data: Array, labels: np.ndarray, k: int) -> Iterator[Run]:
        members = np.equal.outer(np.arange(k), labels).T
        # A group too small to have a covariance borrows one row's worth from all the rest.
        borrowed = (members.sum(axis=0) <= data.shape[1]) / len(labels)
        with suppress(Collapse):
            yield Run(m_step(data, members + borrowed, self.floor), data, self.floor)

    def _is_new(self, labels: np.ndarray, k: int) -> bool:
        """Whether no sound run has started or ended near this grouping."""
        return not any(alike(labels, other, k) for other in self.tried)

    def _enter(self, run: Run, labels: np.ndarray) -> None:
        self.runs.append(run.climb(ROUGH, self.max_steps, self.sd))
        if run.status == "converged":
            self.tried += [labels, run.labels]
        run.rest()

    def _scouts(
        self, points: Array, leader: Mixture, starts: int, rng: np.random.Generator
    ) -> list[Mixture]:
        """The ends of the best few of many short runs, on a sample of the rows."""
        k = leader.k
        rows = rng.permutation(len(points))[: 100 * k * (points.shape[1] + 1)]
        sample, points = np.asfortranarray(self.data[rows]), points[rows]
        known = Run(leader, sample, self.floor)
        runs, agreeing, beaten = [], 0, False
        for count in range(1, 5 * starts + 1):
            for run in self._from_groups(sample, random_groups(points, k, rng), k):
                runs.append(run.climb(ROUGH, 15))
                if count <= starts and alike(run.labels, known.labels, k):
                    agreeing += 1
                else:
                    beaten |= run.height > known.height
                run.rest()
            # A peak that draws many random starts, and beats the rest, is likely to be the highest.
            if count == starts and agreeing >= max(4, 0.4 * starts) and not beaten:
                return []
        sound = (run for run in runs if run.verdict() == "converged")
        return [run.steps[-1] for run in nlargest(3, sound, _height)]

    def best(self, k: int, starts: int, rng: np.random.Generator) -> Path:
        """Run each start roughly, then finish the most promising that comes to a sound end."""
        n, p = self.data.shape
        if n < k * (1 if self.floor.any() else p + 1):
            raise ValueError(f"{n} rows are too few for {k} components in {p} dimensions")
        whole = Gaussian.fit(self.data)
        if whole.rank < p and not self.floor.any():
            raise ValueError("a column is a linear function of the others: leave it out")
        standard = (self.data - whole.mean) / self.sd
        for labels in varied_groups(standard, k, starts, rng):
            if self._is_new(labels, k):
                for run in self._from_groups(self.data, labels, k):
                    self._enter(run, labels)
        # k-means looks for groups that lie apart, and is a poor guide to those that overlap.
        leader = max(self.runs, key=_height, default=None)
        if leader and starts > 1 and leader.responsibilities.max(axis=1).mean() < 0.99:
            for scout in self._scouts(standard, leader.steps[-1], starts, rng):
                run = Run(scout, self.data, self.floor)
                if self._is_new(run.labels, k):
                    self._enter(run, run.labels)
        unfinished = False
        for run in sorted(self.runs, key=_height, reverse=True):
            if run.status == "converged":
                run.climb(FINE, self.max_steps, self.sd)
            if run.status == "converged":
                return run.path
            unfinished |= run.status == "unfinished"
        if unfinished:
            raise ValueError(
                f"EM did not converge in {self.max_steps} steps, as happens when components "
                "overlap heavily: try a smaller k, or raise max_steps"
            )
        raise Collapse(
            f"from every start, one of the {k} components collapsed onto a few rows, a repeated "
            "value or another component: try a smaller k, more starts, or floor=1e-3"
        )
