"""Verdicts, exchanges and motifs, and the sentences built from them."""
