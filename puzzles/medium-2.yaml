format: 1
title: Medium puzzles 2
puzzles:
  - id: "p9074bdd9a9"
    position: "B:W18,19,21,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,14,16"
    goal: hold
    solution: 16x23 26x19 14x23 27x18
    themes: [defence]
    rating: 1068
  - id: "p8d44305a1d"
    position: "B:W12,13,15,17,25:B3,8,20,26,K32"
    goal: gain
    solution: 3-7 12x3 26-30 3x10 30x21x14x7
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1083
  - id: "pa51f1ef1d1"
    position: "B:WK1,14:BK5,K15"
    goal: win
    solution: 5-9 14x5 15-10 1-6 10x1
    themes: [block, endgame]
    rating: 1083
  - id: "p5ebd5fdb70"
    position: "W:W25,K27:B9,28"
    goal: win
    solution: 27-32 9-14 25-22 14-17 22x13
    themes: [block, endgame]
    rating: 1191
  - id: "p0a2a5a293a"
    position: "B:W15,18,21,22,27,28,29,31,32:B1,2,4,5,7,8,9,11,12"
    goal: gain
    solution: 9-14 18x9 11x18x25 29x22 5x14
    themes: [three-for-two, shot]
    rating: 1195
  - id: "p752c0b31f5"
    position: "B:W13,17,19,21,24,26,27,28,29,31:B2,4,5,6,7,8,10,12,15,18"
    goal: gain
    solution: 18-23 27x18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1241
  - id: "p96f8ef106b"
    position: "W:W15,K27:BK7,28"
    goal: win
    solution: 27-32 7-3 15-11 3-7 11x2
    themes: [block, endgame]
    rating: 1251
  - id: "p1b597b0f94"
    position: "W:W14,18,22,24,25,26,27,28,29,30,31,32:B2,3,4,5,6,7,8,9,11,12,13,15"
    goal: gain
    solution: 14-10 7x14x23 26x19x10x1
    themes: [three-for-two, shot]
    rating: 1259
  - id: "p71c115d205"
    position: "W:W18,21,24,27,28,29,30:B1,5,6,8,11,16,22"
    goal: gain
    solution: 30-26 22x31 24-20 31x24 28x19x12x3
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1335
  - id: "p93967d03f6"
    position: "B:W15,17,22,25,26,27,28,29,30,32:B1,2,3,4,6,8,11,12,13,18"
    goal: gain
    solution: 6-10 15x6 2x9 22x15 13x22x31
    themes: [three-for-two, shot]
    rating: 1381
  - id: "p8c6bd650f4"
    position: "B:W13,17,18,19,20,27,28,30:B3,4,5,6,7,9,11,12"
    goal: gain
    solution: 6-10 13x6 10-15 19x10 7x14x23x32
    themes: [slip, three-for-two, shot]
    rating: 1475
