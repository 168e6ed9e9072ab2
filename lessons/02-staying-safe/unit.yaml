format: 1
id: staying-safe
title: Staying safe
summary: See what is threatened, and stop giving men away.
