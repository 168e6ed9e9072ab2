"""Fits the network to samples by Adam on the cross-entropy, and rounds it to the integers that the kernel runs."""

import math

import numpy as np
from numpy.typing import NDArray

from tutor.authoring.training.samples import Samples
from tutor.engine import network
from tutor.engine.scores import SCORE_SCALE

Floats = NDArray[np.float32]
Parameters = dict[str, Floats]

_BATCH = 1024
_RATE = 0.004
_DECAY = 0.02
# Where the result is no longer in doubt the data says little, so the output is drawn towards the material count.
_PULL_TO_MATERIAL = 0.006
# With at most 24 pieces, weights this small cannot overflow the kernel's 16-bit sums.
_LARGEST_WEIGHT = 2.5


def initial_parameters(seed: int) -> Parameters:
    """The output starts at nothing, so the first games are played on material alone."""
    random = np.random.default_rng(seed)
    parameters = {
        "first": random.normal(0, 0.08, (network.INPUTS, network.FIRST_LAYER)),
        "first_bias": np.full(network.FIRST_LAYER, 0.1),
        "second": random.normal(0, 0.1, (network.SECOND_LAYER, network.FIRST_LAYER)),
        "second_bias": np.full(network.SECOND_LAYER, 0.3),
        "output": np.zeros(network.SECOND_LAYER),
        "output_bias": np.zeros(1),
    }
    return {name: values.astype(np.float32) for name, values in parameters.items()}


def forward(parameters: Parameters, samples: Samples) -> tuple[Floats, Floats, Floats, Floats]:
    """Each layer's values. The last is the network's opinion, as log odds."""
    packed = np.ascontiguousarray(samples["inputs"]).view(np.uint8)
    inputs = np.unpackbits(packed, axis=1, bitorder="little").astype(np.float32)
    first = np.clip(inputs @ parameters["first"] + parameters["first_bias"], 0, 1)
    second = np.clip(first @ parameters["second"].T + parameters["second_bias"], 0, 1)
    return inputs, first, second, second @ parameters["output"] + parameters["output_bias"]


def _errors(opinion: Floats, samples: Samples) -> Floats:
    chance = (1 + np.tanh((opinion + samples["material"].astype(np.float32) / SCORE_SCALE) / 2)) / 2
    errors: Floats = chance - samples["target"]
    return errors


def mean_squared_error(parameters: Parameters, samples: Samples) -> float:
    return float(np.mean(_errors(forward(parameters, samples)[-1], samples) ** 2))


def _gradients(parameters: Parameters, samples: Samples) -> Parameters:
    inputs, first, second, opinion = forward(parameters, samples)
    at_output = (_errors(opinion, samples) + _PULL_TO_MATERIAL * opinion) / len(samples)
    at_second = np.outer(at_output, parameters["output"]) * ((second > 0) & (second < 1))
    at_first = at_second @ parameters["second"]
    at_first *= (first > 0) & (first < 1)
    return {
        "first": inputs.T @ at_first,
        "first_bias": at_first.sum(0),
        "second": at_second.T @ first,
        "second_bias": at_second.sum(0),
        "output": second.T @ at_output,
        "output_bias": at_output.sum(keepdims=True),
    }


def fit(start: Parameters, samples: Samples, epochs: int, seed: int) -> Parameters:
    random = np.random.default_rng(seed)
    parameters = {name: values.copy() for name, values in start.items()}
    means = {name: np.zeros_like(values) for name, values in start.items()}
    squares = {name: np.zeros_like(values) for name, values in start.items()}
    batches = len(samples) // _BATCH
    for epoch in range(epochs):
        shuffled = np.take(samples, random.permutation(len(samples)))
        for batch in range(batches):
            step = epoch * batches + batch + 1
            rate = _RATE * min(step / 100, (1 + math.cos(math.pi * step / (epochs * batches))) / 2)
            for name, gradient in _gradients(parameters, shuffled[batch * _BATCH : (batch + 1) * _BATCH]).items():
                # The tiny terms keep unused weights out of the denormal floats, which are very slow.
                means[name] += 0.1 * (gradient + 1e-15 - means[name])
                squares[name] += 0.002 * (gradient * gradient + 1e-20 - squares[name])
                change = means[name] / (np.sqrt(squares[name] / (1 - 0.998**step)) + 1e-8)
                parameters[name] -= rate * (change + _DECAY * parameters[name])
                np.clip(parameters[name], -_LARGEST_WEIGHT, _LARGEST_WEIGHT, out=parameters[name])
    return parameters


def to_integers(parameters: Parameters) -> NDArray[np.void]:
    activation, second, output = (
        1 << bits for bits in (network.ACTIVATION_BITS, network.SECOND_WEIGHT_BITS, network.OUTPUT_WEIGHT_BITS)
    )
    scales = {
        "first": activation,
        "first_bias": activation,
        "second": second,
        "second_bias": second * activation,
        "output": SCORE_SCALE * output,
        "output_bias": SCORE_SCALE * output * activation,
    }
    weights = np.zeros((), network.WEIGHTS)
    for name, scale in scales.items():
        weights[name] = np.round(parameters[name] * scale)
    weights["output_bias"] += output * activation // 2  # the kernel's shift rounds down
    return weights
