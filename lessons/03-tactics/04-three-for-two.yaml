format: 1
id: three-for-two
title: Three-for-two
summary: Sometimes it takes two gifts to build the big jump.
themes: [three-for-two]
steps:
  - kind: demo
    text: >-
      If one gift is not enough, try two. In a [[three-for-two]] you are two men down for a moment, so count it all
      before you start.
    position: "W:W18,27,31:B10,11,19"
    moves:
      - play: 18-15
        say: The first gift. The man on 10 cannot take it, because its own friend is on 19.
        goal: three-for-two
      - play: 11x18
        say: Given 1, taken 0. White has no jump yet.
        forced: true
      - play: 27-23
        say: The second gift. Again Black must jump.
        goal: {gain: 2, within: 2}
      - play: 18x27
        say: Given 2, taken 0. Black could have taken with the other man, but that loses three as well.
        arrows: 31x24x15x6 good
      - play: 31x24x15x6
        say: Given 2, taken 3.

  - kind: move
    text: You are Black, and you have made the first gift already. Make the second, and collect three.
    position: "B:W16,23,24,25:B2,7,15,17"
    after: 15-18 23x14
    goal: {gain: 2, within: 2}
    hints:
      - Your man on 2 needs a white man on 7 to start its journey. Leave the man on 16 where it is.
    success: Two given in all, and three taken.
    wrong:
      7-11: 16x7 2x11 takes only one, so you are still a man down.

  - kind: move
    text: You can give both men at once. You are Black. Make White jump two, then take three.
    position: "B:W16,19,21,24:B2,6,10,14"
    goal: three-for-two
    hints:
      - You want a white man to finish on 7. Which one could get there in two jumps?
    success: White's double jump ended right in front of your triple.
    wrong:
      10-15: White jumps two with 19x10x1, but ends on the back row where you cannot take it.

  - kind: quiz
    text: Here both sides jump more than once. White plays 22-17. Count to the end. How many men does White take?
    position: "W:W20,21,22,24,25,27,29,31:B1,2,4,5,7,12,13,15"
    arrows: 22-17
    play: 22-17
    then: 13x22 25x18x11 7x16 20x11
    ask: taken
    choices: [1, 2, 3, 4]
    answer: 3
    hints:
      - It starts 13x22 25x18x11. Black must jump again then. Where does that man land?
    success: 25x18x11 takes two, and after 7x16, 20x11 takes a third. Given 2, taken 3.
    wrong:
      2: Keep going. Black must play 7x16, and lands next to your man on 20.

  - kind: move
    text: You are White. Lead one black man across the board with two gifts, then take three.
    position: "W:W13,20,23,24,27,30,32:B3,5,7,8,12,15,22"
    goal: three-for-two
    hints:
      - A path over 15 and 7 is ready. Your man on 27 needs a black man on 23.
      - The black man on 5 can be brought there in two jumps.
    success: You walked that man from 5 to 23, and it never had a choice.

  - kind: move
    text: You are Black. Playing 10-14 now is only a trade. Make another gift first, and you can take three.
    position: "B:W13,18,20,24,25,26,27,28:B3,4,5,7,10,11,16,17"
    goal: three-for-two
    hints:
      - Imagine a white man on 10. How far could your man on 7 jump?
      - First pull a white man on to 17.
    success: With a white man on 17, both ways of taking your second gift lost three.

  - kind: move
    text: You are White. Give two men and take three. This time two different black men must jump, in the right order.
    position: "W:W13,21,22,23,25,28,29,30,32:B1,4,5,6,7,10,15,16,20"
    goal: three-for-two
    hints:
      - You could trade on 18 now. It would win much more if Black had jumped to 14 first.
    success: The first gift placed a stone on 14, and the second started the jump.
    wrong:
      22-18: Too soon. 15x22 25x18 is only a trade, because there is nothing more to jump.

  - kind: show
    text: >-
      When a [[shot]] almost works, ask what is missing. A first gift may pull a man on to the path, or out of your way.
      Count to the end before you give anything.
    position: "W:W18,27,31:B10,11,19"
    after: 18-15 11x18 27-23 18x27
    arrows: 31x24x15x6 good
