format: 1
id: three-for-one
title: Three-for-one
summary: When their men leave gaps, one gift can win three.
themes: [three-for-one]
steps:
  - kind: demo
    text: >-
      Men with gaps between them are like stepping stones. Black's men on 16 and 8 are ready to be jumped. One more
      stone makes a [[three-for-one]].
    position: "W:W17,23,24,28:B5,8,15,16"
    marks: 16 8
    moves:
      - play: 24-19
        say: The gift is the same as in a [[two-for-one]].
        goal: three-for-one
      - play: 15x24
        say: Black must jump, and that man becomes the first stone.
        forced: true
        arrows: 28x19x12x3 good
      - play: 28x19x12x3
        say: The path bends at the edge and goes on. Given 1, taken 3, and a new king.

  - kind: pick
    text: >-
      First practise seeing the path. You are Black, and White has just taken your gift. Click every piece that your
      next move takes.
    position: "B:W13,K14,22,23,25:B2,5,K6"
    after: 6-9 13x6
    then: 2x9x18x27
    ask: capturable
    answer: [6, 14, 23]
    hints:
      - Start with your man on 2. Each time it lands, look both ways.
    success: 2x9x18x27 takes all three.
    wrong:
      22: From 18 you would have to land on 25, and a white man is there. Look the other way.

  - kind: play
    text: You are White. One gift wins the whole game.
    position: "W:W24,26,30:B10,17,18"
    goal: win
    hints:
      - The men on 18 and 10 are two stones of a path. Your man on 30 needs a first one.
    success: Three in one move, and Black has nothing left.

  - kind: move
    text: You are White. Give one man and take three.
    position: "W:W21,24,25,29:B5,7,13,15"
    goal: three-for-one
    hints:
      - The men on 15 and 7 have gaps behind them. Which black man could you pull on to 22?
    success: From 25 all the way to a crown on 2.
    wrong:
      24-19: Black takes with 15x24, and you have nobody there to take back.

  - kind: move
    text: You are Black. One white man is in the way of a triple jump. Pull it away with a gift, and take three.
    position: "B:W10,14,17,25:B3,5,7,11"
    goal: three-for-one
    hints:
      - Your man on 7 wants to jump the man on 10. What is in its way?
    success: You lured the man off 14, and the whole path opened.

  - kind: move
    text: You are Black, with two kings. A king's path can zigzag up and down the board. Take all three.
    position: "B:WK17,18,26:B12,K16,K19"
    goal: three-for-one
    hints:
      - Give up one king, to pull a white man next to the other.
    success: Up, down and up again. That was well worth a king.
    wrong:
      19-15: 18x11 16x7 is only one for one.

  - kind: move
    text: You are White, in a real game. Black's back row has a hole in it. Give one man, and take three on the way there.
    position: "W:W19,21,22,23,25,26,29,31:B1,2,4,5,7,12,13,14"
    goal: three-for-one
    hints:
      - Work backwards from the empty square 3. Which black men lie on the way there?
    success: Three men and a crown, all through that hole on 3.
    wrong:
      19-16: 12x19 23x16 is only a trade. There is much more here.

  - kind: move
    text: You are Black. Two men can step to the same square, and it matters which one goes. Win three for one.
    position: "B:W17,18,21,24,25,26,27,29,31,32:B1,3,4,5,7,8,9,10,12,20"
    goal: three-for-one
    hints:
      - White's square 30 is empty. A path over 18 and 26 leads there.
    success: The man from 17 became your first stone, and 18 and 26 were the others.
    wrong:
      9-14: Now it is the man on 18 that jumps, and 18x9 5x14 is only a trade.

  - kind: show
    text: >-
      Gaps between enemy men make a path, and a hole in their [[back row]] is often the end of it. Trace the path
      backwards, then find the gift that lays the first stone.
    position: "W:W24,26,30:B10,17,18"
    after: 26-22 17x26
    arrows: 30x23x14x7 good
