"""The parts that Play, Review and Study share."""
