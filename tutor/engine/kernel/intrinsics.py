"""Machine operations that Numba has no name for. They work only inside kernels."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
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


def _array_at(item: Any) -> Callable[[int, int], Any]:
    """A view of `length` items at an address. Numba's own `carray` needs the reference counting that kernels omit."""
    array_type = types.Array(item, 1, "C")

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        array = context.make_array(array_type)(context, builder)
        size = item.bitwidth // 8
        data = builder.inttoptr(args[0], array.data.type)
        context.populate_array(
            array, data=data, shape=[args[1]], strides=[args[1].type(size)], itemsize=size, meminfo=None
        )
        return array._getvalue()

    def define(_typing: Any, _address: Any, _length: Any) -> Any:
        return array_type(types.int64, types.int64), emit

    function: Callable[[int, int], Any] = intrinsic(define)
    return function


bytes_at = _array_at(types.uint8)
integers_at = _array_at(types.int64)


def _define_prefetch(_typing: Any, array: Any, _index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        data = context.make_array(array)(context, builder, args[0]).data
        byte_pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [byte_pointer, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        address = builder.bitcast(builder.gep(data, [args[1]]), byte_pointer)
        builder.call(function, [address, flag(0), flag(3), flag(1)])  # to read, and keep, as data
        return context.get_dummy_value()

    return types.void(array, types.int64), emit


# Starts fetching an array's item, counted as if the array were flat, while other work goes on.
prefetch: Callable[[Any, int], None] = intrinsic(_define_prefetch)
