format: 1
id: rules
title: The rules
summary: Move, jump and crown. All you need for your first game.
