format: 1
id: tactics
title: Tactics
summary: Make the other side jump, and come out ahead.
