"""Three dimensions on a flat plot."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from covary.figures.marks import Marks, paired


@dataclass(frozen=True)
class View:
    """A view from far away, turned `turn` degrees about the upright and `tilt` above the floor."""

    turn: float
    tilt: float = 25.0

    def project(self, x: ArrayLike, y: ArrayLike, z: ArrayLike) -> np.ndarray:
        """Where points of space fall on the plot; the last axis is (across, up)."""
        turn, tilt = np.radians([self.turn, self.tilt])
        across = np.multiply(x, np.cos(turn)) - np.multiply(y, np.sin(turn))
        away = np.multiply(x, np.sin(turn)) + np.multiply(y, np.cos(turn))
        return paired(across, away * np.sin(tilt) + np.multiply(z, np.cos(tilt)))

    def surface(self, plot: Marks, x: ArrayLike, y: ArrayLike, z: ArrayLike, role: str) -> None:
        """An opaque mesh with height z[i, j] over (x[j], y[i]); both grids increase."""
        mesh = self.project(*np.meshgrid(x, y), z)
        sine, cosine = np.sin(np.radians(self.turn)), np.cos(np.radians(self.turn))
        if abs(sine) > abs(cosine):
            mesh = mesh.swapaxes(0, 1)
        if max(sine, cosine, key=abs) > 0:
            mesh = mesh[::-1]
        plot.mesh(mesh, role)
