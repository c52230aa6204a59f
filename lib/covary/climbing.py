"""One run of EM: when to stop, how to hurry, and whether to believe where it ends."""

from functools import cached_property
from itertools import combinations

import numpy as np

from covary import linalg
from covary.gaussian import Gaussian
from covary.inputs import Array
from covary.mixture import Collapse, Mixture, Path, Status, component, e_step, m_step, normalise

# A run stops when a step gains less log-likelihood than this for each row.
ROUGH, FINE = 1e-6, 1e-13


class Run:
    """EM from `start`, which can be paused. No variance falls below `floor`, one a variable."""

    def __init__(self, start: Mixture, data: Array, floor: Array) -> None:
        self.data, self.floor, self.steps = data, floor, [start]
        self.responsibilities, self.height = e_step(start, data)
        self.heights = [self.height]
        self.status: Status = "unfinished"

    @cached_property
    def responsibilities(self) -> Array:
        """Those of the last step. They are large, so `rest` drops them until they are needed."""
        return e_step(self.steps[-1], self.data)[0]

    @property
    def labels(self) -> np.ndarray:
        """The likeliest component of each row."""
        return self.responsibilities.argmax(axis=1)

    def rest(self) -> None:
        del self.responsibilities

    @property
    def path(self) -> Path:
        return Path(tuple(self.steps), np.array(self.heights), self.status)

    def climb(self, tolerance: float, max_steps: int, leap_unit: Array | None = None) -> "Run":
        """Go on to `max_steps` in all. Given a unit for each variable, a slow run also leaps."""
        steps, self.status = self.steps, "unfinished"
        while self.status == "unfinished" and len(steps) <= max_steps:
            if leap_unit is not None and len(steps) > 20 and len(steps) % 3 == 0:
                self._leap(leap_unit)
            try:
                steps.append(m_step(self.data, self.responsibilities, self.floor))
            except Collapse:
                self.status = "collapsed"
                break
            self.responsibilities, self.height = e_step(steps[-1], self.data)
            self.heights.append(self.height)
            # A start that lies below the floor may be likelier than anything that is allowed.
            settled = self.height - self.heights[-2] < tolerance * len(self.data)
            if settled and (len(steps) > 2 or not self.floor.any()):
                self.status = self.verdict()
        return self

    def _leap(self, unit: Array) -> None:
        """Extend the curve of the last steps (Varadhan and Roland, 2008), if that climbs higher."""
        recent = self.steps[-3:]
        k, p = recent[0].k, recent[0].dim
        a, b, c = (
            np.array([np.column_stack([g.mean, g.factor]) for g in m.components]) for m in recent
        )
        log_a, log_b, log_c = (m.log_weights for m in recent)
        speed, bend = (np.linalg.norm(v / unit[:, None]) for v in (b - a, c - 2 * b + a))
        t = min(float(speed / bend), 1e4) if bend else 0.0
        while t > 1.5:
            mix = np.array([(1 - t) ** 2, 2 * t * (1 - t), t * t])
            ahead = np.tensordot(mix, [a, b, c], 1)
            weights = normalise((mix @ [log_a, log_b, log_c]).reshape(k, 1))[0].ravel()
            if weights.min() > 1e-8 and ahead[:, range(p), range(1, p + 1)].min() > 0:
                trial = [self._allowed(row[:, 0], row[:, 1:]) for row in ahead]
                shares, reached = e_step(Mixture._unchecked(weights, trial), self.data)
                if reached > self.height:
                    self.responsibilities = shares
                    return
            t /= 3

    def _allowed(self, mean: Array, factor: Array) -> Gaussian:
        if self.floor.any():
            return component(mean, factor @ factor.T, self.floor)
        return Gaussian.unchecked(mean, factor)

    def verdict(self) -> Status:
        """What the run would be called if it stopped here."""
        mixture, (n, p) = self.steps[-1], self.data.shape
        for weight, g in zip(mixture.weights, mixture.components, strict=True):
            # A handful of rows that happen to line up make a tall but meaningless peak.
            if weight * n < 3 * (p + 1) and not self.floor.any():
                half = linalg.solve_lower(g.factor, np.tensordot(mixture.weights, mixture.covs, 1))
                if np.linalg.eigvalsh(linalg.solve_lower(g.factor, half.T))[-1] > 1000:
                    return "collapsed"
        for g, h in combinations(mixture.components, 2):
            apart = np.column_stack([g.mean - h.mean, g.factor - h.factor])
            if np.abs(linalg.solve_lower(g.factor, apart)).max() < 1e-4:
                return "stuck"
        return "converged"
