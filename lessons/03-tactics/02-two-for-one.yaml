format: 1
id: two-for-one
title: Two-for-one
summary: Give one man and take two. It is the shot you will use most.
themes: [two-for-one]
steps:
  - kind: demo
    text: >-
      In a [[two-for-one]] you give one man to set up a [[double jump]]. Start by finding an enemy man with an empty
      square behind it, like this one on 16.
    position: "W:W23,24,28:B14,15,16"
    marks: 16 12
    moves:
      - play: 24-19
        say: White offers a man. The man on 28 waits behind it.
        goal: two-for-one
      - play: 15x24
        say: Black must jump, and lands right in front of the man on 28.
        forced: true
        arrows: 28x19x12 good
      - play: 28x19x12
        say: Over the jumper, and over the man on 16. Given 1, taken 2.

  - kind: move
    text: You are White. The black man on 14 has nobody behind it. Give one man and take two.
    position: "W:W21,22,26,31:B4,8,13,14"
    goal: two-for-one
    hints:
      - Two of your men can step to 17. Which one leaves a friend ready to take back?
    success: Your man on 21 stopped the other jump, so Black had to land just where you wanted.
    wrong:
      21-17: That lets the wrong man jump. The man on 14 takes yours and escapes to the edge.

  - kind: quiz
    text: This looks like the first shot, but something has changed. White plays 24-19. How many men does White take?
    position: "W:W23,24,28,30:B12,14,15,16"
    arrows: 24-19
    play: 24-19
    then: 15x24 28x19
    ask: taken
    choices: [0, 1, 2]
    answer: 1
    hints:
      - Check the landing square of each jump.
    success: Only one. The man on 16 is [[backed up]] from 12, so this is just a trade.
    wrong:
      2: The second jump would have to land on 12, and a black man is there.

  - kind: play
    text: You are Black. Find the two-for-one, then finish the game.
    position: "B:W17,19,29:B3,7,11"
    goal: win
    hints:
      - The white man on 17 has an empty square behind it. Pull another white man in front of your man on 7.
    success: One shot decided the whole game.

  - kind: move
    text: A king's double jump can turn back. You are White. Give one piece and take two.
    position: "W:W15,K19,24:BK6,9,14"
    goal: two-for-one
    hints:
      - Pull the black king next to your own.
    success: Up over the king and back down over the man. Kings make double jumps that men cannot.

  - kind: move
    text: You are Black, with several ways to offer a man. Find the gift that lets you take two.
    position: "B:WK9,14,16,25:B1,2,7,15"
    goal: two-for-one
    hints:
      - Keep the white man on 16 where it is. You want it for your second jump.
    success: You pulled the man from 14 on to 7, and jumped it and the man on 16.
    wrong:
      7-11: 16x7 2x11 is only an even trade. You used up the man you wanted for your second jump.

  - kind: move
    text: You are White, on a full board. The first shot of this lesson is hiding here. Give one man and take two.
    position: "W:W21,22,23,24,25,26,27,28,29,30,31:B1,2,3,4,6,7,9,10,14,15,16"
    goal: two-for-one
    hints:
      - Look for a black man with an empty square behind it, near the edge.
    success: The same shot as the very first one. The other men only made it harder to see.
    wrong:
      22-18: 15x22 25x18 is a fair trade, but it wins nothing.

  - kind: move
    text: You are Black. Use a gift to pull away a white man that is backing up a friend. Then take two.
    position: "B:W18,19,20,22,24,25,27,30:B3,6,9,10,11,13,15,21"
    goal: two-for-one
    hints:
      - Your man on 15 could jump twice if square 22 were empty.
    success: White had to leave 22, and your man ran through to a crown.

  - kind: show
    text: |-
      To find a two-for-one, work backwards.

      - Find an enemy man with an empty square behind it.
      - Imagine the double jump that would take it.
      - Look for a gift that makes that jump real.
    position: "W:W23,24,28:B14,15,16"
    after: 24-19 15x24
    arrows: 28x19x12 good
