format: 1
id: forcing-a-reply
title: Forcing a reply
summary: Offer a man, and you choose the other side's move.
themes: [shot]
steps:
  - kind: demo
    text: >-
      A player who can jump must jump. So when you offer a man as a [[gift]], **you** choose the other side's move.
      Tricks that win pieces are called **tactics**, and most of them start this way.
    position: "W:W23,27,32:B2,3,14"
    claims: [{ask: moves, play: 32-28, answer: 6}]
    moves:
      - play: 23-18
        say: Black had six moves to choose from. Now there is only one.
        arrows: 14x23
      - play: 14x23
        say: A [[forced reply]]. White knew just where this man would land.
        forced: true
      - play: 27x18
        say: And White had a man waiting for it.

  - kind: move
    text: You are White. Leave Black with only one move, and then take a man back.
    position: "W:W24,28,29:B1,4,15"
    goal: {force: true, trade: 1, within: 2}
    hints:
      - Step right in front of a black man, with an empty square behind you.
    success: You picked Black's move, and you were ready for it.

  - kind: pick
    text: Black is about to play 10-14. Click the square where a white man will have to land.
    position: "B:W17,22,27:B3,7,10"
    arrows: 10-14
    play: 10-14
    then: 17x10 7x14
    ask: destinations
    answer: [10]
    hints:
      - Which white man would touch a man on 14? Follow its diagonal.
    success: Yes, 17x10 is forced. The man on 7 was waiting to take back.
    wrong:
      3: White cannot jump on to 3, because a black man stands there.

  - kind: quiz
    text: An offer does not always leave just one reply. White plays 22-18. How many moves can Black choose from?
    position: "W:W22,26,29,30:B2,7,14,15"
    arrows: 22-18
    play: 22-18
    ask: moves
    choices: [1, 2, 4, 6]
    answer: 2
    hints:
      - Only jumps count now. Which black men would touch 18?
    success: Two. The men on 14 and 15 can both jump. When you leave a choice, you need an answer to both.
    wrong:
      1: Two black men touch 18, and each has an empty square to land on.
      4: Black has a jump, so plain steps are not allowed. Count only the jumps.
      6: Black has a jump, so plain steps are not allowed. Count only the jumps.

  - kind: move
    text: You are Black. Find the offer that leaves White just one reply **and** lets you take a man back.
    position: "B:W18,19,26,27:B5,7,9,11"
    goal: {force: true, trade: 1, within: 2}
    hints:
      - You have three offers. Try each one, and see where White lands.
    success: White had only 18x9, and your man on 5 was ready.
    wrong:
      11-16: That forces 19x12, but on the [[edge]] the white man cannot be taken back.
      9-13: That offers nothing, so White may move as it likes. Step in front of a white man.

  - kind: move
    text: Now win something. Your white king has nothing to jump. Offer a man, so that Black has to land next to your king.
    position: "W:WK15,20,29:B4,12,27"
    goal: {force: true, gain: 1, within: 2}
    hints:
      - Your king would love to find a black man on 19.
    success: You gave one and took two. A gift that wins more than it costs is called a [[shot]].

  - kind: move
    text: You are White, early in a game. Leave Black only one reply, and win a man with it.
    position: "W:W17,18,21,22,24,26,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,11,12,13,15"
    goal: {force: true, gain: 1, within: 2}
    hints:
      - Square 5 is empty, so the black man on 9 has nobody behind it.
      - Pull a black man in front of your man on 21.
    success: Black had to play 10x17, straight into your double jump.

  - kind: show
    text: |-
      On every turn, look at your offers, even the ones that seem silly.

      - Which man must jump?
      - Where will it land?
      - What can you do then?
    position: "W:WK15,20,29:B4,12,27"
    arrows: 20-16 good 12x19
