#!/usr/bin/env bash
# The engine at 50 ms a move against the reference alpha-beta player at 250 ms. Takes about half an hour.
exec python3 "$(dirname "$0")/../../shared/referee/match.py" --games "${1:-100}" \
  'checkers-tutor analyse - --time 0.05 --json' baseline:250
