# mypy: disable-error-code="untyped-decorator"
"""Single machine instructions that Numba has no name for. They work only inside kernels."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _on_int64(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def define(_typing: Any, _bits: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, args: emit(builder, args[0])

    function: Callable[[int], int] = intrinsic(define)
    return function


popcount = _on_int64(lambda builder, bits: builder.ctpop(bits))
lowest_square = _on_int64(lambda builder, bits: builder.cttz(bits, ir.Constant(ir.IntType(1), 0)))
# Reversing the 32 bits is the same as turning the board round.
turn_board = _on_int64(lambda builder, bits: builder.lshr(builder.bitreverse(bits), ir.Constant(bits.type, 32)))
