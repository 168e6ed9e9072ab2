"""Regenerates the shipped tables: `python -m tutor.engine.tables`."""

from tutor.engine.tables.build import build_shipped
from tutor.engine.tables.storage import shipped_file

if __name__ == "__main__":
    build_shipped(shipped_file())
    print(f"Wrote {shipped_file()}")
