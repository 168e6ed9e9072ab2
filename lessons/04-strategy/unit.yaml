format: 1
id: strategy
title: Strategy
summary: What to do when there is nothing to take.
