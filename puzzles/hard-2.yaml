format: 1
title: Hard puzzles 2
puzzles:
  - id: "pae77ec5394"
    position: "W:W17,19,21,22,23,25,26,27,29,31,32:B1,2,3,4,5,8,10,11,12,13,14"
    goal: gain
    solution: 22-18 13x22 18x9 5x14 25x18x9
    themes: [slip, three-for-two, shot]
    rating: 1513
  - id: "p711e887bf3"
    position: "W:W17,20,21,22,26,27,28,29,31:B2,4,5,7,8,10,11,14,19"
    goal: gain
    solution: 20-16 11x20 27-24 20x27 31x24x15x6 2x9 17x10x3
    themes: [rebound, shot]
    rating: 1523
  - id: "p4bc731478b"
    position: "W:WK6,21,25,26,30:B5,13,15,18,K32"
    goal: gain
    solution: 6-10 15-19 10-15 19-24 15x22
    themes: [fork]
    rating: 1531
  - id: "p5022e14982"
    position: "W:W17,19,20,21,22,24,25,28,29,30:B1,3,4,5,7,8,9,10,12,14"
    goal: gain
    solution: 19-16 12x19 24x15x6 1x10 17-13 8-12 13x6
    themes: [pinch]
    rating: 1545
  - id: "p31fe0e4445"
    position: "W:W14,19,20,21,25,27,29,31:B1,2,5,7,11,12,13,18"
    goal: gain
    solution: 19-16 12x19 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1581
  - id: "p331d62837c"
    position: "W:W11,22,24,26,27,28,30,31,32:B1,2,4,5,7,8,12,13,16"
    goal: gain
    solution: 27-23 8x15 23-19 16x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1585
  - id: "p75d7160554"
    position: "W:W13,17,18,26,28,29,30,31,32:B1,4,5,6,9,10,11,12,20"
    goal: gain
    solution: 18-14 9x18 28-24 20x27 32x23x14x7
    themes: [three-for-two, shot]
    rating: 1609
  - id: "p950fee196f"
    position: "W:W17,20,25,26,28,29,30,31,32:B1,2,3,5,9,10,11,12,18"
    goal: gain
    solution: 17-14 10x17 26-22 17x26 31x22x15x8
    themes: [three-for-two, shot]
    rating: 1609
  - id: "p5eb6cfbbc7"
    position: "B:W14,20,22,24,25,26,28,32:B1,3,5,7,12,13,15,19"
    goal: gain
    solution: 1-6 32-27 6-9 20-16 9x18
    themes: [pinch]
    rating: 1623
  - id: "pe73ab68b32"
    position: "B:W16,21,22,23,24,28,30,31:B1,2,4,7,10,13,14,15"
    goal: gain
    solution: 14-17 21x14 10x17x26 31x22 15-18 22x15 7-11 16x7 2x11x18x27
    themes: [shot]
    rating: 2041
  - id: "p23c89c4d0d"
    position: "W:W18,19,21,22,23,25,26,27,28,30,31,32:B1,2,3,4,5,6,9,10,11,12,16,20"
    goal: gain
    solution: 19-15 10x19 18-14 9x18 22x15x8 4x11 27-24 20x27 31x24x15x8
    themes: [shot]
    rating: 2279
