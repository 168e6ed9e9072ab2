# mypy: disable-error-code="untyped-decorator"
"""The value of a quiet position: material, plus the network's opinion.

The network is written as LLVM vector operations, because Numba's loops will not keep a layer in registers.
"""

from typing import Any

from llvmlite import ir
from numba import int64
from numba.core import cgutils
from numba.extending import intrinsic

from tutor.engine import network
from tutor.engine.kernel import kernel
from tutor.engine.kernel.intrinsics import popcount
from tutor.engine.kernel.state import STATE_TYPE, State

MAN, KING = 100, 130
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)
_FIRST = ir.VectorType(_I16, network.FIRST_LAYER)
_FIRST_WIDE = ir.VectorType(_I32, network.FIRST_LAYER)
_SECOND = ir.VectorType(_I32, network.SECOND_LAYER)


class _NetworkEmitter:
    def __init__(self, builder: Any, weights: Any) -> None:
        self.builder = builder
        self.weights = builder.bitcast(weights, ir.IntType(8).as_pointer())

    def load(self, field: str, kind: Any, row: Any = None) -> Any:
        offset = (network.WEIGHTS.fields or {})[field][1]
        start = self.builder.bitcast(self.builder.gep(self.weights, [_I64(offset)]), kind.as_pointer())
        return self.builder.load(start if row is None else self.builder.gep(start, [row]), align=2)

    def clip(self, vector: Any) -> Any:
        for comparison, bound in ((">", 0), ("<", 1 << network.ACTIVATION_BITS)):
            bounds = vector.type([bound] * vector.type.count)
            vector = self.builder.select(self.builder.icmp_signed(comparison, vector, bounds), vector, bounds)
        return vector

    def dot(self, left: Any, right: Any) -> Any:
        name = f"llvm.vector.reduce.add.v{left.type.count}i32"
        total = cgutils.get_or_insert_function(self.builder.module, ir.FunctionType(_I32, [left.type]), name)
        return self.builder.call(total, [self.builder.mul(left, right)])

    def add_inputs(self, sums: Any, inputs: Any, first_row: int) -> Any:
        """Adds the row of weights for each set bit. There is always at least one."""
        builder = self.builder
        before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
        builder.branch(loop)
        builder.position_at_end(loop)
        remaining, running = builder.phi(_I64), builder.phi(_FIRST)
        row = builder.add(builder.cttz(remaining, ir.IntType(1)(1)), _I64(first_row))
        added = builder.add(running, self.load("first", _FIRST, row))
        rest = builder.and_(remaining, builder.sub(remaining, _I64(1)))
        for phi, initial, following in ((remaining, inputs, rest), (running, sums, added)):
            phi.add_incoming(initial, before)
            phi.add_incoming(following, loop)
        builder.cbranch(builder.icmp_unsigned("!=", rest, _I64(0)), loop, after)
        builder.position_at_end(after)
        return added

    def output(self, mine: Any, theirs: Any) -> Any:
        builder = self.builder
        sums = self.add_inputs(self.add_inputs(self.load("first_bias", _FIRST), mine, 0), theirs, 64)
        first = builder.sext(self.clip(sums), _FIRST_WIDE)
        second = _SECOND(None)
        for unit in range(network.SECOND_LAYER):
            weights = builder.sext(self.load("second", _FIRST, _I64(unit)), _FIRST_WIDE)
            second = builder.insert_element(second, self.dot(first, weights), _I32(unit))
        second = builder.add(second, self.load("second_bias", _SECOND))
        second = self.clip(builder.ashr(second, _SECOND([network.SECOND_WEIGHT_BITS] * network.SECOND_LAYER)))
        total = builder.add(self.dot(second, self.load("output", _SECOND)), self.load("output_bias", _I32))
        return builder.sext(builder.ashr(total, _I32(network.ACTIVATION_BITS + network.OUTPUT_WEIGHT_BITS)), _I64)


@intrinsic
def _network(_typing: Any, _state: Any, _mine: Any, _theirs: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        state, mine, theirs = args  # the weights are the state's first field
        return _NetworkEmitter(builder, state).output(mine, theirs)

    return int64(STATE_TYPE, int64, int64), emit


@kernel(int64(int64, int64, int64))
def material(me: int, opp: int, kings: int) -> int:
    """A lead in pieces counts for more as the board empties, so the side that is ahead trades."""
    lead = popcount(me) - popcount(opp)
    crowns = popcount(me & kings) - popcount(opp & kings)
    return MAN * lead + (KING - MAN) * crowns + 3 * lead * max(0, 16 - popcount(me | opp))


@kernel(int64(STATE_TYPE, int64, int64, int64))
def evaluate(state: State, me: int, opp: int, kings: int) -> int:
    if not me or not opp:
        return material(me, opp, kings)
    opinion: int = _network(state, me & ~kings | (me & kings) << 32, opp & ~kings | (opp & kings) << 32)
    if state.judgement != 100:
        opinion = opinion * state.judgement // 100
    return material(me, opp, kings) + opinion
