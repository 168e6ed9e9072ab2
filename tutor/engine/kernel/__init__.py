"""The private Numba code. Importing a module of this package compiles it, or loads it from the cache."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from tutor.paths import cache_dir

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    """Named after all the sources, because Numba's own check misses an edit to a callee in another file."""
    package = Path(__file__).parent
    constants = [package.with_name("network.py"), package.with_name("scores.py")]
    sources = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")) + constants)
    folder = cache_dir() / "kernel" / hashlib.sha256(sources + numba.__version__.encode()).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""
    return str(folder)


_CACHE = numba.config.CACHE_DIR = _cache_folder()


def kernel(signature: Any) -> Callable[[Function], Function]:
    """Compiles a function that allocates nothing, which spares it all reference counting.

    The signature is explicit because a cached recursive function with inferred types crashes the next process.
    """

    def compile_function(function: Function) -> Function:
        options = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
        try:
            return cast(Function, numba.njit(signature, cache=bool(_CACHE), **options)(function))
        except Exception:  # a full disk or a damaged cache must not cost the learner the engine
            return cast(Function, numba.njit(signature, **options)(function))

    return compile_function


def helper(function: Function) -> Function:
    """A small function that only kernels call. It is compiled, and cached, as part of them."""
    options = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(forceinline=True, **options)(function))
