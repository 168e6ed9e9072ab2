format: 1
id: openings
title: Openings
summary: Start well, and step round the early traps.
