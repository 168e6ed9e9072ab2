format: 1
title: Medium puzzles 1
puzzles:
  - id: "pb33eac7135"
    position: "W:W13,20,21,26,28,29,30,31:B1,3,6,9,10,11,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x8 3x12
    themes: [three-for-two, shot]
    rating: 1000
  - id: "pf001a3864e"
    position: "W:W14,20,31:B2,12,23"
    goal: win
    solution: 14-10 12-16 20x11 2-6 10x1 23-26 31x22
    themes: [opposition, back-row, endgame]
    rating: 1001
  - id: "p3cbe26a0bf"
    position: "W:W17,19,21,22,23,25,26,27,28,29,31,32:B1,2,4,6,7,8,9,10,11,12,14,16"
    goal: gain
    solution: 19-15 11x18 22x15 10x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1001
  - id: "p1477a66ed9"
    position: "B:WK2,13,14,19,27,29:B1,5,12,20,21,K28"
    goal: gain
    solution: 28-24 19-15 24x31
    themes: [fork]
    rating: 1001
  - id: "p83a8f4d804"
    position: "W:W13,K15,17,19,20,21:B5,8,12,22,K24,K29"
    goal: gain
    solution: 15-18 24x15 18x11x4
    themes: [slip, two-for-one, shot]
    rating: 1001
  - id: "pecf3626d2c"
    position: "W:W21,23,24,25,31:B1,10,14,15,16"
    goal: gain
    solution: 24-20 15-18 20x11 18x27 31x24
    themes: [pinch]
    rating: 1001
  - id: "p26aa65a176"
    position: "W:W15,21,25,26,27,28,29,30,31,32:B1,2,3,4,6,8,9,11,12,13"
    goal: gain
    solution: 26-23 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 1001
  - id: "pe0f7aa7a17"
    position: "W:W13,20,21,22,23,30,31:B1,6,8,10,12,14,24"
    goal: gain
    solution: 22-18 6-9 13x6
    themes: [pinch]
    rating: 1001
  - id: "p45c6201c45"
    position: "W:W17,18,25,27,30,32:B4,7,8,9,10,12,21"
    goal: gain
    solution: 17-13 7-11 13x6
    themes: [pinch]
    rating: 1001
  - id: "pce2239f855"
    position: "W:W13,14,15,16,17,28:B5,6,8,12,19,K26"
    goal: gain
    solution: 16-11 26-22 11x4
    themes: [pinch]
    rating: 1001
  - id: "p86958ff34e"
    position: "B:W17,18,19,20,22,23,25,29,30,31,32:B1,2,4,5,7,8,10,11,12,13,16"
    goal: gain
    solution: 11-15 18x11 8x15x24 20x11 7x16
    themes: [three-for-two, shot]
    rating: 1003
  - id: "p6469e9104f"
    position: "W:W17,18,23,24,25,28,32:B4,5,8,9,10,11,12"
    goal: hold
    solution: 25-21
    themes: [defence]
    rating: 1003
  - id: "pfedefd86a9"
    position: "B:W6,19,21,23,24,29,31:B1,4,7,10,12,14,22"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 1x10x17
    themes: [rebound, three-for-two, shot]
    rating: 1005
  - id: "pddd688dc98"
    position: "W:W14,17,20,22,23,26,27,28,29:B2,5,7,10,11,12,15,16,19"
    goal: hold
    solution: 27-24
    themes: [defence]
    rating: 1005
  - id: "p4ae2b1cc06"
    position: "W:W15,23,24,25,26,27,28,31:B1,3,4,5,8,16,17,20"
    goal: gain
    solution: 25-21 17-22 26x17
    themes: [pinch]
    rating: 1005
  - id: "p377773157d"
    position: "B:W10,21,22,23,25,27,28,32:B1,3,5,6,8,11,15,16"
    goal: gain
    solution: 15-19 23-18 6x15
    themes: [pinch]
    rating: 1005
  - id: "p8ccf976a92"
    position: "W:W16,21,22,25,26,28,29,31:B1,3,4,5,8,13,14,15"
    goal: gain
    solution: 22-17 13x22 26x17x10
    themes: [two-for-one, shot]
    rating: 1005
  - id: "pa984658c25"
    position: "B:W14,20,23,26,28,30,31,32:B3,4,5,6,7,8,12,13"
    goal: gain
    solution: 6-10 14-9 5x14
    themes: [pinch]
    rating: 1005
  - id: "pe98b654d70"
    position: "B:WK6,17,18,19:B10,12,K26,K31"
    goal: gain
    solution: 26-23 6x15 23x14x21
    themes: [two-for-one, shot]
    rating: 1005
  - id: "p744ab571a8"
    position: "W:WK10,12,13,20:B3,5,K11,K18"
    goal: gain
    solution: 10-15 18-14 15x8
    themes: [breeches]
    rating: 1005
  - id: "p6c86cf4a56"
    position: "W:W14,18,22,26,28,29,30,31:B1,2,4,5,7,8,10,16"
    goal: gain
    solution: 14-9 5x14x23 26x19x12x3
    themes: [three-for-two, shot]
    rating: 1005
  - id: "p42a53b1680"
    position: "B:W11,14,15,16,21,22,28:B1,2,4,6,7,13"
    goal: gain
    solution: 6-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 1007
  - id: "p4c4582f0af"
    position: "B:W14,18,24,27,28,31,32:B3,4,5,6,7,12,20"
    goal: gain
    solution: 6-10 24-19 10x17
    themes: [pinch]
    rating: 1007
  - id: "p4fedd028bf"
    position: "B:W18,19,21,23,25,30,31:B2,4,9,10,11,14,17"
    goal: gain
    solution: 17-22 31-27 22x29
    themes: [pinch]
    rating: 1007
  - id: "pba302f387c"
    position: "W:W19,21,22,23,26,30,32:B2,8,10,12,13,14,16"
    goal: gain
    solution: 22-18 8-11 18x9
    themes: [pinch]
    rating: 1007
  - id: "p2c2cf2aa74"
    position: "B:W15,18,20,21,22,24,26,28,30:B2,6,7,8,9,10,11,13,19"
    goal: gain
    solution: 9-14 18x9 11x18x25 24x15 10x19
    themes: [three-for-two, shot]
    rating: 1007
  - id: "p976a5d3bb6"
    position: "B:W13,17,18,19,21,23,25,27,28,30,31:B1,2,5,6,8,9,10,11,12,14,20"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 17x10
    themes: [three-for-two, shot]
    rating: 1008
  - id: "p17e1e94f0d"
    position: "W:W13,17,21,26,27,28,29,30:B2,3,5,6,8,10,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x7 3x10
    themes: [three-for-two, shot]
    rating: 1008
  - id: "p3d381de127"
    position: "W:W13,20,25,26,27,28,29,32:B2,5,8,10,11,12,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1008
  - id: "p5ce330ca09"
    position: "B:W17,19,20,21,24,29,30:B7,8,9,10,12,14,18"
    goal: hold
    solution: 9-13
    themes: [defence]
    rating: 1009
  - id: "pba0f27f408"
    position: "W:W17,20,22,23,24,25,27,30,31,32:B1,2,3,7,8,10,12,13,14,15"
    goal: gain
    solution: 23-18 14x21 18x11x4
    themes: [two-for-one, shot]
    rating: 1009
  - id: "pfc31ff6bf0"
    position: "B:W17,19,20,21,25,27,28,29,30,32:B1,2,3,5,6,7,8,9,10"
    goal: gain
    solution: 10-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 1009
  - id: "p1da5546bc5"
    position: "B:WK3,18,20,21,24,31:B8,9,11,12,13,K25"
    goal: gain
    solution: 25-22 18-14 9x18
    themes: [pinch]
    rating: 1009
  - id: "p26f3103dab"
    position: "B:WK5,10,13,20,23,24:B8,11,12,16,K22,K31"
    goal: gain
    solution: 31-27 10-7 27x18
    themes: [pinch]
    rating: 1009
  - id: "pbf049adf7e"
    position: "W:W13,19,25,27,31,32:B5,11,12,16,18,20"
    goal: gain
    solution: 19-15 16-19 15x8
    themes: [pinch]
    rating: 1009
  - id: "p249be364d9"
    position: "B:W15,18,19,21,23,24,25,26,30:B2,5,6,8,9,10,11,12,14"
    goal: gain
    solution: 9-13 18x9 11x18x27
    themes: [slip, two-for-one, shot]
    rating: 1009
  - id: "pdc01f94109"
    position: "B:WK8,K10,19,20,30:B12,K18,21,27,K31"
    goal: gain
    solution: 18-15 10-6 15x24
    themes: [breeches]
    rating: 1011
  - id: "pc8d47ac496"
    position: "B:W24:B2"
    goal: win
    solution: 2-7 24-19 7-11 19-15 11x18
    themes: [opposition, endgame]
    rating: 1011
  - id: "pa1bbb66e8c"
    position: "W:W17,18,20,22,25,27,28,29,30:B1,4,5,9,10,11,12,13,19"
    goal: gain
    solution: 17-14 10x17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1011
  - id: "pf3b0f40bb8"
    position: "W:W16,21,26,27,28,29,30,31,32:B2,4,6,7,8,10,11,13,20"
    goal: gain
    solution: 16-12 6-9 12x3
    themes: [pinch]
    rating: 1011
  - id: "p046bc190ee"
    position: "W:W13,14,26,27,28:B1,5,15,19,20"
    goal: gain
    solution: 27-23 20-24 23x16
    themes: [pinch]
    rating: 1011
  - id: "pf94a8368af"
    position: "B:W16,21,22,23,25,26,27,29,32:B1,2,4,5,6,10,13,19,20"
    goal: gain
    solution: 19-24 22-18 24x31
    themes: [pinch]
    rating: 1011
  - id: "pdd72e8152d"
    position: "B:W17,18,19,21,23,26,29,32:B3,5,6,9,10,12,14,16"
    goal: hold
    solution: 9-13 18x9x2 13x22x31
    themes: [defence]
    rating: 1011
  - id: "p41cc5ba7f5"
    position: "W:W15,20,21,22,26,27,28,31,32:B3,4,5,6,8,11,12,13,14"
    goal: gain
    solution: 22-17 11x18 17x10x1
    themes: [two-for-one, shot]
    rating: 1011
  - id: "p226cc30f14"
    position: "B:W19,21,22,24,25,27,28,29,30:B3,5,6,7,9,11,12,13,18"
    goal: gain
    solution: 11-16 22x15 16x23x32
    themes: [two-for-one, shot]
    rating: 1011
  - id: "p8285df55f2"
    position: "W:WK10,18,22,29,30,32:B11,12,13,16,21,K31"
    goal: gain
    solution: 10-15 16-20 15x8
    themes: [pinch]
    rating: 1011
  - id: "p32a6eb3dfb"
    position: "W:W21,22,23,24,28,30:B1,4,5,9,10,15"
    goal: gain
    solution: 23-18 15-19 24x15x6 1x10
    themes: [pinch]
    rating: 1012
  - id: "p305978f9e0"
    position: "B:W18,20,21,22,24,25,26,29,30,32:B2,4,5,6,7,8,10,11,13,15"
    goal: gain
    solution: 13-17 21x14 10x17 22x13 15x22x31
    themes: [rebound, three-for-two, shot]
    rating: 1013
  - id: "p048432d7c7"
    position: "W:W20,21,22,24,25,26,28:B6,9,11,13,14,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x8
    themes: [two-for-one, shot]
    rating: 1013
  - id: "pae8817e541"
    position: "B:W13,17,18,24,25,26,27,28,31,32:B1,3,4,5,6,8,9,10,16,20"
    goal: gain
    solution: 10-14 17x10 6x15x22x29 13x6 1x10
    themes: [shot]
    rating: 1013
  - id: "pc3cf687c83"
    position: "W:W20,21,22,26,27,28,30,32:B1,2,4,5,6,7,15,19"
    goal: gain
    solution: 27-23 7-10 23x16
    themes: [pinch]
    rating: 1013
  - id: "p42622b007e"
    position: "B:WK3,18,20,26,27,29,30,31:B1,2,4,5,6,7,28"
    goal: gain
    solution: 28-32 3x10 32x23x14x7
    themes: [three-for-one, shot]
    rating: 1013
  - id: "pea73105700"
    position: "B:W11,23,24,25,26,29,30:B2,5,6,12,13,16,K32"
    goal: gain
    solution: 32-27 24-19 27x18
    themes: [fork]
    rating: 1015
  - id: "p43765fd50d"
    position: "B:W15,19,21,27,29,30,32:B1,3,6,7,8,12,14"
    goal: gain
    solution: 7-11 29-25 11x18
    themes: [pinch]
    rating: 1015
  - id: "pf3b68bc618"
    position: "W:W16,20,21,22,24,25,26,28,29,30:B1,2,4,6,7,8,9,10,11,15"
    goal: gain
    solution: 16-12 9-14 12x3
    themes: [pinch]
    rating: 1015
  - id: "pef5b9a70fc"
    position: "W:W9,11,21,26,28,31:B2,4,14,16,19,24,27"
    goal: gain
    solution: 26-23 19x26 28x19x12
    themes: [two-for-one, shot]
    rating: 1015
  - id: "p8e81d0f2c5"
    position: "W:W14,18,22,26,27,28,30:B1,5,6,7,8,16,19"
    goal: gain
    solution: 27-24 7-11 24x15
    themes: [pinch]
    rating: 1015
  - id: "pd80abffef1"
    position: "B:W14,24,25,27,28,29,32:B3,4,5,6,7,11,12"
    goal: gain
    solution: 6-9 24-20 9x18
    themes: [pinch]
    rating: 1015
  - id: "p1aff7ebdfb"
    position: "W:W14,20,22,24,25,26,27,29,30,31,32:B1,2,3,5,6,7,8,11,12,15,19"
    goal: hold
    solution: 32-28
    themes: [defence]
    rating: 1017
  - id: "p51b1b55816"
    position: "W:W16,20,21,22,24,25,26,28,29:B1,2,6,7,8,10,11,14,15"
    goal: gain
    solution: 16-12 1-5 12x3
    themes: [pinch]
    rating: 1017
  - id: "p3682bdc714"
    position: "W:WK2,21,22,23,27,31:B8,11,13,14,20,K32"
    goal: gain
    solution: 22-18 14-17 21x14
    themes: [pinch]
    rating: 1017
  - id: "pb731af6636"
    position: "B:W15,20,21,23,25,28:B6,7,8,12,13,14"
    goal: gain
    solution: 7-11 23-19 11x18
    themes: [pinch]
    rating: 1017
  - id: "p5c5efb56e7"
    position: "W:WK2,19,20,21,22,23,24,29:B1,7,11,12,13,14,16,K27"
    goal: gain
    solution: 29-25 27x18 22x15x8 16x23 2x11
    themes: [three-for-two, shot]
    rating: 1017
  - id: "p60aa251d4a"
    position: "B:W13,18,20,22,23,24,27,28,29:B2,4,5,6,8,9,11,12,14"
    goal: gain
    solution: 14-17 24-19 17x26
    themes: [pinch]
    rating: 1017
  - id: "pbd789f2d07"
    position: "B:W18,19,21,22,23,24,25,26,29:B1,3,5,6,9,10,12,14,16"
    goal: gain
    solution: 16-20 18-15 20x27
    themes: [pinch]
    rating: 1017
  - id: "pda64c4f403"
    position: "B:W6,17,20,21,22,32:B3,4,10,12,15,K30"
    goal: gain
    solution: 30-25 6-2 25x18
    themes: [pinch]
    rating: 1017
  - id: "paa27128b19"
    position: "B:W19,20,22,23,24,25,26,29,31:B3,4,5,7,8,11,12,13,17"
    goal: gain
    solution: 17-21 22-18 21x30
    themes: [pinch]
    rating: 1017
  - id: "p63f461bda9"
    position: "W:W14,15,23,26,27,30:B1,4,7,12,16,17"
    goal: gain
    solution: 15-11 7-10 14x7
    themes: [pinch]
    rating: 1017
  - id: "p6a6164ef05"
    position: "W:W12,15,21,22,25,26,27,28,30,32:B2,3,6,7,8,9,10,13,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5 10x19
    themes: [three-for-two, shot]
    rating: 1018
  - id: "p7c4a5776f4"
    position: "W:W18,20,21,22,23,26,27,28,30,31,32:B1,2,3,5,6,7,8,11,12,13,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1019
  - id: "p6d8f3dbe2f"
    position: "B:WK7,K18,K19:BK26,K31"
    goal: win
    solution: 26-23 18x27 31x24x15 7-2 15-10 2-6 10x1
    themes: [two-for-one, shot, opposition, endgame]
    rating: 1019
  - id: "p2bfbc12d2f"
    position: "W:W20,21,22,24,25,26,28,31:B5,7,10,11,12,14,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6
    themes: [two-for-one, shot]
    rating: 1019
  - id: "pe902a2036a"
    position: "W:W17,19,21,23,24,26,32:B7,8,9,10,12,14,15"
    goal: gain
    solution: 17-13 15-18 13x6 18x27 32x23
    themes: [pinch]
    rating: 1019
  - id: "p70a863c31d"
    position: "W:W14,18,21,25,28,30,32:B1,2,3,5,11,17,19"
    goal: gain
    solution: 25-22 17x26 30x23x16x7 3x10x17 21x14
    themes: [shot]
    rating: 1019
  - id: "pbeb4eb9232"
    position: "B:W12,18,21,22,25,26,27,28,30:B1,3,5,7,9,11,15,19"
    goal: gain
    solution: 19-23 26x19x10 7x14x23x32
    themes: [three-for-two, shot]
    rating: 1019
  - id: "pa1645cc4d5"
    position: "W:W17,18,19,23,28,29,30,31,32:B3,4,7,8,9,10,11,12,16,21"
    goal: gain
    solution: 17-13 9-14 18x9
    themes: [pinch]
    rating: 1019
  - id: "p9ee0c3dd0c"
    position: "W:W19,20,21,23,25,26,28:B5,7,10,11,12,14,17"
    goal: gain
    solution: 25-22 11-15 22x13 15x24 28x19
    themes: [pinch]
    rating: 1019
  - id: "p3e9aaba3bb"
    position: "B:W11,12,17,24,29:B3,4,9,10,23"
    goal: gain
    solution: 9-13 11-7 13x22
    themes: [pinch]
    rating: 1019
  - id: "pae572c271b"
    position: "W:W13,15,19,22,23,25,31,32:B1,5,6,7,10,12,16,24"
    goal: gain
    solution: 15-11 16-20 11x2
    themes: [pinch]
    rating: 1021
  - id: "pb2fe6ca464"
    position: "B:W10,21,22,24,27,28,30,32:B2,3,5,9,11,12,13,23"
    goal: gain
    solution: 2-7 27x18 7x14x23
    themes: [two-for-one, shot]
    rating: 1021
  - id: "p0ce925e9df"
    position: "W:W19,21,22,24,25,27,29:B4,5,10,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11
    themes: [two-for-one, shot]
    rating: 1021
  - id: "pc2170bbe22"
    position: "W:W14,23,24,27,28,31,32:B3,4,5,7,9,12,16"
    goal: gain
    solution: 24-20 9x18 20x11x2
    themes: [two-for-one, shot]
    rating: 1021
  - id: "p29fdb7dedd"
    position: "B:WK10,11,17,25,31:B3,15,K18,20,23"
    goal: win
    solution: 18-14 10x19x26 14x21x30x23 11-7 3x10 31-26 23x30
    themes: [three-for-two, shot]
    rating: 1021
  - id: "p756d61b717"
    position: "B:W9,20,21,23,25,27,28:B7,8,11,12,14,15,16"
    goal: gain
    solution: 15-19 9-6 19x26
    themes: [pinch]
    rating: 1021
  - id: "p72353121fb"
    position: "W:W14,19,25,26,27,28,29,31:B1,3,5,7,9,11,12,20"
    goal: gain
    solution: 26-22 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1021
  - id: "p9e598fd729"
    position: "W:W18,20,21,22,23,24,26,30,31,32:B1,3,5,7,9,11,12,14,15,16"
    goal: gain
    solution: 22-17 15x22 17x10 7x14 26x17x10
    themes: [slip, three-for-two, shot]
    rating: 1021
  - id: "p9d253cec1a"
    position: "W:W15,21,24,25,26,30,31,32:B2,5,6,8,9,10,12,16"
    goal: gain
    solution: 24-20 10x19 20x11x4
    themes: [two-for-one, shot]
    rating: 1021
  - id: "p4eb4f621d2"
    position: "B:W13,14,18,22,24,25,30,31,32:B1,3,5,6,7,9,11,12,23"
    goal: gain
    solution: 6-10 13x6 10x17x26 31x22 1x10
    themes: [slip, three-for-two, shot]
    rating: 1023
  - id: "p4ec93ebfdc"
    position: "B:W18,20,21,22,25,26,27,28,29,31,32:B1,2,3,4,5,7,11,12,13,15,19"
    goal: gain
    solution: 19-24 28x19x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1023
  - id: "p059ad7e94f"
    position: "W:W18,19,20,21,22,23,26,29,30:B1,3,5,8,9,10,11,12,14"
    goal: gain
    solution: 19-16 12x19 23x16x7 14x23 26x19
    themes: [three-for-two, shot]
    rating: 1023
  - id: "p2ef1e2d38e"
    position: "B:W18,19,21,23,26,27,28,31,32:B1,2,6,10,11,12,13,16,20"
    goal: gain
    solution: 10-15 19x10 6x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1023
  - id: "p75f65b097a"
    position: "B:WK7,K11,13,14,21:B5,6,9,K18,K25"
    goal: gain
    solution: 6-10 13x6 10x17 21x14 18x9x2
    themes: [slip, three-for-two, shot]
    rating: 1023
  - id: "p43088b4661"
    position: "W:W19,21,22,23,26,30:B2,10,12,13,14,16"
    goal: gain
    solution: 22-18 16-20 18x9
    themes: [pinch]
    rating: 1023
  - id: "p4ceeef9d70"
    position: "B:W14,18,20,27,29,31,32:B1,2,3,4,6,16,17"
    goal: gain
    solution: 3-8 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1023
  - id: "p7f26bbb36b"
    position: "W:WK6,11,20,21,22,25,30:B3,5,12,13,15,18,K32"
    goal: gain
    solution: 6-10 15-19 22x15
    themes: [pinch]
    rating: 1023
  - id: "pd47dea8fe8"
    position: "B:W11,17,25,26,27,28,29,30,32:B1,4,5,6,7,8,12,13,16"
    goal: gain
    solution: 13x22x31 11x2 31x24 2x9 5x14 28x19 16x23
    themes: [in-and-out]
    rating: 1025
  - id: "pb267621c06"
    position: "W:WK2,K3,K15:B14,K17,K23"
    goal: gain
    solution: 15-18 17-21 18x9
    themes: [breeches, endgame]
    rating: 1025
  - id: "pd498f2d4eb"
    position: "B:WK10,13,17,20,21,26:B3,11,16,19,K25,K28"
    goal: gain
    solution: 25-22 17-14 22x31
    themes: [pinch]
    rating: 1025
  - id: "p1ba0828164"
    position: "B:W5,18,19,20,23,31:B2,7,10,11,12,K25"
    goal: gain
    solution: 25-22 18-14 10x17
    themes: [pinch]
    rating: 1025
  - id: "pbb46d6b98a"
    position: "W:W13,16,21,25,26,27,29,30,31:B2,5,6,7,8,9,10,11,20"
    goal: gain
    solution: 16-12 11-16 12x3
    themes: [pinch]
    rating: 1025
  - id: "p66568a90df"
    position: "W:W16,19,21,22,23,24,25,26,31:B2,5,6,8,10,12,13,14,15"
    goal: gain
    solution: 16-11 6-9 11x4
    themes: [pinch]
    rating: 1025
  - id: "pbd23ddda03"
    position: "B:W10,14,K16,21,27:B5,12,19,20,K30"
    goal: gain
    solution: 19-24 16-11 24x31
    themes: [pinch]
    rating: 1025
  - id: "pac068dd5cc"
    position: "B:W17,20,22,25,26,27,28,29:B5,6,8,10,11,13,15,18"
    goal: gain
    solution: 15-19 22x15 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 1027
  - id: "pa463459d6b"
    position: "W:W9,13,21,23,26,28,30,31:B1,2,6,8,14,16,17,20"
    goal: gain
    solution: 23-18 14x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 1027
  - id: "p07d63e8634"
    position: "B:W7,13,19,21,25:B5,10,12,18,K26"
    goal: gain
    solution: 26-23 19-16 12x19
    themes: [pinch]
    rating: 1027
  - id: "pf48f128da4"
    position: "W:WK3,K11,14,28,32:B2,6,K21,K22,23"
    goal: gain
    solution: 14-10 6x15 11x18x27
    themes: [two-for-one, shot]
    rating: 1027
  - id: "p3508c2f36c"
    position: "W:W16,18,21,22,23,26,27,31:B1,7,8,9,10,11,13,20"
    goal: gain
    solution: 16-12 11-16 12x3
    themes: [pinch]
    rating: 1027
  - id: "p4a7a536bbd"
    position: "B:W13,14,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,9,11,12,18"
    goal: hold
    solution: 1-5
    themes: [defence]
    rating: 1027
  - id: "p6694d7ef0a"
    position: "W:W13,17,20,21,25,26,28,30,32:B2,5,6,8,10,11,15,18,19"
    goal: gain
    solution: 26-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1028
  - id: "pc1e4a1b25f"
    position: "W:W13,17,21,22,26,27,28,29,31:B1,5,6,7,8,10,12,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1029
  - id: "pccd8926d64"
    position: "B:W13,18,19,20,22,24,29,30,32:B2,4,5,7,8,10,11,12,15"
    goal: gain
    solution: 11-16 20x11 7x16x23 18x11 8x15
    themes: [three-for-two, shot]
    rating: 1029
  - id: "p65d2adfe87"
    position: "W:W19,21,24,27,28,29,30:B2,3,4,8,10,12,16"
    goal: hold
    solution: 19-15 10x19 24x15
    themes: [defence]
    rating: 1029
  - id: "p7f60d6c1d7"
    position: "W:W15,18,21,22,23,26,27,28,29,30,32:B1,2,4,7,8,9,11,12,13,14,16"
    goal: gain
    solution: 15-10 1-5 10x3
    themes: [pinch]
    rating: 1029
  - id: "p6f6d8a670f"
    position: "W:W15,21,22,23,25,26,27,28,30,31,32:B2,3,4,5,6,8,9,10,12,14,16"
    goal: gain
    solution: 22-17 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 1029
  - id: "pea317a2513"
    position: "W:W15,19,21,22,23,25,26,27,30,31,32:B1,2,3,5,6,7,8,12,13,14,16"
    goal: gain
    solution: 15-10 6x15x24 27x20x11x4
    themes: [three-for-two, shot]
    rating: 1029
  - id: "pf11726fcc0"
    position: "W:W19,22,23,24,25,27,30,31,32:B1,4,6,8,10,12,13,15,16,21"
    goal: gain
    solution: 23-18 16x23 18x11 8x15 27x18x11
    themes: [slip, three-for-two, shot]
    rating: 1029
  - id: "p4bff8242ee"
    position: "W:W13,19,22,24,25,30,31,32:B2,4,6,7,8,12,14,16"
    goal: gain
    solution: 31-27 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 1029
  - id: "p8c2083e055"
    position: "B:W14,15,17,26,28,29,31:B1,2,5,7,10,19,20"
    goal: gain
    solution: 20-24 15x6 2x9x18
    themes: [two-for-one, shot]
    rating: 1029
  - id: "pb8491563e2"
    position: "W:W19,21,22,23,24,25,27,28,32:B4,7,8,9,10,12,14,15,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x2 20x27 32x23
    themes: [shot]
    rating: 1029
  - id: "p06655eb731"
    position: "B:W12,13,21,22,24,26,27,28,31,32:B2,3,5,6,7,8,10,11,15"
    goal: gain
    solution: 15-19 24x15 11x18x25
    themes: [two-for-one, shot]
    rating: 1031
  - id: "pb3512d27c6"
    position: "W:W13,19,21,23,24,27,30,32:B5,6,8,10,12,14,15,20,22"
    goal: gain
    solution: 23-18 14x23 27x18x11x4 20x27 32x23
    themes: [shot]
    rating: 1031
  - id: "pd773ac35d4"
    position: "W:W18,19,25,26,27,31,32:B3,4,5,7,12,17,20"
    goal: gain
    solution: 25-21 17-22 26x17
    themes: [pinch]
    rating: 1031
  - id: "p78e151bf46"
    position: "W:W17,18,19,21,23,27:B4,5,7,10,12,20"
    goal: gain
    solution: 18-15 5-9 15x6
    themes: [pinch]
    rating: 1031
  - id: "p823308e721"
    position: "W:W13,15,21,22,23,25,26,27,28,31:B2,5,6,8,9,11,12,14,16,20"
    goal: gain
    solution: 22-17 11x18 17x10x1
    themes: [two-for-one, shot]
    rating: 1031
  - id: "p6f3a2635ab"
    position: "W:W14,20,21,22,23,24,25,27,28,32:B2,4,5,7,8,9,11,12,13,15"
    goal: gain
    solution: 23-19 9x18 19x10x3
    themes: [two-for-one, shot]
    rating: 1031
  - id: "pd3d18fd561"
    position: "B:W16,20,21,22,25,28,29,30,31,32:B1,2,3,4,5,7,8,9,10,11"
    goal: gain
    solution: 8-12 21-17 12x19
    themes: [pinch]
    rating: 1031
  - id: "pe81cffc2f9"
    position: "B:W14,21,22,23,26,28:B5,6,8,12,15,19"
    goal: gain
    solution: 6-9 23x16 9x18x25
    themes: [two-for-one, shot]
    rating: 1031
  - id: "p4819283ada"
    position: "W:W16,20,21,25,26,29,30,31,32:B1,2,3,5,7,10,12,13,14"
    goal: hold
    solution: 16-11 7x16 20x11
    themes: [defence]
    rating: 1033
  - id: "p27ed99b902"
    position: "W:W17,19,21,23,26,29,30,31,32:B1,2,3,6,10,12,14,15,16"
    goal: gain
    solution: 32-27 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p65ee4d0877"
    position: "W:W17,20,23,24,27,29,30,31,32:B2,3,4,6,8,11,12,13,15,21"
    goal: gain
    solution: 23-19 13x22 19x10x1
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p2353edbf69"
    position: "W:W20,21,25,26,27,28,29,30,31:B1,2,3,4,5,9,11,15,19"
    goal: gain
    solution: 27-23 2-7 23x16
    themes: [pinch]
    rating: 1033
  - id: "p759b0d9aaf"
    position: "B:W19,22,23,24,25,26,28,29,30:B2,4,5,10,11,12,13,15,16"
    goal: gain
    solution: 16-20 23-18 20x27
    themes: [pinch]
    rating: 1033
  - id: "p6514be8968"
    position: "B:W18,19,21,23,24,27,28,29,31:B1,4,7,8,11,12,13,14,20"
    goal: hold
    solution: 1-5 18x9 5x14
    themes: [defence]
    rating: 1033
  - id: "pd06ef819cc"
    position: "B:W18,19,21,23,27,28,29,31,32:B1,3,4,6,7,10,11,12,16"
    goal: gain
    solution: 10-15 19x10 6x15x22
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p2c7a7332fd"
    position: "W:W14,15,18,21,25,26,32:B3,5,6,7,12,13,16"
    goal: hold
    solution: 15-11
    themes: [defence]
    rating: 1033
  - id: "p268678ce41"
    position: "W:W13,18,21,22,23,24,27,29,31:B1,3,5,6,9,10,11,16,20"
    goal: gain
    solution: 24-19 10-14 19x12
    themes: [pinch]
    rating: 1033
  - id: "p065c1cd0bd"
    position: "W:W17,21,23,26,27,28,30,31,32:B1,2,3,5,8,9,10,15,16"
    goal: gain
    solution: 23-19 15x24 27x20x11x4
    themes: [three-for-one, shot]
    rating: 1033
  - id: "p74e3b10b61"
    position: "W:W17,18,20,22,24,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,11,12,13,14,15"
    goal: hold
    solution: 17x10 7x14x23 26x19x10 6x15
    themes: [defence]
    rating: 1034
  - id: "pb432f9bc10"
    position: "B:W15,19,21,25,27,32:B6,7,8,12,14,17"
    goal: gain
    solution: 7-11 27-23 11x18x27 32x23
    themes: [pinch]
    rating: 1034
  - id: "pb7b1ff5536"
    position: "W:W16,20,21,25,26,27,28,29,30,31:B1,2,3,4,6,8,10,11,12,14,22"
    goal: gain
    solution: 16x7 2x11 25x18x9x2
    themes: [back-row]
    rating: 1035
  - id: "p175e43f361"
    position: "B:W9,19,21,22,23,25,27,32:B2,4,10,11,12,13,16,20"
    goal: gain
    solution: 11-15 27-24 20x27
    themes: [pinch]
    rating: 1035
  - id: "p8a8ee0a7ba"
    position: "B:W17,20,21,22,23,24,28,29:B3,5,6,8,10,11,15,16"
    goal: gain
    solution: 15-19 24x15 10x19x26
    themes: [two-for-one, shot]
    rating: 1035
  - id: "p70a46f85be"
    position: "B:W13,18,19,21,23,25,26,28,30,31:B1,3,6,7,9,10,11,12,14,16"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 13x6 1x10
    themes: [shot]
    rating: 1035
  - id: "p5c48c8f998"
    position: "W:WK1,K6,K15,24,27:B8,16,K25,K26,K29"
    goal: gain
    solution: 24-20 8-11 15x8
    themes: [pinch]
    rating: 1035
  - id: "pfc83f2ebb1"
    position: "B:W10,17,21,22,24,26,27,28:B3,11,13,14,15,16,20"
    goal: gain
    solution: 14-18 10-6 18x25
    themes: [pinch]
    rating: 1035
  - id: "p912408b192"
    position: "W:W14,21,22,25,26,27,28,30,32:B1,2,5,6,11,12,13,19,20"
    goal: gain
    solution: 27-24 20x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1036
  - id: "p57e7b29e8a"
    position: "B:W19,20,21,22,23,26,28,30,32:B3,4,8,9,10,11,12,14,16"
    goal: gain
    solution: 11-15 20x11 15x24 28x19 8x15x24
    themes: [slip, three-for-two, shot]
    rating: 1037
  - id: "pd803461039"
    position: "B:W18,20,21,23,24,26,28,29,31,32:B2,3,4,5,8,9,10,11,12,13"
    goal: gain
    solution: 11-16 20x11 8x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1037
  - id: "p4ea428ba39"
    position: "W:WK8,10,15,17,30:B2,5,12,K22,27"
    goal: hold
    solution: 17-13
    themes: [defence]
    rating: 1037
  - id: "p61d0ac62e2"
    position: "B:W14,20,26,27,29,30,31:B2,3,5,6,7,12,13"
    goal: gain
    solution: 6-10 27-23 10x17
    themes: [pinch]
    rating: 1037
  - id: "pe868f71d58"
    position: "B:W14,19,22,23,25,27,29:B3,5,6,7,8,11,13"
    goal: gain
    solution: 6-10 22-18 10x17
    themes: [pinch]
    rating: 1037
  - id: "p766178f229"
    position: "W:W18,19,21,22,23,25,26,28,30:B1,2,3,5,8,9,10,11,24"
    goal: gain
    solution: 19-15 10x19 23x16x7 3x10 28x19
    themes: [three-for-two, shot]
    rating: 1037
  - id: "p246e26942f"
    position: "W:WK3,13,20,23,24,28,29:B4,6,11,12,17,21,K26"
    goal: gain
    solution: 3-7 26x19 7x16x23
    themes: [two-for-one, shot]
    rating: 1037
  - id: "p73315a824b"
    position: "W:W19,21,22,23,24,26,32:B2,5,6,10,12,13,16"
    goal: gain
    solution: 24-20 6-9 20x11
    themes: [pinch]
    rating: 1037
  - id: "p4dc077df2d"
    position: "W:W21,22,23,24,25,27,32:B2,4,8,10,11,13,14"
    goal: gain
    solution: 22-18 2-7 18x9
    themes: [pinch]
    rating: 1037
  - id: "pabe7c47930"
    position: "W:W18,20,21,22,23,25,27,28,29,32:B3,4,6,7,8,9,11,14,15,16"
    goal: gain
    solution: 22-17 15x22 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 1037
  - id: "p6d51b0e7b7"
    position: "B:W14,18,26,27,28,29,30:B5,6,7,11,12,13,16"
    goal: gain
    solution: 6-10 29-25 10x17
    themes: [pinch]
    rating: 1037
  - id: "p80732fa527"
    position: "W:W17,19,21,24,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,12,13,18"
    goal: gain
    solution: 26-23 13x22 23x14x5
    themes: [two-for-one, shot]
    rating: 1037
  - id: "p40421609be"
    position: "B:W14,19,22,23,27,29:B4,5,6,7,12,13"
    goal: gain
    solution: 6-10 14-9 5x14
    themes: [pinch]
    rating: 1039
  - id: "p71a1b1184d"
    position: "W:W18,20,21,22,23,24,26,30:B1,3,6,9,11,12,14,15"
    goal: gain
    solution: 23-19 14x23 19x10 6x15 26x19x10
    themes: [slip, three-for-two, shot]
    rating: 1039
  - id: "p864c5bcd0c"
    position: "B:W17,19,20,22,25,26,27,29,30,32:B1,2,3,4,5,6,7,8,9"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 1039
  - id: "p915938220e"
    position: "W:W18,19,23,25,26,27,28,30,32:B1,2,3,5,7,8,12,17,20"
    goal: gain
    solution: 25-21 8-11 21x14
    themes: [pinch]
    rating: 1041
  - id: "pc0536eb1e6"
    position: "B:WK8,14,18,21,22,28,30:B1,2,5,11,13,19,K31"
    goal: hold
    solution: 11-16
    themes: [defence]
    rating: 1041
  - id: "pa2e6245f06"
    position: "W:W20,21,22,23,31:B4,8,12,14,15"
    goal: gain
    solution: 22-17 14-18 23x14
    themes: [pinch]
    rating: 1041
  - id: "pf61558d84c"
    position: "W:W5,7,22,30,31:B4,13,15,18,23"
    goal: gain
    solution: 31-26 18x25 26x19x10
    themes: [two-for-one, shot]
    rating: 1041
  - id: "p86016084fe"
    position: "B:WK6,21,22,25,26,30,32:B1,3,10,11,12,13,K31"
    goal: gain
    solution: 3-8 6x15 11x18 22x15 31x22x29
    themes: [rebound, three-for-two, shot]
    rating: 1043
  - id: "p5dfe7d31e1"
    position: "W:W13,21,26,27,28,29,30,31:B1,2,4,5,6,14,15,19"
    goal: gain
    solution: 27-23 4-8 23x16
    themes: [pinch]
    rating: 1043
  - id: "pfe14b21c9b"
    position: "B:W15,19,20,21,23,24,25,31:B6,7,8,10,12,13,14"
    goal: gain
    solution: 7-11 31-27 11x18
    themes: [pinch]
    rating: 1043
  - id: "p341d4c710e"
    position: "W:W18,19,21,22,23,28,31,32:B5,8,9,10,11,12,13,24"
    goal: gain
    solution: 32-27 10-14 27x20
    themes: [pinch]
    rating: 1043
  - id: "pc295110fdc"
    position: "W:W18,22,23,24,26,28,31:B4,5,6,9,11,15,20"
    goal: gain
    solution: 23-19 20x27 19x10x1
    themes: [two-for-one, shot]
    rating: 1043
  - id: "p4167323232"
    position: "W:W20,21,22,23,25,27,28,31:B2,3,8,10,11,12,13,14"
    goal: gain
    solution: 22-18 3-7 18x9
    themes: [pinch]
    rating: 1043
  - id: "p368ee89e46"
    position: "B:W15,18,21,22,23,27,28,30,31,32:B2,4,5,6,7,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25
    themes: [two-for-one, shot]
    rating: 1045
  - id: "p2d32e90ff3"
    position: "W:W13,17,21,23,24,25,26,27,28,31:B1,4,6,7,9,10,12,14,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x2
    themes: [three-for-one, shot]
    rating: 1045
  - id: "p77da5d0970"
    position: "W:W17,19,21,23,24,26,27,28,31:B1,2,7,8,9,10,11,12,15"
    goal: gain
    solution: 17-14 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1047
  - id: "p01836adc2d"
    position: "B:W15,18,20,21,22,26,30,31,32:B2,3,5,7,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25
    themes: [two-for-one, shot]
    rating: 1047
  - id: "p810bb63d1e"
    position: "B:W17,19,20,21,23,25,26,29,31:B2,4,5,6,8,10,12,14,16"
    goal: gain
    solution: 6-9 20x11 8x15x24
    themes: [two-for-one, shot]
    rating: 1047
  - id: "p165d96fd56"
    position: "W:W20,21,22,23,27,28,29,30,32:B2,3,5,6,7,10,12,14,15"
    goal: gain
    solution: 23-18 14x23 27x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1047
  - id: "p26a9502d23"
    position: "W:W16,17,20,21,22,23,25,29,31:B2,4,6,7,10,12,13,14,24"
    goal: hold
    solution: 16-11 7x16 20x11
    themes: [defence]
    rating: 1047
  - id: "p84520cab02"
    position: "W:W18,20,21,22,23,26,27,28,30,31,32:B1,2,3,5,7,8,9,10,11,12,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1049
  - id: "pf289b43317"
    position: "B:W17,20,21,23,27,28,29,31,32:B1,2,3,4,8,9,10,12,14"
    goal: gain
    solution: 9-13 28-24 13x22
    themes: [pinch]
    rating: 1049
  - id: "p91e17ee56d"
    position: "B:W10,15,21,24,27,28,29,30,31:B1,3,4,5,9,12,18,19,20"
    goal: gain
    solution: 19-23 24-19 23x32
    themes: [pinch]
    rating: 1049
  - id: "p875db60c36"
    position: "W:W15,21,22,26,27,28,30,31,32:B1,2,3,4,5,8,9,14,16"
    goal: gain
    solution: 22-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 1049
  - id: "p4d2ca1f483"
    position: "B:W18,19,20,21,23,29,31,32:B1,7,10,11,12,13,14,16"
    goal: hold
    solution: 1-5 18x9 5x14
    themes: [defence]
    rating: 1049
  - id: "pe3dbcc047f"
    position: "W:W15,21,24,26,27,29,30,31,32:B1,2,3,4,6,8,9,11,13"
    goal: gain
    solution: 26-23 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 1049
  - id: "p574a9bf58a"
    position: "B:W13,19,22,23,25,26,27,31,32:B1,2,3,8,10,11,12,16,17"
    goal: gain
    solution: 17-21 27-24 21x30
    themes: [pinch]
    rating: 1049
  - id: "pdb45613766"
    position: "W:W17,19,21,22,23,29,30,31,32:B1,2,4,5,10,12,14,15,16"
    goal: gain
    solution: 32-27 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 1049
  - id: "p9cf415d531"
    position: "B:W9,10,14,17,23,26,27,31:B1,2,8,12,16,20,K32"
    goal: gain
    solution: 16-19 23x16 32x23x30
    themes: [two-for-one, shot]
    rating: 1051
  - id: "p019484ddb3"
    position: "W:W15,18,25,26,27,28,32:B3,4,5,6,8,12,17"
    goal: gain
    solution: 25-21 17-22 26x17
    themes: [pinch]
    rating: 1053
  - id: "p8a481f6b80"
    position: "W:W21,22,23,24,25,26,27,28,30,32:B2,3,4,5,6,7,9,11,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 1053
  - id: "p06384661ad"
    position: "W:W13,19,21,22,23,24,25,26,27,28,30,32:B1,4,5,6,7,8,9,10,12,14,15,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x2 20x27 32x23
    themes: [shot]
    rating: 1053
  - id: "p01ee9aff20"
    position: "W:W16,20,21,22,24,25,26,27,28,29:B4,5,6,7,8,9,10,11,14,15"
    goal: gain
    solution: 16-12 9-13 12x3
    themes: [pinch]
    rating: 1053
  - id: "p0275c48236"
    position: "W:WK7,8,21,25,27,29:B6,9,14,18,20,26"
    goal: hold
    solution: 25-22 18x25 29x22
    themes: [defence]
    rating: 1055
  - id: "p2e0cc43c2f"
    position: "B:W17,18,19,20,21,23,24,27,30,31,32:B1,3,5,6,7,8,9,10,11,12,14"
    goal: gain
    solution: 10-15 19x10 6x15x22 17x10 7x14
    themes: [three-for-two, shot]
    rating: 1055
  - id: "pe38f6176ba"
    position: "W:W20,22,24,25,26,28,30,31,32:B2,3,4,6,11,12,13,15,17"
    goal: gain
    solution: 25-21 4-8 21x14
    themes: [pinch]
    rating: 1055
  - id: "p71a33a92c0"
    position: "B:W12,21,22,26,27,28,30:B1,3,6,8,9,14,19"
    goal: hold
    solution: 8-11
    themes: [defence]
    rating: 1055
  - id: "pbcd6bc778c"
    position: "B:W19,21,23,24,25,26,28,31,32:B4,5,7,8,9,10,12,15,16"
    goal: gain
    solution: 15-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 1055
  - id: "p6db84dc301"
    position: "B:WK3,K8,14,28,32:B2,6,K22,K25,26"
    goal: gain
    solution: 22-17 28-24 17x10
    themes: [pinch]
    rating: 1057
  - id: "p82b82934de"
    position: "W:W21,22,23,24,25,27,28,30:B3,4,5,9,12,13,15,20"
    goal: gain
    solution: 23-19 15-18 22x15
    themes: [pinch]
    rating: 1057
  - id: "pe68b41374e"
    position: "W:W17,21,24,25,26,27,28,29,32:B2,3,4,5,7,8,12,15,18"
    goal: gain
    solution: 26-23 18-22 25x18x11 8x15
    themes: [pinch]
    rating: 1058
  - id: "p57ebb55268"
    position: "W:W17,21,22,24,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,10,14,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x4
    themes: [three-for-one, shot]
    rating: 1059
  - id: "p03fd526051"
    position: "W:W17,21,24,25,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,9,12,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x4
    themes: [three-for-one, shot]
    rating: 1059
  - id: "pab8e8b3952"
    position: "B:W12,17,21,23,25,27,28:B3,10,11,14,15,16,20"
    goal: gain
    solution: 15-19 17-13 19x26
    themes: [pinch]
    rating: 1059
  - id: "p6898c63204"
    position: "B:WK3,21,22,23,25,27,28:B5,9,13,14,15,16,20"
    goal: gain
    solution: 15-19 3-8 19x26
    themes: [pinch]
    rating: 1059
  - id: "paecbd504a7"
    position: "B:WK7,K18,19,27,28:BK1,6,10,20,K26"
    goal: win
    solution: 26-31 7x14 31x24x15x22 28-24 20x27 14-9 6x13
    themes: [three-for-one, shot]
    rating: 1059
  - id: "pc2fe816507"
    position: "W:W20,24,25,26,27,29,30,32:B2,3,4,5,8,12,15,18"
    goal: gain
    solution: 26-23 18-22 25x18x11 8x15
    themes: [pinch]
    rating: 1060
  - id: "p2f12896f9c"
    position: "B:WK4,19,21,23,26,27,29,31,32:B1,2,3,5,7,9,12,13,K30"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 30x23x16
    themes: [rebound, three-for-two, shot]
    rating: 1061
  - id: "p2e732df233"
    position: "B:W18,19,21,24,26,27,28,29,31,32:B1,2,3,4,6,7,8,9,10,12"
    goal: gain
    solution: 10-15 18x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 1061
  - id: "p383e87b7c2"
    position: "B:W18,20,21,24,25,26,28,29,31,32:B1,2,3,4,5,6,7,9,10,19"
    goal: gain
    solution: 10-14 24x15 14x23x30
    themes: [two-for-one, shot]
    rating: 1061
  - id: "p3e08bd36ec"
    position: "W:W13,14,15,16,17,28:B5,6,8,12,19,K25"
    goal: gain
    solution: 16-11 25-22 11x4
    themes: [pinch]
    rating: 1061
  - id: "p5dfe91a473"
    position: "W:W14,15,21,24,25,26,27,28,30,32:B1,2,5,7,8,9,11,12,18,20"
    goal: gain
    solution: 15-10 11-15 10x3
    themes: [pinch]
    rating: 1061
  - id: "pff3c39c0af"
    position: "W:W19,20,21,22,24,26,28,29,31:B1,3,4,6,8,11,12,13,14"
    goal: gain
    solution: 22-17 13x22 26x17x10 6x15 19x10
    themes: [three-for-two, shot]
    rating: 1061
  - id: "p27237d1b39"
    position: "W:W19,21,23,25,27,28,29,31,32:B1,3,4,6,7,8,12,14,18,22"
    goal: gain
    solution: 27-24 18x27 25x18x9x2
    themes: [slip, three-for-one, shot]
    rating: 1061
  - id: "p40888efabc"
    position: "W:W20,21,23,25,27,29,31,32:B1,3,7,10,12,14,15,18,22"
    goal: gain
    solution: 27-24 18x27 25x18x11x2
    themes: [slip, three-for-one, shot]
    rating: 1063
  - id: "p60e469d8d3"
    position: "W:W21,22,23,24,25,26,27,30,32:B1,3,4,6,8,12,13,14,16"
    goal: gain
    solution: 23-19 16x23 27x18x9x2
    themes: [three-for-one, shot]
    rating: 1063
  - id: "p088b1b8c00"
    position: "B:WK2,13,20,24,26,28:B5,7,11,12,18,K25"
    goal: gain
    solution: 25-30 26-22 18x25
    themes: [pinch]
    rating: 1063
  - id: "pc0e50966f5"
    position: "B:W14,18,20,24,26,27,28,29,30:B1,3,5,6,7,8,11,12,13"
    goal: gain
    solution: 6-10 29-25 10x17
    themes: [pinch]
    rating: 1063
  - id: "pb36c2102fa"
    position: "B:W18,20,21,23,24,26,27,28,30,31:B3,4,6,7,8,9,10,11,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1065
  - id: "p4783079e81"
    position: "W:W18,20,21,22,23,26,28,29,30,31,32:B1,3,4,5,6,7,8,9,11,12,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x2
    themes: [rebound, three-for-two, shot]
    rating: 1065
  - id: "pa32987de2a"
    position: "B:W11,13,21,24,25,26,29,30:B1,4,6,9,10,14,15,16"
    goal: gain
    solution: 16-20 24-19 15x24
    themes: [pinch]
    rating: 1065
  - id: "pb5e9ef7467"
    position: "W:W20,21,25,26,27,28,29,30:B2,3,4,5,9,11,15,19"
    goal: gain
    solution: 27-23 2-7 23x16
    themes: [pinch]
    rating: 1065
  - id: "p30d0f6c607"
    position: "B:W16,20,21,22,25,27,28,30:B4,5,6,12,13,15,18,19"
    goal: gain
    solution: 19-23 27-24 12x19
    themes: [pinch]
    rating: 1065
  - id: "p7066818e2b"
    position: "W:W21,23,24,25,26,27,28,29,32:B4,5,6,7,8,14,15,16,18"
    goal: gain
    solution: 21-17 14x21x30 23x14 30x23 27x18x11x2
    themes: [in-and-out, shot]
    rating: 1067
  - id: "pe2b9667a80"
    position: "B:W19,20,21,22,23,28,29,30,31:B4,6,8,10,11,12,13,14,16"
    goal: gain
    solution: 11-15 20x11 15x24 28x19 8x15x24
    themes: [slip, three-for-two, shot]
    rating: 1067
  - id: "p2e032e9663"
    position: "W:W18,22,23,25,27,28,30:B2,3,7,9,11,13,20"
    goal: gain
    solution: 18-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 1067
  - id: "pf59909f429"
    position: "W:W17,19,20,24,28,29,31:B2,4,9,10,11,12,22"
    goal: gain
    solution: 19-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 1067
  - id: "p5d6ce43b1d"
    position: "B:W17,20,21,23,24,25,26,28,30,31:B5,7,8,9,10,11,12,14,15,19"
    goal: gain
    solution: 9-13 23x16 13x22x29
    themes: [two-for-one, shot]
    rating: 1067
  - id: "pfec7a5b743"
    position: "B:W18,20,21,22,24,28,30:B2,7,9,10,11,12,13"
    goal: gain
    solution: 10-14 24-19 14x23
    themes: [pinch]
    rating: 1067
  - id: "p935bf95a86"
    position: "W:W14,19,22,23,27,28,29:B3,5,9,11,12,16,20"
    goal: gain
    solution: 29-25 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1067
  - id: "p8f23d4cbcf"
    position: "W:W20,21,26,27,28,30:B2,5,7,14,18,19"
    goal: gain
    solution: 27-24 19-23 26x19
    themes: [pinch]
    rating: 1069
  - id: "pf337965313"
    position: "W:W10,22,24,25,26,27:B3,4,5,13,15,18"
    goal: gain
    solution: 26-23 4-8 23x14
    themes: [pinch]
    rating: 1069
  - id: "p5a4658c79b"
    position: "W:WK6,20,22,26,28,30:B7,9,13,15,18,19"
    goal: gain
    solution: 6-2 18x25 2x11x18
    themes: [two-for-one, shot]
    rating: 1069
  - id: "p1164abb2e1"
    position: "B:W18,20,21,22,24,25,26,28,31,32:B1,2,4,5,8,9,10,11,15,19"
    goal: gain
    solution: 10-14 26-23 19x26
    themes: [pinch]
    rating: 1069
  - id: "pf5878e99b6"
    position: "B:W17,18,19,22,24,25,26,28,29,30,31,32:B1,2,3,4,6,7,9,10,11,12,13,15"
    goal: gain
    solution: 11-16 18x11 16x23 26x19 7x16x23
    themes: [slip, three-for-two, shot]
    rating: 1069
  - id: "p82cfd6cb25"
    position: "B:W14,18,22,26,27,28,29,31:B2,4,5,8,9,11,12,16"
    goal: gain
    solution: 11-15 18x11 9x18x25 29x22 8x15
    themes: [three-for-two, shot]
    rating: 1069
  - id: "p7f20a7f96a"
    position: "B:WK7,K10,21,24,27,32:B4,11,12,18,20,K30"
    goal: gain
    solution: 18-22 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 1069
  - id: "pf63b4da5e8"
    position: "B:W17,18,21,24,25,27,28,31,32:B1,3,6,7,8,9,10,12,16"
    goal: gain
    solution: 10-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1071
  - id: "p29de03af21"
    position: "W:W20,21,22,23,25,27,28,31:B1,3,7,11,12,13,14,15,18"
    goal: gain
    solution: 23-19 15x24 22x15x8
    themes: [two-for-one, shot]
    rating: 1071
  - id: "p003d70273b"
    position: "B:W10,18,27,28,30:B2,9,19,20,21"
    goal: gain
    solution: 19-23 10-6 23x32
    themes: [pinch]
    rating: 1071
  - id: "pf2c2e416ae"
    position: "W:W13,18,23,24,25,27,28,31,32:B1,2,3,4,5,6,11,12,15"
    goal: hold
    solution: 25-22
    themes: [defence]
    rating: 1073
  - id: "pa30da160ea"
    position: "B:W18,19,21,22,26,27,30,31:B1,3,6,7,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 1073
  - id: "p418c9972ab"
    position: "W:WK8,K10,K11,17,20:B1,9,12,K24,K27"
    goal: gain
    solution: 17-13 1-6 10x1
    themes: [pinch]
    rating: 1073
  - id: "p92ab8e337a"
    position: "B:W16,19,21,22,23,25,26,29,30,31,32:B2,3,4,5,6,7,8,9,10,12,13"
    goal: gain
    solution: 8-11 22-18 11x20
    themes: [pinch]
    rating: 1073
  - id: "p6f419d5285"
    position: "W:W16,20,21,22,24,25,26,27,28,29,31:B2,3,4,5,7,9,10,11,13,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6
    themes: [two-for-one, shot]
    rating: 1073
  - id: "pcd2d78b81e"
    position: "W:WK8,K10,K11,17,20:B1,9,12,K28,K32"
    goal: gain
    solution: 17-13 1-6 10x1
    themes: [pinch]
    rating: 1073
  - id: "p6478f88e47"
    position: "B:W13,17,18,23,24,27,28,30,31,32:B1,3,4,5,6,8,9,10,16,20"
    goal: gain
    solution: 10-14 17x10 6x15x22 13x6 1x10
    themes: [three-for-two, shot]
    rating: 1073
  - id: "pc0b6b660a5"
    position: "W:W20,22,25,26,27,28,29,30,31,32:B1,2,4,6,7,8,11,12,13,14,15"
    goal: gain
    solution: 22-18 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 1075
  - id: "pe193b13476"
    position: "B:W14,19,22,23,26,27,32:B5,6,7,11,12,13,20"
    goal: gain
    solution: 6-10 22-18 10x17
    themes: [pinch]
    rating: 1075
  - id: "pa9a9d5bbda"
    position: "B:W15,17,21,22,27,28,29,30,32:B1,2,4,5,6,7,8,9,14"
    goal: gain
    solution: 7-11 17x10 11x18x25 29x22 6x15
    themes: [three-for-two, shot]
    rating: 1075
  - id: "pca521b5930"
    position: "B:W13,15,18,19,24,26,29,30:B1,5,6,7,8,10,12,21"
    goal: gain
    solution: 12-16 19x12x3 10x19x28 3x10 6x15x22x31
    themes: [in-and-out, shot]
    rating: 1077
  - id: "pa8e153e9df"
    position: "W:W18,20,21,22,23,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,10,11,12,13,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1077
  - id: "p51df964dad"
    position: "B:WK3,7,15,20,24,29:B8,9,12,13,K22,K25"
    goal: gain
    solution: 22-18 29x22 18x11x2
    themes: [slip, two-for-one, shot]
    rating: 1077
  - id: "p327edc0395"
    position: "W:W18,19,20,21,22,27,30,31:B1,3,7,9,10,11,12,13"
    goal: hold
    solution: 27-23
    themes: [defence]
    rating: 1077
  - id: "pcdb6cf3c87"
    position: "B:W17,18,22,25,26,27,28,29,31,32:B1,2,3,4,5,6,7,9,16,19"
    goal: gain
    solution: 9-14 18x9 5x14x21x30
    themes: [three-for-one, shot]
    rating: 1077
  - id: "p74c9f71bb7"
    position: "W:W9,19,21,23,24,26,27,28,31:B2,3,5,7,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 24x15x8
    themes: [two-for-one, shot]
    rating: 1077
  - id: "p9bab3c382d"
    position: "B:W14,20,21,22,23,26,28,30,31,32:B1,2,3,4,5,6,7,13,15,19"
    goal: gain
    solution: 6-9 23x16 9x18x25
    themes: [two-for-one, shot]
    rating: 1077
  - id: "pba9897ee3b"
    position: "B:W12,17,19,20,21,26,27,30,32:B1,3,5,6,7,8,9,11,28"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 1077
  - id: "pe5944bb300"
    position: "W:W13,17,19,21,23,24,28,29,31:B1,4,6,7,10,12,14,16,18"
    goal: gain
    solution: 24-20 18x27 20x11x2
    themes: [two-for-one, shot]
    rating: 1077
  - id: "p500b5d4813"
    position: "B:WK4,10,13,21,22,28:B1,2,5,20,K23,24"
    goal: gain
    solution: 2-6 28x19 6x15x24
    themes: [two-for-one, shot]
    rating: 1077
  - id: "p48e4b6c9a3"
    position: "W:WK9,15,20,23,24,27:B2,8,11,12,17,K30"
    goal: gain
    solution: 9-13 11x18 13x22x15
    themes: [two-for-one, shot]
    rating: 1077
  - id: "p879cdf692c"
    position: "B:W17,19,20,21,27,29,31,32:B2,4,6,7,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23 27x18x9 6x13x22
    themes: [shot]
    rating: 1077
  - id: "pb8f99d25ca"
    position: "B:W17,18,21,23,24,25,26,27,28,30,31,32:B1,2,3,4,5,7,8,9,10,12,14,20"
    goal: gain
    solution: 9-13 18x9 13x22x29
    themes: [slip, two-for-one, shot]
    rating: 1079
  - id: "p39e3ae4ff7"
    position: "W:W13,15,19,20,21,22,30:B2,5,6,8,10,12,14,K23"
    goal: gain
    solution: 22-17 23x16 20x11x4 10x19 17x10x1
    themes: [shot]
    rating: 1079
  - id: "p013000f0cd"
    position: "W:W20,21,22,26,27,28,29,30,31:B1,2,3,4,6,9,14,15,19"
    goal: gain
    solution: 27-23 6-10 23x16
    themes: [pinch]
    rating: 1079
  - id: "pe51a101b85"
    position: "B:W14,18,20,22,24,25,26,28,30,31,32:B1,2,4,5,6,8,11,12,13,15,19"
    goal: gain
    solution: 13-17 22x13 15x22x29 24x15 11x18
    themes: [three-for-two, shot]
    rating: 1079
  - id: "p11d3a29cec"
    position: "W:W13,22,24,25,28,29,31:B1,2,4,5,10,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 1x10 25x18
    themes: [three-for-two, shot]
    rating: 1079
  - id: "p3c79ded1dd"
    position: "W:WK4,K6,13,16,32:B7,22,24,28,K31"
    goal: gain
    solution: 32-27 28-32 27x20
    themes: [pinch]
    rating: 1079
  - id: "p8e5833f629"
    position: "B:W16,19,21,23,24,26,29,31:B3,6,7,8,10,12,13,15"
    goal: gain
    solution: 8-11 24-20 15x24
    themes: [pinch]
    rating: 1079
  - id: "pf0d2c45dd4"
    position: "W:W17,21,24,25,26,27,28,30,32:B3,5,8,10,12,15,16,18,20"
    goal: gain
    solution: 26-23 8-11 23x14x7 3x10
    themes: [pinch]
    rating: 1080
  - id: "pc5ee5d9774"
    position: "W:W21,22,23,24,25,26,27,28,29,30,31:B1,3,4,5,6,7,9,10,12,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x2
    themes: [three-for-one, shot]
    rating: 1081
  - id: "p1c0fe0ea5f"
    position: "W:WK6,20,21,22,24,25,29,31:B4,5,9,11,12,13,15,K32"
    goal: gain
    solution: 6-10 32-28 10x19
    themes: [pinch]
    rating: 1081
  - id: "p814373fa1a"
    position: "W:W21,25,28,32:B9,13,14,K20"
    goal: gain
    solution: 28-24 20x27 32x23 13-17 23-18 14x23 21x14x5
    themes: [two-for-one, shot]
    rating: 1081
  - id: "ped34c1fa82"
    position: "B:W13,22,23,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,9,11,12,17"
    goal: gain
    solution: 17-21 24-19 21x30
    themes: [pinch]
    rating: 1081
  - id: "p638c634bdc"
    position: "W:W18,20,21,22,23,26,28,29,31,32:B1,3,5,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-17 15x22 17x10 7x14 26x17x10
    themes: [slip, three-for-two, shot]
    rating: 1081
  - id: "pc91f5d4063"
    position: "W:W18,21,22,23,25,26,27,28,31,32:B2,3,5,6,9,10,11,12,13,20"
    goal: gain
    solution: 18-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1083
  - id: "pbb23db7a9e"
    position: "B:W18,19,21,23,24,25,28,30,31,32:B1,2,3,5,6,7,8,10,11,12"
    goal: gain
    solution: 10-15 19x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1083
  - id: "pc52d54b240"
    position: "B:W15,18,19,21,23,25,26,28,32:B1,2,4,6,7,9,13,14,16"
    goal: gain
    solution: 7-10 19x12 10x19 23x16 14x23x30
    themes: [three-for-two, shot]
    rating: 1083
  - id: "p15a517acbc"
    position: "B:W17,18,19,24,29,30,32:B2,7,8,9,10,12,23"
    goal: gain
    solution: 9-13 17-14 10x17
    themes: [pinch]
    rating: 1083
  - id: "p0585e02f22"
    position: "W:W6,11,17,21,28,30:B3,5,10,14,15,K16,23"
    goal: gain
    solution: 6-2 16x7 2x11x18x27
    themes: [three-for-one, shot]
    rating: 1083
  - id: "p758333aa4f"
    position: "B:W18,21,22,23,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,10,11,12,13,15"
    goal: gain
    solution: 13-17 21x14 10x17 22x13 15x22x31
    themes: [rebound, three-for-two, shot]
    rating: 1085
  - id: "p27b0aba39f"
    position: "B:W5,17,20,23,24,25,27,30,31,32:B1,2,4,7,9,10,11,12,18,21"
    goal: gain
    solution: 9-13 23x14 13x22x29
    themes: [two-for-one, shot]
    rating: 1085
  - id: "pde7ad8f2d3"
    position: "W:W21,24,25,26,27,28,29,30,32:B1,3,4,7,8,11,12,13,18"
    goal: gain
    solution: 26-23 11-15 23x14
    themes: [pinch]
    rating: 1085
  - id: "pa29dbd494d"
    position: "B:W13,18,21,23,25,26,30,31,32:B2,4,5,6,7,9,10,11,19"
    goal: gain
    solution: 10-15 23x16 15x22x29
    themes: [two-for-one, shot]
    rating: 1085
  - id: "pff0a76a635"
    position: "W:W28,31:B8,20"
    goal: win
    solution: 28-24 20x27 31x24 8-11 24-19 11-15 19x10
    themes: [opposition, endgame]
    rating: 1087
  - id: "p3cd8d379b5"
    position: "W:W14,15,18,21,23,26,28,31:B3,4,5,6,8,11,16,17"
    goal: gain
    solution: 14-10 6-9 21x14
    themes: [pinch]
    rating: 1087
  - id: "pe11c0eca55"
    position: "B:W13,15,21,24,25,27,29,30,32:B1,2,3,5,6,7,8,16"
    goal: gain
    solution: 6-9 13x6 1x10x19x28
    themes: [three-for-one, shot]
    rating: 1087
  - id: "p6b84385035"
    position: "W:W14,21,23,24,25,27,29,32:B2,5,7,10,11,12,15,20"
    goal: gain
    solution: 23-19 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1087
  - id: "pe91303f113"
    position: "W:W19,21,22,23,25,27,31,32:B3,6,10,12,13,14,15,16"
    goal: gain
    solution: 32-28 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 1087
  - id: "p519e695bd7"
    position: "W:W14,21,24,25,26,27,28,31:B1,3,6,7,11,12,17,20"
    goal: gain
    solution: 25-22 11-15 22x13
    themes: [pinch]
    rating: 1087
  - id: "p28c0495ac7"
    position: "B:W13,18,20,22,26,28,31,32:B1,4,5,9,10,11,12,15"
    goal: gain
    solution: 10-14 13x6 14x23x30
    themes: [two-for-one, shot]
    rating: 1087
  - id: "p5572399ee9"
    position: "W:W21,22,23,25,27,31,32:B3,11,12,14,15,16,20"
    goal: gain
    solution: 22-17 15-19 17x10 19x26 31x22
    themes: [pinch]
    rating: 1087
  - id: "p03cae6c0f5"
    position: "B:W5,19,21,23,25,26,27,28,30,31:B1,2,3,6,7,8,12,16,17"
    goal: gain
    solution: 6-9 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1089
  - id: "p42907e0d77"
    position: "W:W17,21,23,25,26,27,28,29,30,31,32:B1,3,4,5,6,7,8,9,10,15,16"
    goal: gain
    solution: 23-19 15x24 27x20x11x2
    themes: [three-for-one, shot]
    rating: 1089
  - id: "pdabf9562bb"
    position: "W:WK3,K5,10,28,31:B2,16,K18,19,24"
    goal: gain
    solution: 10-6 2x9 5x14x23 19x26 28x19x12
    themes: [rebound, shot]
    rating: 1091
  - id: "p339538babc"
    position: "W:W20,21,22,23,25,26,28,29,30,31:B1,3,4,5,6,7,10,12,13,14"
    goal: gain
    solution: 22-17 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 1091
  - id: "pd04508640f"
    position: "W:W17,21,22,23,24,25,27,28,30,31:B1,2,3,5,8,10,12,13,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x4
    themes: [three-for-one, shot]
    rating: 1091
  - id: "pf8c86ede92"
    position: "W:W17,18,21,23,24,25,28,29,31:B2,3,4,6,9,10,11,12,20"
    goal: gain
    solution: 17-14 10x17 21x14x5 20x27 31x24
    themes: [three-for-two, shot]
    rating: 1091
  - id: "pfa3fa83f94"
    position: "B:W18,19,22,24,25,26,28,29,31,32:B2,4,5,6,7,8,11,12,13,17"
    goal: gain
    solution: 17-21 32-27 21x30
    themes: [pinch]
    rating: 1091
  - id: "pe447fad611"
    position: "W:W19,21,22,23,24,25,26,27,28,29,30,31:B1,2,3,5,6,7,8,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 1093
  - id: "pf22b106887"
    position: "B:W12,17,19,21,25,27,29,30,31:B2,3,4,5,7,8,11,14"
    goal: gain
    solution: 11-16 17x10 16x23x32
    themes: [two-for-one, shot]
    rating: 1093
  - id: "p82c7c00375"
    position: "B:W20,21,22,23,24,25,28,29,32:B4,5,6,8,10,11,12,14,15"
    goal: gain
    solution: 15-18 22x15 10x19x26
    themes: [two-for-one, shot]
    rating: 1093
  - id: "pd19216e7f8"
    position: "W:W19,21,25,28,31,32:B2,6,10,12,18,20"
    goal: gain
    solution: 28-24 20x27 32x23x14x7 2x11
    themes: [three-for-two, shot]
    rating: 1094
  - id: "p50193d659e"
    position: "B:W11,14,18,21,25,30,31,32:B1,2,3,5,7,12,16,17"
    goal: gain
    solution: 17-22 11-8 22x29
    themes: [pinch]
    rating: 1095
  - id: "p4cc180b609"
    position: "B:W19,21,22,23,25,27,30,32:B6,9,10,11,12,13,14,20"
    goal: gain
    solution: 11-15 27-24 20x27
    themes: [pinch]
    rating: 1095
  - id: "p8faf3a4b90"
    position: "W:W5,18,19,22,23,25,27,32:B1,8,9,10,11,12,13,20"
    goal: gain
    solution: 18-15 11x18 23x14x7
    themes: [two-for-one, shot]
    rating: 1095
  - id: "p61bd3b305b"
    position: "B:W19,21,22,24,25,27,28,29:B2,5,10,11,12,13,15,20"
    goal: gain
    solution: 11-16 27-23 20x27
    themes: [pinch]
    rating: 1095
  - id: "pc4a41e6552"
    position: "B:W17,20,21,25,26,28,32:B2,5,6,10,14,18,19"
    goal: gain
    solution: 18-22 25x18x9 6x13x22x31
    themes: [three-for-two, shot]
    rating: 1097
  - id: "p7a244a6b84"
    position: "B:W17,18,19,21,24,25,26,28,29,31,32:B1,2,3,4,5,6,7,8,11,12"
    goal: gain
    solution: 11-15 18x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 1097
  - id: "pcacd9ff22a"
    position: "W:W17,21,23,24,26,29,31:B2,4,6,8,10,13,16"
    goal: gain
    solution: 24-19 13x22 19x12x3
    themes: [two-for-one, shot]
    rating: 1097
  - id: "pdb49607b4a"
    position: "B:W18,19,21,22,25,28,29:B1,5,9,10,11,12,13"
    goal: gain
    solution: 11-16 19-15 10x19
    themes: [pinch]
    rating: 1097
  - id: "p1ec62ea14b"
    position: "W:W14,21,22,24,25,28,29,30,32:B1,3,4,5,7,10,12,13,15,23"
    goal: gain
    solution: 22-17 13x22 25x18x11x2 10x17 21x14
    themes: [shot]
    rating: 1097
  - id: "pe6a3fbbac4"
    position: "B:W19,21,22,23,24,27,30,31,32:B1,2,3,8,9,10,12,14,15"
    goal: hold
    solution: 8-11
    themes: [defence]
    rating: 1097
  - id: "p7ff98ea9c8"
    position: "B:W17,18,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,11,12,16"
    goal: gain
    solution: 9-14 17x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 1097
  - id: "p5821ef3b37"
    position: "B:WK2,14,26,27,29,31,32:B5,8,13,18,19,20,24"
    goal: hold
    solution: 18-22 26x17 13x22
    themes: [defence]
    rating: 1097
  - id: "p0122e51423"
    position: "B:W17,20,23,25,26,29,31:B2,4,6,8,9,10,16"
    goal: gain
    solution: 9-14 20x11 14x21x30
    themes: [two-for-one, shot]
    rating: 1097
  - id: "p6a818555e6"
    position: "W:W14,16,24,25,29,30,31,32:B1,3,4,5,7,10,15,23"
    goal: gain
    solution: 31-27 10x17 27x18x11x2
    themes: [three-for-one, shot]
    rating: 1097
  - id: "pd1b863deea"
    position: "B:W15,18,19,20,27,28,30,32:B4,6,7,8,10,11,12,17"
    goal: gain
    solution: 10-14 18x9x2 11x18 2x11 8x15x24x31
    themes: [in-and-out, shot]
    rating: 1099
  - id: "pd816288acd"
    position: "B:W10,11,21,22,26,28,29,31,32:B1,2,3,5,6,13,15,19,20"
    goal: gain
    solution: 19-23 26x19 15x24 28x19 6x15x24
    themes: [rebound, three-for-two, shot]
    rating: 1099
  - id: "p8d3f62e064"
    position: "B:WK7,10,11:B13,K18,21"
    goal: gain
    solution: 18-15 7-2 15x8
    themes: [fork, endgame]
    rating: 1099
  - id: "pad0ed01695"
    position: "W:W17,19,20,21,22,23,26,29,31,32:B1,3,4,5,6,7,10,12,13,14"
    goal: gain
    solution: 22-18 13x22 18x9x2
    themes: [slip, two-for-one, shot]
    rating: 1099
  - id: "p0099ad5774"
    position: "B:W18,20,21,25,26,27,28,30,31,32:B1,2,3,4,7,8,9,11,12,13"
    goal: gain
    solution: 11-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1099
  - id: "pf64a0426d1"
    position: "W:W22,24,25,26,27,28,30,31,32:B2,3,4,6,7,11,12,13,14,16"
    goal: gain
    solution: 24-19 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 1099
  - id: "p5af902bb18"
    position: "B:W15,16,19,21,22,23,24,27,29:B3,5,6,7,8,9,10,12,14"
    goal: gain
    solution: 14-18 23x14 10x17x26
    themes: [two-for-one, shot]
    rating: 1099
  - id: "p95efed6b13"
    position: "W:W18,19,21,22,24,26,28,29,30,32:B2,3,5,6,7,10,11,12,13,15"
    goal: gain
    solution: 18-14 10x17 19x10x1
    themes: [two-for-one, shot]
    rating: 1099
  - id: "p4e07abc692"
    position: "B:WK2,16,17,19,23,25,30:B3,5,7,10,11,12,20"
    goal: gain
    solution: 10-15 19x10 12x19x26 30x23 7x14x21x30
    themes: [shot, back-row]
    rating: 1101
  - id: "p09c912c9f4"
    position: "B:W14,18,22,24,27,28,29,30,31:B2,4,5,6,7,11,12,13,16"
    goal: gain
    solution: 6-10 31-26 10x17
    themes: [pinch]
    rating: 1101
  - id: "p2258e90bc4"
    position: "B:W17,18,20,21,29,30,32:B2,3,8,9,10,12,23"
    goal: hold
    solution: 9-13
    themes: [defence]
    rating: 1101
  - id: "p6faead1740"
    position: "B:W14,20,21,22,24,26,28,29,32:B2,4,5,6,7,8,12,15,19"
    goal: gain
    solution: 6-9 22-17 9x18
    themes: [pinch]
    rating: 1101
  - id: "pc390cef5ae"
    position: "B:W17,18,20,22,24,26:B9,10,11,13,15,16"
    goal: gain
    solution: 16-19 20-16 11x20x27 18x11
    themes: [pinch]
    rating: 1102
  - id: "pb55cd4699d"
    position: "W:W13,20,21,23,25,26,27,29,31,32:B1,2,3,6,7,8,9,14,15,18"
    goal: gain
    solution: 21-17 14x21x30 23x14x5 30x23 27x18x11x4
    themes: [in-and-out, shot]
    rating: 1103
  - id: "p777b505461"
    position: "B:W19,20,21,22,23,24,25,27,28,29,30:B1,2,3,4,5,7,10,12,13,14,15"
    goal: gain
    solution: 14-17 21x14 10x17x26 19x10 7x14
    themes: [three-for-two, shot]
    rating: 1103
  - id: "pb67867948e"
    position: "B:W14,19,21,24,25,31,32:B1,5,6,7,8,12,23"
    goal: gain
    solution: 6-9 21-17 9x18
    themes: [pinch]
    rating: 1105
  - id: "pa6b0ad9333"
    position: "B:W19,21,22,24,25,27,28,29,30,31:B1,3,5,7,8,10,11,12,15,18"
    goal: gain
    solution: 11-16 27-23 18x27
    themes: [pinch]
    rating: 1105
  - id: "p227d5d8990"
    position: "W:W13,17,20,21,23,25,26,27,28,32:B1,3,4,5,10,11,12,14,16,19"
    goal: gain
    solution: 27-24 11-15 20x11
    themes: [pinch]
    rating: 1105
  - id: "p426723148a"
    position: "W:W20,21,23,25,26,27,31:B3,5,10,12,13,14,18,24"
    goal: gain
    solution: 20-16 12x19 27x20 18x27 31x24x15x6
    themes: [shot]
    rating: 1107
  - id: "p85e9b74461"
    position: "B:W14,20,21,22,25,27,29,30:B1,2,4,5,6,9,10,19"
    goal: gain
    solution: 9x18 22x15 19-24 15-11 24x31
    themes: [pinch]
    rating: 1107
  - id: "p15c7f7f502"
    position: "W:WK4,23:B15,21"
    goal: gain
    solution: 4-8 21-25 8-11 15-19 23x16
    themes: [pinch, endgame]
    rating: 1107
  - id: "p0f25d74363"
    position: "W:W13,21,26,27,28,29,30,31,32:B2,3,4,6,7,8,9,12,18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x5
    themes: [three-for-one, shot]
    rating: 1107
  - id: "p8e9a9b1f52"
    position: "W:WK3,17,18,19,21,22,28:B5,6,9,10,12,13,K27"
    goal: hold
    solution: 3-8
    themes: [defence]
    rating: 1107
  - id: "p5cfc5be5df"
    position: "W:W15,18,21,22,23,25,26,27,28:B2,5,6,8,9,11,12,14,20"
    goal: gain
    solution: 22-17 6-10 15x6
    themes: [pinch]
    rating: 1107
  - id: "pd620ab804c"
    position: "W:W11,21,22,23,26,28,29,31:B2,4,6,9,13,14,16,19,20"
    goal: gain
    solution: 22-17 13x22 26x17x10x1 19x26 31x22
    themes: [shot]
    rating: 1107
  - id: "pb238e8d859"
    position: "W:W20,21,22,24,25,26,28,29,32:B2,4,8,9,10,12,13,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6
    themes: [two-for-one, shot]
    rating: 1107
  - id: "pef6c900aed"
    position: "W:W18,20,21,23,27,29,30,31,32:B1,2,3,7,8,9,11,12,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 1109
  - id: "p9decf3af8a"
    position: "B:W18,19,21,23,25,27,28,30:B4,8,9,10,12,13,16,20"
    goal: gain
    solution: 20-24 27x20x11 8x15x22x29
    themes: [three-for-two, shot]
    rating: 1109
  - id: "pdcf3b6dbc5"
    position: "B:W20,21,22,23,25,26,28,30,32:B1,2,4,5,7,8,9,15,19"
    goal: hold
    solution: 8-12 23x16 12x19
    themes: [defence]
    rating: 1109
  - id: "pa0ab31057d"
    position: "W:WK6,K15,23,28,31:B3,12,K14,20,22"
    goal: gain
    solution: 15-18 14-17 18x25
    themes: [fork]
    rating: 1111
  - id: "p49f7631835"
    position: "W:W18,20,21,22,23,25,26,28,29,31,32:B2,3,4,5,6,7,8,9,11,14,15"
    goal: gain
    solution: 22-17 15x22 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 1111
  - id: "p8bd27d0ac1"
    position: "B:W18,19,21,24,25,26,27,28,29,31,32:B1,2,4,5,6,7,8,9,10,11,12"
    goal: gain
    solution: 11-15 18x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 1111
  - id: "p4bb2d25823"
    position: "B:W18,19,21,24,25,26,27,28,29,31,32:B1,2,3,5,6,7,8,9,10,11,12"
    goal: gain
    solution: 10-15 19x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 1111
  - id: "p482642995f"
    position: "W:W21,22,23,24,25,26,27,28,29,30,32:B1,3,4,5,6,7,8,12,13,14,16"
    goal: gain
    solution: 23-19 16x23 27x18x9x2
    themes: [three-for-one, shot]
    rating: 1111
  - id: "pdc2711be00"
    position: "B:W17,18,23,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,8,9,11,20"
    goal: gain
    solution: 9-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1111
  - id: "p35fe3c5809"
    position: "W:W20,21,22,23,24,25,30,32:B2,3,4,10,11,12,13,14"
    goal: gain
    solution: 22-18 3-7 18x9
    themes: [pinch]
    rating: 1111
  - id: "p8d96024039"
    position: "B:W17,22,24,25,26,28,30,31,32:B1,2,4,6,7,8,9,13,19"
    goal: gain
    solution: 7-11 24x15 11x18 22x15 13x22x29
    themes: [rebound, three-for-two, shot]
    rating: 1113
  - id: "p669b68eeb6"
    position: "W:W18,19,20,21,24,25,26,29:B3,7,8,9,10,11,12,13"
    goal: hold
    solution: 26-23
    themes: [defence]
    rating: 1113
  - id: "p7a7c5d91f1"
    position: "B:W15,18,21,22,23,24,26,28,29,30:B1,3,4,6,8,9,11,12,13,19"
    goal: gain
    solution: 3-7 23x16 11x20x27
    themes: [two-for-one, shot]
    rating: 1113
  - id: "pa7cdcc1bbe"
    position: "B:W18,19,21,22,23,24,25,26,28,29:B3,4,6,7,9,10,12,13,14,16"
    goal: gain
    solution: 16-20 18-15 20x27
    themes: [pinch]
    rating: 1113
  - id: "p1ad44beb7e"
    position: "W:W14,18,22,23,24,25,27,29,30,32:B1,2,4,5,7,9,11,13,15,20"
    goal: gain
    solution: 23-19 7-10 14x7
    themes: [pinch]
    rating: 1113
  - id: "p543daf1df0"
    position: "B:W10,18,20,22,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,11,12,13,15,19"
    goal: gain
    solution: 19-23 26x19 15x24 28x19 6x15x24
    themes: [rebound, three-for-two, shot]
    rating: 1115
  - id: "pdf6042c6ea"
    position: "W:W20,21,22,23,25,26,27,29,31:B2,3,5,8,10,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x4
    themes: [three-for-one, shot]
    rating: 1115
  - id: "pfd5b94c726"
    position: "B:W18,20,21,22,23,26,28,29,31,32:B1,2,3,4,5,7,9,10,11,19"
    goal: gain
    solution: 10-14 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 1115
  - id: "p7246b14a0f"
    position: "B:W15,18,20,21,22,23,26,27,31:B1,2,5,7,8,9,11,12,14"
    goal: gain
    solution: 9-13 18x9 11x18x25
    themes: [slip, two-for-one, shot]
    rating: 1115
  - id: "p53b6a28cfc"
    position: "B:W19,20,21,24,26,27,29,31,32:B2,4,6,7,10,11,12,13,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x30 31-26 30x23 27x18x9
    themes: [three-for-one, shot]
    rating: 1116
  - id: "pb2634d1eb3"
    position: "B:W18,19,21,22,24,25,27,28,29,31,32:B1,2,3,4,5,7,9,10,11,12,15"
    goal: gain
    solution: 10-14 19x10 14x23 27x18 7x14x23
    themes: [slip, three-for-two, shot]
    rating: 1117
  - id: "p1c83ea4f99"
    position: "B:W9,13,17,18,19:B6,11,12,24,K26"
    goal: gain
    solution: 26-23 9x2 23x14x21
    themes: [two-for-one, shot]
    rating: 1117
  - id: "pa6d0e35d7a"
    position: "W:W17,19,21,22,23,24,26,28,29,31,32:B1,2,3,6,7,8,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 1119
  - id: "p712455e098"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,9,10,12,13"
    goal: gain
    solution: 12-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1119
  - id: "paca4da171a"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,3,4,5,7,8,9,10,12,14"
    goal: gain
    solution: 12-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1119
  - id: "p2d0868a067"
    position: "W:W20,21,23,25,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,11,12,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 1119
  - id: "p5b3c45865f"
    position: "B:W13,18,21,23,25,26,27,28,30,31:B1,2,3,6,8,9,10,12,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1121
  - id: "p2fd3b952f6"
    position: "W:W14,15,18,21,23,25,26,27,28,31:B1,2,6,7,8,12,16,17,19,20"
    goal: gain
    solution: 25-22 7-11 22x13
    themes: [pinch]
    rating: 1121
  - id: "pcb454b006d"
    position: "B:W18,19,20,21,28,30,31:B2,3,4,9,10,11,13"
    goal: gain
    solution: 10-14 18-15 11x18
    themes: [pinch]
    rating: 1121
  - id: "pd773a5c4e2"
    position: "W:WK1,18,21,27,32:B9,11,12,20,26"
    goal: gain
    solution: 18-15 11x18 27-24 20x27 32x23x14x5
    themes: [three-for-two, shot]
    rating: 1121
  - id: "pe42485074f"
    position: "W:W18,21,22,23,24,25,26,27,28,29,31,32:B1,2,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-17 15x22 17x10x3
    themes: [slip, two-for-one, shot]
    rating: 1123
  - id: "p77f2c21332"
    position: "W:WK7,K11,13,29,30:B2,5,6,22,23,K24"
    goal: gain
    solution: 7-10 6x15 11x18x27x20
    themes: [three-for-one, shot]
    rating: 1123
  - id: "pb881987a5c"
    position: "B:W14,18,20,21,27,28,30,31,32:B2,4,5,6,7,8,9,11,19"
    goal: gain
    solution: 11-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1123
  - id: "p0ddac1ff98"
    position: "B:W12,20,21,22,23,24,25,28,29:B2,4,5,7,9,10,11,14,15"
    goal: gain
    solution: 14-18 23x14 10x17x26
    themes: [two-for-one, shot]
    rating: 1123
  - id: "pfb3c5ee16d"
    position: "B:W17,18,21,23,25,26,27,28,31:B2,4,5,6,10,11,14,16,19"
    goal: gain
    solution: 4-8 18x9 6x13x22x29
    themes: [three-for-one, shot]
    rating: 1123
  - id: "pe06b6500b5"
    position: "W:W14,18,21,25,26,27,28,29,30,31:B1,2,3,4,5,8,9,13,16,19"
    goal: gain
    solution: 27-24 8-11 24x15x8 4x11
    themes: [pinch]
    rating: 1124
  - id: "pd913e3c50a"
    position: "W:W8,21,25,26,27,28,29,30:B1,2,4,10,13,14,16,19"
    goal: gain
    solution: 27-24 4x11 24x15x8
    themes: [two-for-one, shot]
    rating: 1125
  - id: "pcaa8643fd0"
    position: "B:W19,20,21,22,23,25,27,31:B2,4,6,10,11,12,14,18"
    goal: gain
    solution: 11-15 22-17 15x24
    themes: [pinch]
    rating: 1125
  - id: "pb7e06e688c"
    position: "B:W17,21,23,25,26,28,29,32:B1,3,5,7,8,9,12,19"
    goal: gain
    solution: 9-13 23x16 13x22x31
    themes: [two-for-one, shot]
    rating: 1125
  - id: "p4fe9e20e90"
    position: "B:W14,22,23,24,26,28,31,32:B1,3,5,6,7,12,15,19"
    goal: gain
    solution: 6-9 23x16 9x18x25
    themes: [two-for-one, shot]
    rating: 1125
  - id: "pc300bcc9ae"
    position: "W:W15,16,21,22,25,26,27:B5,6,7,8,13,14,18"
    goal: gain
    solution: 16-12 7-10 12x3 10x19 22x15
    themes: [pinch]
    rating: 1125
  - id: "pb849bba532"
    position: "B:W11,17,25,26,28,29:B1,2,4,5,15,16"
    goal: gain
    solution: 2-7 11x2 1-6 2x9 5x14x21x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1127
  - id: "pd24afc56f7"
    position: "B:W7,12:BK1,K4"
    goal: win
    solution: 1-6 7-2 6-10 12-8 4x11 2-6 10x1
    themes: [opposition, endgame]
    rating: 1127
  - id: "p0cb50893d3"
    position: "W:WK1,K7,20,23,24,26:B8,11,12,15,16,K25"
    goal: gain
    solution: 7-10 15-19 24x15 11x18x27 20x11x4
    themes: [pinch]
    rating: 1127
  - id: "p8c9ff8f68a"
    position: "W:W13,18,20,21,23,27,28,29,30,31,32:B2,3,4,5,6,7,9,11,12,14,15"
    goal: gain
    solution: 30-26 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 1127
  - id: "p042d3b1589"
    position: "B:W13,19,24,27,28,29,31:B2,4,7,9,10,11,12"
    goal: gain
    solution: 11-16 13x6 16x23x32
    themes: [two-for-one, shot]
    rating: 1127
  - id: "p55b4373233"
    position: "B:W18,20,21,23,25,26,28,30,31,32:B1,2,3,4,5,7,8,9,10,12"
    goal: gain
    solution: 12-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1129
  - id: "p6224cc829a"
    position: "W:W22:B2"
    goal: win
    solution: 22-18 2-6 18-14 6-9 14x5
    themes: [opposition, endgame]
    rating: 1131
  - id: "p1e1699647d"
    position: "W:W27:B7"
    goal: win
    solution: 27-23 7-11 23-19 11-15 19x10
    themes: [opposition, endgame]
    rating: 1131
  - id: "p65e873159a"
    position: "W:W30:B10"
    goal: win
    solution: 30-26 10-14 26-22 14-17 22x13
    themes: [opposition, endgame]
    rating: 1131
  - id: "pd2e9e4f52f"
    position: "B:W31:B10"
    goal: win
    solution: 10-15 31-27 15-19 27-23 19x26
    themes: [opposition, endgame]
    rating: 1131
  - id: "p3aa0682612"
    position: "W:W31:B10"
    goal: win
    solution: 31-26 10-14 26-22 14-17 22x13
    themes: [opposition, endgame]
    rating: 1131
  - id: "p33d82aae5a"
    position: "B:WK26:B14"
    goal: win
    solution: 14-18 26-30 18-22 30-25 22x29
    themes: [opposition, endgame]
    rating: 1131
  - id: "p237a498957"
    position: "B:W26:B7"
    goal: win
    solution: 7-10 26-22 10-14 22-17 14x21
    themes: [opposition, endgame]
    rating: 1131
  - id: "pe65ae1b338"
    position: "B:W18,19,21,22,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,10,11,12,13,15"
    goal: gain
    solution: 11-16 18x11 16x23x30
    themes: [slip, two-for-one, shot]
    rating: 1131
  - id: "p1f858510f4"
    position: "W:W18,19,21,22,23,25,27,28,31:B3,4,5,7,10,11,12,13,20"
    goal: gain
    solution: 18-15 11x18 22x15x6
    themes: [two-for-one, shot]
    rating: 1131
  - id: "p8f933925e5"
    position: "B:W15,18,19,21,23,25,26,27,28,30,31:B1,2,3,5,6,8,9,10,12,14,20"
    goal: gain
    solution: 12-16 19x12 10x19 23x16 14x23x32
    themes: [three-for-two, shot]
    rating: 1131
  - id: "p2536aec4f8"
    position: "B:W14,20,21,24,25,26,29,31,32:B2,5,6,7,8,11,12,13,15"
    goal: gain
    solution: 6-9 14-10 7x14
    themes: [pinch]
    rating: 1131
  - id: "p9c87c86eed"
    position: "W:W20,21,22,23,26,27,28,30,32:B2,3,5,8,11,12,13,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 1131
  - id: "pa730cb8b84"
    position: "B:W32:B10"
    goal: win
    solution: 10-15 32-27 15-19 27-23 19x26
    themes: [opposition, endgame]
    rating: 1131
  - id: "p8359127aff"
    position: "B:W13,17,26,28,32:B4,5,16,18,19"
    goal: gain
    solution: 18-22 28-24 19x28
    themes: [pinch]
    rating: 1133
  - id: "p814acf87f5"
    position: "W:W14,18,21,22,24,26,29,31:B1,2,5,7,8,10,12,16"
    goal: gain
    solution: 24-20 10x17 20x11x4
    themes: [two-for-one, shot]
    rating: 1133
  - id: "p870b2c2d46"
    position: "W:WK2,7,8,K10,21:B3,12,K18,K22,K25"
    goal: gain
    solution: 21-17 22x13 10-6 3x10 6x15x22x29
    themes: [slip, three-for-two, shot]
    rating: 1135
  - id: "p22fab7e492"
    position: "B:W18,20,21,23,25,26,27,29,30,32:B2,4,5,6,7,8,9,10,12,14"
    goal: gain
    solution: 12-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 1135
  - id: "pc2eafd91a0"
    position: "W:W17,18,19,20,21,23,29:B5,9,10,11,12,14,16"
    goal: gain
    solution: 17-13 10-15 19x10
    themes: [pinch]
    rating: 1135
  - id: "p70a635a23b"
    position: "W:W13,20,25,26,27,28,29,30,31,32:B1,2,4,5,6,8,9,10,11,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x7
    themes: [three-for-one, shot]
    rating: 1135
  - id: "pc693fb8eaa"
    position: "W:W15,18,21,22,23,25,26,27,28,30:B2,3,5,6,8,9,10,12,14,20"
    goal: gain
    solution: 22-17 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 1135
  - id: "ped37eb03ff"
    position: "W:W10,15,K17,21,28,30,32:B3,8,18,K19,20,23,27"
    goal: gain
    solution: 30-26 23x30 32x23x16
    themes: [two-for-one, shot]
    rating: 1135
  - id: "pd85c52f253"
    position: "W:WK2,5,19,20,24,28:B1,10,11,12,15,K23"
    goal: gain
    solution: 2-7 23x16 7x14 16-19 14-18 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 1137
  - id: "pb262939865"
    position: "W:W18,20,21,24,29:B3,9,11,13,16"
    goal: gain
    solution: 29-25 3-8 18-15 11x18 20x11x4
    themes: [two-for-one, shot, back-row]
    rating: 1137
  - id: "p11a70219fa"
    position: "B:WK8,K10,17:BK18,K29,K32"
    goal: gain
    solution: 18-14 8-3 14x21
    themes: [breeches, endgame]
    rating: 1137
  - id: "p71e1432617"
    position: "B:W10,11,K16:B1,K18,22"
    goal: gain
    solution: 18-15 16-12 15x6
    themes: [fork, endgame]
    rating: 1137
  - id: "p928697102a"
    position: "W:W21,22,23,24,27,28,29,30,31:B1,3,4,5,8,9,12,14,15"
    goal: gain
    solution: 23-19 14-18 19x10 18x25 29x22
    themes: [pinch]
    rating: 1137
  - id: "p9fe3a344cc"
    position: "B:WK6,21,22,23,25,26,31:B4,9,13,14,15,20,24"
    goal: hold
    solution: 24-28
    themes: [defence]
    rating: 1137
  - id: "p6db8463844"
    position: "B:W12,18,21,25,26,31,32:B1,2,3,6,7,11,28"
    goal: gain
    solution: 3-8 12x3 11-16 3x10 6x15x22x29
    themes: [in-and-out, three-for-two, shot]
    rating: 1139
  - id: "p4a782549dd"
    position: "W:W16,17,20,21,22,26,28,29,30,31,32:B1,2,3,6,8,10,12,13,14,15,19"
    goal: gain
    solution: 16-11 14-18 11x4 18x25 29x22
    themes: [pinch]
    rating: 1139
  - id: "pf8305393d0"
    position: "B:W12,21,22,23,24,25,26,29,30,31:B1,3,5,6,7,8,9,10,14"
    goal: gain
    solution: 14-18 23x14 9x18 22x15 10x19x28
    themes: [rebound, three-for-two, shot]
    rating: 1141
  - id: "p614193060e"
    position: "W:W21,22,23,24,25,26,27,28,29,30,31:B1,2,3,5,7,8,9,10,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x4
    themes: [three-for-one, shot]
    rating: 1141
  - id: "pd3b4e4a518"
    position: "W:WK3,K6,K7,8:B15,16,K23,K24"
    goal: gain
    solution: 7-11 24-27 11x20
    themes: [fork]
    rating: 1143
  - id: "p55f9f16b21"
    position: "W:W13,21,22,23,25,26,27:B1,6,9,14,15,16,19"
    goal: gain
    solution: 22-17 16-20 23x16
    themes: [pinch]
    rating: 1143
  - id: "pe742633efc"
    position: "B:W15,18,21,23,28,29,30,31,32:B1,2,3,4,6,8,9,11,12"
    goal: gain
    solution: 9-14 18x9 11x18x27 32x23 6x13
    themes: [three-for-two, shot]
    rating: 1143
  - id: "p7b491bcce0"
    position: "B:W18,19,21,23,24,27,28,29,30,32:B1,2,3,5,6,7,8,10,11,12"
    goal: gain
    solution: 10-15 19x10 6x15x22
    themes: [two-for-one, shot]
    rating: 1143
  - id: "pb5c92f4d5f"
    position: "W:W13,19,22,24,27,28,30,31,32:B2,4,5,6,7,10,12,15,16"
    goal: gain
    solution: 24-20 16x23 27x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1143
  - id: "pf15e213b35"
    position: "B:W8,18,19,21,23,25,26,27,28,31:B1,3,6,7,9,12,14,16,17,20"
    goal: gain
    solution: 17-22 26x17x10 6x15x22x29
    themes: [three-for-two, shot]
    rating: 1143
  - id: "pd67189ac4f"
    position: "W:W16,18,21,22,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,10,11,13,20"
    goal: gain
    solution: 16-12 6-9 12x3
    themes: [pinch]
    rating: 1143
  - id: "p9e0b5fafb4"
    position: "W:WK1,25,30,31:B11,17,19,23"
    goal: gain
    solution: 31-27 23x32 25-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1145
  - id: "p115d21478f"
    position: "W:WK14:BK26"
    goal: win
    solution: 14-18 26-31 18-23 31-26 23x30
    themes: [opposition, endgame]
    rating: 1147
  - id: "p4182e4bd47"
    position: "B:WK17:BK23"
    goal: win
    solution: 23-18 17-13 18-14 13-9 14x5
    themes: [opposition, endgame]
    rating: 1147
  - id: "p1e43669a62"
    position: "B:W14,15,21,24,26,27,30,31,32:B2,3,4,6,7,12,13,16,18"
    goal: gain
    solution: 7-10 14x7 3x10x19x28
    themes: [three-for-one, shot]
    rating: 1147
  - id: "p8c2d14a574"
    position: "W:W18,19,21,22,23,25,26,27,28,29,31:B1,2,3,5,6,7,9,10,11,12,20"
    goal: gain
    solution: 18-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1149
  - id: "p9f8002ec21"
    position: "W:W15,19,21,23,26,27,28,29,30,31,32:B1,3,4,5,6,7,8,9,10,12,16"
    goal: gain
    solution: 15-11 8x15x24 27x20x11x2
    themes: [three-for-two, shot]
    rating: 1149
  - id: "pd7f3a59b1f"
    position: "B:W17,19,21,24,25,26,27,28,29,31,32:B1,2,3,4,6,7,8,9,11,12,14"
    goal: gain
    solution: 11-16 17x10 16x23x30
    themes: [two-for-one, shot]
    rating: 1149
  - id: "p176d17f9ce"
    position: "W:WK2,17,19,21:B3,10,14,K32"
    goal: gain
    solution: 2-6 10-15 19x10
    themes: [pinch]
    rating: 1149
  - id: "pba4e2dd6d3"
    position: "B:W16,20,21,22,24,25,26,27,29,30,31:B2,3,4,5,7,8,9,11,13,14,15"
    goal: gain
    solution: 8-12 24-19 15x24
    themes: [pinch]
    rating: 1149
  - id: "pc307dcecf7"
    position: "B:W12,17,20,22,23,25,27,31:B3,5,7,8,9,11,13,15"
    goal: gain
    solution: 15-18 23x14 9x18 22x15 13x22x29
    themes: [rebound, three-for-two, shot]
    rating: 1151
  - id: "p5b06bd5f72"
    position: "B:W13,18,20,21,26,27,28,29,30,31:B1,2,3,5,7,8,9,10,11,12"
    goal: gain
    solution: 10-14 13x6 14x23x32
    themes: [two-for-one, shot]
    rating: 1151
  - id: "p605e749ed8"
    position: "W:W11,K14,21:B17,23,K32"
    goal: gain
    solution: 14-18 17-22 18x25
    themes: [pinch, endgame]
    rating: 1151
  - id: "p826e4902a4"
    position: "B:W17,20,22,24,26,28,30,32:B1,3,4,6,8,9,11,19"
    goal: gain
    solution: 9-13 24x15 11x18x25 30x21 13x22x31
    themes: [rebound, shot]
    rating: 1153
  - id: "pfa4117e87a"
    position: "B:WK3,9,K11,K12,21,31:B1,2,4,K20,K22,26"
    goal: gain
    solution: 1-5 9-6 2x9
    themes: [pinch]
    rating: 1153
  - id: "p3e936deb4d"
    position: "W:W19,21,24,25,26,28,30,31,32:B2,3,4,7,8,10,12,14,16"
    goal: gain
    solution: 31-27 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 1153
  - id: "p184cc7642f"
    position: "B:W18,19,21,23,24,25,26,27,28,29,30,32:B1,2,3,4,6,7,9,10,11,12,13,16"
    goal: gain
    solution: 10-15 19x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 1155
  - id: "p3177e01c93"
    position: "B:W18,20,21,22,23,25,26,27,28,29,30,31:B1,2,3,4,5,7,9,10,11,12,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1155
  - id: "p2e076fdcc7"
    position: "B:W14,17,20,22,23,28,29,30:B2,4,5,6,12,13,15,16"
    goal: gain
    solution: 6-9 20x11 9x18x27
    themes: [two-for-one, shot]
    rating: 1155
  - id: "pe2df0b3b5a"
    position: "W:W20,21,22,24,25,26,27,28,29:B4,6,7,8,12,13,14,15,18"
    goal: gain
    solution: 24-19 15x24x31 22x15 31x22 25x18x9x2
    themes: [in-and-out, shot]
    rating: 1157
  - id: "pb4df32db64"
    position: "B:W19,21,22,23,24,25,27,30,31:B1,4,5,8,9,11,12,14,16"
    goal: gain
    solution: 14-18 22x15 11x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1157
  - id: "pc704658383"
    position: "B:W19,21,22,23,25,26,27,28,30:B1,4,5,8,9,11,12,14,16"
    goal: gain
    solution: 14-18 22x15 11x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1157
  - id: "pdbdb89b73b"
    position: "W:W18,19,22,24,27,32:B5,7,8,10,11,15,26"
    goal: gain
    solution: 18-14 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1157
  - id: "pb2065eee09"
    position: "W:W15,20,21,23,24,25,27,29,30,31,32:B1,2,4,5,7,8,9,11,12,14,18"
    goal: gain
    solution: 15-10 9-13 10x3
    themes: [pinch]
    rating: 1157
  - id: "pd355dfc9ed"
    position: "B:W18,21,22,23,24,25,26,29:B2,5,6,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1159
  - id: "p2b1aac38b5"
    position: "W:W17,19,20,21,24,27,28,31:B2,4,6,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 24x15x8 4x11 17x10x1
    themes: [rebound, shot]
    rating: 1159
  - id: "pf957eb4432"
    position: "W:W29,32:B9,28"
    goal: win
    solution: 29-25 9-14 25-22 14-17 22x13
    themes: [block, endgame]
    rating: 1159
  - id: "pbf942d29f0"
    position: "B:W19,20,21,25,26,27,28,29,30,31:B1,2,4,5,7,8,10,11,12,13"
    goal: gain
    solution: 11-16 20x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 1159
  - id: "p2afbd96afe"
    position: "W:W13,21,23,24,27,28,31,32:B4,5,6,7,12,14,16,20"
    goal: gain
    solution: 23-19 16x23 27x18x9x2 20x27 2x11
    themes: [shot]
    rating: 1159
  - id: "pebc894fa8b"
    position: "B:W15,18,20,23,26,29,30,31:B5,7,8,9,11,12,13,21"
    goal: gain
    solution: 9-14 18x9 11x18x27 31x24 5x14
    themes: [three-for-two, shot]
    rating: 1159
  - id: "pca60f2b1f3"
    position: "B:WK6,K7,21,24,27,32:B4,11,12,14,20,K30"
    goal: gain
    solution: 30-26 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 1159
  - id: "peecc42d247"
    position: "B:W11,18,21,27,28,29,31:B2,5,7,12,13,16,20"
    goal: gain
    solution: 2-6 11x2 16-19 2x9 5x14x23x32
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1161
  - id: "pc3f09ad35b"
    position: "B:W15,18,19,21,23,24,32:B2,5,6,8,9,11,14"
    goal: gain
    solution: 9-13 18x9 11x18x27 32x23 5x14
    themes: [slip, three-for-two, shot]
    rating: 1161
  - id: "p6768f17732"
    position: "B:W18,20,21,25,27,28,30,31,32:B1,2,3,4,5,7,9,12,16"
    goal: gain
    solution: 3-8 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1161
  - id: "pa0aefbd384"
    position: "W:WK3,20,21,22,23,28,30,32:B1,2,10,11,12,14,16,K26"
    goal: gain
    solution: 3-8 26x17 8x15x6 1x10 20x11
    themes: [three-for-two, shot]
    rating: 1161
  - id: "p708e8cc9de"
    position: "B:W18,19,20,21,22,23,25,27,29,30,31:B2,4,5,6,7,8,9,10,11,12,14"
    goal: gain
    solution: 11-15 18x11 8x15x24
    themes: [two-for-one, shot]
    rating: 1163
  - id: "p509bceb009"
    position: "B:W17,18,19,21,23,25,26,27,29,30,31:B1,2,3,5,6,7,8,9,12,14,16"
    goal: gain
    solution: 16-20 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 1163
  - id: "p35810da09e"
    position: "B:W17,18,20,21,23,24,28,30,32:B1,3,4,5,7,9,10,11,12"
    goal: gain
    solution: 10-15 18-14 9x18x27 32x23
    themes: [pinch]
    rating: 1164
  - id: "p9865e33a40"
    position: "B:W15,18,19,22,23,24:B6,8,10,12,13,16"
    goal: gain
    solution: 16-20 15-11 8x15 18x11 20x27
    themes: [pinch]
    rating: 1165
  - id: "pcd68efe2fc"
    position: "W:W14,20,22,24,25,28,29,30,31,32:B1,2,4,5,6,7,12,13,15,23"
    goal: gain
    solution: 22-17 13x22 25x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1165
  - id: "pf98c910e20"
    position: "B:W5,9,12,17,20:B3,7,K19,23,K26"
    goal: gain
    solution: 3-8 12x3 26-22 3x10 22x13x6x15
    themes: [in-and-out, three-for-two, shot]
    rating: 1167
  - id: "p301daa2650"
    position: "W:W19,K32:BK7,28"
    goal: win
    solution: 19-15 7-3 15-11 3-7 11x2
    themes: [block, endgame]
    rating: 1167
  - id: "p3a39692869"
    position: "W:W18,32:BK7,28"
    goal: win
    solution: 18-15 7-3 15-11 3-7 11x2
    themes: [block, endgame]
    rating: 1167
  - id: "p926834e91a"
    position: "B:W5,23:B1,3"
    goal: win
    solution: 3-7 23-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1167
  - id: "p0334a9181e"
    position: "W:W31,K32:B9,28"
    goal: win
    solution: 31-26 9-14 26-22 14-17 22x13
    themes: [block, endgame]
    rating: 1167
  - id: "p546b388039"
    position: "B:W5,23:BK1,3"
    goal: win
    solution: 3-7 23-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1167
  - id: "pd9b54c0a67"
    position: "W:W19,32:BK7,28"
    goal: win
    solution: 19-15 7-3 15-11 3-7 11x2
    themes: [block, endgame]
    rating: 1167
  - id: "p9ec6d2e2a6"
    position: "B:W5,23:B1,2"
    goal: win
    solution: 2-7 23-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1167
  - id: "pd78f34f356"
    position: "W:W31,32:B9,28"
    goal: win
    solution: 31-26 9-14 26-22 14-17 22x13
    themes: [block, endgame]
    rating: 1167
  - id: "p2f59d4ff32"
    position: "B:W13,17,19,24,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,12,18"
    goal: gain
    solution: 9-14 31-26 14x21
    themes: [pinch]
    rating: 1167
  - id: "pe527d6083a"
    position: "W:WK3,13,14,18,22,31:B2,4,5,6,K19,24"
    goal: hold
    solution: 14-10 6x15 18x11
    themes: [defence]
    rating: 1167
  - id: "p56de353e16"
    position: "W:W31,K32:B10,28"
    goal: win
    solution: 31-26 10-14 26-22 14-17 22x13
    themes: [block, endgame]
    rating: 1167
  - id: "pfbb858fdfe"
    position: "W:W12,21,22,24,25,27,31,32:B1,3,8,9,10,11,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6 1x10 27x20
    themes: [three-for-two, shot]
    rating: 1167
  - id: "pfbf0a1190f"
    position: "W:W20,21,22,23,24,25,26,27,28,29,30,31:B2,3,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 1169
  - id: "p504d1cf71f"
    position: "W:W18,21,23,24,26,29:B2,4,6,9,10,16"
    goal: gain
    solution: 24-20 10-15 18x11
    themes: [pinch]
    rating: 1169
  - id: "pfdf27ee745"
    position: "W:W18,21,22,23,24,28,30,31,32:B1,2,4,7,9,11,12,14,20"
    goal: gain
    solution: 22-17 20x27 17x10x3
    themes: [two-for-one, shot]
    rating: 1169
  - id: "pe35fe82dc6"
    position: "B:W15,18,19,21,25,26,27,28,30,32:B1,3,4,6,7,8,9,11,13,20"
    goal: gain
    solution: 9-14 18x9x2 11x18 2x11 8x15x24x31
    themes: [in-and-out, shot]
    rating: 1171
  - id: "p99349fdd4b"
    position: "B:W21,22,23,24,25,26,27,29,30,31:B1,2,3,5,6,7,8,9,10,15"
    goal: gain
    solution: 15-18 23x14 9x18 22x15 10x19x28
    themes: [rebound, three-for-two, shot]
    rating: 1171
  - id: "pbdcde8d737"
    position: "B:WK10,K11,18,19,29:B3,20,22,K25,K26"
    goal: gain
    solution: 26-23 11-7 23x16
    themes: [fork]
    rating: 1171
  - id: "p583692f5a5"
    position: "W:WK3,5,30,32:B6,9,19,21,28"
    goal: gain
    solution: 5-1 6-10 1-6 10-15 6x13
    themes: [fork]
    rating: 1171
  - id: "p08578eef53"
    position: "B:W17,18,22,24,25,26,27,28,29,31,32:B1,2,4,5,6,7,9,10,12,15,20"
    goal: gain
    solution: 9-14 18x11 14x21x30
    themes: [two-for-one, shot]
    rating: 1171
  - id: "pfd81ef55af"
    position: "B:W14,20,22,23,24,27,31,32:B3,5,6,7,11,12,13,15"
    goal: gain
    solution: 6-10 14-9 5x14
    themes: [pinch]
    rating: 1171
  - id: "p06c6863aa0"
    position: "B:W11,15,17,21,26,28,30,32:B1,3,5,6,10,12,18,19"
    goal: gain
    solution: 18-22 11-7 22x31
    themes: [pinch]
    rating: 1171
  - id: "pd43a43d22f"
    position: "B:WK2,K7,16,19,21:B8,12,13,K18,K28"
    goal: gain
    solution: 8-11 19-15 11x20
    themes: [pinch]
    rating: 1171
  - id: "pa3cf8c0aaa"
    position: "W:W19,21,22,23,24,27,28,32:B1,2,4,11,12,14,16,20"
    goal: gain
    solution: 22-17 14-18 23x14 16x23 27x18 20x27 32x23
    themes: [pinch]
    rating: 1171
  - id: "p9e4a35f729"
    position: "W:W14,17,24,25,27,28,32:B4,5,7,10,12,15,19"
    goal: gain
    solution: 25-22 4-8 22-18 15x22 24x15x6
    themes: [two-for-one, shot]
    rating: 1171
  - id: "p263e916fca"
    position: "W:W19,21,22,23,24,29,31,32:B1,3,5,7,10,12,15,20"
    goal: gain
    solution: 23-18 20x27 18x11x2
    themes: [two-for-one, shot]
    rating: 1171
  - id: "p608d8d1d7d"
    position: "W:W18,19,21,22,23,24,26,28,29,31,32:B1,2,4,6,7,8,9,11,12,13,14"
    goal: gain
    solution: 22-17 13x22 26x17x10x3 2-7 3x10 6x15x22
    themes: [three-for-one, shot]
    rating: 1172
  - id: "p2580f45e01"
    position: "B:W19,21,23,25,26,27,28,31,32:B4,6,7,10,11,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 16x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1173
  - id: "pd80dea7f0b"
    position: "B:W6,K15,27,28:B9,K14,K25,K30"
    goal: gain
    solution: 14-10 27-24 10x1
    themes: [breeches]
    rating: 1173
  - id: "p091e6239bf"
    position: "W:W9,19,23,24,29,30,31:B2,7,11,12,14,20,22"
    goal: gain
    solution: 30-26 20x27 26x17x10x3
    themes: [three-for-one, shot]
    rating: 1173
  - id: "p0550813866"
    position: "W:W19,20,23:B11,12,21"
    goal: gain
    solution: 23-18 21-25 19-15 11-16 20x11
    themes: [pinch, endgame]
    rating: 1173
  - id: "p82abd78e2f"
    position: "B:W13,19,21,23,25,27,30,31:B1,3,6,7,10,12,14,16"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1175
  - id: "pa0fb3891ce"
    position: "W:W13,14,23,26,28:B5,6,16,19,20"
    goal: gain
    solution: 23-18 20-24 26-23 19x26 28x19x12
    themes: [two-for-one, shot]
    rating: 1175
  - id: "p5743e1f074"
    position: "W:W17,19,21,24,25,26,27,29,30,31,32:B1,2,3,4,5,7,8,10,12,16,18"
    goal: gain
    solution: 26-22 16x23 22x15x6 1x10 27x18
    themes: [three-for-two, shot]
    rating: 1177
  - id: "p779ac2b137"
    position: "B:W13,14,19,23,25,26,27,29,31,32:B1,2,3,5,6,7,8,12,16"
    goal: gain
    solution: 6-9 13x6 2x9x18 23x14 16x23x30
    themes: [rebound, shot]
    rating: 1179
  - id: "pbbce7ea15f"
    position: "W:W7,13,19,28:B2,11,23,K31"
    goal: gain
    solution: 7-3 31-26 3-8 23-27 8x15
    themes: [pinch]
    rating: 1179
  - id: "p340171f4ea"
    position: "W:W14,15,19,24,28,29,30:B1,3,8,10,12,13,21"
    goal: gain
    solution: 14x7 3x10 15x6 1x10 19-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 1179
  - id: "p32518dded2"
    position: "B:W13,18,21,24,25,26,27,28,29,31,32:B1,2,3,4,5,7,8,9,10,12,20"
    goal: gain
    solution: 10-14 13x6 14x23x30
    themes: [two-for-one, shot]
    rating: 1179
  - id: "p157e83663a"
    position: "B:W14,18,23,24,25,28,29,30,31,32:B1,2,3,4,5,7,9,11,12,13"
    goal: gain
    solution: 11-15 18x11 9x18x27 32x23 7x16
    themes: [three-for-two, shot]
    rating: 1179
  - id: "p1aec1d2a29"
    position: "B:W17,18,21,24,25,26,27,28,29,30,31:B1,2,3,4,5,7,8,9,10,11,16"
    goal: gain
    solution: 10-14 17x10 7x14x23x32 31-27 32x23 26x19x12
    themes: [three-for-one, shot]
    rating: 1180
  - id: "paef69a1b65"
    position: "W:WK2,K7,22,26,30:B9,13,15,21,K24"
    goal: gain
    solution: 30-25 21x30 7-11 30x23 11x18x27x20
    themes: [in-and-out, three-for-two, shot]
    rating: 1181
  - id: "p1be64d2f9d"
    position: "W:W17,19,21,23,24,27,28,31:B2,4,7,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19x26 31x22x15x8 4x11 17x10x3
    themes: [rebound, shot]
    rating: 1181
  - id: "p06a9bed943"
    position: "B:W18,20,21,26,27,28,29,31,32:B1,2,3,4,7,8,9,12,13"
    goal: gain
    solution: 12-16 20x11 8x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1181
  - id: "p55a823ced3"
    position: "W:W14,18,22,27,28,29,30:B1,3,4,5,7,9,10"
    goal: hold
    solution: 30-26 10x17 22x13x6 1x10
    themes: [defence]
    rating: 1182
  - id: "p853a4c1e9b"
    position: "B:W5,15,17,20,23,26,30:B1,2,3,8,21,K25"
    goal: gain
    solution: 25-22 15-11 8x15
    themes: [breeches]
    rating: 1183
  - id: "p7c88c8456f"
    position: "W:W18,21,22,23,24,25,26,27,28,30,31,32:B2,3,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 23-19 14x23 19x10x1
    themes: [slip, two-for-one, shot]
    rating: 1183
  - id: "p5a5090213f"
    position: "W:WK19,32:BK7,28"
    goal: win
    solution: 19-15 7-2 15-10 2-6 10x1
    themes: [block, endgame]
    rating: 1183
  - id: "p004506a62b"
    position: "W:W19,21,22,23,25,27:B10,11,12,14,16,20"
    goal: gain
    solution: 22-18 10-15 19x10
    themes: [pinch]
    rating: 1183
  - id: "pc9cb015e8b"
    position: "W:W14,22,24,25,26,28,29,30,32:B1,2,4,5,7,9,11,15,16"
    goal: gain
    solution: 24-19 9x18 19x10x3
    themes: [two-for-one, shot]
    rating: 1183
  - id: "pfff013db29"
    position: "W:W17,19,21,23,24,26,27,28,30,32:B2,3,4,6,7,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 24x15x8 4x11 17x10x1
    themes: [rebound, shot]
    rating: 1185
  - id: "p325e833efe"
    position: "W:W5,6,K7,10,25:B1,8,15,K18,K28"
    goal: gain
    solution: 6-2 18-23 7-11 15-19 11x4
    themes: [breeches]
    rating: 1185
  - id: "pb2d1677340"
    position: "B:W17,18,19,21,23,28,30,31:B1,2,3,5,10,12,14,16"
    goal: gain
    solution: 1-6 18x9 6x13x22
    themes: [two-for-one, shot]
    rating: 1185
  - id: "p7bf1b25773"
    position: "B:W13,19,22,25,26,29,31,32:B1,3,6,7,8,9,11,18"
    goal: gain
    solution: 18-23 25-21 23x30
    themes: [pinch]
    rating: 1185
  - id: "pdb41926049"
    position: "W:W13,20,21,25,26,28,30,31,32:B1,2,3,4,10,12,14,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x6 1x10
    themes: [three-for-two, shot]
    rating: 1186
  - id: "pa3f5037cd9"
    position: "B:W15,20,21,23,25,27,28,29,30,32:B2,3,4,5,6,7,8,14,16,18"
    goal: gain
    solution: 7-10 20x11 10x19x26 30x23 8x15
    themes: [three-for-two, shot]
    rating: 1187
  - id: "pd623b62081"
    position: "B:W17,19,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,11,12,15"
    goal: gain
    solution: 9-13 19x10 13x22x31
    themes: [two-for-one, shot]
    rating: 1187
  - id: "pf00fde7a26"
    position: "W:W14,21,23,24,25,27,31:B2,5,7,10,12,13,15"
    goal: gain
    solution: 23-19 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1187
  - id: "pb4b9ab78fd"
    position: "B:W15,18,20,22,24,28,30,31,32:B2,4,5,7,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25 30x21 5x14
    themes: [three-for-two, shot]
    rating: 1187
  - id: "pe573ae4ec2"
    position: "W:W19,20,23,27,29,30,31,32:B2,3,7,9,11,12,13,16,22"
    goal: gain
    solution: 19-15 11x18 20x11 7x16 23x14x5
    themes: [three-for-two, shot]
    rating: 1189
  - id: "pffc71ec095"
    position: "B:W17,19,21,24,25,27,28,30,31,32:B1,2,3,4,7,8,9,11,15,20"
    goal: gain
    solution: 9-13 19x10 13x22x29
    themes: [two-for-one, shot]
    rating: 1189
  - id: "pc17fba0d1a"
    position: "B:W11,16,17,21,22,23,24,30:B1,3,6,9,10,13,14,15"
    goal: gain
    solution: 15-18 22x15 10x19x28 17x10 6x15
    themes: [three-for-two, shot]
    rating: 1189
  - id: "p3c0c63d88d"
    position: "B:W16,19,21,22,23,24,26,31:B3,7,8,10,12,13,14,15"
    goal: gain
    solution: 14-17 21x14 10x17 19x10 12x19x28
    themes: [three-for-two, shot]
    rating: 1189
  - id: "p9018a931e6"
    position: "B:W17,19,21,24,25,26,27,29,30,32:B1,2,3,4,5,6,9,11,15,20"
    goal: gain
    solution: 9-13 19x10 13x22x31
    themes: [two-for-one, shot]
    rating: 1189
  - id: "pb04727f93e"
    position: "B:W5,24:BK6,7"
    goal: win
    solution: 6-1 24-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1191
  - id: "p9faf9ecb3e"
    position: "B:W18,20,21,22,23,25,26,27,28,29,31,32:B1,2,3,5,6,7,8,9,11,12,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 1191
  - id: "p2f9ff8c528"
    position: "W:W17,19,21,24,25,26,30,31,32:B3,4,5,6,9,10,12,15,16"
    goal: gain
    solution: 31-27 16x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1191
  - id: "pde7fe2433d"
    position: "B:W15,19,21,23,26,27,28,31,32:B2,3,5,8,10,12,13,16,20"
    goal: gain
    solution: 13-17 15x6 2x9 21x14 9x18 23x14 16x23x30
    themes: [rebound, shot]
    rating: 1193
  - id: "pe1cb9322b2"
    position: "B:W15,18,21,22,24,27,29,30,31,32:B1,2,4,5,7,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25 29x22 5x14
    themes: [three-for-two, shot]
    rating: 1193
  - id: "pb620203491"
    position: "W:W19,20,21,22,23:B8,10,11,12,14"
    goal: gain
    solution: 22-18 10-15 19x10
    themes: [pinch]
    rating: 1193
  - id: "pec9830bda5"
    position: "B:W18,20,21,28,29,30,31,32:B2,3,4,7,9,10,13,16"
    goal: gain
    solution: 3-8 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1193
  - id: "pf8d32d2e64"
    position: "W:W13,17,19,21,22,23,28:B6,9,10,11,12,16,20"
    goal: gain
    solution: 22-18 20-24 17-14 10x17 21x14x5
    themes: [two-for-one, shot]
    rating: 1193
  - id: "p4273eb741a"
    position: "W:W19,21,22,23,24,25,27,31,32:B2,3,7,8,10,12,14,15,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x4 20x27 32x23
    themes: [shot]
    rating: 1195
  - id: "p7cd6fbcad9"
    position: "B:W9,19,21,24,25,27,31,32:B1,3,5,8,12,14,18,20"
    goal: gain
    solution: 18-22 25x18 14x23 27x18 5x14x23
    themes: [rebound, three-for-two, shot]
    rating: 1197
  - id: "pd220a9ce66"
    position: "W:W12,21,22,24,25,27,31,32:B1,3,7,8,10,13,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6 1x10 27x20
    themes: [three-for-two, shot]
    rating: 1197
  - id: "p5d6edee8ea"
    position: "W:W20,21,22,23,26,29,31:B2,3,4,10,11,12,14"
    goal: gain
    solution: 22-18 11-15 18x9
    themes: [pinch]
    rating: 1197
  - id: "p6a8152374f"
    position: "B:W14,15,19,20,22,23,25,28,30,32:B1,2,3,5,6,7,8,12,13"
    goal: gain
    solution: 6-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 1197
  - id: "p00a718bb3c"
    position: "W:W13,17,19,21,23,24,25:B1,2,6,10,12,14,16"
    goal: gain
    solution: 24-20 14-18 23x14x7 16x23
    themes: [pinch]
    rating: 1198
  - id: "p03f0673b4e"
    position: "B:W18,20,21,22,23,25,26,27,28,29,30,31:B1,2,3,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1199
  - id: "p37717e7eb9"
    position: "W:W12,13,17,20,21,26,29,30,31,32:B1,2,3,6,8,9,10,14,15,24"
    goal: gain
    solution: 31-27 24x31 30-25 31x22 25x18x11x4
    themes: [in-and-out, three-for-two, shot]
    rating: 1201
  - id: "p0cddad905c"
    position: "W:W14,20,25,26,27,28,29,30,31,32:B1,3,4,5,7,8,9,11,12,16"
    goal: gain
    solution: 26-22 9x18 22x15 11x18 20x11x2
    themes: [rebound, three-for-two, shot]
    rating: 1201
  - id: "p6ca0949f92"
    position: "W:W14,19,21,23,24,29,30,31:B1,4,5,7,8,10,12,16"
    goal: gain
    solution: 24-20 10x17 20x11x2
    themes: [two-for-one, shot]
    rating: 1201
  - id: "pbf44d15602"
    position: "W:W6,K15,20,21:BK22,23,24,K31"
    goal: gain
    solution: 15-19 22-18 19x28
    themes: [fork]
    rating: 1203
  - id: "p077d36caff"
    position: "B:W17,19,20,21,22,23,25:B7,8,10,11,12,13,14"
    goal: gain
    solution: 11-15 23-18 14x23
    themes: [pinch]
    rating: 1203
  - id: "p44fcba2b26"
    position: "W:W13,22,24,25,26,28,29,31,32:B1,3,5,7,8,10,11,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6 1x10 28x19
    themes: [three-for-two, shot]
    rating: 1203
  - id: "pc3ea04197d"
    position: "B:WK2,7,28,29:B1,K8,13,20"
    goal: gain
    solution: 8-3 2-6 1x10
    themes: [pinch]
    rating: 1203
  - id: "pf879de2e90"
    position: "W:W14,21,25,27,28,29,30,32:B1,2,6,7,8,12,15,20"
    goal: gain
    solution: 14-9 6x13 21-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1205
  - id: "p3414e4c533"
    position: "B:W9,18,24,26,27,28,30:B2,3,4,7,12,17,20"
    goal: gain
    solution: 2-6 9x2 3-8 2x11 8x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1207
  - id: "p66e0aa03fa"
    position: "W:WK9,K24:B18,22"
    goal: gain
    solution: 9-14 18-23 14-18 22-25 18x27
    themes: [fork, endgame]
    rating: 1207
  - id: "p8a7ad24e29"
    position: "B:W15,18,21,22,23,25,27,28,29,30,31:B1,3,4,5,6,7,8,9,12,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1209
  - id: "p5007281eea"
    position: "W:WK1,13,17,20,26,30:B4,8,10,11,19,K27"
    goal: gain
    solution: 17-14 10x17 26-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1209
  - id: "p3d8dc97edc"
    position: "B:W18,19,20,21,23,25,26,28,30,31,32:B1,2,3,4,6,7,9,10,12,13,16"
    goal: gain
    solution: 3-8 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1209
  - id: "pf21fac07a4"
    position: "B:WK8,14,20,23:B11,12,16,25"
    goal: gain
    solution: 25-30 8x15 30-26 20x11 26x19x10x17
    themes: [three-for-two, shot]
    rating: 1211
  - id: "p46eab259ee"
    position: "B:W13,17,19,21,24,25,27,28,30,31:B2,4,5,6,7,8,10,12,15,18"
    goal: gain
    solution: 18-22 25x18x11 7x16x23x32
    themes: [three-for-two, shot]
    rating: 1211
  - id: "pa5624c97bc"
    position: "B:W11,17,18,21,22,24,26,29:B1,3,5,6,9,10,12"
    goal: gain
    solution: 3-7 11x2 9-13 2x9 5x14x23x30
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1213
  - id: "p7b8c7d7d0f"
    position: "B:W11,13,19,21,22,26,27,29,30,31:B1,2,3,4,5,9,10,12,14"
    goal: gain
    solution: 3-7 13x6 7x16x23x32
    themes: [three-for-one, shot]
    rating: 1213
  - id: "pcc8f4414af"
    position: "B:W17,18,19,21,23,25,27,30,31:B1,2,4,5,10,11,12,14,16"
    goal: gain
    solution: 1-6 18x9 6x13x22x29
    themes: [three-for-one, shot]
    rating: 1213
  - id: "p30acf3b456"
    position: "W:W8,14,19,20,24:B4,11,17,21,27"
    goal: gain
    solution: 8-3 27-32 3-7 4-8 7x16
    themes: [pinch]
    rating: 1215
  - id: "p6647570258"
    position: "B:W17,20,21,23,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,8,10,11,12,14,18"
    goal: gain
    solution: 18-22 25x18x9 6x13x22x31
    themes: [three-for-two, shot]
    rating: 1215
  - id: "pdbc2b04305"
    position: "W:WK2,5,K7,10,12,32:B1,3,15,K17,25,28"
    goal: gain
    solution: 12-8 3x12 10-6 1x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1215
  - id: "pbb70c8b872"
    position: "W:W15,19,21,22,23,26,27,30,32:B2,3,6,8,10,12,13,14,20"
    goal: gain
    solution: 22-18 14-17 21x14x7 2x11
    themes: [pinch]
    rating: 1216
  - id: "p9c81a3e76d"
    position: "W:WK3,K11,21,22,25,29:B5,9,13,19,K26,K31"
    goal: gain
    solution: 11-16 26x17 21x14 9x18 16x23x14
    themes: [rebound, three-for-two, shot]
    rating: 1217
  - id: "pd017b17a61"
    position: "B:W13,19,21,22,23,26,28,29,31:B5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 14-17 21x14 9x18x27 31x24 16x23x30
    themes: [rebound, shot]
    rating: 1217
  - id: "pa0b2a19028"
    position: "B:W17,19,21,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,8,10,12,14,18"
    goal: gain
    solution: 18-23 27x18x9 6x13x22x29
    themes: [three-for-two, shot]
    rating: 1217
  - id: "p8d1cfda752"
    position: "B:W14,18,22,24,26,27,28,30,31:B2,5,6,7,9,11,12,13,20"
    goal: gain
    solution: 11-15 18x11 9x18x25 30x21 7x16
    themes: [three-for-two, shot]
    rating: 1217
  - id: "p082a9eb251"
    position: "B:W10,19,22,30:B2,5,11,12"
    goal: gain
    solution: 11-15 10-7 15x24
    themes: [pinch]
    rating: 1217
  - id: "pbff5117e80"
    position: "W:W19,21,22,23,24,25,26,29,30,31,32:B1,2,4,5,6,7,9,11,12,14,20"
    goal: gain
    solution: 22-17 20x27 17x10x3
    themes: [two-for-one, shot]
    rating: 1217
  - id: "paa3b7f3bb9"
    position: "W:W15,16,17,21,26,27,29,30,31,32:B1,3,4,6,8,10,12,13,14,19"
    goal: gain
    solution: 30-25 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 1219
  - id: "p73d57a7174"
    position: "W:W10,19,26,31,32:B4,9,12,17,25"
    goal: gain
    solution: 19-16 12x19 26-23 19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1219
  - id: "pdb6750ac13"
    position: "W:W13,18,20,21,26,27,28,29,31,32:B1,3,5,6,7,9,11,12,15,19"
    goal: gain
    solution: 27-24 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 1219
  - id: "pffed33b861"
    position: "B:W12,19:B7,K18"
    goal: gain
    solution: 18-23 19-16 23-19 16-11 7x16
    themes: [opposition, endgame]
    rating: 1221
  - id: "p3f1c019a11"
    position: "W:W19,20,21,23,24,27,29,30,31,32:B1,2,3,4,7,8,10,11,12,22"
    goal: gain
    solution: 30-26 10-14 26x17x10 7x14
    themes: [pinch]
    rating: 1222
  - id: "p7178831e5e"
    position: "B:W18,21,22,23,24,26,27,28,30,31:B1,2,4,5,6,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1223
  - id: "pc930578149"
    position: "W:W18,19,22,26,28,29,30,32:B3,7,9,10,11,12,13,17"
    goal: gain
    solution: 18-15 11x18x25 30x21x14x5
    themes: [three-for-two, shot]
    rating: 1223
  - id: "pb3369580c6"
    position: "B:WK7,13,15,18,32:B5,6,9,21,K26"
    goal: gain
    solution: 26-23 32-27 23x14
    themes: [pinch]
    rating: 1223
  - id: "p5e500690de"
    position: "W:W13,14,15,17,18,22,25:B2,5,6,7,9,12,28"
    goal: gain
    solution: 15-10 6x15 13x6 2x9 18x11x2 9x18 22x15
    themes: [shot, back-row]
    rating: 1225
  - id: "pb2977dbdcd"
    position: "W:W14,31:B2,16"
    goal: win
    solution: 14-10 16-19 31-27 19-23 27x18 2-6 10x1
    themes: [opposition, back-row, endgame]
    rating: 1225
  - id: "pba61a137d5"
    position: "W:W18,19,20,22,23,24,25,26,27,30,31:B2,3,4,5,7,10,11,12,13,16,21"
    goal: gain
    solution: 18-15 11x18 22x15x6 2x9 20x11x2
    themes: [rebound, shot, back-row]
    rating: 1227
  - id: "p18352262d4"
    position: "W:W14,20,23,25,26,27,29,31:B1,3,5,7,9,11,13,16"
    goal: gain
    solution: 26-22 9x18 22x15x8 3x12 20x11x2
    themes: [rebound, shot]
    rating: 1227
  - id: "p967130faf6"
    position: "W:W10,K14,16,24:B3,7,13,15,K23"
    goal: gain
    solution: 24-19 15x24 14-9 7x14 9x18x27x20
    themes: [slip, three-for-two, shot]
    rating: 1227
  - id: "p9bd1f8b4ea"
    position: "B:W11,18,19,27,29,30,31:B2,4,5,6,9,10,21"
    goal: gain
    solution: 2-7 11x2 9-13 2x9 5x14x23x32
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1229
  - id: "p13734dcbcc"
    position: "W:W17,19,21,24,26,29,30,31,32:B1,2,3,5,9,10,12,15,16"
    goal: gain
    solution: 31-27 16x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1229
  - id: "p8f88d47492"
    position: "B:W18,19,20,21,23,28,30,31,32:B1,2,3,4,7,9,10,12,16"
    goal: gain
    solution: 3-8 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1229
  - id: "p19b2f14594"
    position: "W:W14,17,18,22,23,25,26,28,30,31:B1,3,5,7,9,10,12,13,16,19"
    goal: gain
    solution: 18-15 9x18x27 15x6 1x10 31x24x15x6
    themes: [slip, shot]
    rating: 1229
  - id: "pd2e5f2042b"
    position: "W:WK2,18,19,25,26,29,31:B3,4,5,9,12,17,K28"
    goal: gain
    solution: 19-16 12x19 26-23 19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1231
  - id: "pe6ddf1bd84"
    position: "W:W15,19,20,21,22,27,28,30:B2,5,6,8,10,11,12,13"
    goal: hold
    solution: 30-25 11x18 22x15
    themes: [defence]
    rating: 1231
  - id: "p2a7ae59034"
    position: "B:WK10,K14,15,30:B4,K19,21,K27"
    goal: gain
    solution: 19-23 14-17 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1231
  - id: "pee1e01650f"
    position: "B:W13,17,19,20,21,23,26,27:B1,2,6,9,10,12,14,18"
    goal: gain
    solution: 18-22 19-16 22x31
    themes: [pinch]
    rating: 1231
  - id: "pb23837d062"
    position: "W:W9,K13,17,18:BK1,3,11,K26,27"
    goal: gain
    solution: 9-6 1x10 17-14 10x17 13x22x31x24
    themes: [three-for-two, shot]
    rating: 1233
  - id: "pcdfeacda66"
    position: "W:W17,20,21,26,27,28,29,31:B1,2,3,5,7,11,13,19"
    goal: gain
    solution: 27-24 13x22 24x15x8 3x12 26x17
    themes: [three-for-two, shot]
    rating: 1235
  - id: "pfa02f616f6"
    position: "W:WK12,21,22,25,26,28:B6,9,13,14,15,19,K32"
    goal: gain
    solution: 12-16 13-17 22x13
    themes: [pinch]
    rating: 1235
  - id: "pefd4f42b37"
    position: "B:W18,20,21,26,28,29,30,31,32:B1,2,3,4,9,10,12,13,16"
    goal: gain
    solution: 3-8 20x11 8x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1235
  - id: "p8b35412e24"
    position: "B:W5,K11,23,27,29:B4,12,22,25,K32"
    goal: gain
    solution: 25-30 27-24 32-27 23-19 27x20
    themes: [fork]
    rating: 1237
  - id: "p7eb7d7a551"
    position: "B:W5,K25:BK6,K26"
    goal: win
    solution: 6-1 25-21 26-22 21-17 22x13
    themes: [block, endgame]
    rating: 1237
  - id: "ped4056ae1b"
    position: "W:W14,22,23,24,25,28,29,31,32:B1,2,4,5,6,7,8,15,20"
    goal: gain
    solution: 23-19 20x27 19x10x3
    themes: [two-for-one, shot]
    rating: 1237
  - id: "pe714925db0"
    position: "W:W13,22,23,24,25,29,30,31,32:B2,3,4,5,6,9,12,15,20"
    goal: gain
    solution: 23-19 20x27 19x10x1
    themes: [two-for-one, shot]
    rating: 1237
  - id: "p45b74183a4"
    position: "W:W17,20,25,26,29,31:B3,5,7,10,15,24"
    goal: gain
    solution: 31-27 24x31 17-13 31x22 25x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1239
  - id: "pd6112dee7c"
    position: "W:WK1,K7,13,17,28:B15,16,K23,K26,K30"
    goal: gain
    solution: 7-11 23-19 11x20
    themes: [fork]
    rating: 1239
  - id: "pacf860c671"
    position: "B:W18,19,20,21,22,24,26,27,28,30,31:B2,3,4,5,7,9,10,11,12,13,15"
    goal: gain
    solution: 10-14 19x10 14x23x32
    themes: [slip, two-for-one, shot]
    rating: 1239
  - id: "pf297f137ef"
    position: "B:WK11,21,23,27:B15,16,20,28"
    goal: gain
    solution: 15-19 23-18 28-32 18-15 32x23
    themes: [pinch]
    rating: 1239
  - id: "p1b24949159"
    position: "B:W13,17,20,21,22,24,26,28,30,32:B2,4,5,6,9,10,11,12,14,19"
    goal: gain
    solution: 4-8 24x15 11x18x25
    themes: [two-for-one, shot]
    rating: 1241
  - id: "p4824999d12"
    position: "W:W15,20,21,26,29,30,31:B5,7,8,11,12,13,14,18"
    goal: gain
    solution: 15-10 18-23 10x3
    themes: [pinch]
    rating: 1241
  - id: "p014acd402d"
    position: "B:W15,17,22,23,26,28,31,32:B1,2,4,7,8,13,16,19"
    goal: gain
    solution: 16-20 23x16 7-11 16x7 2x11x18x25
    themes: [slip, three-for-two, shot]
    rating: 1243
  - id: "pb20c93a97f"
    position: "B:W17,19,20,21,23,28:B5,9,10,11,12,14"
    goal: gain
    solution: 9-13 20-16 11x20
    themes: [pinch]
    rating: 1243
  - id: "p4969e9a201"
    position: "W:WK7,K11,12,13:B4,K14,K18,K19"
    goal: gain
    solution: 13-9 14x5 11-8 4x11 7x16x23x14
    themes: [three-for-two, shot]
    rating: 1243
  - id: "pd4f1b800a8"
    position: "W:W17,19,21,23,25,26,27,29,30,31:B1,2,3,5,7,9,10,12,15,16"
    goal: gain
    solution: 17-13 15x24 13x6 2x9 27x20x11x2
    themes: [shot, back-row]
    rating: 1245
  - id: "pe18a9a0479"
    position: "W:W17,19,21,23,24,27,28,29,31,32:B1,2,4,6,7,8,10,12,14,18"
    goal: gain
    solution: 19-16 12x19x26 31x22x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1245
  - id: "p2cec2001c9"
    position: "B:WK11,K17,21,28:B2,K18,K27,K30"
    goal: gain
    solution: 27-24 28x19 18-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1245
  - id: "pb328c05b1f"
    position: "B:W13,22,24,26,27,30,32:B1,3,5,6,7,8,15"
    goal: gain
    solution: 15-18 22x15 6-9 13x6 1x10x19x28
    themes: [three-for-two, shot]
    rating: 1245
  - id: "pd7fee7c47b"
    position: "W:W17,19,21,23,24,25,27,28,31:B1,2,6,7,8,10,12,14,18"
    goal: gain
    solution: 19-16 12x19x26 31x22x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1247
  - id: "p757195bc09"
    position: "W:W17,19,21,22,23,25,26,27,29:B1,4,5,7,8,10,12,14,20"
    goal: gain
    solution: 19-15 10x19 23x16 12x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1247
  - id: "pea8a965ecb"
    position: "B:W12,31:B4,10"
    goal: win
    solution: 10-15 31-27 15-19 12-8 4x11 27-23 19x26
    themes: [opposition, endgame]
    rating: 1247
  - id: "pcd945baec2"
    position: "W:W18,20,21,22,26,27,28,29,30,32:B1,2,3,5,6,7,9,11,14,19"
    goal: gain
    solution: 27-24 14x23 24x15x8 3x12 26x19
    themes: [three-for-two, shot]
    rating: 1247
  - id: "p7c9d3a3c1f"
    position: "W:WK7,13,17,23,27,31:B4,8,16,19,20,K32"
    goal: gain
    solution: 7-3 19x26 31x22 32x23 3x12x19x26
    themes: [shot]
    rating: 1247
  - id: "p1816a90c38"
    position: "B:W15,18,20,22,26,27,28,30,32:B2,4,5,7,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25 30x21 5x14
    themes: [three-for-two, shot]
    rating: 1247
  - id: "p9276ee3ed0"
    position: "W:W15,17,20,24,25,27,29,30,31,32:B1,2,3,5,6,7,8,11,16,18"
    goal: gain
    solution: 25-22 18x25 30x21 11x18 20x11x4
    themes: [three-for-two, shot]
    rating: 1247
  - id: "p2fe650a795"
    position: "W:W17,19,21,22,23,25,26,27,28,29,31,32:B1,2,4,5,6,7,8,9,10,11,14,20"
    goal: gain
    solution: 19-15 11x18 22x15 10x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1249
  - id: "pe44b0d1af4"
    position: "W:W12,18,22,23,28,30:B4,5,9,14,20,21"
    goal: gain
    solution: 22-17 9-13 17x10
    themes: [pinch]
    rating: 1251
  - id: "pc4f2af5c27"
    position: "B:W17,20,21,27,28,29,31:B2,3,5,7,8,11,24"
    goal: gain
    solution: 8-12 28x19 11-16 20x11 7x16x23x32
    themes: [three-for-two, shot]
    rating: 1251
  - id: "p1bc3a02983"
    position: "B:WK6,9,10,21,25:B15,18,20,K23,K27"
    goal: gain
    solution: 15-19 9-5 18-22 25x18 23x14x7
    themes: [two-for-one, shot]
    rating: 1251
  - id: "p34bcb78282"
    position: "W:W14,17,21,26,27,28,29,30,31,32:B1,2,3,4,5,6,11,15,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1252
  - id: "p25688c208c"
    position: "W:W14,16,17,18,30:B5,7,9,24,K28"
    goal: gain
    solution: 17-13 7-10 14x7
    themes: [pinch]
    rating: 1253
  - id: "p74abcad355"
    position: "B:WK15,18,27,29:B9,13,20,K26"
    goal: gain
    solution: 26-23 29-25 23x32
    themes: [breeches]
    rating: 1255
  - id: "p20a8058db7"
    position: "W:W18,30:BK7,21"
    goal: win
    solution: 18-15 7-3 15-11 21-25 30x21 3-7 11x2
    themes: [opposition, endgame]
    rating: 1255
  - id: "pcb6ec0fa61"
    position: "B:W8,28:B19,K20"
    goal: win
    solution: 20-16 8-3 16-11 28-24 19x28 3-7 11x2
    themes: [opposition, endgame]
    rating: 1255
  - id: "p5af547aad6"
    position: "W:W12,23,24,30:B3,15,21,K22"
    goal: gain
    solution: 23-18 22-26 18x11
    themes: [pinch]
    rating: 1255
  - id: "p73a1fb6bb8"
    position: "B:WK7,10,11,20,21:B3,12,13,K19,K27"
    goal: gain
    solution: 19-15 7-2 15x8
    themes: [fork]
    rating: 1255
  - id: "p429222614a"
    position: "W:W13,21,22,25,28,29:B6,9,11,14,15,19"
    goal: gain
    solution: 22-17 14-18 17-14 18-23 14x5
    themes: [pinch]
    rating: 1257
  - id: "ped1646982f"
    position: "B:W17,21,24,25,27,28,30,31,32:B1,2,3,6,7,9,11,12,18"
    goal: gain
    solution: 18-23 27x18 9-14 18x9 6x13x22x29
    themes: [three-for-two, shot]
    rating: 1257
  - id: "pb517a1ab94"
    position: "W:W13,15,18,20,23,28:B6,8,9,11,16,17"
    goal: gain
    solution: 28-24 17-22 24-19 8-12 15x8
    themes: [pinch]
    rating: 1257
  - id: "p46e5b8304f"
    position: "W:W18,19,21,22,23,26,27,28,31:B5,6,7,8,9,12,14,16,20"
    goal: gain
    solution: 22-17 7-10 19-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 1257
  - id: "paa2154c321"
    position: "B:W15,19,21,22,23,26,27,28,29,31,32:B1,2,3,5,6,7,8,9,12,14,16"
    goal: gain
    solution: 14-18 23x14 9x18x25 29x22 16x23x30
    themes: [rebound, shot]
    rating: 1259
  - id: "p7ebb614314"
    position: "B:W14,15,22,23,25,32:B8,12,13,16,K31"
    goal: gain
    solution: 31-26 14-10 26x19
    themes: [fork]
    rating: 1259
  - id: "pa576f51150"
    position: "B:W13,19,21,23,24,26,28,30:B2,7,8,10,11,12,14,15"
    goal: gain
    solution: 15-18 19-15 10x19 24x15 18x27
    themes: [pinch]
    rating: 1259
  - id: "peb8cee9627"
    position: "B:W14,19,21,23,24,25,26,27,28,29,31:B1,2,4,5,7,8,9,12,13,16,18"
    goal: gain
    solution: 7-10 14x7 2x11 23x14 16x23x30
    themes: [three-for-two, shot]
    rating: 1259
  - id: "pf56ea5c2a1"
    position: "W:W15,18,21,23,24,25,26,27,29,30,31,32:B1,2,4,5,6,7,8,9,11,12,14,20"
    goal: gain
    solution: 15-10 6x15x22 26x17x10x3
    themes: [three-for-two, shot]
    rating: 1259
  - id: "p69b28362df"
    position: "B:W15,19,21,22,23,24,26,29,31,32:B2,3,5,7,8,9,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 9x18x25 29x22 16x23x30
    themes: [rebound, shot]
    rating: 1261
  - id: "p243e1c692a"
    position: "W:W18,20,22,24,25,26,27,28,30:B2,6,7,8,10,11,12,13,16,21"
    goal: gain
    solution: 18-15 10x19 24x15 11x18 20x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1261
  - id: "ped19d09d0d"
    position: "B:W18,19,20,21,23,24,28:B3,8,9,11,12,14,17"
    goal: gain
    solution: 17-22 19-15 9-13 18x9 11x18x27
    themes: [slip, two-for-one, shot]
    rating: 1261
  - id: "pa47a528054"
    position: "W:WK3,20,21,22,23,28,30,32:B1,2,10,11,12,14,16,K27"
    goal: gain
    solution: 30-25 27x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1261
  - id: "pcb3407ec26"
    position: "B:W17,19,22,K26:B8,10,12,13"
    goal: gain
    solution: 8-11 26-31 11-16 19-15 10x19
    themes: [pinch]
    rating: 1261
  - id: "pccc93e8a7f"
    position: "W:W11,K19,21,25:B4,13,18,K27"
    goal: gain
    solution: 19-23 13-17 23x14
    themes: [breeches]
    rating: 1263
  - id: "p412aa7f5db"
    position: "B:W12,18,23:B13,20,K30"
    goal: gain
    solution: 30-26 23-19 26-23 19-15 23x14
    themes: [fork, endgame]
    rating: 1263
  - id: "p9be4f20f54"
    position: "B:W13,18,20,21,25,27,28,29,31,32:B1,2,3,4,8,10,11,14,15,19"
    goal: gain
    solution: 14x23 27x18 15x22 25x18 11-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1263
  - id: "p27ad753d30"
    position: "B:W20,22,23,25,26,28:B5,7,11,13,15,17"
    goal: gain
    solution: 17-21 23-19 15x24 28x19 21x30
    themes: [pinch]
    rating: 1263
  - id: "p72849548a4"
    position: "B:W13,21,23,24,25,26,28,29,30:B1,2,4,5,7,9,10,12,14"
    goal: gain
    solution: 14-17 13x6 2x9 21x14 9x18x27
    themes: [three-for-two, shot]
    rating: 1263
  - id: "pb87f252064"
    position: "W:W14,21,24,25,27,28,29,31:B1,3,4,6,7,8,12,15"
    goal: gain
    solution: 14-9 6x13 21-17 13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1265
  - id: "p3105b3ce3e"
    position: "W:W12,21,22,26,27,30,31:B2,3,5,7,13,14,16"
    goal: gain
    solution: 12-8 3x12 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot, back-row]
    rating: 1267
  - id: "paf3cd3533f"
    position: "W:W17,19,21,23,24,25,27,29,30,31,32:B2,3,4,5,6,7,8,9,10,12,15"
    goal: gain
    solution: 17-14 9x18 23x14 10x17 19x10x1
    themes: [rebound, three-for-two, shot]
    rating: 1267
  - id: "p553fd47f6c"
    position: "B:W5,K26:BK6,K18"
    goal: win
    solution: 6-1 26-31 18-23 31-26 23x30
    themes: [block, endgame]
    rating: 1267
  - id: "p48e686ff9e"
    position: "B:W18,19,21,25,26,27,30,32:B4,8,10,11,12,13,14,16"
    goal: gain
    solution: 14x23 27x18 16x23 26x19 11-15 18x11 8x15x24
    themes: [two-for-one, shot]
    rating: 1267
  - id: "p7eb454ee7c"
    position: "B:W13,15,21,23,25,28,30,32:B1,4,5,6,7,14,18,19"
    goal: gain
    solution: 19x26 30x23 18x27 32x23 6-9 13x6 1x10x19x26
    themes: [three-for-one, shot]
    rating: 1267
  - id: "pd3b468eefc"
    position: "B:W11,18,21,22,27,31:B2,3,5,6,13,15"
    goal: gain
    solution: 2-7 11x2 15-19 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1269
  - id: "p0709c7a6e2"
    position: "W:WK9,14,15,21,28,32:B1,3,12,17,19,K26"
    goal: gain
    solution: 9-6 1x10 14x7 3x10 21x14x7
    themes: [rebound, three-for-two, shot]
    rating: 1269
  - id: "pd9a1468f0c"
    position: "B:W17,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,8,9,12,18"
    goal: gain
    solution: 18-22 25x18 9-14 17x10 6x15x22x31
    themes: [three-for-two, shot]
    rating: 1269
  - id: "pa31ca75c2d"
    position: "B:W15,19,21,22,23,24,29,30:B2,5,6,8,9,10,12,16"
    goal: gain
    solution: 16-20 15-11 8x15
    themes: [pinch]
    rating: 1269
  - id: "pb2ba78776a"
    position: "B:WK7,11,K15,30,32:B9,21,K23,K26,28"
    goal: gain
    solution: 21-25 30x21 23-27 32x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1271
  - id: "pc9b9234722"
    position: "W:WK1,K3,K7,13,20:B4,12,K15,18,K30"
    goal: gain
    solution: 20-16 12x19 3-8 4x11 7x16x23x14
    themes: [three-for-two, shot]
    rating: 1271
  - id: "p69921294c6"
    position: "B:W17,19,21,23,24,28:B8,9,10,11,12,14"
    goal: gain
    solution: 9-13 23-18 14x23
    themes: [pinch]
    rating: 1273
  - id: "p99e4600f1c"
    position: "B:W14,21,22,23,26,28,29,31:B5,6,7,8,11,12,19,20"
    goal: gain
    solution: 6-9 23x16 9x18x25 29x22 12x19
    themes: [three-for-two, shot]
    rating: 1273
  - id: "p1b8f9b0295"
    position: "W:W17,19,21,23,24,25,27,28,29,31:B2,4,5,7,8,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19x26 31x22x15 11x18 17x10x3
    themes: [rebound, shot]
    rating: 1275
  - id: "p0607ad6537"
    position: "W:W13,17,19,21,23,25,27,30,31:B1,3,6,7,9,10,11,14,18"
    goal: gain
    solution: 19-15 10x19x26 31x22x15x8 3x12 17x10x3
    themes: [rebound, shot, back-row]
    rating: 1277
  - id: "p27ffb315dc"
    position: "B:W13,17,19,20,21,23,24,25,27,31:B5,6,7,8,10,11,12,14,15,18"
    goal: gain
    solution: 5-9 31-26 18-22 25x18 15x22x31
    themes: [two-for-one, shot, back-row]
    rating: 1277
  - id: "pf9e640b637"
    position: "W:W18,20,21,22,23,28,32:B5,6,7,9,10,11,13"
    goal: gain
    solution: 21-17 10-15 20-16 11x20 18x11x2
    themes: [two-for-one, shot]
    rating: 1277
  - id: "pf11bb98c7d"
    position: "W:WK6,10,19,20,30:B3,12,13,22,K27"
    goal: gain
    solution: 19-16 12x19 10-7 3x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1279
  - id: "pe72d6b0428"
    position: "B:W13,14,16,22,25,27,28,29,30:B1,2,5,6,7,12,15,19"
    goal: gain
    solution: 6-9 13x6 1x10x17x26 30x23 19x26
    themes: [shot]
    rating: 1279
  - id: "pc613db575f"
    position: "B:W15,20,22,23,25,26,27,28,29,31:B1,2,4,5,6,7,8,12,13,17"
    goal: gain
    solution: 17-21 22-17 21x30
    themes: [pinch]
    rating: 1281
  - id: "p920750a3f4"
    position: "W:W17,18,19,20,22,24:B8,10,11,12,13,15"
    goal: gain
    solution: 18-14 15-18 22x15x6 13x22
    themes: [pinch]
    rating: 1282
  - id: "p3bc2a66dcd"
    position: "W:W13,19,20,21,22:B2,5,11,14,26"
    goal: gain
    solution: 22-17 14-18 19-15 18-23 15x8
    themes: [pinch]
    rating: 1283
  - id: "p5aafef99b2"
    position: "B:W14,15,22,24,26,28,29,30,32:B2,3,5,6,7,8,13,16,19"
    goal: gain
    solution: 6-10 15x6 2x9x18x25 30x21
    themes: [three-for-two, shot]
    rating: 1284
  - id: "p6dab20a043"
    position: "W:WK11,13,K19,21,28:B5,18,22,K27,K30"
    goal: gain
    solution: 19-23 27-24 23x14
    themes: [breeches]
    rating: 1285
  - id: "pd9206e123a"
    position: "B:WK11,K18,28,29:B20,K27,K30,K31"
    goal: win
    solution: 20-24 28x19 27-23 18x27 31x24x15x8 29-25 30x21
    themes: [three-for-two, shot]
    rating: 1285
  - id: "p4bba35a674"
    position: "W:WK3,18,21,28,30:B6,9,10,11,K19"
    goal: gain
    solution: 3-7 19-23 7x14x5 23x14
    themes: [fork]
    rating: 1286
  - id: "p6e9280eda1"
    position: "W:WK5,26,29,31:B6,15,21,28"
    goal: gain
    solution: 29-25 21x30 5-1 30x23 1x10x19x26
    themes: [in-and-out, three-for-two, shot]
    rating: 1287
  - id: "p7bb6995b3f"
    position: "B:W18,21,22,23,24,25,26,27,28,29,31,32:B1,2,3,4,5,6,8,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1287
  - id: "p72d8b2cd6e"
    position: "W:W20,21,22,23,24,25,29,31,32:B2,3,5,7,10,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1287
  - id: "pc6859c9440"
    position: "W:WK7,9,10,12:B1,K3,K17,25"
    goal: gain
    solution: 12-8 3x12 10-6 1x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1287
  - id: "pd0f0413be7"
    position: "W:W19,20,21,22,26,30,31,32:B2,3,6,8,10,12,13,14"
    goal: gain
    solution: 19-15 10x19 22-17 13x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1289
  - id: "p471e12b382"
    position: "B:W15,18,19,21,22,23,26,27,29,31,32:B1,2,3,5,6,8,9,11,12,14,20"
    goal: gain
    solution: 9-13 18x9 11x18x25 29x22 5x14
    themes: [slip, three-for-two, shot]
    rating: 1289
  - id: "p8f720a7d2a"
    position: "W:W13,19,21,22,26,30,31,32:B1,2,4,5,6,7,8,14"
    goal: gain
    solution: 13-9 6x13 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot]
    rating: 1289
  - id: "pb672e8af88"
    position: "W:W13,18,25,28,29,30,32:B2,3,4,6,9,11,20"
    goal: gain
    solution: 18-15 11x18 28-24 20x27 32x23x14x5
    themes: [three-for-two, shot]
    rating: 1289
  - id: "p7c9a423ee4"
    position: "W:W18,19,20,22,23,26,27,28,29,31:B2,3,4,5,6,7,9,11,12,25"
    goal: gain
    solution: 18-14 9x18 22x15x8 4x11 29x22
    themes: [three-for-two, shot]
    rating: 1291
  - id: "p3059e0336a"
    position: "W:WK12,K15,21,25,28:B2,14,17,K26,K27"
    goal: gain
    solution: 25-22 14-18 22x13
    themes: [pinch]
    rating: 1291
  - id: "p9efd8a5cea"
    position: "W:W19,21,23,24,25,26,29:B1,4,10,12,14,16,17"
    goal: gain
    solution: 24-20 10-15 19x10
    themes: [pinch]
    rating: 1293
  - id: "p4238a36155"
    position: "W:W14,21,22,24,25,26,27,28,29:B1,4,5,7,8,12,13,15,19"
    goal: gain
    solution: 26-23 19x26 22-17 13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1293
  - id: "pa8eb720f7f"
    position: "W:W13,15,22,25,26,27,28,32:B4,5,6,7,9,12,14,21"
    goal: gain
    solution: 22-17 21x30 17x10x3 30x23 27x18
    themes: [in-and-out, three-for-two, shot]
    rating: 1295
  - id: "pf8a7877a70"
    position: "B:W18,20,22,24,25,30:B7,10,11,12,13,16"
    goal: gain
    solution: 10-15 18-14 16-19 14-9 19x28
    themes: [pinch]
    rating: 1295
  - id: "pc96d322a5c"
    position: "B:W19,20,21,22,23,25,27,28,29,31:B3,4,6,7,8,10,11,12,13,14"
    goal: hold
    solution: 14-17 21x14 10x17x26 31x22
    themes: [defence]
    rating: 1296
  - id: "p34abe6e615"
    position: "B:W11,18,26,28,29,31,32:B1,2,4,6,10,12,16"
    goal: gain
    solution: 2-7 11x2 1-5 2x9 5x14x23x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1297
  - id: "pb50e303c2e"
    position: "B:W9,17,19,23,27:B10,12,16,20,22"
    goal: gain
    solution: 22-26 9-6 26-31 27-24 20x27
    themes: [pinch]
    rating: 1297
  - id: "p9d0c84acf4"
    position: "B:W16,18,21,23,25,27,30,31,32:B2,3,4,5,9,10,11,13,20"
    goal: gain
    solution: 10-15 16x7 15x22x29
    themes: [two-for-one, shot]
    rating: 1297
  - id: "p7488e3273c"
    position: "W:W5,20,22,24,26,27,29,30,31,32:B1,3,4,6,7,9,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 22-17 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1299
  - id: "p1a274df8d1"
    position: "B:W13,20,22,24,26,30:B1,5,8,12,14,15"
    goal: gain
    solution: 15-18 22x15 5-9 13x6 1x10x19x28
    themes: [three-for-two, shot]
    rating: 1299
  - id: "p8daaa924af"
    position: "W:W11,K14:BK3,K26"
    goal: win
    solution: 14-18 26-31 18-23 31-26 23x30 3-7 11x2
    themes: [opposition, endgame]
    rating: 1301
  - id: "pe206eff8b5"
    position: "W:WK11,14,26,30:B5,18,20,K24"
    goal: gain
    solution: 11-15 24-19 15x22
    themes: [pinch]
    rating: 1301
  - id: "pe901ce68dd"
    position: "W:W19,21,22,23,24,28,29,30,31,32:B1,3,4,5,6,7,8,12,14,20"
    goal: gain
    solution: 22-18 20x27 18x9x2
    themes: [two-for-one, shot]
    rating: 1303
  - id: "pda15607243"
    position: "W:W14,20,21,22,23,26,28,31:B2,3,5,6,7,11,13,16"
    goal: gain
    solution: 14-9 5x14 22-17 13x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1303
  - id: "p68e8ba52cf"
    position: "B:WK19,20,21,24:B9,12,13,K18"
    goal: gain
    solution: 9-14 20-16 18-23 19x26 12x19x28
    themes: [two-for-one, shot]
    rating: 1305
  - id: "pe73b570d60"
    position: "B:W17,19,21,23,25,27,28,29,30,31:B2,3,4,5,6,8,9,11,12,18"
    goal: gain
    solution: 11-16 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 1309
  - id: "p062103ff37"
    position: "W:W17,25,27,29,30,31,32:B4,5,6,7,9,15,20,21"
    goal: gain
    solution: 30-26 21x30 17-13 30x23 27x18x11x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1311
  - id: "p1e725f210e"
    position: "B:W10,17,22,27,31,32:B2,4,9,12,13,19"
    goal: gain
    solution: 9-14 10-7 14x21
    themes: [pinch]
    rating: 1311
  - id: "p62a4c6db3e"
    position: "B:W15,19,21,22,23,27,30,31,32:B2,3,6,8,10,12,13,14,20"
    goal: gain
    solution: 14-18 23x14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1311
  - id: "pf3733917b4"
    position: "W:W19,21,22,24,25,27,28,29,30,32:B1,2,3,5,6,8,9,12,14,16"
    goal: gain
    solution: 22-17 16x23 17x10 6x15 27x18x11x4
    themes: [shot]
    rating: 1313
  - id: "pb99b839ab7"
    position: "W:W19,20,21,24,25,26,27,28,29,30:B2,3,4,6,7,9,10,12,15,18"
    goal: gain
    solution: 19-16 12x19 26-23 19x26 30x23x14x5
    themes: [three-for-two, shot]
    rating: 1313
  - id: "p351bb9cd9c"
    position: "W:W14,20,22,24,25,26,28,29,30,31:B1,2,3,5,7,8,10,13,15,19"
    goal: gain
    solution: 22-17 13x22 25x18x11x4 10x17 24x15
    themes: [shot]
    rating: 1313
  - id: "p5ee2daaed2"
    position: "B:W19,21,22,23,24,25,26,27,28,29,30,31:B1,2,3,4,5,6,8,9,11,12,14,16"
    goal: gain
    solution: 14-18 22x15 11x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1317
  - id: "pb815aa51c9"
    position: "B:W13,18,19,22,23,27:B1,5,6,9,10,12"
    goal: gain
    solution: 10-14 27-24 14-17 24-20 17x26
    themes: [pinch]
    rating: 1317
  - id: "pc571122044"
    position: "B:W16,21,22,24,26,28,30,31:B2,4,5,6,7,9,13,19"
    goal: gain
    solution: 4-8 24x15 7-11 16x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1317
  - id: "p7018ef15f6"
    position: "W:W13,15,17,18,23,27,28:B5,6,8,9,12,16,K31"
    goal: gain
    solution: 17-14 31x24 28x19 16-20 14-10 20-24 10x1
    themes: [pinch]
    rating: 1319
  - id: "p7fcc5cd0d6"
    position: "B:W14,18,24,26,28,32:B3,4,5,6,7,12"
    goal: gain
    solution: 6-10 18-15 10x17
    themes: [pinch]
    rating: 1319
  - id: "p935ba56a82"
    position: "B:W11,18,21,28,29,32:B3,4,9,10,12,13"
    goal: gain
    solution: 10-15 11-7 15x22
    themes: [pinch]
    rating: 1319
  - id: "pefb600e05a"
    position: "B:W18,20,22,24,26,29,32:B4,5,8,10,11,12,13"
    goal: gain
    solution: 13-17 22x13 11-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1319
  - id: "p28a5d148a0"
    position: "B:W13,20,21,23,24,25,26,28,29,30,31:B1,2,3,5,7,8,9,10,11,12,14"
    goal: gain
    solution: 14-17 13x6 2x9 21x14 9x18x27
    themes: [three-for-two, shot]
    rating: 1319
  - id: "p1fb925ac0b"
    position: "W:W14,20,22,24,25,28,29,30,31,32:B1,2,4,5,7,10,12,13,15,19"
    goal: gain
    solution: 22-17 13x22 25x18x11 10x17 24x15 7x16 20x11
    themes: [shot]
    rating: 1319
  - id: "pef79c2479c"
    position: "W:W5,13,20,26,30:B6,8,9,12,K15,21"
    goal: gain
    solution: 30-25 21x30 5-1 30x23 1x10x19x26
    themes: [in-and-out, three-for-two, shot]
    rating: 1321
  - id: "pd3fa24b089"
    position: "W:WK7,9,21,22:B13,15,16,K19"
    goal: gain
    solution: 7-11 15-18 22x15 19x10 11x20
    themes: [fork]
    rating: 1321
  - id: "paee57be79e"
    position: "W:WK6,11,23,27,28,32:B3,5,12,16,19,20,26"
    goal: gain
    solution: 27-24 20x27 11-7 3x10 6x15x24x31x22
    themes: [shot]
    rating: 1321
  - id: "p9db7f156c5"
    position: "W:W13,18,21,25,27,28,29,30,31,32:B1,2,3,4,5,6,9,11,15,19"
    goal: gain
    solution: 27-24 15x22 24x15x8 4x11 25x18
    themes: [three-for-two, shot]
    rating: 1321
  - id: "pa3d3172f8d"
    position: "B:W10,15,16,21,24:B3,5,8,9,K31"
    goal: gain
    solution: 3-7 10x3 31-27 3x12 27x20x11x18
    themes: [in-and-out, three-for-two, shot]
    rating: 1323
  - id: "pe2de209a5a"
    position: "W:W13,17,21,23,27,28,29,31,32:B1,2,4,5,6,7,11,15,22"
    goal: gain
    solution: 31-26 22x31 29-25 31x24 28x19x10x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1323
  - id: "pfa8b3b7d23"
    position: "B:W12,21,22:B9,13,15"
    goal: gain
    solution: 9-14 12-8 14-18 22-17 13x22
    themes: [pinch, endgame]
    rating: 1323
  - id: "pb51ef444d2"
    position: "B:WK7,15,K23,31,32:B5,16,20,K25,K30"
    goal: gain
    solution: 16-19 23x16 30-26 31x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1323
  - id: "p25987c508a"
    position: "B:W17,20,21,25,26,27,28,29,30,31:B1,2,3,4,5,7,9,10,12,18"
    goal: gain
    solution: 18-22 25x18 10-14 17x10 7x14x23x32
    themes: [three-for-two, shot]
    rating: 1323
  - id: "pa5d4964117"
    position: "W:W13,22,24,26,27,28,29,32:B1,3,4,5,6,12,14,21"
    goal: gain
    solution: 29-25 21x30 24-20 30x23 27x18x9x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1325
  - id: "pda503c584e"
    position: "B:W5,18,20,25,26,28,29,31,32:B1,2,3,4,7,11,13,19"
    goal: gain
    solution: 19-24 28x19 11-15 18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1325
  - id: "pb20f1f4ff8"
    position: "B:WK2,K22,30,31:B21,23,K24,K28"
    goal: gain
    solution: 23-26 30x23 24-27 31x24 28x19x26x17
    themes: [three-for-two, shot]
    rating: 1325
  - id: "p2df944ed69"
    position: "B:W15,21,24,25,26,27,29,31:B3,4,5,6,7,8,12,13"
    goal: gain
    solution: 13-17 21x14 7-10 14x7 3x10x19x28
    themes: [three-for-two, shot]
    rating: 1325
  - id: "pc9ca257357"
    position: "W:W21,25,26,28,30:B2,8,14,18,19"
    goal: gain
    solution: 26-22 18-23 22-18 14-17 21x14
    themes: [pinch]
    rating: 1327
  - id: "p76f7c1bbb4"
    position: "B:WK7,9,13,14,31:B1,K15,20,K28,K32"
    goal: gain
    solution: 15-10 9-6 10x3
    themes: [breeches]
    rating: 1329
  - id: "pcc485e3358"
    position: "W:W18,20,21,23,24,25,26,27,28,29,30:B1,2,4,5,6,7,8,9,14,15,16"
    goal: gain
    solution: 18x11 8x15 20x11 7x16 24-20 16-19 23x16
    themes: [pinch]
    rating: 1331
  - id: "p98b2b7d5a8"
    position: "B:W16,17,25,26,27,28,29,30,32:B1,3,4,5,6,8,9,10,19"
    goal: gain
    solution: 19-23 27x18 10-14 17x10 6x15x22x31
    themes: [three-for-two, shot]
    rating: 1331
  - id: "pdda22dc42f"
    position: "W:W5,20,22,26,29,30,31,32:B1,2,8,9,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x4
    themes: [in-and-out, three-for-two, shot]
    rating: 1333
  - id: "p24c57f8a3a"
    position: "B:W12,18,21,24,25,27,31,32:B1,2,3,4,7,13,16,20"
    goal: gain
    solution: 3-8 12x3 2-6 3x10 6x15x22x29
    themes: [in-and-out, three-for-two, shot]
    rating: 1333
  - id: "p34da39bcb9"
    position: "W:W17,19,20,21,22,23,25,26,27,29,31:B2,4,5,7,8,9,10,11,12,13,14"
    goal: gain
    solution: 19-15 10x19 23x16 12x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1333
  - id: "pf934334152"
    position: "B:W14,19,23,26,27,29:B5,6,7,11,12,16"
    goal: gain
    solution: 6-9 19-15 11x18
    themes: [pinch]
    rating: 1333
  - id: "p97f13509ad"
    position: "B:WK4,K6,10,28:B3,18,K19,24"
    goal: gain
    solution: 3-8 4x11 19-23 28x19 23x16x7x14
    themes: [slip, three-for-two, shot]
    rating: 1333
  - id: "p73e85cf34e"
    position: "B:W13,20,21,22,23,24,26,28,30,32:B1,3,4,5,6,9,11,12,16,19"
    goal: gain
    solution: 3-8 24x15 11x18x25 20x11 8x15
    themes: [three-for-two, shot]
    rating: 1335
  - id: "p4fd35be852"
    position: "B:W17,18,19,24,26,27,28,30,31,32:B1,2,3,4,5,6,7,11,12,21"
    goal: gain
    solution: 21-25 30x21 11-15 18x11 7x16x23x30
    themes: [three-for-two, shot, back-row]
    rating: 1337
  - id: "pbdc9e5b8ce"
    position: "B:WK1,20,26,27,28,31:B2,3,7,8,18,19"
    goal: gain
    solution: 18-23 27x18 2-6 1x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1337
  - id: "p75a558512f"
    position: "B:W13,17,19,23,25,26,29,32:B3,5,6,7,8,9,11,12"
    goal: gain
    solution: 6-10 13x6 10-15 19x10 7x14x21x30
    themes: [slip, three-for-two, shot]
    rating: 1339
  - id: "pda6be1f82e"
    position: "W:W17,18,20,25,27,28,29,31,32:B2,3,4,5,7,11,12,15,19"
    goal: gain
    solution: 27-24 15x22 24x15x8 4x11 25x18
    themes: [three-for-two, shot]
    rating: 1339
  - id: "p2a28b056c5"
    position: "B:W13,19,21,24,25,26,27,28,29,31,32:B1,2,3,4,7,9,10,11,12,18,20"
    goal: gain
    solution: 11-16 13x6 16x23x30
    themes: [two-for-one, shot]
    rating: 1339
  - id: "p9d4105892f"
    position: "W:W15,20,21,25,29,30,31,32:B1,2,3,6,8,9,13,19"
    goal: gain
    solution: 15-10 6x15 21-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1341
  - id: "p732b66d9e0"
    position: "B:WK2,11,22,26,30:B4,9,13,K19,21"
    goal: gain
    solution: 9-14 11-7 14-18 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 1341
  - id: "p6663b012ed"
    position: "B:W13,16,17,22,26,27,28,30,31:B2,5,6,7,8,9,12,15,19"
    goal: gain
    solution: 8-11 22-18 15x22
    themes: [pinch]
    rating: 1343
  - id: "p3c6b67c692"
    position: "W:W13,20,25,28,32:B5,6,10,11,18"
    goal: gain
    solution: 20-16 11x20 28-24 20x27 32x23x14x7
    themes: [three-for-two, shot]
    rating: 1345
  - id: "p4047fa24b9"
    position: "W:W15,21,22,24,25,26,28,31:B1,2,7,8,12,13,14,19"
    goal: gain
    solution: 15-10 19-23 26x19
    themes: [pinch]
    rating: 1345
  - id: "p377a417029"
    position: "B:WK6,16,17,21,22:B10,13,14,K28"
    goal: gain
    solution: 28-24 6x15 24-20 17x10 20x11x18x25
    themes: [three-for-two, shot]
    rating: 1345
  - id: "peb1d9dbe8d"
    position: "W:W18,20,21,22,24,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,10,11,12,13,16"
    goal: gain
    solution: 18-15 10x19 24x15 11x18 20x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1347
  - id: "pb535edf1f9"
    position: "B:W18,21,22,23,24,25,26,27,28,29,31,32:B1,2,3,4,6,7,8,9,10,11,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1347
  - id: "p3155c4d1e6"
    position: "B:WK6,14,18:B4,K26,K32"
    goal: gain
    solution: 26-22 18-15 22-18 14-9 18x11
    themes: [fork, endgame]
    rating: 1347
  - id: "p496194e943"
    position: "B:WK1,16,19:B5,17,K27"
    goal: gain
    solution: 27-24 19-15 24-19 15-10 19x12
    themes: [fork, endgame]
    rating: 1347
  - id: "pdb49c48369"
    position: "B:WK6,K7,K19,30:B14,K18,20,21"
    goal: gain
    solution: 21-25 30x21 14-17 21x14 18x9x2x11
    themes: [three-for-two, shot]
    rating: 1347
  - id: "p6f99e8f40a"
    position: "W:WK6,16,28:B14,18,26"
    goal: gain
    solution: 6-10 14-17 10-14 18-23 14x21
    themes: [fork, endgame]
    rating: 1347
  - id: "pd161aecd36"
    position: "B:W19,21,24,25,27,28,29,30,31:B1,2,3,4,5,7,11,12,18"
    goal: gain
    solution: 18-22 25x18 11-15 18x11 7x16x23x32
    themes: [three-for-two, shot]
    rating: 1347
  - id: "pd863c3abc1"
    position: "W:WK11,21,30:B1,18,28"
    goal: gain
    solution: 30-26 28-32 11-15 32-27 15x22
    themes: [pinch, endgame]
    rating: 1347
  - id: "pea526a9974"
    position: "W:W11,12,21,22,25,29,30:B2,4,5,6,13,14,27"
    goal: gain
    solution: 11-7 2x11 22-17 13x22 25x18x9x2
    themes: [three-for-two, shot, back-row]
    rating: 1349
  - id: "peb034e6a4b"
    position: "W:W9,22,25,26,28,31,32:B2,4,5,6,8,13,19"
    goal: gain
    solution: 25-21 5x14 22-17 13x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1349
  - id: "peac7669367"
    position: "W:W18,20,22,23,24,25,29:B2,5,8,11,12,13,15"
    goal: gain
    solution: 23-19 13-17 22x13 15x22 25x18
    themes: [pinch]
    rating: 1351
  - id: "p2fb6d03593"
    position: "W:W15,16,18,19:B7,12,13,K30"
    goal: gain
    solution: 18-14 30-25 15-11 25-22 11x2
    themes: [pinch]
    rating: 1351
  - id: "pd3b9b792dd"
    position: "W:WK8,14,20,21:B5,15,19,K30"
    goal: gain
    solution: 8-11 15-18 11-15 18-22 15x24
    themes: [fork]
    rating: 1353
  - id: "p2cd81347b7"
    position: "W:WK3,K6,24:B14,18,K26"
    goal: gain
    solution: 6-10 14-17 10-14 18-23 14x21
    themes: [fork, endgame]
    rating: 1355
  - id: "p90afedd13b"
    position: "W:W14,21,23,24,25,28,30,31,32:B1,2,4,5,6,8,11,13,16"
    goal: gain
    solution: 14-10 6x15 24-19 15x24 28x19x12x3
    themes: [three-for-two, shot]
    rating: 1355
  - id: "pbdf9e61d4d"
    position: "B:W16,19,21:BK22,K28"
    goal: gain
    solution: 28-24 19-15 24-19 15-10 19x12
    themes: [fork, endgame]
    rating: 1355
  - id: "pc85a8c5d7a"
    position: "W:W13,17,21,22,24,26,28,30,31:B1,4,5,6,9,10,15,16,19"
    goal: gain
    solution: 24-20 10-14 17x10
    themes: [pinch]
    rating: 1357
  - id: "pfb76106db3"
    position: "B:W12,17,20,21,25:B9,10,11,14,15"
    goal: gain
    solution: 9-13 25-22 14-18 12-8 18x25
    themes: [pinch]
    rating: 1357
  - id: "p1792333c1a"
    position: "W:W13,23,26,27,28,29,30:B2,5,8,10,14,16,20"
    goal: gain
    solution: 27-24 20x27 23-18 14x23 26x19x12x3
    themes: [three-for-two, shot]
    rating: 1357
  - id: "p9b75d7558c"
    position: "B:W13,17,24,25,26,27,28,29,31,32:B2,3,4,5,7,8,10,11,12,18"
    goal: gain
    solution: 18-23 26x19 10-15 19x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1359
  - id: "pbeeecb0482"
    position: "W:WK2,K5,20:B12,14,18"
    goal: gain
    solution: 5-9 14-17 9-14 18-23 14x21
    themes: [fork, endgame]
    rating: 1361
  - id: "pfa0e287701"
    position: "B:WK1,20,23:B11,12,K30"
    goal: gain
    solution: 11-15 1-6 30-26 6-10 26x19
    themes: [pinch, endgame]
    rating: 1361
  - id: "p0aa63d4325"
    position: "B:W17,19,21,24,25,27,29,30,32:B1,2,3,5,6,9,11,12,15"
    goal: gain
    solution: 9-13 19x10 13x22 25x18 6x15x22
    themes: [three-for-two, shot]
    rating: 1361
  - id: "p8ddd46a04d"
    position: "W:W18,25,27,28,30:B9,10,12,16,17"
    goal: gain
    solution: 18-14 9x18 25-22 17x26 30x23x14x7
    themes: [three-for-two, shot]
    rating: 1361
  - id: "p2d90b6f489"
    position: "B:W9,13,15,19,28:B1,6,12,20,K26"
    goal: gain
    solution: 6-10 15x6 1x10 9-6 26-23 6-1 23x16
    themes: [pinch]
    rating: 1361
  - id: "p9551132d80"
    position: "B:W9,19,21,22,23,27,32:B2,4,6,8,12,13,16"
    goal: gain
    solution: 2-7 9x2 16-20 2x11 8x15x24x31
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1363
  - id: "p3b3958ebbf"
    position: "W:W13,16,20,21,22,26,28,30,31:B1,2,6,7,8,9,11,15,19"
    goal: gain
    solution: 16-12 15-18 22x15 11x18 12x3
    themes: [pinch]
    rating: 1363
  - id: "pc11f524298"
    position: "W:W15,16,20,25,28,30,32:B1,2,4,7,8,9,K31"
    goal: gain
    solution: 15-11 8x15 32-27 31x24 28x19x10x3
    themes: [three-for-two, shot]
    rating: 1365
  - id: "p6ad251f18c"
    position: "B:W19,21,22,23,25,29,30,31:B1,2,6,7,10,11,12,14"
    goal: gain
    solution: 11-15 22-18 15x24 18x9 6x13
    themes: [pinch]
    rating: 1365
  - id: "paec0acff59"
    position: "W:W16,20,21,22,26,27,28,31:B1,2,5,6,7,8,11,14"
    goal: gain
    solution: 16-12 14-18 22x15 11x18 12x3
    themes: [pinch]
    rating: 1365
  - id: "p96b90bcb21"
    position: "W:WK6,13,20,27,28,31:B7,8,11,16,22,K25"
    goal: gain
    solution: 31-26 22x31 13-9 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1367
  - id: "p77b09cfb31"
    position: "W:WK1,K3,10,28:B5,11,16,K22"
    goal: gain
    solution: 3-8 11-15 8-11 15-18 11x20
    themes: [fork]
    rating: 1367
  - id: "pdb073e02cf"
    position: "B:W13,19,21,24,25,26,27,29,31,32:B2,3,4,6,7,9,10,11,12,18"
    goal: gain
    solution: 18-23 27x18 11-15 18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1367
  - id: "p33e596b994"
    position: "W:W13,17,21,22,24,28,31,32:B2,6,8,9,10,11,18,19"
    goal: gain
    solution: 22x15 11x18 24x15 10x19 17-14 19-23 14x5
    themes: [pinch]
    rating: 1367
  - id: "p4dab312027"
    position: "W:W17,18,21,26,27,28,29,30,31,32:B1,2,3,4,5,6,8,11,13,19"
    goal: gain
    solution: 27-23 13x22 23x16x7 2x11 26x17
    themes: [three-for-two, shot]
    rating: 1367
  - id: "pd14e85d294"
    position: "W:W19,20,21,25,26,27,28,30,32:B3,4,5,6,8,10,11,12,18"
    goal: gain
    solution: 19-16 12x19 27-23 18x27 32x23x16x7
    themes: [three-for-two, shot]
    rating: 1369
  - id: "p79475df0c9"
    position: "B:W12,18,21,25,26,29,32:B1,2,4,5,6,13,28"
    goal: gain
    solution: 4-8 12x3 2-7 3x10 6x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1371
  - id: "p4b3391fe4d"
    position: "B:W11,13,17,22,23,25,27,28:B1,2,3,5,6,16,20"
    goal: gain
    solution: 2-7 11x2 3-8 2x9 5x14x21x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1371
  - id: "pb980e81165"
    position: "W:W14,15,23,27,32:B7,12,16,20,22"
    goal: gain
    solution: 15-11 16-19 23x16 12x19 11x2
    themes: [pinch]
    rating: 1371
  - id: "p097ce8dc7f"
    position: "W:W14,22,23,27,28,29,31,32:B1,3,5,6,7,8,12,15"
    goal: gain
    solution: 14-10 7x14 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1371
  - id: "peec204d4ea"
    position: "W:W5,K11,18,22,25,30:B1,2,13,15,21,K24"
    goal: gain
    solution: 30-26 21x30 18-14 30x23 11x18x27x20
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1373
  - id: "p19ce5801d0"
    position: "B:W13,20,21,23,24,27,29:B7,8,10,11,12,14,16"
    goal: gain
    solution: 10-15 13-9 16-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 1373
  - id: "pf9f30e1063"
    position: "B:W18,21,22,24,28,29,31:B5,7,9,10,11,13,15"
    goal: gain
    solution: 10-14 24-19 15x24 28x19 14x23
    themes: [pinch]
    rating: 1373
  - id: "p297add49ec"
    position: "B:W14,15,18,23,27,28,30,31,32:B2,3,5,6,7,12,16,20,22"
    goal: gain
    solution: 7-10 14x7 3x10x19x26 30x23
    themes: [three-for-two, shot]
    rating: 1374
  - id: "pc60a8e44a3"
    position: "B:W12,14,18,28:B4,13,20,K25"
    goal: gain
    solution: 25-22 18-15 22-18 14-9 18x11
    themes: [fork]
    rating: 1375
  - id: "p97089aecaa"
    position: "B:W12,17,20,24,25,26,28,29,30,32:B1,2,3,4,6,7,8,9,18"
    goal: gain
    solution: 18-22 25x18 9-14 18x9 6x13x22x31
    themes: [three-for-two, shot]
    rating: 1375
  - id: "pcd60f1fd05"
    position: "W:W17,19,26,27,30,32:B4,9,11,12,18,K29"
    goal: gain
    solution: 19-16 11x20 27-24 20x27 32x23x14x5
    themes: [three-for-two, shot]
    rating: 1375
  - id: "p2084f04f5d"
    position: "B:W13,16,18,21,26,27,29,31,32:B1,3,6,7,8,10,14,15,20"
    goal: gain
    solution: 15x22 26x17 8-12 16-11 7x16
    themes: [pinch]
    rating: 1375
  - id: "p9185a8b18b"
    position: "B:W17,19,21,25,26,27,28,29,32:B2,3,4,5,8,10,11,12,18"
    goal: gain
    solution: 18-22 25x18 11-15 18x11 8x15x24x31
    themes: [three-for-two, shot]
    rating: 1377
  - id: "p236153f9a9"
    position: "W:W12,13,23,27,28,29,31,32:B2,3,5,7,8,15,20,22"
    goal: gain
    solution: 13-9 5x14 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1377
  - id: "pa3582b0fa0"
    position: "B:WK11,21,22:B13,14,K27"
    goal: gain
    solution: 27-31 11-7 31-26 21-17 14x21
    themes: [pinch, endgame]
    rating: 1377
  - id: "pb46fa7d27b"
    position: "B:W12,18,21,26,27,30,32:B1,2,3,6,7,11,28"
    goal: gain
    solution: 3-8 12x3 11-16 3x10 6x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1379
  - id: "p591c3eeb38"
    position: "W:W18,22,25,27,28,30,32:B5,8,9,10,11,15,19"
    goal: gain
    solution: 18-14 9x18 27-23 19x26 30x23x14x7
    themes: [three-for-two, shot]
    rating: 1379
  - id: "p7c60bd4b03"
    position: "W:W15,17,18,20,26,28,30:B6,8,10,11,12,13,19"
    goal: gain
    solution: 17-14 10x17 26-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1379
  - id: "pc35b54d69d"
    position: "B:W11,18,26,27,28,29,30:B1,2,3,5,10,16,19"
    goal: gain
    solution: 2-7 11x2 1-6 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1381
  - id: "p20203e14ce"
    position: "B:W17,21,22,25,27,28,31:B4,5,6,9,10,14,19"
    goal: gain
    solution: 9-13 27-24 14-18 22x15 13x22x29
    themes: [two-for-one, shot]
    rating: 1381
  - id: "p4e750e0f2d"
    position: "W:W20,21,22,23,24,28:B4,8,12,13,14,15"
    goal: gain
    solution: 24-19 15x24 28x19 8-11 22-18 14-17 21x14
    themes: [pinch]
    rating: 1381
  - id: "p0ea89668fd"
    position: "W:W16,17,21,22,25,28,30:B1,5,6,7,10,14,23"
    goal: gain
    solution: 22-18 5-9 18-15 10x19 17x10x3
    themes: [two-for-one, shot]
    rating: 1381
  - id: "pc89738a809"
    position: "B:W14,18,20,23,26,27,28,29,30,31,32:B1,2,3,4,5,7,8,11,12,13,21"
    goal: gain
    solution: 11-16 20x11 8x15x22 26x17 13x22 23-18
    themes: [three-for-two, shot]
    rating: 1382
  - id: "pc8abc27c65"
    position: "W:WK11,21,29,31:B13,20,22,K28"
    goal: gain
    solution: 11-15 28-24 15-18 22-26 31x22
    themes: [pinch]
    rating: 1383
  - id: "p3108a7b30d"
    position: "W:W14,18,22,26,27,28,29,31,32:B2,5,6,8,9,11,13,15,20"
    goal: gain
    solution: 14-10 9-14 18x9 5x14 10x1
    themes: [pinch]
    rating: 1385
  - id: "p0f4beee324"
    position: "W:W17,19,20,21,25,27,28,29,30,31,32:B1,2,3,4,5,6,8,10,11,13,14"
    goal: gain
    solution: 19-16 13x22 16x7 2x11 25x18x9x2
    themes: [shot, back-row]
    rating: 1387
  - id: "pbd41de127c"
    position: "W:WK1,18,19,20,28:B6,8,10,11,12,13"
    goal: gain
    solution: 1-5 13-17 18-14 6-9 14x7
    themes: [pinch]
    rating: 1387
  - id: "pb2017c91fc"
    position: "B:W14,16,22,26,28,32:B3,5,6,7,15,19"
    goal: gain
    solution: 6-9 16-11 7x16
    themes: [pinch]
    rating: 1387
  - id: "pdd467e643b"
    position: "W:WK2,8,21,25,29:B9,14,16,17,K26"
    goal: gain
    solution: 2-6 9-13 6-9 16-19 9x18
    themes: [pinch]
    rating: 1387
  - id: "pb6f25f28ac"
    position: "B:W16,21,22,24,26,30,31:B2,3,6,7,9,13,15"
    goal: gain
    solution: 15-18 22x15 7-11 15x8 3x12x19x28
    themes: [three-for-two, shot]
    rating: 1387
  - id: "pbe0d219e27"
    position: "W:W19,23,24,25:B5,10,12,15"
    goal: gain
    solution: 25-22 5-9 23-18 9-13 18x11
    themes: [pinch]
    rating: 1389
  - id: "p2028714bbd"
    position: "B:W5,6,21,25:B15,18,19,K30"
    goal: gain
    solution: 30-26 6-2 26-22 2-7 22x29
    themes: [pinch]
    rating: 1389
  - id: "p344529863e"
    position: "W:WK2,13,20,29:B10,14,K26,K30"
    goal: gain
    solution: 2-6 10-15 6-10 15-18 10x17
    themes: [fork]
    rating: 1389
  - id: "p10f382d017"
    position: "W:W13,21,23,24,27,28,29,30,32:B1,2,4,5,7,8,12,15,22"
    goal: gain
    solution: 30-26 22x31 24-20 31x24 28x19x10x3
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1391
  - id: "p845483320f"
    position: "W:W17,20,21,25,27,28,29,30,31:B2,3,4,5,8,9,10,12,18"
    goal: gain
    solution: 20-16 12x19 27-23 18x27 31x24x15x6
    themes: [three-for-two, shot]
    rating: 1391
  - id: "p80801384a0"
    position: "W:WK3,14,29:B6,16,17"
    goal: gain
    solution: 3-7 16-19 7-2 17-22 2x9
    themes: [pinch, endgame]
    rating: 1391
  - id: "p4a28e0de2c"
    position: "W:W15,17,20,24,25,28,29,30,31:B1,3,5,6,7,8,11,16,18"
    goal: gain
    solution: 25-22 18x25 30x21 11x18 20x11x2
    themes: [three-for-two, shot]
    rating: 1391
  - id: "p282d4375d0"
    position: "B:WK6,16,21,22,29:B3,8,13,14,19"
    goal: gain
    solution: 14-17 21x14 8-11 16x7 3x10x17x26
    themes: [three-for-two, shot]
    rating: 1391
  - id: "p98635812d8"
    position: "W:W21,22,23,24,26,27,28,30,32:B1,2,3,7,10,12,14,15,16"
    goal: gain
    solution: 23-18 14x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1393
  - id: "pdec0fd2a61"
    position: "W:WK4,22,24,26,27,30,32:B3,5,6,7,13,14,21"
    goal: gain
    solution: 30-25 21x30 24-20 30x23 27x18x9x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1395
  - id: "pd1a473c3a2"
    position: "W:WK2,12,20,21,25:B3,10,15,18,K23"
    goal: gain
    solution: 2-7 10-14 7-10 15-19 10x17
    themes: [fork]
    rating: 1395
  - id: "p8a97a0f8b2"
    position: "W:W19,21,22,23,24,26,27,28,30,31:B1,2,3,5,7,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11 7x16 27x20x11
    themes: [slip, three-for-two, shot]
    rating: 1395
  - id: "p189c041252"
    position: "B:WK1,15,21,23,29:B9,12,13,14,K32"
    goal: gain
    solution: 32-27 23-19 27-23 15-10 23x16
    themes: [pinch]
    rating: 1395
  - id: "p84c72ce6c8"
    position: "B:WK2,15,21,23:B9,12,16,K30"
    goal: gain
    solution: 9-14 15-10 30-26 10-7 26x19
    themes: [pinch]
    rating: 1397
  - id: "pf04f16cd75"
    position: "W:W16,17,19,21,24,25,28,29,32:B4,5,6,8,10,12,15,18,23"
    goal: gain
    solution: 17-14 10x17 19x10x1 12x19 21x14
    themes: [three-for-two, shot]
    rating: 1397
  - id: "pfc10d5384a"
    position: "W:WK11,20,21,25:B14,17,18,K26"
    goal: gain
    solution: 11-15 18-23 25-22 23-27 22x13
    themes: [pinch]
    rating: 1397
  - id: "p426b6de33a"
    position: "W:W15,21,22,26,27,28,30,31,32:B2,3,5,6,7,8,12,14,16"
    goal: gain
    solution: 15-11 8x15 22-18 15x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1399
  - id: "p430cbd690b"
    position: "W:W13,16,17,21,22,25,26,28:B1,6,7,8,9,10,15,18"
    goal: gain
    solution: 16-12 8-11 17-14 10x17 21x14x5
    themes: [two-for-one, shot]
    rating: 1401
  - id: "p9cc7a90b56"
    position: "B:W15,18,22,23,28,29,32:B1,4,5,8,12,13,16"
    goal: gain
    solution: 13-17 22x13 5-9 13x6 1x10x19x26
    themes: [three-for-two, shot]
    rating: 1401
  - id: "p541eb7d9bc"
    position: "B:W6,7:BK5,K8"
    goal: gain
    solution: 8-3 7-2 5-1 2-7 3x10
    themes: [pinch, endgame]
    rating: 1401
  - id: "p1cde868c61"
    position: "W:WK3,17,21,22,30:B1,5,11,16,K31"
    goal: gain
    solution: 3-8 11-15 8-11 15-19 11x20
    themes: [fork]
    rating: 1403
  - id: "p094a6de954"
    position: "W:WK1,K5,9,18,20,21:B2,11,12,13,K24,26"
    goal: gain
    solution: 18-15 11x18 9-6 2x9 5x14x23x30
    themes: [three-for-two, shot]
    rating: 1403
  - id: "p0dc49cf0df"
    position: "B:W13,17,19,21,24,25,29:B6,7,9,10,12,14,15"
    goal: gain
    solution: 7-11 25-22 11-16 29-25 16x23
    themes: [pinch]
    rating: 1405
  - id: "p11547d7819"
    position: "B:WK2,13,25,27,31:B1,5,18,20,28"
    goal: gain
    solution: 18-22 25x18 1-6 2x9 5x14x23x32
    themes: [three-for-two, shot]
    rating: 1405
  - id: "pf62c30523a"
    position: "W:W19,21,22,23,24,27,28,29,31:B2,4,5,7,10,12,13,15,16"
    goal: gain
    solution: 24-20 15x24 20x11 7x16 27x20x11
    themes: [slip, three-for-two, shot]
    rating: 1405
  - id: "p4ed54169cd"
    position: "W:WK9,14,K15,21:B5,17,K31,K32"
    goal: gain
    solution: 15-18 32-28 9-13 28-24 13x22
    themes: [pinch]
    rating: 1405
  - id: "pef0e1ba622"
    position: "W:W19,23,24,26,29,30,31:B2,4,10,12,13,16,17,22"
    goal: gain
    solution: 24-20 10-15 19x10
    themes: [pinch]
    rating: 1405
  - id: "paa132e94f5"
    position: "W:W12,15,16,22,25,30,31,32:B3,5,6,8,13,14,19,21,28"
    goal: gain
    solution: 30-26 21x30 31-27 30x23 27x18x9x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1407
  - id: "p7c7f7e2b9e"
    position: "W:WK5,K6,29:BK14,17,23"
    goal: gain
    solution: 6-9 14-10 9-14 10-15 14x21
    themes: [breeches, endgame]
    rating: 1407
  - id: "pd46bd720a2"
    position: "B:WK2,19,22,23,27,29:B5,10,11,12,14,K28"
    goal: gain
    solution: 11-15 27-24 12-16 19x12 28x19x26x17
    themes: [three-for-one, shot]
    rating: 1407
  - id: "p582ab52f16"
    position: "W:W15,21,23,26,28,29,30,31,32:B1,2,6,7,8,9,12,13,14"
    goal: gain
    solution: 15-10 6x15 23-18 14x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1407
  - id: "pf916d2568d"
    position: "B:W18,19,21,22,23,24,25,26,27:B3,6,8,9,10,12,13,14,16"
    goal: gain
    solution: 16-20 18-15 12-16 19x12 10x19x28
    themes: [two-for-one, shot]
    rating: 1407
  - id: "p6b6edcf953"
    position: "W:W5,18,20,28,29,30,32:B1,2,4,8,11,16,22"
    goal: gain
    solution: 30-26 22x31 32-27 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1409
  - id: "p8d9312453d"
    position: "W:WK1,K2,K4,20,21:B7,K11,K14,16,17"
    goal: gain
    solution: 1-6 16-19 6-10 19-24 10x3
    themes: [pinch]
    rating: 1409
  - id: "p21f0679afc"
    position: "B:W16,18,21,22,23,25,27,28:B2,7,9,10,11,13,14,20"
    goal: gain
    solution: 10-15 16-12 15-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1409
  - id: "pde2c40d6bd"
    position: "B:W14,19,20,22,23,26,28,29,30,31:B2,4,7,8,10,11,12,13,16,17"
    goal: gain
    solution: 11-15 20x11 15x24 28x19 8x15x24
    themes: [slip, three-for-two, shot]
    rating: 1409
  - id: "pf98c69cb8c"
    position: "B:WK3,15,21,23,26,29:B2,4,5,6,13,28"
    goal: gain
    solution: 13-17 21x14 6-10 14x7 2x11x18x27
    themes: [three-for-two, shot]
    rating: 1411
  - id: "p62ec3a3009"
    position: "B:W13,19,21,25,26,27,28,29,31,32:B1,2,4,5,6,7,9,11,12,20"
    goal: gain
    solution: 20-24 27x20 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1411
  - id: "pc0aa7f3e5f"
    position: "W:W13,14,18,19:B5,6,9,K24"
    goal: gain
    solution: 19-15 24-19 14-10 19-16 10x1
    themes: [pinch]
    rating: 1411
  - id: "pa0322ee8d1"
    position: "B:W13,15,19,21,22,23,26,28,30,31:B1,2,4,6,7,8,9,10,12,20"
    goal: gain
    solution: 7-11 23-18 9-14 18x9 11x18x25
    themes: [two-for-one, shot]
    rating: 1413
  - id: "p7575cb807e"
    position: "W:W13,20,21,22,23,25,27,28,32:B1,2,6,7,8,9,11,14,15"
    goal: gain
    solution: 20-16 11x20 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1413
  - id: "pf56ddb8f9c"
    position: "W:W18,19,21,23,27,31:B8,9,12,13,14,20"
    goal: gain
    solution: 18-15 13-17 19-16 12x19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1413
  - id: "p88c2077a6f"
    position: "B:W14,18,20,22,24,25,26,27,28,31:B2,4,5,7,8,11,13,15,16,19"
    goal: gain
    solution: 13-17 22x13 15x22x29 24x15 11x18 20x11 8x15
    themes: [shot]
    rating: 1415
  - id: "p9522bd16dc"
    position: "W:WK7,22,26,27,28:B12,13,14,15,19"
    goal: gain
    solution: 27-23 14-17 23x16 12x19 7-11 17-21 11x18
    themes: [pinch]
    rating: 1417
  - id: "pc0d1f28ff5"
    position: "B:W11,13,19,23,26,27,29:B1,4,6,10,12,18,21"
    goal: gain
    solution: 18-22 26x17 10-14 17x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1417
  - id: "pf86ee3de44"
    position: "B:WK7,13,15,20,25:B5,12,21,K26,K30"
    goal: gain
    solution: 26-23 25-22 23-18 15-10 18x25
    themes: [breeches]
    rating: 1417
  - id: "p92ac6cd921"
    position: "W:WK3,20,21,24:B5,14,15,K31"
    goal: gain
    solution: 3-7 15-18 7-10 5-9 10x17
    themes: [pinch]
    rating: 1419
  - id: "p1d0ce544bb"
    position: "B:W13,19,21,22,23,24,27,29,30,32:B1,3,4,5,6,7,8,12,14,20"
    goal: gain
    solution: 14-17 21x14 6-9 13x6 1x10x17x26
    themes: [three-for-two, shot]
    rating: 1419
  - id: "p58874ca813"
    position: "W:W13,15,21,23,24,28:B1,2,6,8,16,K25"
    goal: gain
    solution: 15-10 6x15 24-19 15x24 28x19x12x3
    themes: [three-for-two, shot]
    rating: 1419
  - id: "pd420474aa7"
    position: "B:W18,19,20,22,24,28,29:B4,5,8,9,10,11,12"
    goal: gain
    solution: 10-14 19-16 12x19 24x15 14x23
    themes: [pinch]
    rating: 1419
  - id: "p3517fa4551"
    position: "W:W12,15,16,29:B7,9,13,K32"
    goal: gain
    solution: 12-8 32-27 8-3 27-23 3x10
    themes: [pinch]
    rating: 1419
  - id: "p1684c909f8"
    position: "W:WK11,16,26,28,30:B9,17,18,19,21"
    goal: gain
    solution: 30-25 21x30 11-15 30x23 15x22x13x6
    themes: [in-and-out, three-for-two, shot]
    rating: 1421
  - id: "p19fa6fe338"
    position: "W:W12,16,22,26,30,31,32:B3,4,7,13,15,20,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1425
  - id: "p3129cef387"
    position: "W:W15,21,22,23,24,26,27,28,29,31,32:B2,3,4,5,6,7,8,9,12,14,16"
    goal: gain
    solution: 15-11 8x15 22-18 15x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1425
  - id: "pbd9b27cd47"
    position: "W:W14,18,27,28,29,30:B4,5,7,8,16,22"
    goal: gain
    solution: 30-26 22x31 18-15 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1427
  - id: "pbf796c1552"
    position: "W:W14,24,27,30,31,32:B3,4,5,7,15,21"
    goal: gain
    solution: 30-25 21x30 31-26 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1427
  - id: "p5847c4e1e9"
    position: "B:W17,K22,28,32:B2,12,K29,K30"
    goal: gain
    solution: 30-25 22-26 25-22 26-23 22x13
    themes: [breeches]
    rating: 1427
  - id: "pe6828e57ab"
    position: "B:W20,21,22,27:B10,13,14,19"
    goal: gain
    solution: 10-15 20-16 14-18 16-11 18x25
    themes: [pinch]
    rating: 1427
  - id: "p09a827a72b"
    position: "B:WK1,20,25,27,28,31:B2,3,7,8,18,19"
    goal: gain
    solution: 18-22 25x18 2-6 1x10 7x14x23x32
    themes: [three-for-two, shot]
    rating: 1427
  - id: "p78f9f73e19"
    position: "W:W20,23,24,30:B11,12,15,22"
    goal: gain
    solution: 23-19 15-18 19-15 18-23 15x8
    themes: [pinch]
    rating: 1427
  - id: "p1ef3351c5c"
    position: "B:W19,21,22,23,26,27,30:B2,6,10,11,12,14,16"
    goal: gain
    solution: 11-15 27-24 16-20 22-17 20x27
    themes: [pinch]
    rating: 1429
  - id: "p5229568009"
    position: "W:W18,21,22,23,24,25,26,27,28,31,32:B1,2,3,5,6,7,9,10,11,12,16"
    goal: gain
    solution: 18-14 10x17 21x14 9x18 22x15x8
    themes: [rebound, three-for-two, shot]
    rating: 1431
  - id: "pbc48f6857b"
    position: "W:W18,19,23,24,29,31:B2,8,12,16,21,22"
    goal: gain
    solution: 24-20 8-11 19-15 21-25 15x8
    themes: [pinch]
    rating: 1431
  - id: "p9dfb42cf34"
    position: "W:W14,15,24,25,27,29,31,32:B3,5,6,7,8,12,16,20"
    goal: gain
    solution: 14-10 7x14 24-19 16x23 27x18x9x2
    themes: [three-for-two, shot]
    rating: 1431
  - id: "pa7060d47d1"
    position: "W:W12,16,19,20,21,27,31:B3,7,10,11,13,14,18"
    goal: gain
    solution: 19-15 10x19 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1431
  - id: "p22aae5333d"
    position: "B:WK4,13,20,21,22,25,26,28,29:B1,2,3,5,7,10,12,K27"
    goal: gain
    solution: 27-24 28x19 3-8 4x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1431
  - id: "p542a827275"
    position: "B:W15,17,23,24,31:B1,3,7,9,12"
    goal: gain
    solution: 9-13 17-14 7-10 15x6 1x10x17
    themes: [two-for-one, shot]
    rating: 1431
  - id: "p1eacf8fed2"
    position: "W:W13,16,21,25,26,28,30:B2,6,8,12,14,19,23"
    goal: gain
    solution: 16-11 8x15 28-24 19x28 26x19x10x1
    themes: [three-for-two, shot]
    rating: 1431
  - id: "p50c42d7779"
    position: "B:W16,19,21,22,23,24,27,29,31:B1,5,7,8,10,12,13,14,15"
    goal: gain
    solution: 8-11 22-18 15x22
    themes: [pinch]
    rating: 1433
  - id: "p28c7f43f01"
    position: "W:W13,18,20,23,30:B1,11,12,21,24"
    goal: gain
    solution: 23-19 24-27 19-15 11-16 20x11
    themes: [pinch]
    rating: 1433
  - id: "p317a5c12f6"
    position: "B:WK7,K10,17,23,30:B4,5,21,K28,K31"
    goal: gain
    solution: 31-26 23-18 26-22 10-15 22x13
    themes: [fork]
    rating: 1433
  - id: "pd2435ad30b"
    position: "W:WK7,12,21,25:B13,15,18,K32"
    goal: gain
    solution: 7-10 15-19 10-15 18-23 15x24
    themes: [fork]
    rating: 1435
  - id: "pe2426d03fe"
    position: "B:W7,10,28,K32:B5,K18,20,23"
    goal: gain
    solution: 18-15 10-6 15-10 7-3 10x1
    themes: [fork]
    rating: 1435
  - id: "pc9939ee936"
    position: "B:WK6,13,17,24:B10,15,16,K18"
    goal: gain
    solution: 16-19 24-20 18-14 6-2 14x21
    themes: [pinch]
    rating: 1435
  - id: "paee159fabd"
    position: "W:W17,19,21,24,26,27,30,31,32:B1,2,3,8,10,12,13,14,15"
    goal: gain
    solution: 26-23 13x22 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1435
  - id: "pc929465b2a"
    position: "W:WK5,K19,20,29:B18,K22,K25,K28"
    goal: gain
    solution: 5-9 25-30 9-14 22-26 14x23
    themes: [pinch]
    rating: 1435
  - id: "p9f3f357971"
    position: "W:W14,22,24,26,28,29,30,31,32:B1,3,4,5,6,7,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1437
  - id: "p7652036792"
    position: "W:W18,19,21,23,24,26,28,31:B2,3,7,10,11,12,13,20"
    goal: gain
    solution: 19-15 20x27 31x24 10x19 24x15x8
    themes: [three-for-two, shot]
    rating: 1437
  - id: "pc367dcf669"
    position: "W:W13,17,21,23,26,27,28,29,30,31,32:B1,3,4,5,6,10,11,12,14,15,16"
    goal: gain
    solution: 23-19 15x24 28x19 16x23 27x18x9x2
    themes: [rebound, shot]
    rating: 1439
  - id: "p30805da63c"
    position: "B:W19,20,21,23,25,26,27,28,29,30,31:B2,3,4,5,7,9,10,11,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1439
  - id: "p30dab24c5c"
    position: "W:W20,21,23,25,26:B9,11,14,16,17"
    goal: gain
    solution: 25-22 9-13 22-18 16-19 18x9
    themes: [pinch]
    rating: 1439
  - id: "p0340dd84e3"
    position: "B:W13,20,24,25,27,31,32:B4,5,6,8,9,11,18"
    goal: gain
    solution: 18-23 27x18 11-16 20x11 8x15x22x29
    themes: [three-for-two, shot]
    rating: 1439
  - id: "pfb76e486dd"
    position: "W:W5,K7,27,28,32:B12,15,16,20,K22"
    goal: gain
    solution: 7-11 15-19 11-15 22-17 15x24
    themes: [pinch]
    rating: 1441
  - id: "pb99d2efc9c"
    position: "B:W12,19,22,25,27,30:B9,10,11,13,14,21"
    goal: gain
    solution: 11-15 19-16 14-17 27-24 17x26 30x23 21x30
    themes: [pinch, back-row]
    rating: 1443
  - id: "p585006fdeb"
    position: "W:WK2,7,K10,19,21:B3,12,K22,K23,K27"
    goal: gain
    solution: 19-16 12x19 10-6 3x10 6x15x24x31
    themes: [slip, three-for-two, shot]
    rating: 1443
  - id: "p6bea0e7701"
    position: "W:WK6,15,19,20:B8,12,K21,23"
    goal: gain
    solution: 20-16 23-27 16-11 21-17 11x4
    themes: [pinch]
    rating: 1443
  - id: "pf4cf62b7b7"
    position: "W:W12,13,16,21,25,26,28,30,31:B3,5,6,7,8,10,14,18,19"
    goal: gain
    solution: 13-9 6x13 26-23 18x27 31x24x15x6
    themes: [three-for-two, shot]
    rating: 1443
  - id: "p5e0e3fa128"
    position: "B:WK2,9,27,28:B12,15,20,K26"
    goal: gain
    solution: 15-18 2-7 26-23 28-24 23x32
    themes: [pinch]
    rating: 1443
  - id: "p9cf5083d37"
    position: "B:WK2,K3,12,26:B4,K18,21,K32"
    goal: gain
    solution: 32-27 3-7 27-31 26-22 18x25
    themes: [pinch]
    rating: 1443
  - id: "p5872bd2921"
    position: "W:W13,21,23,24,25,26,27,28,29,32:B1,3,4,5,6,7,14,15,18,20"
    goal: gain
    solution: 21-17 14x21x30 23x14 30x23 27x18x11x2 20x27 2x9
    themes: [in-and-out, shot]
    rating: 1445
  - id: "p019c6cceaf"
    position: "W:W13,17,20,25,27,29,30,31:B1,3,4,5,7,12,15,24"
    goal: gain
    solution: 31-26 24x31 17-14 31x22 25x18x11x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1445
  - id: "p8da65fbc49"
    position: "B:W6,9,17,20,21,24:B2,8,10,11,12,K16"
    goal: gain
    solution: 10-15 6-1 16-19 1-6 19x28
    themes: [pinch]
    rating: 1445
  - id: "p6a3b6802cb"
    position: "B:W17,21,25,26,27,28,29,32:B1,2,4,5,6,8,9,19"
    goal: gain
    solution: 19-23 26x19 9-14 17x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1445
  - id: "p59f3b99705"
    position: "B:W11,18,19,22,26,27,30:B3,5,6,12,13,17,20"
    goal: gain
    solution: 3-7 11x2 17-21 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1447
  - id: "p85a7f6b1c0"
    position: "B:W19,20,21,22,23,24,26,29:B3,6,8,10,11,12,13,15"
    goal: gain
    solution: 6-9 23-18 10-14 19x10 14x23x30
    themes: [slip, two-for-one, shot]
    rating: 1447
  - id: "p1e82685c6c"
    position: "B:W17,18,22,24,26,27,28,32:B1,4,5,6,9,11,12,15"
    goal: gain
    solution: 6-10 26-23 9-14 18x9 5x14x21
    themes: [two-for-one, shot]
    rating: 1447
  - id: "p0960835bd9"
    position: "B:W15,20,21,22,24,25,27:B1,5,6,7,8,12,13"
    goal: gain
    solution: 13-17 22x13 6-9 13x6 1x10x19x28
    themes: [three-for-two, shot]
    rating: 1447
  - id: "p15838e4428"
    position: "B:W14,20,22,24,26,30:B5,6,7,12,13,15"
    goal: gain
    solution: 6-9 24-19 15x24
    themes: [pinch]
    rating: 1447
  - id: "p68bff68163"
    position: "W:W18,23,28,29:B11,17,20,21"
    goal: gain
    solution: 23-19 20-24 19-15 24-27 15x8
    themes: [pinch]
    rating: 1449
  - id: "pfac8756389"
    position: "B:W8,12,21,22:B3,10,13,14"
    goal: gain
    solution: 10-15 8-4 14-18 22-17 13x22
    themes: [pinch]
    rating: 1449
  - id: "p4587b74d18"
    position: "B:WK1,9,12,18,20,32:B3,7,11,17,24,K26"
    goal: gain
    solution: 3-8 12x3 26-22 3x10 22x15x6x13
    themes: [in-and-out, three-for-two, shot]
    rating: 1451
  - id: "pd860ab7be4"
    position: "W:WK9,28,30,31:B2,12,23,K29"
    goal: gain
    solution: 9-14 2-7 14-18 7-10 18x27
    themes: [pinch]
    rating: 1451
  - id: "p0d8fc39c3e"
    position: "W:W5,20,22,26,29,30,31,32:B1,4,7,9,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1453
  - id: "pca79e44068"
    position: "W:W19,21,22,23,24,26:B3,7,12,13,14,16"
    goal: gain
    solution: 24-20 7-11 22-18 14-17 21x14
    themes: [pinch]
    rating: 1453
  - id: "pccc810feea"
    position: "B:W20,21,25,26,27,28,29,32:B1,4,5,8,10,11,12,18"
    goal: gain
    solution: 18-23 26x19 11-16 20x11 8x15x24x31
    themes: [three-for-two, shot]
    rating: 1453
  - id: "p2da9dc320c"
    position: "B:W9,18,19,26,28,30,32:B2,3,4,7,12,17,20"
    goal: gain
    solution: 2-6 9x2 3-8 2x11 8x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1455
  - id: "p8f65a15133"
    position: "B:W17,20,21,22,24,26,28,31:B2,4,5,10,12,14,15,19"
    goal: gain
    solution: 14-18 17-14 18x25 14x7 2x11
    themes: [pinch]
    rating: 1455
  - id: "pecbc561026"
    position: "B:W20,21,25,27,28,31,32:B1,3,4,12,13,16,18"
    goal: gain
    solution: 18-23 20x11 3-8 27x18 8x15x22x29
    themes: [three-for-two, shot]
    rating: 1455
  - id: "p232b976cc9"
    position: "W:W12,21,22,26,27,28,29,30,31,32:B1,2,3,4,7,9,11,13,14,20"
    goal: gain
    solution: 12-8 3x12 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot, back-row]
    rating: 1457
  - id: "p291570d3f5"
    position: "B:W17,19,22,23,24,27,29,30,32:B1,2,3,9,10,11,12,13,15"
    goal: gain
    solution: 9-14 23-18 14x21
    themes: [pinch]
    rating: 1457
  - id: "pa611dd5b53"
    position: "W:W14,18,19,21,23,26,29,30,31,32:B1,2,3,4,5,7,10,12,16,24"
    goal: gain
    solution: 32-27 10x17 27x20x11 7x16 21x14
    themes: [three-for-two, shot]
    rating: 1457
  - id: "p4919979bc0"
    position: "W:W14,20,22,26,27,28,29,30,31,32:B2,3,4,5,6,7,11,12,15,16"
    goal: gain
    solution: 14-10 7x14 22-18 15x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1457
  - id: "p20c0036e67"
    position: "W:W13,K14,18,28:B5,6,20,27"
    goal: gain
    solution: 18-15 27-31 14-10 5-9 10x1
    themes: [pinch]
    rating: 1457
  - id: "p216b7f2c1c"
    position: "B:WK2,K10,15,17:B16,22,K23,K31"
    goal: gain
    solution: 23-18 15-11 18-14 10-15 14x21
    themes: [breeches]
    rating: 1459
  - id: "pdf80128c2f"
    position: "W:W14,19,21,22,23,26,27,31,32:B3,4,5,6,7,11,12,13,20"
    goal: gain
    solution: 14-9 5x14 22-17 13x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1459
  - id: "p594493c75a"
    position: "W:W14,15,18,21,24,26,28:B5,6,7,8,16,17,19"
    goal: gain
    solution: 24-20 7-11 14-10 6-9 21x14
    themes: [pinch]
    rating: 1459
  - id: "p191c084db3"
    position: "W:W20,21,22,26,27,30:B1,3,9,11,14,15"
    goal: gain
    solution: 27-23 9-13 23-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 1459
  - id: "p636af5f98f"
    position: "B:W12,18,25,26,27,28,30,31:B1,2,3,4,7,9,20,21"
    goal: gain
    solution: 3-8 12x3 2-6 3x10 6x15x22x29
    themes: [in-and-out, three-for-two, shot]
    rating: 1461
  - id: "p6ca8afc32d"
    position: "B:WK8,K15,18,29,32:B6,21,22,K26,28"
    goal: gain
    solution: 26-23 18-14 23-18 15-19 18x9
    themes: [fork]
    rating: 1463
  - id: "p79e194e396"
    position: "B:W14,17,22,27,28:B5,6,7,11,12"
    goal: gain
    solution: 6-9 22-18 9-13 27-23 13x22
    themes: [pinch]
    rating: 1463
  - id: "pbf442e215b"
    position: "B:W18,20,21,22,25,26,27,28,29,31,32:B1,2,3,4,5,6,7,10,12,13,19"
    goal: gain
    solution: 19-24 28x19 10-15 18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1463
  - id: "p930b45fb59"
    position: "W:W15,19,24,25,26,27,30,32:B2,4,5,6,8,10,12,18"
    goal: gain
    solution: 15-11 8x15 26-23 18-22 25x18x11
    themes: [pinch]
    rating: 1463
  - id: "p4016a39c9f"
    position: "B:WK16,18,20,21,28:B6,9,13,K26,K30"
    goal: gain
    solution: 6-10 16-11 10-15 18-14 9x18
    themes: [pinch]
    rating: 1463
  - id: "p27d37fd17a"
    position: "B:W14,18,19,20,25,32:B4,7,8,11,12,23"
    goal: gain
    solution: 7-10 14x7 11-16 20x11 8x15x22x29
    themes: [three-for-two, shot]
    rating: 1463
  - id: "pec4883347c"
    position: "W:W19,21,22,23,26,27,28,29,31:B1,4,7,8,10,12,13,14,16"
    goal: gain
    solution: 19-15 10x19 22-17 13x22 26x17x10x3 19x26 31x22
    themes: [shot]
    rating: 1463
  - id: "p07ff8d3d1f"
    position: "W:W12,20,21,22,23:B3,6,9,11,14"
    goal: gain
    solution: 22-17 6-10 17-13 10-15 13x6
    themes: [pinch]
    rating: 1463
  - id: "p57e44ea357"
    position: "W:W17,18,26,28,29,30,31:B2,5,6,9,11,12,19"
    goal: gain
    solution: 18-14 9x18 26-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1463
  - id: "pa07eed198a"
    position: "W:W14,15,18,20,24,26,28,31,32:B2,4,5,7,8,11,12,13,19"
    goal: gain
    solution: 15-10 19-23 26x19
    themes: [pinch]
    rating: 1463
  - id: "p42a060e91f"
    position: "B:W13,15,21,22,23,25,29,32:B1,5,6,7,9,12,14"
    goal: gain
    solution: 14-17 21x14 9x18x27 32x23 6-9 13x6 1x10x19x26
    themes: [shot]
    rating: 1465
  - id: "p5e8b3e22a1"
    position: "W:W13,17,21,25,26,28,29,31,32:B1,3,5,6,7,9,11,12,19"
    goal: gain
    solution: 17-14 9x18 26-23 19x26 31x22x15x8
    themes: [three-for-two, shot]
    rating: 1465
  - id: "p7ba15cafba"
    position: "B:W14,17,19,20,21,23,30,31:B5,6,7,8,10,11,12,22"
    goal: gain
    solution: 11-15 17-13 15x24
    themes: [pinch]
    rating: 1465
  - id: "p7df01482fc"
    position: "B:WK3,17,20,27:B4,9,18,K28"
    goal: gain
    solution: 9-13 17-14 28-24 14-10 24x31
    themes: [pinch]
    rating: 1465
  - id: "p8cf7e2d573"
    position: "W:W15,16,17,28:B4,7,9,K31"
    goal: gain
    solution: 17-13 9-14 15-10 4-8 10x3
    themes: [pinch]
    rating: 1465
  - id: "p490f36f4a8"
    position: "B:WK1,27,28,30:B14,19,20,22"
    goal: gain
    solution: 14-18 1-6 19-23 27-24 20x27
    themes: [pinch]
    rating: 1465
  - id: "p71e8fd55a1"
    position: "B:WK7,16,19,29:B5,13,21,K27"
    goal: gain
    solution: 27-24 19-15 24-19 15-10 19x12
    themes: [fork]
    rating: 1465
  - id: "p9da616e36b"
    position: "W:WK4,5,K14,20:B11,12,K25,K26"
    goal: gain
    solution: 14-10 26-23 4-8 11-16 20x11
    themes: [pinch]
    rating: 1465
  - id: "pcffda622e3"
    position: "W:W13,22,24,26,27,28,29,32:B1,3,4,5,6,14,16,17"
    goal: gain
    solution: 26-23 17x26 23-19 16x23 27x18x9x2
    themes: [slip, three-for-two, shot]
    rating: 1467
  - id: "p645fb212b2"
    position: "B:W17,20,22,23,24,26,29,31,32:B1,2,3,6,8,9,10,12,15"
    goal: gain
    solution: 9-14 17-13 15-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 1469
  - id: "p49c9f8499f"
    position: "W:W19,20,21,23,24,25,26,27:B5,7,10,11,12,13,14,18"
    goal: gain
    solution: 20-16 11x20 26-22 5-9 22x15x6
    themes: [pinch]
    rating: 1469
  - id: "p4b2f168fdd"
    position: "B:W8,20,21,22,24,25,26,28,29,30:B2,4,5,6,7,10,11,13,14,15"
    goal: gain
    solution: 15-19 24x15 11x18 22x15 4x11x18
    themes: [rebound, three-for-two, shot]
    rating: 1471
  - id: "p57c4c06652"
    position: "B:W16,20,21,22,26:B3,10,13,14,19"
    goal: gain
    solution: 10-15 16-11 14-18 21-17 18x25
    themes: [pinch]
    rating: 1471
  - id: "p1349272e65"
    position: "B:W15,17,18,19,22,27,28:B5,6,7,10,12,13,20"
    goal: gain
    solution: 5-9 28-24 12-16 19x12 10x19x28
    themes: [two-for-one, shot]
    rating: 1471
  - id: "p54409a7806"
    position: "W:W17,19,27,28,29,30,31:B1,5,7,10,11,12,18"
    goal: gain
    solution: 19-15 10x19 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1471
  - id: "p5fec5cfcd2"
    position: "B:W14,19,21,23,26,28,29,31:B3,4,5,6,7,12,16,17"
    goal: gain
    solution: 5-9 14x5 6-9 21x14 9x18x27 31x24 16x23x30
    themes: [rebound, shot]
    rating: 1473
  - id: "p96eb43ecf3"
    position: "B:W6,13,K15,22,28:B5,14,16,20,K31"
    goal: gain
    solution: 16-19 15x24 20x27 6-1 31-26 28-24 26x17
    themes: [pinch]
    rating: 1473
  - id: "p9559d9ccc6"
    position: "W:WK1,17,27,28,29:B7,13,16,19,K31"
    goal: gain
    solution: 1-6 13x22 6-2 31x24 2x11x20x27
    themes: [three-for-two, shot]
    rating: 1473
  - id: "pe7419bd862"
    position: "B:WK4,11,14,30:B6,20,21,K27"
    goal: gain
    solution: 27-23 11-7 23-18 4-8 18x9
    themes: [pinch]
    rating: 1473
  - id: "p220256263f"
    position: "B:WK9,11,17,21:B3,15,K18,27"
    goal: gain
    solution: 15-19 17-14 18-15 21-17 15x8
    themes: [pinch]
    rating: 1473
  - id: "pd12a0c6e2e"
    position: "B:W19,20,21,23,25,26,27,29,31,32:B1,2,3,4,6,7,11,12,13,14"
    goal: gain
    solution: 14-18 23x14 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1473
  - id: "p60314a3f97"
    position: "B:W10,14,17,18,26,28,30,32:B1,3,5,7,8,16,20,21"
    goal: gain
    solution: 21-25 30x21 5-9 14x5 7x14x23x30
    themes: [three-for-two, shot, back-row]
    rating: 1475
  - id: "p87c8734e30"
    position: "B:W17,20,22,25,27,28,29,32:B3,5,7,8,9,11,12,19"
    goal: gain
    solution: 19-24 28x19 11-15 19x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1475
  - id: "p672028b0a2"
    position: "W:W5,17,20,21,24,27,28:B1,8,11,12,15,19,K26"
    goal: gain
    solution: 27-23 12-16 23-18 15x22 24x15 11x18 20x11x4
    themes: [three-for-two, shot]
    rating: 1475
  - id: "p6e2954b2f4"
    position: "W:W17,20,21,25,26,27,28,29,30,31:B1,2,3,4,6,8,10,11,13,14,19"
    goal: gain
    solution: 27-23 13x22 23x16x7 2x11 25x18x9x2
    themes: [shot, back-row]
    rating: 1477
  - id: "p6f56405549"
    position: "W:W12,20,22,23,25,27,29:B3,5,7,10,11,13,15"
    goal: gain
    solution: 20-16 11x20 22-17 13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1477
  - id: "p63f587717d"
    position: "B:W11,17,25,26,29,31:B3,5,6,9,12,15"
    goal: gain
    solution: 3-7 11x2 9-13 2x9 5x14x21x30
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1479
  - id: "p9e39b38790"
    position: "W:W13,19,20,23,24,26,28:B6,8,9,10,11,12,15,K30"
    goal: gain
    solution: 19-16 12x19 23x16x7 30x23 24-19 23x16 20x11x4
    themes: [shot]
    rating: 1479
  - id: "pf48ba1ff20"
    position: "B:WK5,12,15,21,25:B2,13,18,K23,24"
    goal: gain
    solution: 2-7 12-8 23-19 8-3 19x10
    themes: [pinch]
    rating: 1479
  - id: "p577fac5cbc"
    position: "W:W19,20,21,24,25,28,32:B1,7,8,10,11,13,14"
    goal: gain
    solution: 19-16 10-15 16-12 15-18 12x3
    themes: [pinch]
    rating: 1481
  - id: "p188021a2dc"
    position: "B:W18,25,26,27,28,29,30,31:B2,3,4,5,7,8,10,19"
    goal: gain
    solution: 19-23 26x19 10-15 19x10 7x14x23x32
    themes: [three-for-two, shot]
    rating: 1483
  - id: "p287bb3e26e"
    position: "W:W19,20,21,23,25,30:B3,7,10,12,14,17"
    goal: gain
    solution: 30-26 3-8 25-22 8-11 22x13
    themes: [pinch]
    rating: 1483
  - id: "p896cdfd91a"
    position: "W:W15,16,19,21,25,27,28,31:B1,3,6,8,10,12,13,18"
    goal: gain
    solution: 16-11 12-16 19x12 10x19 11x4
    themes: [pinch]
    rating: 1485
  - id: "p040d2abad9"
    position: "B:W12,18,21,25,28:B4,5,7,9,10"
    goal: gain
    solution: 7-11 12-8 10-14 8-3 14x23
    themes: [pinch]
    rating: 1485
  - id: "p5749e6782f"
    position: "W:W7,K10,14,28:B16,19,27,K32"
    goal: gain
    solution: 10-15 19-23 15-19 27-31 19x12
    themes: [breeches]
    rating: 1487
  - id: "pda278642c8"
    position: "W:WK1,15,19,21:B7,20,26,K29"
    goal: gain
    solution: 1-6 26-31 6-2 31-27 2x11
    themes: [pinch]
    rating: 1487
  - id: "pe5808db2e5"
    position: "W:WK7,K11,20,21,30:B4,5,18,23,K28"
    goal: gain
    solution: 11-15 18-22 15-18 23-27 18x25
    themes: [fork]
    rating: 1487
  - id: "p3bbd79b9a3"
    position: "B:W14,18,22,24,27,28,32:B4,5,6,7,8,11,12"
    goal: gain
    solution: 6-10 22-17 10-15 17-13 15x22
    themes: [pinch]
    rating: 1489
  - id: "pe28fa478ae"
    position: "B:W17,19,21,23,24,26,27,28,30,32:B1,3,4,5,7,10,11,12,14,18"
    goal: gain
    solution: 18-22 23-18 22x31 18x9 5x14
    themes: [pinch]
    rating: 1489
  - id: "paef3be84b8"
    position: "W:W20,21,22,26,27,28,29,30,31:B2,3,5,7,9,10,11,12,19"
    goal: gain
    solution: 20-16 11x20 27-24 20x27 31x24x15x6
    themes: [three-for-two, shot]
    rating: 1489
  - id: "pe0962431ae"
    position: "W:W13,17,20,21,25,26,27,28,30,31:B1,5,6,7,8,10,11,12,14,19"
    goal: gain
    solution: 20-16 11x20 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1491
  - id: "pe5efd3f231"
    position: "W:W14,15,21,22,26,27,29,31:B1,2,5,7,12,13,20,24"
    goal: gain
    solution: 14-9 5x14 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot]
    rating: 1491
  - id: "p13214980b3"
    position: "W:WK2,19,20,24,32:B8,11,12,14,21"
    goal: gain
    solution: 32-28 21-25 2-7 25-30 7x16
    themes: [pinch]
    rating: 1493
  - id: "p13fc5c83ab"
    position: "W:W18,19,21,25,27,28,31:B5,7,9,10,11,13,20"
    goal: gain
    solution: 19-15 10x19 27-24 20x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1493
  - id: "pc2d00c5d04"
    position: "W:W15,18,21,22,26,27,28,30:B1,3,6,8,9,11,13,19"
    goal: gain
    solution: 15-10 6x15 27-23 19-24 28x19x10
    themes: [pinch]
    rating: 1493
  - id: "p3116704512"
    position: "B:W13,14,18,20,22,28,29:B3,6,9,11,12,19,K31"
    goal: gain
    solution: 31-26 14x5 26x17 29-25 17-22 18-14 22x29
    themes: [breeches]
    rating: 1493
  - id: "p8ad563d21c"
    position: "W:W13,20,21,22,23,27,30,32:B3,6,7,8,9,11,14,15,28"
    goal: gain
    solution: 20-16 11x20 23-18 14x23 27x18x11x2
    themes: [three-for-two, shot]
    rating: 1497
  - id: "p4b04c1a4b3"
    position: "W:W15,19,21,22,23,26,27,30,31,32:B2,3,4,6,7,8,9,12,14,20"
    goal: gain
    solution: 22-17 7-10 19-16 10x19 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 1497
  - id: "p8a3ba0abc0"
    position: "W:W16,21,23,27,28,29,30,31,32:B2,3,5,6,7,8,9,10,15"
    goal: gain
    solution: 16-11 7x16 23-19 16x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1497
  - id: "p4eb1315d00"
    position: "W:W13,22,24,27,28,29,30,31,32:B1,4,6,7,8,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-26 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1499
  - id: "pc184ee3877"
    position: "W:WK1,K6,13,20,22,28:B4,11,12,14,16,K27"
    goal: gain
    solution: 13-9 16-19 6-10 19-23 10x17
    themes: [pinch]
    rating: 1499
  - id: "pceaa7e1004"
    position: "W:W15,18,21,22,23,25,26,27,28,29,31:B2,3,5,6,7,8,9,12,13,16,20"
    goal: gain
    solution: 15-10 7x14 22-17 13x22 26x17x10x1
    themes: [three-for-two, shot]
    rating: 1499
  - id: "p6d9a018ba6"
    position: "W:W14,21,22,23,24,27,31,32:B1,2,6,7,8,12,13,15"
    goal: gain
    solution: 14-10 7x14 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1499
  - id: "p810032195d"
    position: "B:W15,17,18,19,20,27,30:B4,7,8,9,11,12,22"
    goal: gain
    solution: 7-10 15x6 11-16 20x11 8x15x24x31
    themes: [three-for-two, shot]
    rating: 1499
  - id: "p7c155c2c7c"
    position: "B:WK2,K3,6,16,18,22:B5,21,23,K28,K31,K32"
    goal: gain
    solution: 31-26 22-17 26-22 17-14 22x15
    themes: [fork]
    rating: 1499
