format: 1
id: slip
title: The slip
summary: Make a gift by stepping away from your own man.
themes: [slip]
steps:
  - kind: demo
    text: >-
      Most gifts step in front of an enemy. In a [[slip]], the gift stands still. The man that
      was [[backing]] it steps away.
    position: "W:W18,22,24,27,28:B10,11,15,19"
    marks: 22
    moves:
      - play: 22-17
        say: This man slips aside, and leaves the man on 18 open.
        goal: slip
        arrows: 15x22
      - play: 15x22
        say: Black must jump. But that man was backing up a friend too.
        forced: true
      - play: 24x15x6
        say: White jumps through the square that the black man left. Given 1, taken 2.

  - kind: pick
    text: You are Black. Your man on 15 is backed up by two friends. Click the one that wins a man by slipping away.
    position: "B:W18,19,22,24,26:B4,9,10,11,15"
    ask: movable
    goal: slip
    answer: [10]
    then: 10-14 19x10 14x23x30
    hints:
      - The man that slips can also be the one that jumps. Which could step next to the man on 18?
    success: Yes. After 10-14 White must play 19x10, and 14x23x30 takes two.
    wrong:
      11: After 11-16 White takes with 19x12, and you get nothing back.

  - kind: move
    text: You are White. Slip away, and take two for one.
    position: "W:W16,18,21,23:B2,9,14,17"
    goal: slip
    hints:
      - Your man on 21 could jump twice if the black man on 14 were gone. Give that black man something to jump.
    success: Black had to leave 14, and that was the square you needed.

  - kind: move
    text: You are White. Your king can slip away in three directions. Only one of them wins everything.
    position: "W:W21,24,K27:B10,18,K20"
    goal: {motif: slip, gain: 2}
    hints:
      - The black king will land on 27. From which side do you want to jump it?
    success: One step back, and then three jumps in a row.
    wrong:
      27-31: 20x27 31x24 takes the king back, but your jump leads nowhere.

  - kind: move
    text: You are White. Slip away, so that a black man has to jump and stop backing up its friend. Then take two.
    position: "W:W13,15,17,19,21,25,30:B2,5,6,10,14,20,24"
    goal: slip
    hints:
      - The man on 10 backs up 14. It also touches one of your men.
    success: It had to jump, and leave its friend alone. You took two, and a crown.

  - kind: quiz
    text: You are White, on a full board. One of these moves wins a man. Which?
    position: "W:W17,19,21,22,23,24,26,28,29,31,32:B1,3,4,6,7,8,9,10,12,15,16"
    arrows: 22-18 23-18 24-20
    ask: solutions
    goal: {gain: 1, within: 2}
    choices: [22-18, 23-18, 24-20]
    answer: 24-20
    then: 24-20 15x24 20x11x2
    hints:
      - Two of these moves are slips. For each, see how far the black jumper gets.
    success: 24-20 15x24 20x11x2. The man that slipped away did the jumping itself.
    wrong:
      22-18: Black takes with 15x22, and you cannot take back.
      23-18: That slip lets Black jump two with 16x23x30. You get only two back.

  - kind: move
    text: You are Black, in the middle of a game. Find the slip that wins a man.
    position: "B:W19,20,21,22,23,26,27,28,29,32:B1,2,4,5,7,10,11,12,13,16"
    goal: slip
    hints:
      - Your man on 16 is backed up twice. Which friend could step away and attack at the same time?
    success: While White was busy taking one man, you lined up two.

  - kind: show
    text: >-
      When men stand face to face, try moving each of your backing men in your head. The jump you allow is forced, and
      the jumper may leave something behind.
    position: "W:W18,22,24,27,28:B10,11,15,19"
    arrows: 22-17 good 15x22
