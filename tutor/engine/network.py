"""The shape and the file of the evaluation network's weights, which the kernel and the trainer share.

The network sees 128 inputs (the mover's men and kings, then the opponent's, on 32 squares), has two clipped layers, and
adds its output to the material count. It runs in integers, so every computer gets the same scores.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutor.engine.interface import EngineError
from tutor.paths import shipped

INPUTS, FIRST_LAYER, SECOND_LAYER = 128, 128, 32
ACTIVATION_BITS = 9  # an activation of 1 is 2**9
SECOND_WEIGHT_BITS = 8
OUTPUT_WEIGHT_BITS = 4

WEIGHTS = np.dtype(
    [
        ("first", "<i2", (INPUTS, FIRST_LAYER)),
        ("first_bias", "<i2", (FIRST_LAYER,)),
        ("second", "<i2", (SECOND_LAYER, FIRST_LAYER)),
        ("second_bias", "<i4", (SECOND_LAYER,)),
        ("output", "<i4", (SECOND_LAYER,)),
        ("output_bias", "<i4", (1,)),
    ]
)


def shipped_weights_path() -> Path:
    return shipped("resources") / "evaluation.npz"


def load_weights(path: Path | None = None) -> bytes:
    path = path or shipped_weights_path()
    weights = np.zeros((), WEIGHTS)
    try:
        with np.load(path) as arrays:
            for name in WEIGHTS.names or ():
                weights[name] = arrays[name]
    except Exception as error:
        raise EngineError(f"{path}: the evaluation's weights are damaged; install the app again") from error
    return for_kernel(weights)


def for_kernel(weights: NDArray[np.void]) -> bytes:
    """The kernel takes the second layer's inputs two at a time, so each pair's weights lie together."""
    arranged = weights.copy()
    in_pairs = weights["second"].reshape(SECOND_LAYER, -1, 2).transpose(1, 0, 2)
    arranged["second"] = in_pairs.reshape(SECOND_LAYER, FIRST_LAYER)
    return arranged.tobytes()
