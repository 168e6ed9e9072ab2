format: 1
id: endgames
title: Endgames
summary: Turn a lead into a win, and a bad game into a draw.
