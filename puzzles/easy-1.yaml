format: 1
title: Easy puzzles 1
puzzles:
  - id: "p438f8eb41c"
    position: "B:W5:BK6"
    goal: win
    solution: 6-1
    themes: [block, endgame]
    rating: 457
  - id: "p3fc3451723"
    position: "B:W30:B17"
    goal: win
    solution: 17-22 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 491
  - id: "pc72c2508b9"
    position: "W:W18:B7"
    goal: win
    solution: 18-15 7-10 15x6
    themes: [opposition, endgame]
    rating: 491
  - id: "p4d6b5c1c9b"
    position: "B:WK29:B18"
    goal: win
    solution: 18-22 29-25 22x29
    themes: [opposition, endgame]
    rating: 491
  - id: "p6561503770"
    position: "W:WK31:B19"
    goal: win
    solution: 31-27 19-23 27x18
    themes: [opposition, endgame]
    rating: 491
  - id: "p6ab2aa5fad"
    position: "W:WK28,32:BK15,K31"
    goal: win
    solution: 32-27 31x24 28x19x10
    themes: [two-for-one, shot, endgame]
    rating: 519
  - id: "pef89422bbf"
    position: "W:WK23,27:B20,28"
    goal: win
    solution: 27-24 20x27 23x32
    themes: [block, endgame]
    rating: 535
  - id: "p516c7f700c"
    position: "B:WK7,22:B15,K19"
    goal: win
    solution: 15-18 22x15 19x10x3
    themes: [two-for-one, shot, endgame]
    rating: 535
  - id: "p0e193f2a68"
    position: "B:W15:B3"
    goal: win
    solution: 3-7 15-10 7x14
    themes: [opposition, endgame]
    rating: 551
  - id: "p1e90a63968"
    position: "B:W18:B7"
    goal: win
    solution: 7-10 18-14 10x17
    themes: [opposition, endgame]
    rating: 551
  - id: "p2f69ea0e19"
    position: "B:W14:B1"
    goal: win
    solution: 1-6 14-9 6x13
    themes: [opposition, endgame]
    rating: 551
  - id: "p3d2310973c"
    position: "B:WK14,K15:B2,K7"
    goal: win
    solution: 7-10 14x7 2x11x18
    themes: [two-for-one, shot, endgame]
    rating: 565
  - id: "p65131485ef"
    position: "B:WK15,19:B4,8"
    goal: win
    solution: 8-11 15x8 4x11 19-15 11x18
    themes: [opposition, endgame]
    rating: 569
  - id: "p51eadece8a"
    position: "W:W10,12,21,26:B7,8,18,27,K32"
    goal: hold
    solution: 10x3
    themes: [defence]
    rating: 569
  - id: "pc91da41e31"
    position: "W:WK3,19,29,31:B8,16,18,22,K30"
    goal: hold
    solution: 19x12
    themes: [defence]
    rating: 569
  - id: "p86d4189b24"
    position: "W:W11,14,23,28:B7,9,16,20,22"
    goal: hold
    solution: 14x5
    themes: [defence]
    rating: 569
  - id: "pb039b1b0d6"
    position: "B:W13,16,K17,K26,31:B5,12,22,K30"
    goal: hold
    solution: 12x19
    themes: [defence]
    rating: 569
  - id: "p04e2477cc2"
    position: "B:WK3,K6,21:B13,14,K18"
    goal: gain
    solution: 14-17 21x14 18x9x2
    themes: [two-for-one, shot, endgame]
    rating: 571
  - id: "p25412ed6c7"
    position: "B:WK6,K14,29:B22,K26,27"
    goal: win
    solution: 22-25 29x22 26x17x10x1
    themes: [three-for-one, shot, endgame]
    rating: 579
  - id: "pa241694b4f"
    position: "B:WK8,14,29:B20,21,K26"
    goal: gain
    solution: 21-25 29x22 26x17x10
    themes: [two-for-one, shot, endgame]
    rating: 579
  - id: "pacd67c89a9"
    position: "W:WK1,13,17,21:B5,K7,20,K31"
    goal: gain
    solution: 13-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 583
  - id: "pc2fc450c74"
    position: "B:WK7,K15,32:B12,24,K26"
    goal: win
    solution: 24-27 32x23 26x19x10x3
    themes: [three-for-one, shot, endgame]
    rating: 587
  - id: "p3868a8438b"
    position: "B:W10,23,K26,31:B17,20,K21,25"
    goal: gain
    solution: 17-22 26x17 21x14x7
    themes: [two-for-one, shot]
    rating: 591
  - id: "pad9a00a43d"
    position: "W:W7,K15,18:B4,9,K26,27"
    goal: gain
    solution: 18-14 9x18 15x22x31x24
    themes: [three-for-one, shot]
    rating: 593
  - id: "pef254c5d1b"
    position: "B:WK1,K10,25:B17,K23,K27"
    goal: gain
    solution: 17-22 25x18 23x14x7
    themes: [two-for-one, shot, endgame]
    rating: 595
  - id: "p315186dc81"
    position: "B:W12,K19,21,22,25,29:B9,13,14,15,K26"
    goal: hold
    solution: 15x24
    themes: [defence]
    rating: 597
  - id: "p10b2898a9f"
    position: "B:W6,18,19,21,22,29:B12,13,14,16,24"
    goal: hold
    solution: 14x23
    themes: [defence]
    rating: 597
  - id: "pd3e5b2da66"
    position: "B:WK7,13,20,21,24,26:B5,14,15,19,23"
    goal: hold
    solution: 23x30
    themes: [defence]
    rating: 597
  - id: "pad9a1870d6"
    position: "W:W14,18,21,28,31:B5,10,13,19,20,26"
    goal: hold
    solution: 14x7
    themes: [defence]
    rating: 597
  - id: "peed558ade4"
    position: "W:W13,14,20,21,28:B2,7,9,11,19,K32"
    goal: hold
    solution: 14x5
    themes: [defence]
    rating: 597
  - id: "p96df57c69a"
    position: "B:W9,11,17,22,28,32:B6,10,14,19,20"
    goal: hold
    solution: 6x13
    themes: [defence]
    rating: 597
  - id: "p87cdc5792c"
    position: "B:W10,15,16,21:B6,7,12"
    goal: hold
    solution: 7x14
    themes: [defence]
    rating: 601
  - id: "p09958a215f"
    position: "B:W15,16,17:B3,7,25"
    goal: gain
    solution: 7-11 15x8 3x12x19
    themes: [two-for-one, shot, endgame]
    rating: 601
  - id: "p795b716fb8"
    position: "B:W12,31:B4,18"
    goal: win
    solution: 18-23 31-27 23x32 12-8 4x11
    themes: [opposition, back-row, endgame]
    rating: 607
  - id: "p56e31debda"
    position: "B:WK6,10,21:B13,K18"
    goal: win
    solution: 13-17 21x14 18x9x2 10-6 2x9
    themes: [two-for-one, shot, opposition, endgame]
    rating: 607
  - id: "p7988362a89"
    position: "W:WK17,22:B21,K26"
    goal: win
    solution: 17-13 26x17 13x22 21-25 22x29
    themes: [opposition, endgame]
    rating: 607
  - id: "p6c2aac7500"
    position: "B:W5,K15,17,32:B1,20,K26,K31"
    goal: gain
    solution: 31-27 32x23 26x19x10
    themes: [two-for-one, shot]
    rating: 607
  - id: "p3ca93418d9"
    position: "B:WK2,K15,K18:B1,5,K27"
    goal: gain
    solution: 1-6 2x9 5x14x23
    themes: [two-for-one, shot, endgame]
    rating: 609
  - id: "pea9d2e5623"
    position: "W:W15:B4"
    goal: win
    solution: 15-11 4-8 11x4
    themes: [opposition, back-row, endgame]
    rating: 611
  - id: "pd5c289951d"
    position: "W:W15:B3"
    goal: win
    solution: 15-11 3-7 11x2
    themes: [opposition, back-row, endgame]
    rating: 611
  - id: "pb8611312fe"
    position: "W:W15:B2"
    goal: win
    solution: 15-10 2-6 10x1
    themes: [opposition, back-row, endgame]
    rating: 611
  - id: "p9abb133ed2"
    position: "W:W22:B10"
    goal: win
    solution: 22-18 10-14 18x9
    themes: [opposition, endgame]
    rating: 611
  - id: "pf46f007402"
    position: "W:W14:BK2"
    goal: win
    solution: 14-10 2-6 10x1
    themes: [opposition, endgame]
    rating: 611
  - id: "p5bf29d8783"
    position: "W:W16:BK3"
    goal: win
    solution: 16-11 3-7 11x2
    themes: [opposition, endgame]
    rating: 611
  - id: "p3323935574"
    position: "B:WK31:B18"
    goal: win
    solution: 18-23 31-26 23x30
    themes: [opposition, endgame]
    rating: 611
  - id: "p12f5be2ea2"
    position: "W:W24:B11"
    goal: win
    solution: 24-19 11-15 19x10
    themes: [opposition, endgame]
    rating: 611
  - id: "pcb6c4116fb"
    position: "W:WK2,K4,K5,12:B7,10,K11,K15,23"
    goal: gain
    solution: 4-8 11x4 2x11x18x27
    themes: [three-for-one, shot]
    rating: 613
  - id: "p3e1c885946"
    position: "B:W17,18,22:B5,10,13"
    goal: gain
    solution: 5-9 18-15 10x19
    themes: [opposition, endgame]
    rating: 615
  - id: "p9c16ba51a8"
    position: "W:WK8:B12"
    goal: win
    solution: 8-11 12-16 11x20
    themes: [opposition, endgame]
    rating: 619
  - id: "p1700a347ff"
    position: "W:W21,22,25,28,32:B2,5,15,18,20"
    goal: gain
    solution: 28-24 20x27 32x23x14
    themes: [two-for-one, shot]
    rating: 619
  - id: "p452c3cedfe"
    position: "W:WK4,K7,K11,21:B6,K9,K23,24"
    goal: gain
    solution: 7-10 6x15 11x18x27x20
    themes: [three-for-one, shot]
    rating: 623
  - id: "pbf479762bf"
    position: "W:WK7,9,20,28:B1,15,18,K27"
    goal: gain
    solution: 9-6 1x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 623
  - id: "p74d493a3f3"
    position: "W:W17,K22:B13,21"
    goal: gain
    solution: 17-14 21-25 22x29
    themes: [opposition, endgame]
    rating: 625
  - id: "p6c8f24f108"
    position: "W:WK3,15,19,20,25,27:B5,6,8,K9,11,16,18"
    goal: hold
    solution: 19x12
    themes: [defence]
    rating: 625
  - id: "pf714cf2d67"
    position: "W:W15,18,22,23,27,30:B9,11,12,13,14,21,24"
    goal: hold
    solution: 27x20
    themes: [defence]
    rating: 625
  - id: "pda2e6221c6"
    position: "W:W9,K15,18,29,30,31:B8,12,16,19,20,21,27"
    goal: hold
    solution: 15x24
    themes: [defence]
    rating: 625
  - id: "p9004c41361"
    position: "W:WK15:BK20"
    goal: win
    solution: 15-19 20-16 19x12
    themes: [opposition, endgame]
    rating: 627
  - id: "peda24853e4"
    position: "B:W13:BK18"
    goal: win
    solution: 18-14 13-9 14x5
    themes: [opposition, endgame]
    rating: 627
  - id: "pfbe127356f"
    position: "B:WK2,18,K23,26,32:B5,16,20,K29,K30"
    goal: gain
    solution: 16-19 23x16 30x23x14
    themes: [two-for-one, shot]
    rating: 627
  - id: "p6808b706ec"
    position: "B:WK4,7,15,21,26:B10,14,23,K29"
    goal: hold
    solution: 10x19
    themes: [defence]
    rating: 629
  - id: "pc66967776e"
    position: "B:WK3,16,18,21,32:B8,11,12,K26"
    goal: hold
    solution: 11x20
    themes: [defence]
    rating: 629
  - id: "pe910a7e78b"
    position: "W:W16,K19,28:B12,14,27"
    goal: gain
    solution: 19-15 12x19 15x24x31
    themes: [slip, two-for-one, shot, endgame]
    rating: 631
  - id: "p5d10812820"
    position: "B:WK3,17,K19:B23,K26,27"
    goal: gain
    solution: 26-31 19x26 31x22x13
    themes: [slip, two-for-one, shot, endgame]
    rating: 631
  - id: "p7d34df40a0"
    position: "B:WK1,6,K11,28:B20,K23,K30,K31"
    goal: gain
    solution: 20-24 28x19 23x16x7
    themes: [two-for-one, shot]
    rating: 631
  - id: "p886d9906c9"
    position: "W:WK2,K10,11,13:B5,20,K22,28"
    goal: gain
    solution: 13-9 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 631
  - id: "pfe9f8ddfd9"
    position: "W:WK1,21,22:B9,13,K26"
    goal: gain
    solution: 1-6 26x17 21x14x5
    themes: [two-for-one, shot, endgame]
    rating: 631
  - id: "pa6aed867f7"
    position: "B:WK1,6,K23,30:B5,21,27,K31"
    goal: hold
    solution: 27-32
    themes: [defence]
    rating: 631
  - id: "pf092e08740"
    position: "B:WK2,K14,24:B18,K29,K32"
    goal: gain
    solution: 32-28 14x23 28x19x26
    themes: [two-for-one, shot, endgame]
    rating: 631
  - id: "pbb0c807b70"
    position: "B:W5,12:BK4,K6"
    goal: win
    solution: 6-1 12-8 4x11
    themes: [block, endgame]
    rating: 633
  - id: "pb8fffd88ba"
    position: "W:W5,K7,9,13,28:B1,16,K17,20,27"
    goal: gain
    solution: 9-6 1x10 7x14x21
    themes: [two-for-one, shot]
    rating: 635
  - id: "p8c6818c862"
    position: "W:W5,17,27,32:B2,18,19,26"
    goal: gain
    solution: 27-23 18x27 32x23x16
    themes: [two-for-one, shot]
    rating: 637
  - id: "p0de06b3bda"
    position: "B:W5,K7,22,30:B1,21,K27,K31"
    goal: gain
    solution: 31-26 30x23 27x18x25
    themes: [two-for-one, shot]
    rating: 637
  - id: "p9bf9511159"
    position: "B:W6,11,15:B5,12,K14"
    goal: gain
    solution: 14-10 6-1 10x19
    themes: [breeches, endgame]
    rating: 639
  - id: "p6c442b67e9"
    position: "W:W6,K10,11:B1,K17,K27"
    goal: gain
    solution: 10-7 1x10 7x14x21
    themes: [slip, two-for-one, shot, endgame]
    rating: 639
  - id: "p8a8eaa9b70"
    position: "B:WK1,K6,27:B12,K19,28"
    goal: gain
    solution: 28-32 27-24 19x28
    themes: [pinch, endgame]
    rating: 639
  - id: "pcfde93e4e3"
    position: "B:WK15,25,32:B16,23,K26"
    goal: gain
    solution: 23-27 32x23 26x19x10
    themes: [two-for-one, shot, endgame]
    rating: 639
  - id: "pf74af95eca"
    position: "B:W5,29:BK6,22"
    goal: win
    solution: 6-1 29-25 22x29
    themes: [block, back-row, endgame]
    rating: 641
  - id: "p5a0bd72929"
    position: "B:WK4,K9,K23,24,31:B13,22,K25,K30"
    goal: gain
    solution: 22-26 31x22 25x18x27x20
    themes: [three-for-one, shot]
    rating: 643
  - id: "pb3ab0badff"
    position: "W:W5,K7,K11,28:B6,16,20,K23"
    goal: gain
    solution: 7-10 6x15 11x18x27
    themes: [two-for-one, shot]
    rating: 645
  - id: "p647c48db65"
    position: "W:WK10,15,21,26:B1,8,12,K24"
    goal: gain
    solution: 15-11 8x15 10x19x28
    themes: [two-for-one, shot]
    rating: 645
  - id: "pd3db97b3c6"
    position: "B:WK11,15,16:B13,K24,K32"
    goal: gain
    solution: 24-19 15-10 19x12
    themes: [fork, endgame]
    rating: 647
  - id: "pbfcbb4c20d"
    position: "B:WK8,K15,30:B22,K27,K29"
    goal: win
    solution: 22-26 30x23 27x18x11x4
    themes: [three-for-one, shot, endgame]
    rating: 647
  - id: "pdddba0d63a"
    position: "B:W6,K7,21:B13,K18,19"
    goal: win
    solution: 13-17 21x14 18x9x2x11
    themes: [three-for-one, shot, endgame]
    rating: 647
  - id: "p81c06d9a18"
    position: "W:WK14,21:B17,23"
    goal: gain
    solution: 14-18 23-27 21x14
    themes: [pinch, endgame]
    rating: 647
  - id: "p088c0ee04a"
    position: "W:W16,21,25,29:B9,19,24,K26"
    goal: gain
    solution: 25-22 26x17 21x14x5
    themes: [two-for-one, shot]
    rating: 651
  - id: "p87d9c826b3"
    position: "B:WK10,K11,15,21,25:B13,18,K23,27"
    goal: gain
    solution: 18-22 25x18 23x14x7x16
    themes: [three-for-one, shot]
    rating: 651
  - id: "p94044a2dff"
    position: "W:W22,23,24,27,30,31,32:B1,2,3,4,8,12,19,21"
    goal: hold
    solution: 24x15
    themes: [defence]
    rating: 653
  - id: "p944a495475"
    position: "W:W14,15,18,19,24,27,29:B1,4,8,10,11,13,22,K30"
    goal: hold
    solution: 14x7
    themes: [defence]
    rating: 653
  - id: "pacf4f74a8d"
    position: "W:W15,18,20,23,25,29,30:B4,9,10,11,12,13,21,22"
    goal: hold
    solution: 15x6
    themes: [defence]
    rating: 653
  - id: "pd9a5f975b4"
    position: "W:W15,22,26,27,28,29,30:B1,2,6,7,8,10,21,24"
    goal: hold
    solution: 28x19
    themes: [defence]
    rating: 653
  - id: "pf14d2fdab9"
    position: "W:WK15,17,21,32:B9,16,20,K26"
    goal: gain
    solution: 17-14 9x18 15x22x31
    themes: [two-for-one, shot]
    rating: 653
  - id: "p855bc40c75"
    position: "B:WK2,15,28,30:B1,9,23,K27"
    goal: gain
    solution: 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 653
  - id: "pc5a7c46df3"
    position: "B:WK3,15,16,30:B9,13,22,K27"
    goal: gain
    solution: 22-26 30x23 27x18x11x20
    themes: [three-for-one, shot]
    rating: 653
  - id: "p4f978327d6"
    position: "B:WK2,K3,K14,29:B4,21,K26,K32"
    goal: gain
    solution: 21-25 29x22 26x17x10
    themes: [two-for-one, shot]
    rating: 653
  - id: "p5b39e62e25"
    position: "B:WK3,K5,K10,27:B4,K22,25,K26"
    goal: gain
    solution: 26-23 27x18 22x15x6
    themes: [two-for-one, shot]
    rating: 653
  - id: "p4ca531af08"
    position: "B:W11,12,14,21,25,32:B3,4,9,10,13"
    goal: hold
    solution: 9x18
    themes: [defence]
    rating: 657
  - id: "p601825d520"
    position: "W:W7,13,17,21,28:B1,2,12,20,23"
    goal: hold
    solution: 7-3
    themes: [defence]
    rating: 659
  - id: "p35992c5447"
    position: "B:WK4,K8,10,K11,28:B5,13,20,K21,K23"
    goal: gain
    solution: 20-24 28x19 23x16x7x14
    themes: [three-for-one, shot]
    rating: 659
  - id: "pab822e2f80"
    position: "B:WK8,17,27,30:B5,18,20,28"
    goal: gain
    solution: 28-32 8-12 32x23
    themes: [pinch]
    rating: 659
  - id: "pd03cf4d1e3"
    position: "W:W10,25,30,31:B1,9,12,17,18"
    goal: gain
    solution: 25-22 18x25 30x21x14x5
    themes: [three-for-one, shot]
    rating: 659
  - id: "p1d55d5b893"
    position: "B:W12,K14,K15,20,29:B1,21,K26,K27,K31"
    goal: gain
    solution: 21-25 29x22 26x17x10x19
    themes: [three-for-one, shot]
    rating: 659
  - id: "p2d2a248326"
    position: "W:WK10,K15,19,20:B3,5,12,K26,K27"
    goal: gain
    solution: 19-16 12x19 15x24x31x22
    themes: [three-for-one, shot]
    rating: 659
  - id: "p0c900e5069"
    position: "W:WK2,K5,K6,20:B12,K14,15,K19,23"
    goal: gain
    solution: 6-10 14x7 2x11x18x27
    themes: [three-for-one, shot]
    rating: 659
  - id: "p1932bff7b6"
    position: "B:WK10,12,15,26:B3,9,K13,21"
    goal: gain
    solution: 9-14 10x17 13x22x31
    themes: [two-for-one, shot]
    rating: 659
  - id: "pcfe20faa76"
    position: "B:WK8,K14,30:BK23,26,K29"
    goal: gain
    solution: 23-27 30x23 27x18x9
    themes: [slip, two-for-one, shot, endgame]
    rating: 661
  - id: "p5498900b00"
    position: "B:W5,18:BK6,10"
    goal: win
    solution: 6-1 18-14 10x17
    themes: [block, endgame]
    rating: 663
  - id: "p8103238b4c"
    position: "W:W14,21,23:B11,13,18"
    goal: hold
    solution: 23-19
    themes: [defence, endgame]
    rating: 663
  - id: "p92080caef9"
    position: "W:WK2,K6,9,21,25:B3,11,12,K26,K32"
    goal: gain
    solution: 2-7 3x10 6x15x8
    themes: [two-for-one, shot]
    rating: 665
  - id: "pab0d4309e1"
    position: "W:W17,20,21,27,31:B3,4,6,18,19"
    goal: gain
    solution: 27-23 18x27 31x24x15
    themes: [two-for-one, shot]
    rating: 665
  - id: "p232824dfad"
    position: "W:W15,29:BK4,21"
    goal: win
    solution: 15-11 21-25 29x22 4-8 11x4
    themes: [opposition, endgame]
    rating: 667
  - id: "p3278768943"
    position: "W:WK1,K10,14,21:B11,12,K17,K30"
    goal: gain
    solution: 10-6 17x10 6x15x8
    themes: [slip, two-for-one, shot]
    rating: 667
  - id: "p10b59f13f7"
    position: "W:WK1,K7,12,29:B4,K19,26,K27,K30"
    goal: gain
    solution: 12-8 4x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 667
  - id: "pb1285ce7c9"
    position: "W:W10,K15,19,24:B3,9,K26,K29"
    goal: gain
    solution: 10-7 3x10 15x6x13
    themes: [two-for-one, shot]
    rating: 667
  - id: "p87c0424471"
    position: "B:WK3,K11,18,K26,29:BK16,17,21,K31"
    goal: win
    solution: 16x7 3x10 31x22x15x6 29-25 21x30
    themes: [back-row]
    rating: 669
  - id: "p610e137b9f"
    position: "W:WK3,K11,17,25:B1,18,19,K31"
    goal: gain
    solution: 11-15 18-23 15x24
    themes: [fork]
    rating: 669
  - id: "p176c76a0c8"
    position: "W:W13,17,18,32:B11,12,15,23"
    goal: hold
    solution: 18-14
    themes: [defence]
    rating: 669
  - id: "p0ffabcb892"
    position: "W:WK2,K6,25:B14,23,K30"
    goal: gain
    solution: 6-9 30x21 9x18x27
    themes: [two-for-one, shot, endgame]
    rating: 669
  - id: "p02f5abafab"
    position: "B:WK1,20,25:B8,17,18"
    goal: gain
    solution: 17-21 20-16 21x30
    themes: [pinch, endgame]
    rating: 669
  - id: "pe9ded84cde"
    position: "B:W21,K22,28,32:B2,12,25,K30"
    goal: hold
    solution: 25-29
    themes: [defence]
    rating: 669
  - id: "p9cf77fe5c7"
    position: "B:W5,23:BK6,15"
    goal: win
    solution: 6-1 23-18 15x22
    themes: [block, endgame]
    rating: 671
  - id: "p0321fabcd3"
    position: "W:WK9,K15:B7,K23,K24"
    goal: win
    solution: 15-10 7x14 9x18x27x20
    themes: [three-for-one, shot, endgame]
    rating: 671
  - id: "pbdb4db5f78"
    position: "B:W12,27:B3,15"
    goal: win
    solution: 15-19 12-8 3x12 27-23 19x26
    themes: [opposition, endgame]
    rating: 675
  - id: "p30c616b02a"
    position: "B:W13,17:B6,7"
    goal: win
    solution: 7-10 17-14 10x17 13-9 6x13
    themes: [opposition, endgame]
    rating: 675
  - id: "pd3aa3bf772"
    position: "W:W15,30:BK3,21"
    goal: win
    solution: 15-11 21-25 30x21 3-7 11x2
    themes: [opposition, endgame]
    rating: 675
  - id: "p2516c86154"
    position: "W:WK2,11,K16:B4,5,K7,23"
    goal: gain
    solution: 16-12 7x16 12x19x26
    themes: [slip, two-for-one, shot]
    rating: 675
  - id: "pf77b193758"
    position: "B:WK11,13,27,K31:BK18,20,K22,24"
    goal: gain
    solution: 18-23 27x18 22x15x8
    themes: [two-for-one, shot]
    rating: 675
  - id: "pef157f4f93"
    position: "W:W19,21,22,24,25,29:B5,9,10,12,15,18"
    goal: gain
    solution: 24-20 15x24 22x15x6
    themes: [slip, two-for-one, shot]
    rating: 677
  - id: "pea621273ec"
    position: "W:W15,18,20,24,28,29:B1,8,11,16,17,K31"
    goal: gain
    solution: 18-14 11x18 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 677
  - id: "peda7576039"
    position: "W:WK14,18,K32:B20,K21,K22"
    goal: hold
    solution: 18-15
    themes: [defence, endgame]
    rating: 679
  - id: "p6a20a456eb"
    position: "B:W11,20,21,25,26,28,29,30,31:B2,3,5,6,7,8,13,14"
    goal: hold
    solution: 8x15
    themes: [defence]
    rating: 681
  - id: "p017a2573f7"
    position: "B:W7,K15,19,23:B5,12,K17,K26"
    goal: win
    solution: 12-16 19x12 26x19x10x3 12-8 3x12
    themes: [three-for-one, shot]
    rating: 681
  - id: "p95e7b0ba31"
    position: "B:WK6,K15,17,31,32:B3,8,20,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x11
    themes: [two-for-one, shot]
    rating: 681
  - id: "pbd13a1e61b"
    position: "B:WK14,17,27,32:B18,19,20,23"
    goal: gain
    solution: 19-24 17-13 24x31
    themes: [pinch]
    rating: 681
  - id: "p181001d1a5"
    position: "W:WK8,11,25,26,30:B2,6,13,19,27"
    goal: gain
    solution: 11-7 2x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 681
  - id: "p0b07ff62a7"
    position: "W:WK23,K26,30:BK16,17,21,K32"
    goal: gain
    solution: 23-27 32x23 26x19x12
    themes: [two-for-one, shot]
    rating: 683
  - id: "p09dbf283aa"
    position: "W:WK27,29:B22,K31"
    goal: gain
    solution: 27-23 22-26 23x30
    themes: [opposition, endgame]
    rating: 685
  - id: "pdd5ab424f0"
    position: "W:WK5,K21:B14,18"
    goal: win
    solution: 5-9 14-17 21x14x23
    themes: [opposition, endgame]
    rating: 685
  - id: "p2f6a065bef"
    position: "W:WK1,23,26,28,29:B14,16,19,21,24"
    goal: gain
    solution: 26-22 19x26 28x19x12
    themes: [slip, two-for-one, shot]
    rating: 687
  - id: "p70e5a71e80"
    position: "B:WK1,5,K15,32:B8,23,K26,28"
    goal: win
    solution: 23-27 32x23 26x19x10 1-6 10x1
    themes: [two-for-one, shot, block]
    rating: 687
  - id: "pc3d65e4ba2"
    position: "W:WK8,11,21,28,32:B2,9,10,23,25,K31"
    goal: gain
    solution: 11-7 2x11 8x15x6x13
    themes: [three-for-one, shot]
    rating: 687
  - id: "pec449eefed"
    position: "B:W14,16,19,23,30:B3,5,7,12,13"
    goal: gain
    solution: 7-11 16x7 3x10x17
    themes: [two-for-one, shot]
    rating: 687
  - id: "p8d69835462"
    position: "W:WK7,11,20,29:B4,6,K16,K31"
    goal: gain
    solution: 7-3 16x7 3x10x1
    themes: [slip, two-for-one, shot]
    rating: 689
  - id: "p7a780d6e07"
    position: "B:WK2,9,21,27:B1,12,23,K32"
    goal: gain
    solution: 1-5 27x18 5x14x23
    themes: [two-for-one, shot]
    rating: 689
  - id: "p295fe53a3a"
    position: "W:W6,K10,11,13,21:B5,K19,20,K22,24"
    goal: gain
    solution: 13-9 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 689
  - id: "pc7b54036d6"
    position: "B:WK3,16,K18,32:B5,23,K26,K31"
    goal: gain
    solution: 23-27 32x23 26x19x12
    themes: [two-for-one, shot]
    rating: 689
  - id: "pdda9df301e"
    position: "W:WK3,K4,K5,10:B7,20,K22,K26"
    goal: gain
    solution: 5-9 7x14 9x18x25
    themes: [two-for-one, shot]
    rating: 689
  - id: "pf97056b3d2"
    position: "W:WK3,K5,9,20:B2,10,K15,K29"
    goal: gain
    solution: 9-6 2x9 5x14x7
    themes: [two-for-one, shot]
    rating: 689
  - id: "p27450d58ed"
    position: "B:W13,20,24,25:B8,9,11,16"
    goal: hold
    solution: 9-14
    themes: [defence]
    rating: 691
  - id: "p5ef9232f21"
    position: "W:WK1,K10,K14,28:B11,K22,K25,K26"
    goal: gain
    solution: 10-15 11x18 14x23x30x21
    themes: [three-for-one, shot]
    rating: 691
  - id: "p52d53edc97"
    position: "W:WK14,19,21,32:B7,13,K22,24"
    goal: gain
    solution: 14-18 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 691
  - id: "pb767ada9b4"
    position: "W:W5,K11:B10,K19"
    goal: gain
    solution: 11-15 19-16 15x6
    themes: [breeches, endgame]
    rating: 693
  - id: "p7743f21f70"
    position: "W:W13,K14:BK15,K22"
    goal: gain
    solution: 14-18 15-10 18x25
    themes: [breeches, endgame]
    rating: 693
  - id: "p61ad941a64"
    position: "B:WK2,12:BK1,K16"
    goal: gain
    solution: 16-11 12-8 11x4
    themes: [opposition, endgame]
    rating: 693
  - id: "p5ef077a2cd"
    position: "B:W5,21:BK6,13"
    goal: win
    solution: 6-1 21-17 13x22
    themes: [block, endgame]
    rating: 693
  - id: "pf71bb0dff6"
    position: "B:W5,20:BK6,12"
    goal: win
    solution: 6-1 20-16 12x19
    themes: [block, endgame]
    rating: 693
  - id: "p47895c888a"
    position: "B:W5,12:B4,K6"
    goal: win
    solution: 6-1 12-8 4x11
    themes: [block, endgame]
    rating: 693
  - id: "pa9f9c5edb1"
    position: "W:W5,K7,9,10,25:B1,3,K14,15,K32"
    goal: gain
    solution: 7-2 14x7 2x11x18
    themes: [slip, two-for-one, shot]
    rating: 695
  - id: "p90eea52bee"
    position: "B:WK2,K10,11,K15,26:B4,K21,K25,K29"
    goal: gain
    solution: 25-22 26x17 21x14x7x16
    themes: [three-for-one, shot]
    rating: 695
  - id: "p2ea0cfa281"
    position: "W:W26,K31:B19,21"
    goal: win
    solution: 26-23 19x26 31x22 21-25 22x29
    themes: [opposition, endgame]
    rating: 697
  - id: "p50f5785123"
    position: "W:W7,12,21,22,25:B3,9,13,15,23"
    goal: hold
    solution: 7-2
    themes: [defence]
    rating: 697
  - id: "p03c9b614d5"
    position: "W:WK3,K7,17,K20:B4,K19,K25,K27,K29"
    goal: gain
    solution: 3-8 4x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 697
  - id: "pbb80d8b68c"
    position: "W:W10,K14,K15,20,21:B12,13,K22,K27,K29"
    goal: gain
    solution: 20-16 12x19 15x24x31
    themes: [two-for-one, shot]
    rating: 697
  - id: "p05da927ca5"
    position: "B:WK8,19,25,27,30:B11,12,17,20,21"
    goal: hold
    solution: 11-16
    themes: [defence]
    rating: 697
  - id: "p9cf99428fc"
    position: "B:WK3,K15,K22:B1,5,K23"
    goal: gain
    solution: 23-18 15-10 18x25
    themes: [breeches, endgame]
    rating: 699
  - id: "p65917bebd5"
    position: "W:W13,K17,27:B15,19,K30"
    goal: gain
    solution: 17-22 19-24 27x20
    themes: [opposition, endgame]
    rating: 699
  - id: "p3afecb3a89"
    position: "W:WK7,11:B4,K14,K16"
    goal: gain
    solution: 7-3 16x7 3x10x17
    themes: [slip, two-for-one, shot, endgame]
    rating: 699
  - id: "p97208731b2"
    position: "B:WK14,15,21,29:B13,18,27,K31"
    goal: hold
    solution: 18-23
    themes: [defence]
    rating: 699
  - id: "p2708a0513e"
    position: "W:WK6,K11,21,32:B3,K18,20,28"
    goal: gain
    solution: 11-7 3x10 6x15x22
    themes: [two-for-one, shot]
    rating: 699
  - id: "p4a8ff1244b"
    position: "B:WK4,5:BK3,K6"
    goal: win
    solution: 6-1 4-8 3x12
    themes: [block, endgame]
    rating: 701
  - id: "p36aff856a5"
    position: "W:WK21,K27:B13,28"
    goal: win
    solution: 27-32 13-17 21x14
    themes: [block, endgame]
    rating: 701
  - id: "p798b441f98"
    position: "B:W5,K29:BK6,K21"
    goal: win
    solution: 6-1 29-25 21x30
    themes: [block, endgame]
    rating: 701
  - id: "pdc1ba531b7"
    position: "W:WK27,K30:B21,28"
    goal: win
    solution: 27-32 21-25 30x21
    themes: [block, endgame]
    rating: 701
  - id: "p4863d45c5c"
    position: "B:W5,21:BK6,K13"
    goal: win
    solution: 6-1 21-17 13x22
    themes: [block, endgame]
    rating: 701
  - id: "p8fc4e8ca78"
    position: "B:WK4,5:BK6,K12"
    goal: win
    solution: 6-1 4-8 12x3
    themes: [block, endgame]
    rating: 701
  - id: "p28e40b3637"
    position: "B:W5,21:BK6,14"
    goal: win
    solution: 6-1 21-17 14x21
    themes: [block, endgame]
    rating: 701
  - id: "p83454edf7d"
    position: "W:WK3,K27:B4,28"
    goal: win
    solution: 27-32 4-8 3x12
    themes: [block, endgame]
    rating: 701
  - id: "p811c9542ab"
    position: "B:W8,17,18,22,25,32:B5,9,10,13,19"
    goal: gain
    solution: 9-14 18x9 5x14x21x30
    themes: [three-for-one, shot]
    rating: 701
  - id: "pd30a50baea"
    position: "W:W13,16,20,21,26,31:B2,7,8,10,14,15"
    goal: gain
    solution: 16-11 7x16 20x11x4
    themes: [two-for-one, shot]
    rating: 701
  - id: "pea02e9bfb7"
    position: "W:W17,18,22,25,29:B3,7,9,10,12,28"
    goal: hold
    solution: 18-14 9x18 22x15x6
    themes: [defence, two-for-one, shot]
    rating: 701
  - id: "p067b8de1bb"
    position: "W:W22,23,26,30:B6,13,14,15,27"
    goal: gain
    solution: 23-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 703
  - id: "pe29aeac64b"
    position: "W:WK2,K6,10,21:B3,5,18,26,K29"
    goal: gain
    solution: 10-7 3x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 703
  - id: "pb43101d0af"
    position: "B:WK6,13,23,26,28:B7,11,12,14,K17"
    goal: gain
    solution: 14-18 23x14 17x10x1
    themes: [two-for-one, shot]
    rating: 703
  - id: "p3daa4e2da0"
    position: "W:WK2,K6,20,21,24:B3,11,12,K22,K26"
    goal: gain
    solution: 2-7 3x10 6x15x8
    themes: [two-for-one, shot]
    rating: 703
  - id: "pb8d6f6755d"
    position: "B:WK3,K14,21,30:B13,K23,26"
    goal: gain
    solution: 23-27 30x23 27x18x9
    themes: [slip, two-for-one, shot]
    rating: 705
  - id: "pe551854e99"
    position: "W:WK8,9,10,26,30:B13,17,19,20,K32"
    goal: gain
    solution: 26-22 17x26 30x23x16
    themes: [two-for-one, shot]
    rating: 705
  - id: "p828ef38ac1"
    position: "W:WK1,K18,28:B26,27,K31"
    goal: gain
    solution: 18-23 27-32 23x30
    themes: [fork, endgame]
    rating: 707
  - id: "p51d2942c65"
    position: "W:W15,18,20,21,24,28:B6,8,11,16,22,K31"
    goal: gain
    solution: 18-14 11x18 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 707
  - id: "p028c3b1f64"
    position: "W:WK1,6,15,23:B12,16,K27,K31"
    goal: hold
    solution: 23-18
    themes: [defence]
    rating: 707
  - id: "pc9f8211421"
    position: "B:WK8,K15,30:B13,K23,K27"
    goal: win
    solution: 23-26 30x23 27x18x11x4
    themes: [three-for-one, shot, endgame]
    rating: 707
  - id: "p6c3585f6eb"
    position: "W:WK1,K3,10,22:B6,K23,K27,K32"
    goal: hold
    solution: 10-7
    themes: [defence]
    rating: 707
  - id: "pbf07922b5e"
    position: "W:W13,22,27,28,32:B6,8,11,19,20,26"
    goal: gain
    solution: 27-24 20x27 32x23x16x7
    themes: [three-for-one, shot]
    rating: 709
  - id: "p8f8170e6d2"
    position: "B:WK9,14,18,22,30,32:B5,7,8,16,19,24"
    goal: gain
    solution: 7-10 14x7 5x14x23
    themes: [two-for-one, shot]
    rating: 709
  - id: "pc076fdb9bd"
    position: "B:W14,15,25,27,28:B2,5,7,8,16"
    goal: gain
    solution: 7-10 14x7 2x11x18
    themes: [two-for-one, shot]
    rating: 711
  - id: "p1dbeb600a3"
    position: "B:W6,14,15,17,29:B3,5,7,24,K27"
    goal: gain
    solution: 7-10 14x7 3x10x19
    themes: [two-for-one, shot]
    rating: 711
  - id: "p8784aa6d74"
    position: "B:WK1,K19,21,25,28:B12,13,14,K27,K31"
    goal: gain
    solution: 27-23 19x26 31x22x29
    themes: [two-for-one, shot]
    rating: 711
  - id: "pc2a87b9688"
    position: "W:WK1,K7,K10,12:B3,K18,K21,K26"
    goal: gain
    solution: 10-6 3x10 6x15x22x31
    themes: [slip, three-for-one, shot]
    rating: 713
  - id: "p048717091b"
    position: "B:WK14,23,28,30:B2,15,16,K31"
    goal: gain
    solution: 15-18 28-24 18x27
    themes: [pinch]
    rating: 713
  - id: "p2d7e4ef574"
    position: "W:W13,17,21,22,24,26,30:B1,6,9,10,14,16,28"
    goal: gain
    solution: 22-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 713
  - id: "pb36c3fb26c"
    position: "B:WK2,K15,28,32:B20,23,K26"
    goal: win
    solution: 23-27 32x23 26x19x10 28-24 20x27 2-6 10x1
    themes: [two-for-one, shot, opposition]
    rating: 715
  - id: "p578e3878b2"
    position: "B:WK2,18,19,21,30,31:B1,5,6,9,12,K29"
    goal: gain
    solution: 9-13 2x9 5x14x23
    themes: [slip, two-for-one, shot]
    rating: 715
  - id: "paaeeea557d"
    position: "B:WK1,K4,14,18,22,32:B5,9,13,19,28,K31"
    goal: gain
    solution: 31-26 14-10 26x17
    themes: [pinch]
    rating: 715
  - id: "pcc996d00b7"
    position: "W:W13,18,20,22,28,29:B5,6,7,9,11,15"
    goal: gain
    solution: 20-16 11x20 18x11x2
    themes: [two-for-one, shot]
    rating: 715
  - id: "p8fba2ef8e3"
    position: "W:WK6,15,30:B7,21,24"
    goal: gain
    solution: 6-2 7-10 15x6
    themes: [pinch, endgame]
    rating: 715
  - id: "pbdd74a4a1c"
    position: "W:WK14,K27:B5,28"
    goal: win
    solution: 27-32 5-9 14x5
    themes: [block, endgame]
    rating: 717
  - id: "pdfa913e2fd"
    position: "B:W5,12:BK6,K11"
    goal: win
    solution: 6-1 12-8 11x4
    themes: [block, endgame]
    rating: 717
  - id: "pd3c4091b6c"
    position: "W:WK11,K27:B4,28"
    goal: win
    solution: 27-32 4-8 11x4
    themes: [block, endgame]
    rating: 717
  - id: "p2309557624"
    position: "W:WK22,K27:B13,28"
    goal: win
    solution: 27-32 13-17 22x13
    themes: [block, endgame]
    rating: 717
  - id: "p8becc9e160"
    position: "B:W5,20:BK6,K19"
    goal: win
    solution: 6-1 20-16 19x12
    themes: [block, endgame]
    rating: 717
  - id: "p8c63db46b5"
    position: "B:W5,21:BK6,K14"
    goal: win
    solution: 6-1 21-17 14x21
    themes: [block, endgame]
    rating: 717
  - id: "p37bbc0aa7d"
    position: "W:WK7,19,20,24,27:B10,11,12,15,K25,K26"
    goal: hold
    solution: 7x14
    themes: [defence]
    rating: 717
  - id: "pdb1b43ee77"
    position: "B:W7,14,18,25,27:B1,12,16,19,20"
    goal: gain
    solution: 19-23 7-3 23x32
    themes: [pinch]
    rating: 717
  - id: "p1101e58245"
    position: "B:WK4,21,22,23,32:B7,10,14,15,28"
    goal: gain
    solution: 14-18 23x14 10x17x26
    themes: [two-for-one, shot]
    rating: 717
  - id: "pd1fcae6831"
    position: "W:W10,K11,12:B3,K9,K14"
    goal: hold
    solution: 11-7
    themes: [defence, endgame]
    rating: 717
  - id: "p4df50426f4"
    position: "W:WK7,K11,20,21:B2,12,K18,K26,K30"
    goal: gain
    solution: 11-8 2x11 8x15x22x31
    themes: [slip, three-for-one, shot]
    rating: 719
  - id: "p3fb5637ed8"
    position: "B:W9,12,14,K15,K31:B3,5,K24,K27"
    goal: gain
    solution: 24-28 31x24 28x19x10x17
    themes: [slip, three-for-one, shot]
    rating: 719
  - id: "pd0bba9d580"
    position: "W:WK3,9,13,24:B2,5,K15,K25"
    goal: hold
    solution: 9-6 2x9 13x6
    themes: [defence]
    rating: 719
  - id: "p1552848ddc"
    position: "W:WK3,8,13,26:B10,18,19,K31"
    goal: gain
    solution: 3-7 31x22 7x14x23x16
    themes: [three-for-one, shot]
    rating: 719
  - id: "p4a1b4d49af"
    position: "B:WK2,17,K18,20,26:B12,K19,21,K24"
    goal: gain
    solution: 19-23 18x27 24x31x22x13
    themes: [three-for-one, shot]
    rating: 719
  - id: "p98ea463de3"
    position: "B:WK1,K9,10,14,26:B2,20,K24,25,K27"
    goal: gain
    solution: 27-23 26x19 24x15x6x13
    themes: [three-for-one, shot]
    rating: 719
  - id: "p1995b57b64"
    position: "B:WK4,K6,10,21:B3,13,K18"
    goal: gain
    solution: 13-17 21x14 18x9x2
    themes: [two-for-one, shot, opposition]
    rating: 721
  - id: "p15089ea66f"
    position: "B:W10,14,18,24,29,30,32:B3,5,7,8,12,13,16"
    goal: gain
    solution: 5-9 14x5 7x14x23
    themes: [two-for-one, shot]
    rating: 721
  - id: "p20c764d840"
    position: "B:W14,15,24,26,29,32:B2,4,5,7,8,28"
    goal: gain
    solution: 7-10 14x7 2x11x18
    themes: [two-for-one, shot]
    rating: 723
  - id: "p0f7390cf9d"
    position: "B:WK7,21,22,28,30,31:B5,9,10,12,13,K32"
    goal: gain
    solution: 12-16 7x14 9x18x25
    themes: [two-for-one, shot]
    rating: 723
  - id: "pb51cb145d4"
    position: "B:W17,19,21,22,26,31:B1,5,6,9,11,12"
    goal: gain
    solution: 9-14 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 723
  - id: "pc150e7de80"
    position: "B:W11,16,22,K26,30,31:B2,4,13,17,24,K28"
    goal: gain
    solution: 24-27 31x24 28x19x12
    themes: [two-for-one, shot]
    rating: 723
  - id: "pcede2f7524"
    position: "W:WK3,20,21,25,28,29:B1,9,12,19,K26,K30"
    goal: gain
    solution: 25-22 26x17 21x14x5
    themes: [two-for-one, shot]
    rating: 723
  - id: "p74754b0a02"
    position: "W:W8,12,21,26,29,31:B3,6,9,14,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15
    themes: [two-for-one, shot]
    rating: 723
  - id: "p565414f47f"
    position: "B:W12,17,18,21,27,31:B1,2,16,19,20,24"
    goal: gain
    solution: 19-23 12-8 23x32
    themes: [pinch]
    rating: 723
  - id: "pb5bb611219"
    position: "B:W17,19,20,21,25,26:B8,9,10,12,14,18"
    goal: gain
    solution: 18-22 25x18 14x23x30
    themes: [two-for-one, shot]
    rating: 723
  - id: "p447fb444f1"
    position: "W:WK4,8,21,22,25,28:B10,13,14,19,20,K31"
    goal: hold
    solution: 8-3
    themes: [defence]
    rating: 725
  - id: "p3814fad29f"
    position: "B:W14,16,17,21,24,28:B2,5,6,8,23"
    goal: gain
    solution: 6-10 14x7 2x11x20x27
    themes: [three-for-one, shot]
    rating: 725
  - id: "p0d36969ac0"
    position: "W:W17,27,29,30,31:B6,9,11,18,19,21"
    goal: gain
    solution: 27-23 18x27 31x24x15x8
    themes: [three-for-one, shot]
    rating: 725
  - id: "p5839fa7aac"
    position: "W:W5,22,24,28,30:B10,13,15,19,27"
    goal: gain
    solution: 22-18 15x22 24x15x6
    themes: [two-for-one, shot]
    rating: 725
  - id: "p9c4fd515ef"
    position: "W:WK6,10,12,30:B3,5,17,K18"
    goal: win
    solution: 10-7 3x10 6x15x22x13 5-9 13x6
    themes: [three-for-one, shot]
    rating: 725
  - id: "p2fbbb02037"
    position: "W:W15,K29:B2,21"
    goal: win
    solution: 15-10 2-6 10x1 21-25 29x22
    themes: [opposition, back-row, endgame]
    rating: 727
  - id: "p7fe2e2c0e5"
    position: "W:W15,29:B4,21"
    goal: win
    solution: 15-11 4-8 11x4 21-25 29x22
    themes: [opposition, back-row, endgame]
    rating: 727
  - id: "p97b3a9de16"
    position: "W:W29,31:B17,21"
    goal: win
    solution: 31-26 17-22 26x17 21-25 29x22
    themes: [opposition, endgame]
    rating: 727
  - id: "p7d2dbbf98d"
    position: "W:W26,29:B14,18"
    goal: win
    solution: 26-22 18x25 29x22 14-17 22x13
    themes: [opposition, endgame]
    rating: 727
  - id: "p24031177e4"
    position: "W:WK13,30:BK17,K22"
    goal: win
    solution: 30-25 22x29 13x22 29-25 22x29
    themes: [opposition, endgame]
    rating: 727
  - id: "p98af531d64"
    position: "W:WK7,K11,12,21:B4,18,K19,K29,K32"
    goal: gain
    solution: 11-8 4x11 7x16x23x14
    themes: [three-for-one, shot]
    rating: 727
  - id: "pd6072907e2"
    position: "B:W6,19,21,26:B12,18,20,25"
    goal: gain
    solution: 25-30 19-15 30x23
    themes: [pinch]
    rating: 727
  - id: "pca9365f17b"
    position: "W:WK2,K4,K6,28:B3,K19,23,K32"
    goal: gain
    solution: 2-7 3x10 6x15x24
    themes: [two-for-one, shot]
    rating: 727
  - id: "p17ce2cdce2"
    position: "B:W13,19,20,21:B10,11,12,14"
    goal: gain
    solution: 11-15 19-16 12x19
    themes: [pinch]
    rating: 727
  - id: "p0bbbf4abc4"
    position: "W:WK4,23,25,32:B7,15,21,28"
    goal: hold
    solution: 25-22
    themes: [defence]
    rating: 729
  - id: "peb556c4dd9"
    position: "B:W12,20,21,31:B4,8,9,K32"
    goal: hold
    solution: 8-11
    themes: [defence]
    rating: 729
  - id: "pd7241443f3"
    position: "W:W19,23,24,25,27,28,30:B3,4,6,8,9,11,12"
    goal: gain
    solution: 19-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 729
  - id: "pde0ccf030e"
    position: "W:W13,17,18,22,24,27,28,32:B2,4,7,9,10,12,15,16,21"
    goal: gain
    solution: 13x6 2x9 18x11x2
    themes: [back-row]
    rating: 731
  - id: "p52148033fc"
    position: "B:W12,16,17,20,22,23,25,30,31:B4,6,7,9,10,13,14,19"
    goal: gain
    solution: 19x26 30x23 14x21x30
    themes: [back-row]
    rating: 731
  - id: "p856809c042"
    position: "W:W10,K27:B2,28"
    goal: win
    solution: 27-32 2-6 10x1
    themes: [block, back-row, endgame]
    rating: 731
  - id: "pc37cd54ee9"
    position: "W:W16,18,19,20,21,23,25,29:B2,4,6,10,11,12,13,14,K30"
    goal: gain
    solution: 16x7 2x11 18x9x2
    themes: [back-row]
    rating: 731
  - id: "pbf57ba1dd1"
    position: "W:WK12,K22:B15,21"
    goal: gain
    solution: 12-16 21-25 22x29
    themes: [opposition, endgame]
    rating: 731
  - id: "p002f05b8a4"
    position: "W:W10,K27:BK2,28"
    goal: win
    solution: 27-32 2-6 10x1
    themes: [block, endgame]
    rating: 731
  - id: "p2c539c5126"
    position: "B:W6,K14,15,22,26,30:B3,7,8,20,21,K31"
    goal: gain
    solution: 7-10 14x7 3x10x19
    themes: [two-for-one, shot]
    rating: 731
  - id: "pe7e8a5927b"
    position: "W:WK6,9,16:B5,K14,23"
    goal: hold
    solution: 6-1
    themes: [defence, endgame]
    rating: 731
  - id: "p3dc28f8b75"
    position: "B:WK2,13,20,23,28,31:B7,11,12,16,22,K25"
    goal: gain
    solution: 22-26 31x22 25x18x27
    themes: [two-for-one, shot]
    rating: 731
  - id: "pe867bd1a2f"
    position: "W:WK1,14,18,20,32:B7,11,12,16,K25"
    goal: gain
    solution: 18-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 733
  - id: "p523e53ddec"
    position: "B:W16,21,23,24,25:B6,8,10,14,15"
    goal: gain
    solution: 15-19 24x15 10x19x26
    themes: [two-for-one, shot]
    rating: 733
  - id: "p8cd6578f5b"
    position: "B:W5,7,11,14,15:B1,4,6,19,K20"
    goal: gain
    solution: 6-10 15x6 1x10x17
    themes: [two-for-one, shot]
    rating: 733
  - id: "p1ca0e2351f"
    position: "W:W21,25,30,31,32:B1,2,3,11,24"
    goal: gain
    solution: 32-28 24-27 31x24
    themes: [pinch]
    rating: 733
  - id: "p0bd29a502c"
    position: "B:WK6,7,19,K20,30:B9,13,K27,K29,K31"
    goal: gain
    solution: 27-24 20x27 31x24x15
    themes: [two-for-one, shot]
    rating: 733
  - id: "p9f0f837112"
    position: "B:W28,30:B17,19"
    goal: win
    solution: 17-22 28-24 19x28 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 735
  - id: "p3615509eca"
    position: "B:W12,23:B3,10"
    goal: win
    solution: 10-15 12-8 3x12 23-18 15x22
    themes: [opposition, endgame]
    rating: 735
  - id: "p1c6c0914d8"
    position: "W:WK21,31:B13,19"
    goal: win
    solution: 31-27 13-17 21x14 19-23 27x18
    themes: [opposition, endgame]
    rating: 735
  - id: "p471d3d4815"
    position: "W:W16,30:BK3,21"
    goal: win
    solution: 16-11 21-25 30x21 3-7 11x2
    themes: [opposition, endgame]
    rating: 735
  - id: "p54007ccfb2"
    position: "B:W12,K31:B3,19"
    goal: win
    solution: 19-23 12-8 3x12 31-26 23x30
    themes: [opposition, endgame]
    rating: 735
  - id: "p8534e18794"
    position: "B:W20,24:B7,15"
    goal: win
    solution: 7-11 24-19 15x24 20-16 11x20
    themes: [opposition, endgame]
    rating: 735
  - id: "p0a0f2c0c3d"
    position: "W:W23,31:B16,20"
    goal: win
    solution: 31-27 16-19 23x16 20-24 27x20
    themes: [opposition, endgame]
    rating: 735
  - id: "p26ec0e686c"
    position: "B:WK11,15,25,31:B12,18,K24,27"
    goal: gain
    solution: 24-28 31x24 28x19x10
    themes: [slip, two-for-one, shot]
    rating: 735
  - id: "p83efc886ea"
    position: "B:WK18,21,22,24,25:B5,7,13,15,K30"
    goal: hold
    solution: 7-11
    themes: [defence]
    rating: 735
  - id: "p41b427457e"
    position: "B:W7,19,21,25,28,30,31:B1,2,5,12,14,15"
    goal: hold
    solution: 15x24 28x19 2x11
    themes: [defence]
    rating: 735
  - id: "p1aa4f4861d"
    position: "B:W7,15,18,20,30:B8,9,13,21,26"
    goal: hold
    solution: 26-31
    themes: [defence]
    rating: 735
  - id: "pb099eed01c"
    position: "B:WK8,21,27,32:B2,6,19,26"
    goal: gain
    solution: 26-31 27-24 19x28
    themes: [pinch]
    rating: 735
  - id: "p3fa3e47b8a"
    position: "B:WK1,12,K14,21,31:B2,23,24,K25,K32"
    goal: gain
    solution: 23-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 735
  - id: "pc9ae671c65"
    position: "B:WK3,K8,11,K16,30:B2,4,K10,21,K27"
    goal: gain
    solution: 2-7 11x2 4x11x20
    themes: [two-for-one, shot]
    rating: 735
  - id: "pbb3b412382"
    position: "B:W8,12,K19,25:B3,14,K18,K31"
    goal: gain
    solution: 18-23 19x26 31x22x29
    themes: [two-for-one, shot]
    rating: 735
  - id: "pfee33a34d4"
    position: "B:WK6,K15,K20:B5,K14,K30"
    goal: gain
    solution: 14-10 15-18 10x1
    themes: [breeches, endgame]
    rating: 737
  - id: "pe814a63c98"
    position: "W:W14,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,7,9,12,13,16,22"
    goal: hold
    solution: 25x18
    themes: [defence]
    rating: 737
  - id: "p0747d03038"
    position: "B:W7,K11,15,21,29,31:B6,12,13,24,K28"
    goal: gain
    solution: 24-27 31x24 28x19x10x3
    themes: [three-for-one, shot]
    rating: 739
  - id: "p8789040921"
    position: "B:WK11,21,K23,25,31:B5,12,24,K28,K32"
    goal: gain
    solution: 24-27 31x24 28x19x26
    themes: [two-for-one, shot]
    rating: 739
  - id: "p6d278a932b"
    position: "W:W21,26,28,30,31:B4,8,10,13,16,K32"
    goal: gain
    solution: 31-27 32x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 739
  - id: "p19177f6b02"
    position: "B:W8,12,13,19,22,26:B1,2,3,20,K27"
    goal: gain
    solution: 27-23 19-16 23x30
    themes: [breeches]
    rating: 741
  - id: "pf647ff9cfe"
    position: "W:WK9,K18,22,28,29:B7,13,20,K25,K27"
    goal: gain
    solution: 18-14 25x18 14x23x32
    themes: [slip, two-for-one, shot]
    rating: 741
  - id: "pf7972df754"
    position: "W:W19,21,24,26,28,29,31,32:B1,2,4,5,6,7,10,16,22"
    goal: hold
    solution: 19x12
    themes: [defence]
    rating: 741
  - id: "p3aa3d3d1b0"
    position: "W:WK7,11,22,26,30:B4,9,13,K19,21"
    goal: gain
    solution: 11-8 4x11 7x16x23
    themes: [two-for-one, shot]
    rating: 741
  - id: "p21e3bb6282"
    position: "B:WK1,12,15,28,30:B3,8,9,23,K27"
    goal: gain
    solution: 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 741
  - id: "pc528ab3a39"
    position: "W:WK1,K3,K7,13,20:B4,12,14,K15,K25"
    goal: gain
    solution: 7-10 15x6 1x10x17
    themes: [two-for-one, shot]
    rating: 741
  - id: "p8c92a0adc9"
    position: "W:W5,17,21,32:B10,13,19,20"
    goal: hold
    solution: 17-14 10x17 21x14
    themes: [defence]
    rating: 741
  - id: "pfb2a26d29b"
    position: "W:WK1,K2,K3,K12:B9,K10,20,K31"
    goal: gain
    solution: 2-6 10-15 6x13
    themes: [fork]
    rating: 743
  - id: "p2ec2cf2202"
    position: "B:WK2,K5,K16,32:BK22,K23,27,28"
    goal: gain
    solution: 23-26 32x23 26x19x12
    themes: [slip, two-for-one, shot]
    rating: 743
  - id: "p0bd57bf3a8"
    position: "W:W15,19,26,29,31:B4,5,12,13,K30"
    goal: hold
    solution: 26-23
    themes: [defence]
    rating: 743
  - id: "p3b5475fe51"
    position: "W:W19,20,21,23,25,26,27:B3,7,11,12,14,16,17"
    goal: gain
    solution: 19-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 743
  - id: "pcde358ff29"
    position: "B:WK10,21,24,25:B9,13,18,K26"
    goal: gain
    solution: 9-14 10x17 13x22x29
    themes: [two-for-one, shot]
    rating: 743
  - id: "p2cd9f9d016"
    position: "B:WK7,21,K22,27:BK19,20,28,K30"
    goal: gain
    solution: 28-32 21-17 32x23
    themes: [pinch]
    rating: 743
  - id: "p72b895b067"
    position: "B:W17,18,21,23,24,25,26,29,31:B1,2,6,8,9,10,12,13,20"
    goal: gain
    solution: 20x27 31x24 13x22x31
    themes: [back-row]
    rating: 745
  - id: "p9264ff43c0"
    position: "W:W13,18,19,22,24,27,29,30,32:B2,4,5,7,8,9,10,12,15"
    goal: gain
    solution: 13x6 2x9 18x11x2
    themes: [back-row]
    rating: 745
  - id: "p013548b363"
    position: "W:W15,17,20,21,26,27,28,30,31:B1,2,3,5,6,7,11,14,19"
    goal: gain
    solution: 15x8 3x12 17x10x3
    themes: [back-row]
    rating: 745
  - id: "p2071a0229a"
    position: "W:W10,11,17,24:B3,5,14,22"
    goal: hold
    solution: 17-13
    themes: [defence]
    rating: 745
  - id: "p35c0746ca2"
    position: "B:WK1,11,K18:B6,K19,K32"
    goal: win
    solution: 19-16 1x10 16x7x14x23
    themes: [three-for-one, shot, endgame]
    rating: 745
  - id: "p97ae305109"
    position: "B:W13,15,18,24,29,30,31:B1,5,6,7,8,12"
    goal: gain
    solution: 6-9 13x6 1x10x19x28
    themes: [three-for-one, shot]
    rating: 745
  - id: "p8465959665"
    position: "W:W13,19,20,24,27,28:B5,7,10,12,18,K30"
    goal: gain
    solution: 19-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 745
  - id: "pdd90ccf587"
    position: "W:WK11,14,15,20:B5,12,K18,K22"
    goal: hold
    solution: 14-10
    themes: [defence]
    rating: 745
  - id: "p8a6079acb0"
    position: "B:WK4,K17,18,21:B3,5,K26,K30"
    goal: win
    solution: 26-22 17x26 30x23x14 4-8 3x12 21-17 14x21
    themes: [two-for-one, shot]
    rating: 745
  - id: "pf78f372d34"
    position: "B:WK3,5:BK6,K11"
    goal: win
    solution: 6-1 3-7 11x2
    themes: [block, endgame]
    rating: 747
  - id: "p6b3d1eb957"
    position: "B:W5,K12:BK6,K11"
    goal: win
    solution: 6-1 12-8 11x4
    themes: [block, endgame]
    rating: 747
  - id: "p5b001a4500"
    position: "W:WK11,K27:BK12,28"
    goal: win
    solution: 27-32 12-8 11x4
    themes: [block, endgame]
    rating: 747
  - id: "p36d0443758"
    position: "B:W5,K31:BK6,K23"
    goal: win
    solution: 6-1 31-26 23x30
    themes: [block, endgame]
    rating: 747
  - id: "p44e30df79c"
    position: "B:W5,30:BK6,K22"
    goal: win
    solution: 6-1 30-25 22x29
    themes: [block, endgame]
    rating: 747
  - id: "p40115e2a7d"
    position: "W:WK4,K11,15,21,24,29:B1,5,6,9,12,K23"
    goal: gain
    solution: 15-10 6x15 11x18x27
    themes: [two-for-one, shot]
    rating: 747
  - id: "pcbd7b7fa5c"
    position: "B:W10,K19,21,25,30:B5,9,13,23,27"
    goal: gain
    solution: 27-31 19x26 31x22x29
    themes: [two-for-one, shot]
    rating: 747
  - id: "paec1741bc7"
    position: "W:WK1,8,10,12,21:B2,3,5,14,K15"
    goal: gain
    solution: 8-4 15x6 1x10x17
    themes: [two-for-one, shot]
    rating: 747
  - id: "p3a2079d437"
    position: "W:WK9,K26:B18,K20"
    goal: gain
    solution: 9-14 18-22 26x17
    themes: [pinch, endgame]
    rating: 747
  - id: "p8913ba50bb"
    position: "W:WK11,12,13,16:B3,10,K19,K29"
    goal: gain
    solution: 11-15 19-23 15x6
    themes: [breeches]
    rating: 749
  - id: "p9e12a04388"
    position: "W:WK7,K10,12,21:B3,13,19,K23,27"
    goal: gain
    solution: 10-6 3x10 6x15x24x31
    themes: [slip, three-for-one, shot]
    rating: 749
  - id: "pb0f213b3af"
    position: "W:WK7,K10,12,28:B3,K18,K26,K27,K30"
    goal: gain
    solution: 10-6 3x10 6x15x22x31x24
    themes: [slip, shot]
    rating: 749
  - id: "pd473528bef"
    position: "B:WK3,13,19,20,23,28:B4,6,11,12,26,K30"
    goal: hold
    solution: 26-31
    themes: [defence]
    rating: 749
  - id: "p868cb17e45"
    position: "W:WK14,19,20,26,30:B4,11,21,K25,K27"
    goal: gain
    solution: 19-15 11x18 14x23x32
    themes: [two-for-one, shot]
    rating: 749
  - id: "p3e53f1c366"
    position: "W:WK3,K14,27,31:B12,K15,16,22"
    goal: gain
    solution: 14-18 15-11 18x25
    themes: [breeches]
    rating: 751
  - id: "pd14f65e75d"
    position: "W:WK8,12,13,17,21,22,29:B2,5,6,7,9,15,K16"
    goal: gain
    solution: 8-11 16-19 11x18
    themes: [fork]
    rating: 751
  - id: "p4e34fb40b3"
    position: "B:W12,14:B1,K11"
    goal: win
    solution: 1-6 12-8 11x4 14-9 6x13
    themes: [opposition, endgame]
    rating: 751
  - id: "p431d87ec1f"
    position: "B:W12,K14:BK2,K15"
    goal: win
    solution: 15-10 14x7 2x11 12-8 11x4
    themes: [opposition, endgame]
    rating: 751
  - id: "pbc2027b2b4"
    position: "W:WK6,20,K23:BK7,14,K28"
    goal: gain
    solution: 6-10 14-17 10x3
    themes: [breeches, endgame]
    rating: 753
  - id: "p8b080b3b1f"
    position: "W:WK2,15,18,20,21,24:B7,8,11,12,K22,K25"
    goal: gain
    solution: 18-14 11x18 2x11x4
    themes: [slip, two-for-one, shot]
    rating: 753
  - id: "p1a0fcfa1f2"
    position: "W:W20,21,23,25,28,29:B3,8,9,12,13,15"
    goal: gain
    solution: 21-17 13x22 25x18x11x4
    themes: [three-for-one, shot]
    rating: 753
  - id: "p15c79f9a4e"
    position: "B:WK8,15,19,23,27,30:B3,12,13,20,21,26"
    goal: gain
    solution: 26-31 8-11 31x24
    themes: [pinch]
    rating: 753
  - id: "p1f60baa0a7"
    position: "W:W9,20,24,27,28,31:B2,4,10,12,13,25"
    goal: gain
    solution: 20-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 753
  - id: "pb1a56fdfab"
    position: "W:W5,13,21,23,28,30:B1,10,14,15,18,27"
    goal: gain
    solution: 21-17 14x21 23x14x7
    themes: [two-for-one, shot]
    rating: 753
  - id: "p48101c6424"
    position: "W:W13,20,24,26,28,30:B3,5,6,12,17,18"
    goal: gain
    solution: 26-22 17x26 30x23x14
    themes: [two-for-one, shot]
    rating: 753
  - id: "pe95bfbc449"
    position: "B:W17,19,20,21,26,31:B4,5,8,10,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x24
    themes: [two-for-one, shot]
    rating: 753
  - id: "p80ecc719af"
    position: "W:W13,14,16,17,21,22:B1,5,6,7,19,K31"
    goal: gain
    solution: 14-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 753
  - id: "p22778849ca"
    position: "B:W13,14,26,27,28:B5,12,16,18,19"
    goal: gain
    solution: 19-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 755
  - id: "p4984bb5eae"
    position: "W:WK14,17,20,21,24:B8,12,K23,26,K30"
    goal: gain
    solution: 24-19 23x16 20x11x4
    themes: [two-for-one, shot]
    rating: 755
  - id: "pe1fd8835e3"
    position: "B:W9,16,19,24,30:B8,10,12,18,21"
    goal: gain
    solution: 10-15 19x10 12x19x28
    themes: [two-for-one, shot]
    rating: 755
  - id: "pc35b6d53e2"
    position: "W:W5,13,K18,28:B1,20,25,26"
    goal: gain
    solution: 18-22 26-31 22x29
    themes: [fork]
    rating: 757
  - id: "p3c7b482983"
    position: "W:W10,12,15,21,25:B3,5,7,13,24"
    goal: hold
    solution: 10-6
    themes: [defence]
    rating: 757
  - id: "p83c29b2522"
    position: "W:W13,17,18,19:B5,7,10,26"
    goal: gain
    solution: 18-15 26-31 15x6
    themes: [pinch]
    rating: 757
  - id: "p25e4bbd19d"
    position: "B:WK6,K8,15:B12,13,K14"
    goal: gain
    solution: 14-10 6-9 10x19
    themes: [breeches, endgame]
    rating: 759
  - id: "p3006551d24"
    position: "B:W13,17,25,27,28,31,32:B4,6,9,10,11,15,19"
    goal: gain
    solution: 19-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 759
  - id: "pe38d0b2a17"
    position: "W:W14,18,22,23,27,28,32:B1,3,5,6,7,8,16"
    goal: gain
    solution: 14-10 7x14 18x9x2
    themes: [two-for-one, shot]
    rating: 759
  - id: "p4ec571f00b"
    position: "W:W18,19,23,27,28,29,32:B1,5,8,10,11,12,17"
    goal: gain
    solution: 18-15 11x18 23x14x7
    themes: [two-for-one, shot]
    rating: 759
  - id: "pf842c35c99"
    position: "W:W13,15,16,17,19,21:B6,8,10,12,14,K25"
    goal: gain
    solution: 16-11 14-18 11x4
    themes: [pinch]
    rating: 759
  - id: "p6a56911d2e"
    position: "W:W13,17,21,25,28,29:B6,9,11,15,18,19"
    goal: gain
    solution: 17-14 18-23 14x5
    themes: [pinch]
    rating: 759
  - id: "p78f0b20ca2"
    position: "W:WK3,9,11,13,14,28:B2,4,6,19,K22,K23"
    goal: hold
    solution: 11-7 2x11 9x2
    themes: [defence, back-row]
    rating: 761
  - id: "p510ba7e837"
    position: "B:WK9,12,19,23,27,31:B3,14,16,18,20,25"
    goal: gain
    solution: 14-17 23x14 16x23x32
    themes: [slip, two-for-one, shot]
    rating: 761
  - id: "pa42ef18190"
    position: "W:W17,18,20,22,29,32:B5,7,8,10,13,19"
    goal: gain
    solution: 18-15 19-23 15x6
    themes: [pinch]
    rating: 761
  - id: "p4dc170e00f"
    position: "W:WK2,17,19,21,24:B4,10,12,14,16,K18"
    goal: gain
    solution: 2-6 16x23 6x15x22
    themes: [two-for-one, shot]
    rating: 761
  - id: "p4553d3db8d"
    position: "W:WK7,21,22,25,26,30:B5,9,10,13,14,K27"
    goal: gain
    solution: 26-23 27x18 22x15x6
    themes: [two-for-one, shot]
    rating: 761
  - id: "p8a7e315e55"
    position: "B:W9,K10,17,27,28,32:B11,12,16,19,23,25"
    goal: hold
    solution: 23-26
    themes: [defence]
    rating: 763
  - id: "p61a4298c16"
    position: "B:W16,21,25,31,32:B2,4,7,8,14"
    goal: gain
    solution: 8-12 16-11 7x16
    themes: [pinch]
    rating: 763
  - id: "p111c7c5399"
    position: "B:WK7,13,15,17,28:B1,6,16,20,K31"
    goal: gain
    solution: 6-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 763
  - id: "pee3160e532"
    position: "B:WK6,21,25,26,30:B4,10,12,13,27"
    goal: gain
    solution: 27-31 6x15 31x22x29
    themes: [two-for-one, shot]
    rating: 763
  - id: "p07578a8fed"
    position: "W:WK10,13,29,31:B5,21,22,K23"
    goal: win
    solution: 13-9 5x14 10x17x26x19 21-25 29x22
    themes: [three-for-one, shot]
    rating: 763
  - id: "p02c135c106"
    position: "W:W13,14,15,20,21:B5,6,12,25,K27"
    goal: gain
    solution: 14-10 6-9 13x6
    themes: [pinch]
    rating: 763
  - id: "pd67932cc1a"
    position: "W:WK5,K10,27,29,31:B2,12,18,K21,22,K26"
    goal: gain
    solution: 10-6 2x9 5x14x23x30
    themes: [three-for-one, shot]
    rating: 763
  - id: "pe0f5da275b"
    position: "B:WK8,12,14,15:B3,7,K16,K32"
    goal: gain
    solution: 16-11 15-10 11x4
    themes: [breeches]
    rating: 765
  - id: "pc1f9d789e7"
    position: "W:W26,27:B14,19"
    goal: win
    solution: 26-22 19-24 27x20 14-17 22x13
    themes: [opposition, endgame]
    rating: 765
  - id: "p8784f0a7f3"
    position: "B:W15,18,19,23,25,26,30:B4,8,9,12,13,17,21"
    goal: gain
    solution: 17-22 26x17 13x22x29
    themes: [two-for-one, shot]
    rating: 765
  - id: "pf4cbcbc296"
    position: "B:WK10,14,23,29:B13,15,22,K31"
    goal: gain
    solution: 31-27 10x19 27x18x9
    themes: [two-for-one, shot]
    rating: 765
  - id: "pa65d1b42b7"
    position: "B:WK15,20,21,28,30:B3,13,K23,K27"
    goal: gain
    solution: 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 765
  - id: "p1d14b6c887"
    position: "W:W17,20,22,24,25,26,28,31:B1,2,3,6,7,9,11,12"
    goal: gain
    solution: 17-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 765
  - id: "pa8074a1039"
    position: "B:W14,15,23,24,25,28,29,31:B2,3,4,5,7,8,12"
    goal: gain
    solution: 7-10 15x6 2x9x18x27
    themes: [three-for-one, shot]
    rating: 765
  - id: "p0b9080e798"
    position: "B:W8,17,19,22,25,26,27,29:B1,3,5,6,9,12,20"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 765
  - id: "pb4708de20c"
    position: "W:W5,K7,32:B6,K15,24"
    goal: gain
    solution: 7-10 15-18 10x1
    themes: [breeches, endgame]
    rating: 767
  - id: "p4b03455769"
    position: "W:WK11,14,20:B13,18,19"
    goal: gain
    solution: 11-15 18-23 15x24
    themes: [fork, endgame]
    rating: 767
  - id: "p61baa1c69c"
    position: "B:WK6,19,28,29:B5,10,12,K31"
    goal: hold
    solution: 10-14
    themes: [defence]
    rating: 767
  - id: "pab21335815"
    position: "W:W14,18,22,27,28,29,31:B3,5,6,8,9,16,20"
    goal: gain
    solution: 14-10 6x15 18x11x4
    themes: [two-for-one, shot]
    rating: 767
  - id: "p29ee080063"
    position: "B:WK3,14,25:B6,12,K23"
    goal: gain
    solution: 23-18 3-7 18x9
    themes: [pinch, endgame]
    rating: 767
  - id: "p49df876abf"
    position: "B:WK5,K7,K15,31:B12,K23,K25,K32"
    goal: gain
    solution: 23-26 31x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 767
  - id: "p9613e76c7f"
    position: "W:W9,10,20,25:B3,5,12,K23"
    goal: hold
    solution: 9-6
    themes: [defence]
    rating: 767
  - id: "p981988d521"
    position: "B:WK10,13,26,30:B14,18,21,24"
    goal: hold
    solution: 14-17
    themes: [defence]
    rating: 767
  - id: "pfc012178fc"
    position: "W:W12,15,23,25,29,30:B1,3,4,7,14,K31"
    goal: gain
    solution: 30-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 769
  - id: "p5218524c1c"
    position: "B:W10,19,21,23,25,27,28,29,31,32:B1,3,4,6,7,8,9,12,16"
    goal: hold
    solution: 7x14
    themes: [defence]
    rating: 769
  - id: "p8180b4ba1f"
    position: "B:W14,16,30:B3,7,22"
    goal: win
    solution: 7-11 16x7 3x10x17 30-25 22x29
    themes: [two-for-one, shot, back-row, endgame]
    rating: 771
  - id: "pafa31e85bb"
    position: "B:WK4,11,23,24,29,31:B1,2,3,9,K32"
    goal: gain
    solution: 32-27 24-20 27x18
    themes: [fork]
    rating: 771
  - id: "p343b1ff959"
    position: "W:WK9,12,14,21,22:B3,7,15,K31,K32"
    goal: gain
    solution: 14-10 7x14 9x18x11
    themes: [two-for-one, shot]
    rating: 771
  - id: "p6b29b68829"
    position: "B:WK9,11,14,22,28:B2,13,19,20,K23"
    goal: gain
    solution: 19-24 28x19 23x16x7
    themes: [two-for-one, shot]
    rating: 771
  - id: "p9f88473e6d"
    position: "B:WK1,K6,12,16,20,21:B3,7,11,13,K18,K26"
    goal: gain
    solution: 13-17 21x14 18x9x2
    themes: [two-for-one, shot]
    rating: 771
  - id: "pc5c273b007"
    position: "B:W5,K8,10,18,30:B1,2,21,K26,28"
    goal: gain
    solution: 2-6 30x23 6x15x22
    themes: [two-for-one, shot]
    rating: 771
  - id: "p9c1ef89ea0"
    position: "B:WK1,K8,18,30,32:B6,21,23,K25"
    goal: hold
    solution: 25-22 1x10 22x15x6
    themes: [defence, two-for-one, shot]
    rating: 771
  - id: "pecaecc6802"
    position: "B:W17,18,21,23,24,26,28,30,31,32:B1,2,3,4,8,9,10,12,13,20"
    goal: gain
    solution: 20x27 31x24 13x22x31
    themes: [back-row]
    rating: 773
  - id: "pfec1e22593"
    position: "B:W15,17,20,21,23,25,26,28,29,31:B1,4,5,6,7,8,12,13,18,19"
    goal: gain
    solution: 18x27 31x24 13x22x31
    themes: [back-row]
    rating: 773
  - id: "p7a46b68cd6"
    position: "B:W17,20,22,23,25,28,29,30,31,32:B1,2,3,4,5,6,7,10,14,19"
    goal: gain
    solution: 19x26 30x23 14x21x30
    themes: [back-row]
    rating: 773
  - id: "pd55a8f4e45"
    position: "W:W12,18,20,21,22,23,25,26,30,32:B1,3,5,8,9,10,11,15,16,17"
    goal: gain
    solution: 21x14x7 3x10 12x3
    themes: [back-row]
    rating: 773
  - id: "p5d9f97b264"
    position: "W:WK2,K10,13,20:B11,12,18,K30"
    goal: gain
    solution: 10-15 18-22 15x8
    themes: [breeches]
    rating: 773
  - id: "pd3763eb535"
    position: "B:W6,K7,16,29:B14,K15,18,K30"
    goal: gain
    solution: 15-10 7-11 10x1
    themes: [fork]
    rating: 773
  - id: "p2d0a22467b"
    position: "B:W10,11,28,K32:B5,K18,19,20"
    goal: gain
    solution: 18-15 11-7 15x6
    themes: [fork]
    rating: 773
  - id: "p335bd32e0b"
    position: "W:W8,14,28,31,32:B4,5,15,18,23"
    goal: hold
    solution: 8-3
    themes: [defence]
    rating: 773
  - id: "pfe58b05a01"
    position: "W:W17,19,20,21,28,29,30,32:B3,4,5,6,8,10,12,14"
    goal: gain
    solution: 19-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 773
  - id: "p2ead69ff74"
    position: "W:W15,17,18,21,22,28,31,32:B1,2,3,5,6,8,12,16"
    goal: gain
    solution: 15-10 6x15 18x11x4
    themes: [two-for-one, shot]
    rating: 773
  - id: "p23cb431b80"
    position: "W:W17,18,20,21,27,28,29,31:B2,3,5,7,8,9,11,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 773
  - id: "p0c3bc6bdc6"
    position: "W:WK8,13,21,24:B7,14,K26,K27"
    goal: gain
    solution: 8-3 27x20 3x10x17
    themes: [two-for-one, shot]
    rating: 773
  - id: "pa9c43d16cf"
    position: "W:W17,21,22,23,24,27,28:B4,7,8,10,11,14,20"
    goal: gain
    solution: 22-18 11-16 18x9
    themes: [pinch]
    rating: 773
  - id: "p0a227ef2d9"
    position: "B:W14,K15,21,31:B12,24,25,K28"
    goal: gain
    solution: 24-27 31x24 28x19x10x17 21x14
    themes: [three-for-two, shot]
    rating: 774
  - id: "p74b4ad3fe6"
    position: "W:W13,14,23,25,26,28:B5,6,8,11,16,19,24"
    goal: gain
    solution: 26-22 19x26 28x19x12x3
    themes: [slip, three-for-one, shot]
    rating: 775
  - id: "pe7d549b0ed"
    position: "W:W9,K10,27:B8,19,K25"
    goal: gain
    solution: 10-15 25-22 15x24
    themes: [pinch, endgame]
    rating: 775
  - id: "p17d49b694a"
    position: "B:W8,14,18,21,27,31:B5,6,16,19,20,24"
    goal: gain
    solution: 19-23 8-3 23x32
    themes: [pinch]
    rating: 775
  - id: "p906de47ed0"
    position: "W:W18,20,21,22,27,30,31:B2,5,7,8,9,11,15"
    goal: gain
    solution: 20-16 11x20 18x11x4
    themes: [two-for-one, shot]
    rating: 775
  - id: "pb085a0ba3d"
    position: "B:W18,20,23,26,31,32:B4,8,9,12,13,17"
    goal: gain
    solution: 12-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 775
  - id: "p0b418be6fb"
    position: "W:WK6,17,24:B15,K23,K27"
    goal: gain
    solution: 6-10 27x20 10x19x26
    themes: [two-for-one, shot, endgame]
    rating: 775
  - id: "p6a90a490ec"
    position: "B:W17,18,22,26,27,30:B5,12,13,16,19,21"
    goal: gain
    solution: 19-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 775
  - id: "paad59c37a0"
    position: "B:W14,15,22,26,27,28,31:B2,5,6,12,13,20"
    goal: gain
    solution: 6-10 14x7 2x11x18x25
    themes: [three-for-one, shot]
    rating: 775
  - id: "p4768e9fe9c"
    position: "W:W18,19,21,23,24,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,12,15,20"
    goal: hold
    solution: 18x11 7x16
    themes: [defence]
    rating: 776
  - id: "p842048a52b"
    position: "W:W12,17,21,23,27:B4,9,10,14,15"
    goal: gain
    solution: 17-13 15-18 13x6
    themes: [pinch]
    rating: 777
  - id: "pd973042967"
    position: "B:WK4,K15,25:B13,18,K24"
    goal: hold
    solution: 18-23
    themes: [defence, endgame]
    rating: 777
  - id: "pe52013b339"
    position: "W:W19,21,23,24,25:B10,11,12,14,17"
    goal: gain
    solution: 23-18 14x23 21x14x7
    themes: [two-for-one, shot]
    rating: 777
  - id: "p305a20e251"
    position: "B:WK3,16,21,30:B5,8,22,26"
    goal: gain
    solution: 8-12 30x23 12x19x26
    themes: [two-for-one, shot]
    rating: 779
  - id: "p2b5445d8eb"
    position: "W:W17,21,22,23,25,27,29,32:B2,5,9,10,12,14,15,16"
    goal: gain
    solution: 23-18 14x23 27x18x11
    themes: [two-for-one, shot]
    rating: 779
  - id: "pb5bbce0e35"
    position: "W:W17,20,21,24,26,27,28,30:B4,5,8,11,15,16,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14
    themes: [two-for-one, shot]
    rating: 779
  - id: "p9f79bb35dd"
    position: "B:WK2,K7,19,27,30:B12,13,K18,21,K22"
    goal: gain
    solution: 18-23 27x18 22x15x24
    themes: [two-for-one, shot]
    rating: 779
  - id: "pddb55093fd"
    position: "B:W12,13,17,19,21,24,25,26:B3,6,8,9,10,14,18,28"
    goal: gain
    solution: 18-22 25x18 14x23x30
    themes: [two-for-one, shot]
    rating: 779
  - id: "p49fb7e02fb"
    position: "W:W14,16,20,26:B5,7,12,25"
    goal: hold
    solution: 16-11 7x16 20x11
    themes: [defence]
    rating: 779
  - id: "p9276552e0a"
    position: "W:WK4,19,20,29:B1,9,11,26"
    goal: gain
    solution: 4-8 9-14 8x15
    themes: [pinch]
    rating: 779
  - id: "pcbd80b1239"
    position: "B:WK2,10,K12,K19:B5,K18,K27,K32"
    goal: gain
    solution: 18-15 2-6 15x24
    themes: [breeches]
    rating: 781
  - id: "p615c0c75a9"
    position: "W:WK8,12,13,17,18,21,29:B3,5,6,7,9,K16,19"
    goal: gain
    solution: 8-11 16-20 11x2
    themes: [breeches]
    rating: 781
  - id: "pb39bbaece5"
    position: "B:WK4,K15:BK3,K16"
    goal: win
    solution: 16-11 15x8 3x12 4-8 12x3
    themes: [opposition, endgame]
    rating: 781
  - id: "p5e513c9885"
    position: "B:WK13,K31:BK14,19"
    goal: win
    solution: 19-23 13-9 14x5 31-26 23x30
    themes: [opposition, endgame]
    rating: 781
  - id: "pd993397bd3"
    position: "W:W14,17,19,20,23,24,29:B2,7,8,10,12,15,K30"
    goal: gain
    solution: 17-13 10x17 19x10x3
    themes: [slip, two-for-one, shot]
    rating: 781
  - id: "p6b24eeb3cb"
    position: "W:WK6,7,K8,10:B14,K15,K17,27"
    goal: gain
    solution: 6-2 15x6 2x9x18
    themes: [slip, two-for-one, shot]
    rating: 781
  - id: "p64acbeb874"
    position: "B:WK7,14,15:B13,K23,K24"
    goal: gain
    solution: 23-18 7-11 18x9
    themes: [fork, endgame]
    rating: 783
  - id: "p5ebd8ebd10"
    position: "B:WK2,6,7:B4,K14,K25"
    goal: gain
    solution: 14-10 6-1 10x3
    themes: [fork, endgame]
    rating: 783
  - id: "p76638c1b78"
    position: "B:W12,13,17,23,24,29:B2,4,6,9,10,15"
    goal: gain
    solution: 9-14 23-19 14x21
    themes: [pinch]
    rating: 783
  - id: "p6f4d8bebee"
    position: "B:W13,14,18,19,26,32:B1,5,6,8,11,28"
    goal: gain
    solution: 6-9 13x6 1x10x17
    themes: [two-for-one, shot]
    rating: 783
  - id: "p5b22ea1f74"
    position: "W:W16,19,21,24,25,27:B4,6,8,12,13,18"
    goal: gain
    solution: 16-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 783
  - id: "p82a94ae975"
    position: "W:WK9,20,21,25,26:B7,12,14,15,18,27"
    goal: gain
    solution: 25-22 18x25 9x18x11x2
    themes: [three-for-one, shot]
    rating: 785
  - id: "pbe4bff13bc"
    position: "W:W8,14,21,22,27,31:B1,6,16,19,20,28"
    goal: gain
    solution: 27-24 20x27 31x24x15
    themes: [two-for-one, shot]
    rating: 785
  - id: "p9a99eab876"
    position: "B:W10,17,20,22,23:B1,3,9,12,13"
    goal: gain
    solution: 9-14 23-19 14x21
    themes: [pinch]
    rating: 785
  - id: "p1cb3f45cdb"
    position: "W:WK1,13,18,28:B8,10,19,K21"
    goal: gain
    solution: 1-6 19-23 6x15
    themes: [pinch]
    rating: 787
  - id: "p634c8b5285"
    position: "B:WK11,21,22,23:B9,13,16,K31"
    goal: gain
    solution: 31-27 11x20 27x18x25
    themes: [two-for-one, shot]
    rating: 787
  - id: "p4b46112da2"
    position: "B:W10,K15,21,22:B5,13,14,K31"
    goal: gain
    solution: 14-18 10-7 18x25
    themes: [pinch]
    rating: 787
  - id: "pb34ac04af0"
    position: "B:WK2,9,K14,28:B1,5,20,K23"
    goal: gain
    solution: 1-6 2-7 6x13
    themes: [pinch]
    rating: 787
  - id: "p0aa1bfc5ac"
    position: "B:W5,10,K12,18,21:BK19,20,23,K27,K30"
    goal: gain
    solution: 19-16 12x19x26 30x23x14x7
    themes: [three-for-two, shot]
    rating: 787
  - id: "pc517a85677"
    position: "B:W9,13,18,K20,29:B1,21,K27,K32"
    goal: win
    solution: 27-24 20x27 32x23x14x5 13-9 5x14 29-25 21x30
    themes: [three-for-one, shot, back-row]
    rating: 789
  - id: "pd219c52ad4"
    position: "W:WK6,12,21:B7,14,K18"
    goal: gain
    solution: 6-10 7-11 10x17
    themes: [breeches, endgame]
    rating: 789
  - id: "p76ae266322"
    position: "B:W16,19,21,22,23,25,31:B1,4,8,9,10,12,14"
    goal: gain
    solution: 10-15 19x10 12x19x26
    themes: [two-for-one, shot]
    rating: 789
  - id: "p230a5f60c9"
    position: "W:W10,14,21,22,25,30,32:B1,3,6,13,15,16,28"
    goal: gain
    solution: 14-9 16-19 9x2
    themes: [pinch]
    rating: 789
  - id: "pd30ee1c51a"
    position: "B:WK2,18,24,27,28,31,32:B3,4,7,8,16,20,K30"
    goal: gain
    solution: 30-25 2x11 8x15x22
    themes: [two-for-one, shot]
    rating: 789
  - id: "p17e2c43052"
    position: "B:WK18,20,21,24,28,29,31:B4,8,9,10,11,12,13"
    goal: gain
    solution: 11-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 789
  - id: "pe3513b63f6"
    position: "W:W10,12,14,21:B1,3,17,K23"
    goal: gain
    solution: 10-6 1x10 14x7 3x10 21x14x7
    themes: [rebound, three-for-two, shot]
    rating: 791
  - id: "p2b77bcc558"
    position: "W:WK1,K22:BK14,K30"
    goal: gain
    solution: 1-6 30-25 22x29
    themes: [opposition, endgame]
    rating: 791
  - id: "pc0823d03dc"
    position: "B:WK18,21,31:B13,23,K28"
    goal: win
    solution: 28-32 18x27 32x23 31-27 23x32 21-17 13x22
    themes: [opposition, endgame]
    rating: 791
  - id: "p4a37f9aaf5"
    position: "B:W14,18,19,20,21,30:B2,5,7,11,12,17"
    goal: gain
    solution: 11-16 20x11 7x16x23
    themes: [two-for-one, shot]
    rating: 791
  - id: "p391ec977f9"
    position: "W:WK2,19,22,26,30,31:B5,8,9,12,13,14,21"
    goal: gain
    solution: 22-17 13x22 26x17x10
    themes: [two-for-one, shot]
    rating: 791
  - id: "pbfe167cb5b"
    position: "W:WK7,10,13,20,24:B5,8,12,15,K22"
    goal: gain
    solution: 7-11 22-18 11x4
    themes: [breeches]
    rating: 793
  - id: "p4ed1d6e353"
    position: "B:WK5,K8,17,18,20:B2,12,23,K26,K31"
    goal: gain
    solution: 26-22 18-14 22x13
    themes: [fork]
    rating: 793
  - id: "paf712c3f26"
    position: "W:WK2,5,27,28,31:B3,10,11,20,K25"
    goal: gain
    solution: 2-7 10-15 7x16
    themes: [fork]
    rating: 793
  - id: "p200c3de9d7"
    position: "W:W17,19,20,21,25,26,29,30,31:B1,2,5,7,8,9,10,12,14"
    goal: gain
    solution: 19-15 10x19 17x10x3
    themes: [two-for-one, shot]
    rating: 793
  - id: "p3ef71a13c3"
    position: "W:WK5,9,19,20,31:B2,8,11,12,K17"
    goal: gain
    solution: 9-6 2x9 5x14x21
    themes: [two-for-one, shot]
    rating: 793
  - id: "p5776467667"
    position: "W:WK1,19,20,21,28:B2,11,13,K18,23"
    goal: gain
    solution: 19-15 23-26 15x8
    themes: [pinch]
    rating: 793
  - id: "p65c11ccf3e"
    position: "W:W13,K19,21,29:B5,18,K22,27"
    goal: gain
    solution: 19-23 27-31 23x14
    themes: [breeches]
    rating: 795
  - id: "p686a4f1acb"
    position: "B:W6,19,20,24,28:B3,8,12,15,K30"
    goal: hold
    solution: 15-18
    themes: [defence]
    rating: 795
  - id: "pca4b8f2134"
    position: "B:WK3,13,14,24:B4,15,16,K32"
    goal: gain
    solution: 16-20 13-9 20x27
    themes: [pinch]
    rating: 795
  - id: "p968e9f10c1"
    position: "B:WK3,20,25,28,30:B11,12,18,21,24"
    goal: hold
    solution: 24-27
    themes: [defence]
    rating: 795
  - id: "p302a826412"
    position: "B:W10,K16,K17,22:B13,20,K23,K30"
    goal: gain
    solution: 30-25 17-21 25x18
    themes: [pinch]
    rating: 795
  - id: "p8f3b8788cb"
    position: "W:W17,19,20,21,24,25,29:B5,9,10,11,12,14,15"
    goal: gain
    solution: 17-13 15-18 13x6
    themes: [pinch]
    rating: 795
  - id: "pf03ac8269d"
    position: "B:WK6,14,15:B5,16,K22"
    goal: gain
    solution: 22-18 14-10 18x11
    themes: [fork, endgame]
    rating: 797
  - id: "pb7d7357959"
    position: "W:WK14,21,32:B22,23,K26"
    goal: gain
    solution: 14-18 22-25 18x27
    themes: [fork, endgame]
    rating: 797
  - id: "p593df117e8"
    position: "B:WK9,K22,26:BK19,K27,K31"
    goal: gain
    solution: 27-23 9-6 23x30
    themes: [pinch, endgame]
    rating: 797
  - id: "pdc7f78cd42"
    position: "W:WK8,12,16,20,24,28:B1,3,7,10,23,K29"
    goal: gain
    solution: 8-11 29-25 11x2
    themes: [pinch]
    rating: 797
  - id: "p3afc27c1b4"
    position: "W:W20,21,23,24,26,30,31:B2,7,11,12,13,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 797
  - id: "p5b060caca8"
    position: "B:W18,20,21,26,28,29,30:B1,4,6,8,9,12,19"
    goal: gain
    solution: 12-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 797
  - id: "p9637374000"
    position: "W:W19,21,23,24,28:B2,10,12,15,22"
    goal: gain
    solution: 23-18 22-26 18x11
    themes: [pinch]
    rating: 799
  - id: "p8787695684"
    position: "B:W7,14,20,26,27,29:B1,4,5,8,18,19"
    goal: gain
    solution: 19-24 14-10 24x31
    themes: [pinch]
    rating: 799
  - id: "pb625117fa1"
    position: "B:W7,13,24,27,28,32:B1,5,8,12,15,K18"
    goal: gain
    solution: 15-19 24x15 18x11x2
    themes: [two-for-one, shot]
    rating: 799
  - id: "p8eaa27bb87"
    position: "W:W13,20,25,27,28,30:B5,6,7,11,17,19"
    goal: gain
    solution: 25-22 17x26 30x23x16
    themes: [two-for-one, shot]
    rating: 799
  - id: "p7ed9330f21"
    position: "B:W7,13,15,27,29,30:B1,5,8,18,20,21"
    goal: gain
    solution: 5-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 799
  - id: "p85cd9caeff"
    position: "W:WK10,14,21,27,28,29:B5,13,15,19,20,22"
    goal: gain
    solution: 14-9 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 799
  - id: "p818494eadc"
    position: "W:W13,19,20,21,23,25,27,29,30,31,32:B2,3,4,5,7,8,9,10,12,14,16"
    goal: gain
    solution: 13x6 2x9 20x11x2
    themes: [back-row]
    rating: 801
  - id: "pf1d23e2567"
    position: "B:WK7,12,18,21,28,30:B6,9,10,14,23,K25"
    goal: hold
    solution: 25-22
    themes: [defence, pinch]
    rating: 801
  - id: "p00692af4bd"
    position: "W:W19,20,25,26,27,29,30,31:B1,2,3,7,8,9,11,12,22"
    goal: hold
    solution: 25x18
    themes: [defence]
    rating: 801
  - id: "p2e60d16467"
    position: "B:WK8,18,19,21,23,31:B9,11,12,13,14,K28"
    goal: hold
    solution: 11-16
    themes: [defence]
    rating: 801
  - id: "pb915d4c85d"
    position: "B:WK7,23,27,29,32:B4,11,17,20,K30"
    goal: gain
    solution: 30-26 7x16 26x19x12
    themes: [two-for-one, shot]
    rating: 801
  - id: "p8ab7764a4a"
    position: "W:W17,21,22,25,28,30,31,32:B1,2,6,9,11,12,13,16,19"
    goal: gain
    solution: 17-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 801
  - id: "p781dcff121"
    position: "B:WK10,13,K15,20,31:B5,12,22,23,K25"
    goal: gain
    solution: 22-26 31x22 25x18x11
    themes: [two-for-one, shot]
    rating: 801
  - id: "p8f33b05487"
    position: "W:WK1,9,19,20,23:B2,7,11,12,K13"
    goal: gain
    solution: 23-18 13x6 1x10x3
    themes: [two-for-one, shot]
    rating: 801
  - id: "p90265c4625"
    position: "B:WK2,16,21,26,27:B8,9,14,18,19"
    goal: gain
    solution: 18-23 27x18 14x23x30
    themes: [two-for-one, shot]
    rating: 801
  - id: "p2f7c1646c6"
    position: "B:WK4,14,15,20:B5,12,K23,K30"
    goal: gain
    solution: 23-18 15-10 18x9
    themes: [fork]
    rating: 803
  - id: "p4a1a013723"
    position: "B:W8,K14,K15,20,29:B1,K22,K23,25,K31"
    goal: gain
    solution: 22-26 29x22 26x17x10x19
    themes: [slip, three-for-one, shot]
    rating: 803
  - id: "pe90985b64b"
    position: "B:WK16,21,24,25:B13,14,18,K26"
    goal: gain
    solution: 26-22 16-19 22x29
    themes: [pinch]
    rating: 803
  - id: "p7367a1db7f"
    position: "B:W15,21,23,24,27,29,31:B4,5,8,9,12,13,16"
    goal: gain
    solution: 16-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 803
  - id: "pb57a140845"
    position: "W:WK3,K18,23,31:B11,16,K28,K30"
    goal: gain
    solution: 3-8 28-32 8x15
    themes: [pinch]
    rating: 803
  - id: "p5c19623730"
    position: "W:W5,20,22,26,29,30,31,32:B1,2,4,9,12,14,15,21"
    goal: gain
    solution: 22-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 803
  - id: "p1d8544e582"
    position: "W:W12,K15,16,19,20,24:B3,6,13,14,K23,K30"
    goal: gain
    solution: 15-18 14-17 18x27
    themes: [breeches]
    rating: 805
  - id: "p2ee2707d84"
    position: "B:WK8,K15,24:BK23,K30,K31"
    goal: gain
    solution: 23-19 24-20 19x10
    themes: [breeches, endgame]
    rating: 805
  - id: "p77cb3a1069"
    position: "W:W12,K15,16,19,20,24:B3,5,6,14,K23,K29"
    goal: gain
    solution: 15-18 5-9 18x27
    themes: [breeches]
    rating: 805
  - id: "p23527cda7f"
    position: "W:WK5,6,16,24:B12,15,21,K31"
    goal: hold
    solution: 16-11
    themes: [defence]
    rating: 805
  - id: "p984ad563f7"
    position: "B:WK6,11,17:B3,K18,K31"
    goal: gain
    solution: 18-15 17-14 15x8
    themes: [pinch, endgame]
    rating: 805
  - id: "pf506b37065"
    position: "W:WK9,13,17,21,25:B10,18,19,28,K30"
    goal: gain
    solution: 9-14 19-23 14x7
    themes: [fork]
    rating: 807
  - id: "p938418c105"
    position: "W:W13,17,21,24,25,26,28,29,32:B2,4,6,9,10,12,15,18,19"
    goal: gain
    solution: 17-14 10x17 21x14x5
    themes: [two-for-one, shot]
    rating: 807
  - id: "pabc9520ec1"
    position: "B:W13,14,19,23,28,29:B2,5,6,8,21"
    goal: gain
    solution: 6-9 13x6 2x9x18x27
    themes: [three-for-one, shot]
    rating: 807
  - id: "pd4e7ac7117"
    position: "B:W13,15,20,23,25,28:B1,3,5,7,14"
    goal: gain
    solution: 5-9 13x6 1x10x19x26
    themes: [three-for-one, shot]
    rating: 807
  - id: "pdd16982289"
    position: "W:WK7,13,20,21,24,25:B1,8,12,18,K23,K30"
    goal: gain
    solution: 24-19 23x16 20x11x4
    themes: [two-for-one, shot]
    rating: 807
  - id: "pcbd46d0cd2"
    position: "B:W13,17,22:B6,9,K27"
    goal: win
    solution: 27-23 17-14 9x18x25 13-9 6x13
    themes: [opposition, endgame]
    rating: 809
  - id: "pf5d1a5bd76"
    position: "B:W5,18,19,23,27,31:B2,4,7,12,13,K26"
    goal: hold
    solution: 26-30
    themes: [defence]
    rating: 809
  - id: "pcfd53515ec"
    position: "W:W18,20,21,26,28,29,30,31,32:B1,2,3,5,6,8,9,11,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 809
  - id: "p1a01a031ac"
    position: "W:W13,17,21,22,27,28,29,32:B1,4,5,6,9,10,19,20"
    goal: gain
    solution: 27-24 20x27 32x23x16
    themes: [two-for-one, shot]
    rating: 809
  - id: "p44e52d9435"
    position: "B:WK3,K7,20,21,24:B8,12,13,K22,23"
    goal: gain
    solution: 8-11 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 809
  - id: "pc92df66756"
    position: "W:W17,21,22,24,26,29,30,31,32:B1,4,5,6,8,10,11,14,16"
    goal: gain
    solution: 22-18 14x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 809
  - id: "pb1af8ca8ba"
    position: "W:WK2,K6,20,23,30:B8,12,K14,21,K31"
    goal: gain
    solution: 6-10 14x7 2x11x4
    themes: [two-for-one, shot]
    rating: 809
  - id: "pc520b60dab"
    position: "B:WK4,K7,13,14:B5,K15,26,K32"
    goal: gain
    solution: 15-10 7-2 10x17
    themes: [breeches]
    rating: 811
  - id: "p0a646315ca"
    position: "W:WK5,K8,14,28:B2,16,K17,23"
    goal: gain
    solution: 8-12 17x10 12x19x26
    themes: [two-for-one, shot]
    rating: 811
  - id: "p1db2df47b7"
    position: "W:W19,21,22,23,25,27,31:B2,6,10,12,14,15,16"
    goal: gain
    solution: 22-17 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 811
  - id: "p70ed81ccb8"
    position: "B:WK5,K7,K10,19:B13,K18,K26,K27"
    goal: gain
    solution: 18-15 10-14 15x24
    themes: [breeches]
    rating: 813
  - id: "pa120db866d"
    position: "W:W14,15,19,20,21,24:B2,5,7,9,12,23"
    goal: hold
    solution: 15-10 9x18 10x3
    themes: [defence]
    rating: 813
  - id: "p9a70b0a8af"
    position: "B:W14,16,24,25,26,28,30:B1,2,6,7,8,13"
    goal: gain
    solution: 7-10 14x7 2x11x20x27
    themes: [three-for-one, shot]
    rating: 813
  - id: "p1121dbadd6"
    position: "B:W19,21,23,24,25,27,31:B4,5,8,9,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 815
  - id: "p62f9147ebb"
    position: "B:W13,19,20,22,23,25,27,30,32:B1,2,4,5,6,10,11,12,16"
    goal: gain
    solution: 11-15 20x11 15x24x31
    themes: [slip, two-for-one, shot]
    rating: 815
  - id: "p36d37ae78f"
    position: "W:W21,23,24,25,27,28,29,31,32:B1,3,4,6,7,11,12,14,16"
    goal: gain
    solution: 23-19 16x23 27x18x9x2
    themes: [three-for-one, shot]
    rating: 815
  - id: "pc135921225"
    position: "W:W13,19,24,25,26,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,11,12,14,22"
    goal: hold
    solution: 25x18 14x23 27x18
    themes: [defence]
    rating: 815
  - id: "p4daa65ee83"
    position: "B:W17,18,21,22,23,26,28,31:B3,6,8,9,10,14,16,19"
    goal: gain
    solution: 16-20 23x16 14x23x30
    themes: [slip, two-for-one, shot]
    rating: 817
  - id: "pcbb71d732b"
    position: "B:WK3,10,21,22,23,26,27,28:B5,9,12,13,14,16,20"
    goal: gain
    solution: 14-17 21x14 9x18x25
    themes: [two-for-one, shot]
    rating: 817
  - id: "pa7b020139d"
    position: "W:W11,21,25,26,31:B1,3,10,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x6 1x10
    themes: [three-for-two, shot]
    rating: 818
  - id: "pd81c7ac971"
    position: "W:WK9,12,28:B17,18,K31"
    goal: gain
    solution: 9-14 18-23 14x21
    themes: [fork, endgame]
    rating: 819
  - id: "p25cfc6acd8"
    position: "B:W14,15,16:B13,20,K23"
    goal: gain
    solution: 23-19 14-10 19x12
    themes: [fork, endgame]
    rating: 819
  - id: "p6e85a884dc"
    position: "W:WK6,12,14,K15:B19,22,K23,K24"
    goal: gain
    solution: 15-18 24-27 18x25
    themes: [fork]
    rating: 819
  - id: "pc4aff83e00"
    position: "W:W14,16,20,25,26,29,30:B1,2,5,7,8,11,24"
    goal: gain
    solution: 16-12 2-6 12x3
    themes: [pinch]
    rating: 819
  - id: "pf2d9b49b02"
    position: "W:W18,19,21,23,27,28,32:B1,5,9,10,11,12,20"
    goal: gain
    solution: 18-15 11x18 23x14x7
    themes: [two-for-one, shot]
    rating: 819
  - id: "pf97f5a01dd"
    position: "B:W18,20,22,24,25,27,28:B2,4,7,11,12,13,15"
    goal: gain
    solution: 13-17 22x13 15x22x29
    themes: [two-for-one, shot]
    rating: 819
  - id: "p189de07193"
    position: "B:W12,18,30:B3,7,22"
    goal: win
    solution: 7-10 12-8 3x12 18-14 10x17 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 821
  - id: "p50c8134faa"
    position: "B:W18,19,22,25,27,30:B4,5,8,9,10,11"
    goal: gain
    solution: 11-15 18x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 821
  - id: "p91ffc1e1e6"
    position: "B:W21,22,23,24,25,26,29,30,31,32:B1,2,3,4,5,6,7,9,10,15"
    goal: gain
    solution: 15-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 821
  - id: "p147493cc51"
    position: "W:WK3,10,19,21,25,28:B4,7,11,12,18,K27"
    goal: gain
    solution: 3-8 7x14 8x15x22
    themes: [two-for-one, shot]
    rating: 821
  - id: "p66884cbf57"
    position: "W:W5,18,19,23,27,31:B2,4,7,12,13,K22"
    goal: gain
    solution: 27-24 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 821
  - id: "p395f0a541c"
    position: "B:W5,9,13,17,21,28:B1,6,12,16,19,K31"
    goal: hold
    solution: 6-10
    themes: [defence]
    rating: 823
  - id: "pb40939ac59"
    position: "W:W21,23,24,25,27,28,29,30,31:B1,3,4,6,7,8,12,13,15"
    goal: gain
    solution: 21-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 823
  - id: "pd55f0728ad"
    position: "W:W5,17,19,20,25:B1,2,11,18,23"
    goal: gain
    solution: 19-15 23-26 15x8
    themes: [pinch]
    rating: 823
  - id: "p818c46e317"
    position: "B:WK3,K9,K11,15,17:B8,12,K18,K29,K31"
    goal: gain
    solution: 18-22 11x4 22x13x6
    themes: [two-for-one, shot]
    rating: 823
  - id: "pb8c0ab0dd8"
    position: "W:W14,18,21,22,24,27,28,32:B5,6,9,11,13,15,19,20"
    goal: gain
    solution: 14-10 19-23 10x1
    themes: [pinch]
    rating: 823
  - id: "pbbbd1b903d"
    position: "B:W17,19,23,25,26,27,29,31,32:B2,3,4,5,7,8,9,10,12"
    goal: gain
    solution: 10-15 19x10 7x14x21x30
    themes: [three-for-one, shot]
    rating: 823
  - id: "p9e11a7f1cb"
    position: "B:W14,K15,19,25,29:B5,12,13,24,K27"
    goal: gain
    solution: 27-23 19-16 12x19
    themes: [pinch]
    rating: 823
  - id: "p2ead32d37e"
    position: "W:WK9,13,17,18,28:B10,12,16,19,K26"
    goal: gain
    solution: 18-15 19-23 15x6
    themes: [pinch]
    rating: 823
  - id: "p28b4f83336"
    position: "W:WK3,K4,K15,21:B14,17,K23,K29"
    goal: gain
    solution: 15-18 23-19 18x9
    themes: [breeches]
    rating: 825
  - id: "pd463de141b"
    position: "B:WK11,17,18,32:B1,5,12,K26"
    goal: gain
    solution: 26-22 11-15 22x13
    themes: [fork]
    rating: 825
  - id: "pcd5a52c598"
    position: "W:W12,16,21,23,32:B3,14,15,20,28"
    goal: hold
    solution: 16-11
    themes: [defence]
    rating: 825
  - id: "p0e537ca94e"
    position: "W:WK6,8,21,28:B14,16,17,K27"
    goal: gain
    solution: 6-9 14-18 21x14
    themes: [pinch]
    rating: 825
  - id: "p51560c9488"
    position: "W:W14,15,16,28:B2,8,13,K31"
    goal: gain
    solution: 16-12 8-11 15x8
    themes: [pinch]
    rating: 825
  - id: "pf566338b39"
    position: "B:W15,21,22,25,26,27,28,32:B2,4,5,6,12,16,19,20"
    goal: gain
    solution: 19-24 28x19 16x23x30
    themes: [two-for-one, shot]
    rating: 825
  - id: "p277d94c605"
    position: "W:W16,18,19,20,21,23,26:B7,8,9,10,12,14,17"
    goal: gain
    solution: 18-15 9-13 15x6
    themes: [pinch]
    rating: 825
  - id: "pe849f4219a"
    position: "W:W12,K15,23:BK7,14,20"
    goal: gain
    solution: 15-10 7-3 10x17
    themes: [breeches, endgame]
    rating: 827
  - id: "pe57b046433"
    position: "W:WK8,K10,17,20:B5,18,19,K27"
    goal: gain
    solution: 10-15 19-24 15x22
    themes: [fork]
    rating: 827
  - id: "p428b420e14"
    position: "W:WK3,15,18,19,22,29,31:B5,6,7,10,13,21,K28"
    goal: gain
    solution: 19-16 10x19 3x10x1
    themes: [slip, two-for-one, shot]
    rating: 827
  - id: "p2b0d261467"
    position: "W:W9,19,20,21,24,28,30:B2,3,7,10,12,18,22"
    goal: gain
    solution: 19-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 827
  - id: "pced1f26142"
    position: "B:W12,K15,26:B3,K16,18"
    goal: hold
    solution: 18-23 26x19 16x23
    themes: [defence, endgame]
    rating: 827
  - id: "p14d771491c"
    position: "W:W12,15,16,K18,20,28,30:B2,3,8,10,11,21,K29"
    goal: gain
    solution: 15x6 2x9 16x7 3x10 12x3
    themes: [back-row]
    rating: 829
  - id: "p993ef77474"
    position: "W:W7,13,17,20,21:B1,6,10,14,K30"
    goal: gain
    solution: 7-2 14-18 2x9
    themes: [pinch]
    rating: 829
  - id: "p36c2b88e89"
    position: "B:WK8,12,25,27,30,31:B3,7,9,14,18,19"
    goal: gain
    solution: 18-22 25x18 14x23x32
    themes: [two-for-one, shot]
    rating: 829
  - id: "p387c4ebe83"
    position: "W:W13,19,22,23,24,32:B4,5,6,10,12,16"
    goal: gain
    solution: 24-20 10-14 20x11
    themes: [pinch]
    rating: 829
  - id: "p323cce5877"
    position: "W:WK5,9,11,24,27:B2,4,12,16,K17,20"
    goal: gain
    solution: 9-6 2x9 5x14x21
    themes: [two-for-one, shot]
    rating: 829
  - id: "pa4dd59a94e"
    position: "W:WK1,10,K15,17,31:B5,6,12,23,K25"
    goal: gain
    solution: 15-11 6x15 11x18x27
    themes: [slip, two-for-one, shot]
    rating: 831
  - id: "p3616b72641"
    position: "W:W19,21,22,24,25,27,28,29:B8,9,10,11,13,14,15,20"
    goal: gain
    solution: 19-16 14-18 16x7
    themes: [pinch]
    rating: 831
  - id: "p5c7db04434"
    position: "B:W13,17,20,21,26,27,28,29,32:B2,4,5,6,8,10,14,15,19"
    goal: gain
    solution: 19-24 28x19 15x24x31
    themes: [two-for-one, shot]
    rating: 831
  - id: "p2cdc20670f"
    position: "B:W10,17,21,25,27,28,30,31,32:B1,3,5,6,8,11,15,16,18"
    goal: gain
    solution: 18-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 831
  - id: "p8f3ec8cc42"
    position: "B:W17,19,21,22,23,26,29,30,31:B1,2,3,4,5,6,9,10,12"
    goal: gain
    solution: 10-14 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 831
  - id: "p51b88ae065"
    position: "W:WK7,15,28,29:B8,16,17,K31"
    goal: gain
    solution: 7-11 16-19 11x4
    themes: [fork]
    rating: 833
  - id: "pc8dd62bf1e"
    position: "B:WK5,9,18,19:B12,17,K26,K29"
    goal: gain
    solution: 26-23 18-15 23x16
    themes: [fork]
    rating: 833
  - id: "p0b8d5f703d"
    position: "B:WK1,K4,14,15:B5,13,19,K22"
    goal: gain
    solution: 22-18 15-10 18x9
    themes: [fork]
    rating: 833
  - id: "p19ea8ea9fe"
    position: "W:WK5,20,24,27,28,31:B2,4,10,12,21,K30"
    goal: gain
    solution: 20-16 12x19 24x15x6 2x9 5x14
    themes: [three-for-two, shot]
    rating: 833
  - id: "pa3d73a1035"
    position: "B:W18,19,23,25,26,27,30,31:B2,4,5,7,10,12,13,17"
    goal: gain
    solution: 17-22 26x17 13x22x29
    themes: [two-for-one, shot]
    rating: 833
  - id: "pd1c7676f2b"
    position: "B:W17,20,21,23,24,27,29,32:B3,4,5,6,7,10,12,15"
    goal: gain
    solution: 15-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 833
  - id: "pdfdcc077d7"
    position: "B:W18,19,21,25,26,29,31,32:B1,2,3,4,6,7,11,12"
    goal: gain
    solution: 11-15 18x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 833
  - id: "p5a1c85c33c"
    position: "W:W17,18,22:B9,19,20"
    goal: gain
    solution: 17-13 20-24 13x6
    themes: [pinch, endgame]
    rating: 833
  - id: "p4998134869"
    position: "B:W14,17,23,26,27,28,32:B5,8,11,12,16,18,20"
    goal: gain
    solution: 18-22 14-10 22x31
    themes: [pinch]
    rating: 833
  - id: "p98d55e3cf7"
    position: "W:WK1,K2,K10,17:BK14,16,K23,27"
    goal: gain
    solution: 17-13 14x7 2x11x20
    themes: [two-for-one, shot]
    rating: 833
  - id: "p004a671321"
    position: "W:W13,21,22,23,24,26,30:B2,3,4,6,12,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 835
  - id: "p7c5847dfd5"
    position: "W:WK8,11,13,17,21,25:B2,4,6,9,K18,K32"
    goal: gain
    solution: 17-14 32-27 14x5
    themes: [pinch]
    rating: 835
  - id: "pc757d943b0"
    position: "B:W14,17,19,25,27,28,29,31,32:B2,3,4,5,6,7,15,16,20"
    goal: hold
    solution: 16x23 27x18x11 7x16
    themes: [defence]
    rating: 835
  - id: "pa7798ac0b8"
    position: "W:WK1,21,23,28,30,32:B2,8,11,15,20,K31"
    goal: gain
    solution: 32-27 31x24 28x19x10
    themes: [two-for-one, shot]
    rating: 837
  - id: "p5f37ece833"
    position: "W:W13,17,19,20,21,22,25,30:B1,5,6,7,10,11,12,14"
    goal: gain
    solution: 19-15 10x19 17x10x3
    themes: [two-for-one, shot]
    rating: 839
  - id: "pa4d2a4061e"
    position: "W:W13,17,19,21,23,24,29,31:B1,6,7,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x2
    themes: [slip, two-for-one, shot]
    rating: 839
  - id: "p0619ed01dd"
    position: "W:W20,22,23,26,27,28,31,32:B2,4,5,6,7,12,13,16,18"
    goal: hold
    solution: 22x15
    themes: [defence]
    rating: 839
  - id: "p693bca7bff"
    position: "W:WK1,K10,18,20,21:B11,12,13,K16,26"
    goal: gain
    solution: 10-15 26-30 15x8
    themes: [pinch]
    rating: 839
  - id: "p42044ea30c"
    position: "W:WK9,14,18,21,28,32:B1,3,12,17,19,K30"
    goal: gain
    solution: 9-6 1x10 14x7 3x10 21x14x7
    themes: [rebound, three-for-two, shot]
    rating: 841
  - id: "pb850b477b2"
    position: "W:WK3,K4,K5,K15:B16,K20,K23,K32"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 841
  - id: "pd9f5b329a0"
    position: "B:WK1,10,13,17:B5,16,K18,K32"
    goal: gain
    solution: 18-14 10-7 14x21
    themes: [breeches]
    rating: 841
  - id: "p6d31701452"
    position: "W:WK2,K18,21,32:B19,20,26,K31"
    goal: gain
    solution: 18-23 26-30 23x16
    themes: [breeches]
    rating: 841
  - id: "pd412d7de65"
    position: "B:W14,20,K23:BK22,25,K30"
    goal: gain
    solution: 22-18 23-19 18x9
    themes: [breeches, endgame]
    rating: 841
  - id: "p4864ad6c3f"
    position: "W:WK18,21,22:B13,19,26"
    goal: gain
    solution: 18-23 26-30 23x16
    themes: [breeches, endgame]
    rating: 841
  - id: "p888c49b31f"
    position: "W:W15,19,22,23,24,25,26,27,28,30:B1,2,5,6,7,8,9,12,16,20,21"
    goal: gain
    solution: 15-11 8x15 19x10x3
    themes: [two-for-one, shot]
    rating: 841
  - id: "pa66bf86611"
    position: "W:W14,23,24,27,28,31,32:B3,4,5,7,10,12,16"
    goal: gain
    solution: 24-20 10x17 20x11x2
    themes: [two-for-one, shot]
    rating: 841
  - id: "pe597d80232"
    position: "W:WK5,K15,17,24:B13,23,K25,K30"
    goal: gain
    solution: 15-19 13x22 19x26x17
    themes: [two-for-one, shot]
    rating: 841
  - id: "p008b57492a"
    position: "W:W12,21,22,26,28,29,30:B4,5,10,13,14,17,19"
    goal: gain
    solution: 22-18 14x23 21x14x7
    themes: [two-for-one, shot]
    rating: 841
  - id: "p7df0e51050"
    position: "B:W17,19,24,25,27,28,31,32:B1,3,4,5,7,11,12,18"
    goal: gain
    solution: 11-15 19x10 7x14x21x30
    themes: [three-for-one, shot]
    rating: 841
  - id: "p78f43bc9b6"
    position: "W:WK8,K19,28:B26,K30,K31"
    goal: gain
    solution: 19-23 31-27 23x32
    themes: [opposition, endgame]
    rating: 843
  - id: "p2d79fd3c97"
    position: "W:WK14,15,21,28:B7,13,K19,K29"
    goal: hold
    solution: 15-10
    themes: [defence]
    rating: 843
  - id: "p212d25c968"
    position: "W:WK5,10,16,24:B4,15,21,K27"
    goal: hold
    solution: 24-20
    themes: [defence]
    rating: 843
  - id: "p56c66a3335"
    position: "W:W18,20,24,26,30,32:B3,6,7,9,11,16,K29"
    goal: gain
    solution: 18-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 843
  - id: "pfd7969b0e5"
    position: "B:W17,18,19,21,23,24,27,29,30,32:B1,3,4,5,6,8,9,10,12,16"
    goal: gain
    solution: 10-14 17x10 6x15x22
    themes: [two-for-one, shot]
    rating: 843
  - id: "p5a719a02a4"
    position: "B:W10,18,22,24,25,26,27,28,31,32:B1,3,5,6,8,11,13,15,16,20"
    goal: gain
    solution: 13-17 22x13 15x22x29
    themes: [two-for-one, shot]
    rating: 843
  - id: "pd16cc3be60"
    position: "B:W11,17,19,26,27,29,32:B1,4,6,9,12,18"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 843
  - id: "p541f58e74c"
    position: "W:WK2,6,K7,21,28:B4,14,15,K18,26"
    goal: gain
    solution: 7-10 15-19 10x17
    themes: [fork]
    rating: 845
  - id: "pe61a8a1846"
    position: "B:WK11,K18,22,26,30:B9,13,21,K31,K32"
    goal: gain
    solution: 13-17 22x13x6 31x22x15x8
    themes: [three-for-two, shot]
    rating: 845
  - id: "p4892c98dfc"
    position: "W:W21,22,23,24,25,27,28,29,31:B1,3,4,7,8,12,14,15,20"
    goal: gain
    solution: 22-18 15x22 25x18x9
    themes: [two-for-one, shot]
    rating: 845
  - id: "p46d2342739"
    position: "W:W19,21,22,23,26:B10,11,12,13,14"
    goal: gain
    solution: 22-18 11-16 18x9
    themes: [pinch]
    rating: 845
  - id: "pcd650748da"
    position: "B:W6,15,18,K23:B9,12,K14,K32"
    goal: gain
    solution: 14-10 15-11 10x1
    themes: [breeches]
    rating: 847
  - id: "pd39412083e"
    position: "B:WK6,8,15,32:BK14,17,24,28"
    goal: gain
    solution: 14-10 6-9 10x19
    themes: [breeches]
    rating: 847
  - id: "p3c228e2ace"
    position: "W:W8,K10,K11,21,25:B4,13,K19,20,27"
    goal: gain
    solution: 11-7 4x11 7x16x23x32
    themes: [slip, three-for-one, shot]
    rating: 847
  - id: "p026a0042f8"
    position: "W:WK16,21,29,30,31:B1,2,4,23,K28"
    goal: gain
    solution: 16-19 4-8 19x26
    themes: [pinch]
    rating: 847
  - id: "p5c0a479634"
    position: "B:W18,21,22,23,27,28,29,31:B3,7,8,9,11,14,15,20"
    goal: gain
    solution: 15-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 847
  - id: "pc064b4a3b5"
    position: "W:WK6,13,20,24:B11,16,23,K25"
    goal: gain
    solution: 24-19 23-26 19x12
    themes: [pinch]
    rating: 847
  - id: "p510aef4f08"
    position: "W:WK7,K9,20,28,29:B5,18,21,22,K32"
    goal: gain
    solution: 7-10 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 847
  - id: "p8394e7360c"
    position: "W:WK7,20,24:B8,15,K31"
    goal: gain
    solution: 7-11 15-18 11x4
    themes: [breeches, endgame]
    rating: 849
  - id: "pf6887f2a8a"
    position: "W:W5,K7,20:B6,K15,K27"
    goal: gain
    solution: 7-10 6-9 10x19
    themes: [breeches, endgame]
    rating: 849
  - id: "pf95e09c7ca"
    position: "B:WK6,K11,15,20:B12,K14,17,K26"
    goal: gain
    solution: 14-10 6-9 10x19
    themes: [breeches]
    rating: 849
  - id: "p08beacdb5d"
    position: "W:W15,22,26,27,28,30,31:B2,5,7,12,13,14,20,21"
    goal: gain
    solution: 22-17 13x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 849
  - id: "p9ef6d3ac85"
    position: "W:WK6,16,17,K19:BK7,8,12,K22"
    goal: gain
    solution: 6-2 22x13 2x11x4
    themes: [two-for-one, shot]
    rating: 849
  - id: "p774e268e7c"
    position: "B:W14,15,18,22,23,27,31,32:B3,4,5,6,7,12,20"
    goal: gain
    solution: 7-10 14x7 3x10x19x26
    themes: [three-for-one, shot]
    rating: 849
  - id: "p61c98d7770"
    position: "W:W16,20,22,26,29,31,32:B2,7,8,10,11,13,17"
    goal: gain
    solution: 16-12 17-21 12x3
    themes: [pinch]
    rating: 849
  - id: "p631cec1e65"
    position: "W:WK3,16,18:B10,19,K30"
    goal: gain
    solution: 3-7 30-26 7x14
    themes: [pinch, endgame]
    rating: 849
  - id: "p7c7a8409cb"
    position: "B:W17,21,25,26,27,28,29,32:B2,3,4,5,6,11,15,18"
    goal: gain
    solution: 18-22 25x18 15x22x31
    themes: [two-for-one, shot]
    rating: 849
  - id: "p510f5cb9bf"
    position: "W:W14,17,21,23,26,27,28:B1,2,5,7,12,16,19"
    goal: gain
    solution: 14-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 849
  - id: "pa575b00afd"
    position: "B:WK19,20,21:B12,K27,K31"
    goal: win
    solution: 27-23 19x26 31x22 21-17 22x13 20-16 12x19
    themes: [opposition, endgame]
    rating: 851
  - id: "pda0024c8ba"
    position: "W:W18,20,21,22,23,26,29,30,31,32:B2,3,4,5,6,9,11,14,15,16"
    goal: gain
    solution: 22-17 15x22 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 851
  - id: "pdff4eab45f"
    position: "W:W10,17,20,21,25,32:B1,3,9,12,14,24"
    goal: gain
    solution: 17-13 14-18 13x6
    themes: [pinch]
    rating: 851
  - id: "p6af203f984"
    position: "B:W10,16,19,21,22,24:B1,7,8,12,13,14"
    goal: gain
    solution: 8-11 10x3 11x20x27
    themes: [two-for-one, shot]
    rating: 851
  - id: "p2e391e522f"
    position: "B:W10,21,28,29,30,31:B1,2,4,5,8,24"
    goal: gain
    solution: 2-6 28x19 6x15x24
    themes: [two-for-one, shot]
    rating: 851
  - id: "pad10d02382"
    position: "B:WK17,20,24,26,30:B4,11,21,K25,K32"
    goal: gain
    solution: 25-22 17-14 22x31
    themes: [breeches]
    rating: 853
  - id: "p426d117f1d"
    position: "W:WK12,21,27,28,30:B5,13,14,19,K25"
    goal: gain
    solution: 12-16 25-22 16x23
    themes: [pinch]
    rating: 853
  - id: "pe9e52b7595"
    position: "B:W14,15,20,21,23,32:B2,7,8,12,13,26"
    goal: gain
    solution: 7-10 14x7 2x11x18x27 32x23
    themes: [three-for-two, shot]
    rating: 854
  - id: "p764980b096"
    position: "B:WK3,6,15,32:B5,8,12,K14"
    goal: gain
    solution: 14-10 6-1 10x19
    themes: [breeches]
    rating: 855
  - id: "p5c941875b5"
    position: "W:W21,22,23,24,25,28,29,30:B4,5,6,7,9,14,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12
    themes: [two-for-one, shot]
    rating: 855
  - id: "p7fffc926f6"
    position: "W:WK17,20,24,26:B11,K12,18,21"
    goal: gain
    solution: 17-14 18-22 26x17
    themes: [pinch]
    rating: 855
  - id: "pd35f5e4be8"
    position: "B:WK9,13,21,24:B10,15,16,K18"
    goal: gain
    solution: 16-20 9-6 20x27
    themes: [pinch]
    rating: 855
  - id: "p2bfd5d4dab"
    position: "W:WK2,K7,21,25,27,29,32:B5,10,14,16,18,20,24,28"
    goal: gain
    solution: 2-6 24x31 6x15x22
    themes: [two-for-one, shot]
    rating: 855
  - id: "pa47f785e21"
    position: "B:W18,19,22,23,25,26,31:B2,9,12,13,14,16,17"
    goal: gain
    solution: 17-21 18-15 21x30
    themes: [pinch]
    rating: 855
  - id: "pd3b9be65d9"
    position: "B:WK5,13,20,22:B2,12,14,K30"
    goal: gain
    solution: 30-25 22-17 14x21
    themes: [pinch]
    rating: 855
  - id: "pd2ae353b3c"
    position: "B:W6,K12,K14,15:B13,K22,K23,24"
    goal: gain
    solution: 22-18 14-10 18x11
    themes: [fork]
    rating: 857
  - id: "p3dfad4fd0c"
    position: "B:W13,19,20,21,23,26,27,29,30,32:B2,4,6,8,9,10,11,12,14,16"
    goal: gain
    solution: 11-15 20x11 15x24x31
    themes: [slip, two-for-one, shot]
    rating: 857
  - id: "p2b161fcfee"
    position: "B:W17,19,20,21,26,29,31:B1,3,8,10,11,12,14"
    goal: gain
    solution: 11-15 26-23 15x24
    themes: [pinch]
    rating: 857
  - id: "pa605801ca0"
    position: "B:W18,19,20,22,26,30,31:B4,8,9,10,11,13,21"
    goal: gain
    solution: 11-15 18x11 8x15x24
    themes: [two-for-one, shot]
    rating: 857
  - id: "pc799eeac67"
    position: "W:W5,14,17,18,20,30,32:B1,6,7,11,16,21,23"
    goal: gain
    solution: 18-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 857
  - id: "pfe2460b7f6"
    position: "B:W17,18,21,24,25,26,28,29,31,32:B1,2,3,4,5,7,8,9,10,11"
    goal: gain
    solution: 10-14 17x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 859
  - id: "p6f565f6156"
    position: "B:W7,8,22,23,32:B1,10,13,20,K31"
    goal: gain
    solution: 31-26 23-19 26x17
    themes: [fork]
    rating: 861
  - id: "pf704ffbc5f"
    position: "W:WK2,K7,20,21,30:B4,9,14,15,K28"
    goal: gain
    solution: 7-10 15-18 10x17
    themes: [fork]
    rating: 861
  - id: "p48ddae1d24"
    position: "B:W5,7,9,18,21,32:B1,11,12,16,17,24"
    goal: hold
    solution: 17-22
    themes: [defence]
    rating: 861
  - id: "pa4d31f9bc6"
    position: "W:W19,20,21,25,30,31:B3,5,6,10,13,15"
    goal: hold
    solution: 19-16
    themes: [defence]
    rating: 861
  - id: "p17d20578fd"
    position: "W:W17,21,23,24,25,27,29,30,32:B1,2,3,5,6,8,9,15,16"
    goal: gain
    solution: 23-19 16x23 27x18x11x4
    themes: [three-for-one, shot]
    rating: 861
  - id: "p2f3b914338"
    position: "W:WK2,5,K6,28:B3,16,K18,19,K25"
    goal: gain
    solution: 2-7 3x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 861
  - id: "pcee3818e38"
    position: "W:W7,12,22,23,32:B1,13,15,20,27"
    goal: gain
    solution: 23-18 27-31 18x11
    themes: [pinch]
    rating: 861
  - id: "pc4ae4f7e5c"
    position: "W:W15,17,19,23,29,32:B1,5,8,12,13,16"
    goal: hold
    solution: 17-14
    themes: [defence]
    rating: 861
  - id: "p076e71f5bc"
    position: "B:WK9,11,21,22,29:B3,5,14,16,K30"
    goal: hold
    solution: 14-18 22x15 5x14
    themes: [defence]
    rating: 861
  - id: "pb1a98ad7fe"
    position: "B:W8,11,13,17,30,32:B2,4,5,6,23,27"
    goal: gain
    solution: 2-7 11x2 4x11 2x9 5x14x21
    themes: [in-and-out, three-for-two, shot]
    rating: 863
  - id: "p598bc0b571"
    position: "W:W15,18,22,27,28,32:B4,6,8,13,21,23"
    goal: gain
    solution: 15-10 6x15 18x11 8x15 27x18x11
    themes: [rebound, three-for-two, shot]
    rating: 863
  - id: "pb1b610c5bd"
    position: "B:WK9,12,18,28:B4,K17,20,25"
    goal: gain
    solution: 17-14 9-6 14x23
    themes: [breeches]
    rating: 863
  - id: "pd655c654a1"
    position: "W:WK1,K4,10,K15:B13,K16,K23,K27"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 863
  - id: "pe66d433818"
    position: "B:WK7,10,11,21:B5,9,K19,K30"
    goal: gain
    solution: 19-15 10-6 15x8
    themes: [fork]
    rating: 863
  - id: "p1d0ed5d956"
    position: "B:WK6,12,17,18:BK25,27,K28,K31"
    goal: gain
    solution: 25-22 18-14 22x13
    themes: [fork]
    rating: 863
  - id: "p2c37aa13ff"
    position: "W:WK1,K10,13,29:B18,19,20,K27"
    goal: gain
    solution: 10-15 19-24 15x22
    themes: [fork]
    rating: 863
  - id: "p27897708ac"
    position: "B:W12,17,21,22,24,25,26,27,28,29,32:B3,4,5,6,7,8,9,10,13,15,18"
    goal: gain
    solution: 15-19 22x15 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 863
  - id: "p1b597b81b6"
    position: "B:WK6,14,19,28:B11,12,20,K27"
    goal: gain
    solution: 27-23 14-10 23x16
    themes: [pinch]
    rating: 863
  - id: "pc1e93a9ef8"
    position: "B:WK1,19,21,23,24,27,29,31:B2,4,7,8,12,14,16,22"
    goal: gain
    solution: 14-18 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 863
  - id: "pdbbf6e07ee"
    position: "W:W19,20,21,23,26,27,29,32:B1,3,8,10,11,12,13,14"
    goal: gain
    solution: 19-16 12x19 23x16x7
    themes: [two-for-one, shot]
    rating: 863
  - id: "p2c6f61c86d"
    position: "W:W14,17,22,25,26,27,32:B4,5,11,12,13,19,20,28"
    goal: gain
    solution: 27-24 20x27 32x23x16x7
    themes: [three-for-one, shot]
    rating: 863
  - id: "pb6979a20c6"
    position: "B:WK10,15,19,32:B1,12,13,K26"
    goal: gain
    solution: 26-23 10-14 23x16
    themes: [pinch]
    rating: 863
  - id: "p0136f0e6f0"
    position: "W:W17,18,23,24,26,27,28,29,31,32:B1,2,3,4,5,6,8,11,12,14"
    goal: hold
    solution: 17x10 6x15x22 26x17
    themes: [defence]
    rating: 863
  - id: "pae5739596c"
    position: "W:W6,K9,21,27:B2,12,18,K19,20"
    goal: hold
    solution: 9-5 2x9 5x14x23x16 12x19
    themes: [defence, slip, three-for-two, shot]
    rating: 864
  - id: "pdcd65eddd7"
    position: "W:WK4,10,21,25,28:B1,3,5,20,K26"
    goal: gain
    solution: 25-22 26x17 21x14 3-7 10x3
    themes: [back-row]
    rating: 865
  - id: "pcdbda6112b"
    position: "B:WK5,K10,19:B2,K18,26"
    goal: gain
    solution: 18-15 19-16 15x6
    themes: [breeches, endgame]
    rating: 865
  - id: "p434b3aecb5"
    position: "B:WK6,15,21:B8,K14,16"
    goal: gain
    solution: 14-10 6-2 10x19
    themes: [breeches, endgame]
    rating: 865
  - id: "p0990c1e48f"
    position: "W:WK15,16,17:B8,26,K29"
    goal: gain
    solution: 16-12 8-11 15x8
    themes: [pinch, endgame]
    rating: 865
  - id: "p535d78c454"
    position: "B:WK7,19,23,25,27,32:B5,8,12,16,20,26"
    goal: gain
    solution: 26-31 19-15 31x24
    themes: [pinch]
    rating: 865
  - id: "pb7164fd922"
    position: "W:W12,17,19,21,24:B4,9,10,14,23"
    goal: gain
    solution: 17-13 14-18 13x6
    themes: [pinch]
    rating: 867
  - id: "p63ec756f48"
    position: "W:W6,21,28,29,32:B3,11,19,24,K31"
    goal: gain
    solution: 32-27 31-26 27x20
    themes: [pinch]
    rating: 867
  - id: "p7c877baa79"
    position: "B:W16,19,21,23,26:B7,8,10,12,14"
    goal: gain
    solution: 8-11 26-22 11x20
    themes: [pinch]
    rating: 867
  - id: "p1ff3d58362"
    position: "W:W8,21,22,26,28,29,31:B3,5,6,9,13,16,19"
    goal: hold
    solution: 8-4
    themes: [defence]
    rating: 867
  - id: "p21b64b1dec"
    position: "W:W5,19,21,22,24,25,27,31,32:B1,6,8,10,11,14,15,18,20"
    goal: gain
    solution: 19-16 8-12 16x7
    themes: [pinch]
    rating: 867
  - id: "p1004506c95"
    position: "B:W19,23,25,26,27,28,29,31,32:B1,2,3,4,7,11,12,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 869
  - id: "pa083e48e25"
    position: "B:WK4,K11,14,28,32:B2,6,K22,K25,K30"
    goal: gain
    solution: 22-18 28-24 18x9
    themes: [pinch]
    rating: 869
  - id: "peaab1376ad"
    position: "B:W17,18,21,26,27,28,29,30:B4,5,8,9,11,12,16,19"
    goal: gain
    solution: 19-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 869
  - id: "p0fad676180"
    position: "W:W21,23,24,26,29,31:B2,4,12,14,15,16"
    goal: hold
    solution: 24-20
    themes: [defence]
    rating: 869
  - id: "p4194c38dd9"
    position: "W:W15,19,21,22,23,24,25,29:B1,3,6,8,10,12,14,20"
    goal: gain
    solution: 22-18 20x27 18x9x2
    themes: [two-for-one, shot]
    rating: 869
  - id: "p0fa548811e"
    position: "W:W15,16,19,21,22,25,31,32:B2,4,5,6,11,12,13,18,K30"
    goal: gain
    solution: 16x7 2x11 15x8 4x11 22x15x8
    themes: [rebound]
    rating: 871
  - id: "p5ebd0655fd"
    position: "W:W10,11,K27,28:B5,19,20,K26"
    goal: gain
    solution: 27-23 26-31 23x16
    themes: [breeches]
    rating: 871
  - id: "p121932fdf9"
    position: "W:WK2,K3,13:BK10,11,K29"
    goal: gain
    solution: 2-7 11-15 7x14
    themes: [fork, endgame]
    rating: 871
  - id: "p4df34caab4"
    position: "B:W18,20,22,25,26,29,32:B4,5,7,9,12,13,17"
    goal: gain
    solution: 17-21 26-23 21x30
    themes: [pinch]
    rating: 871
  - id: "p8cb3caa49d"
    position: "W:WK2,K10,13,24:B5,18,K28,K29"
    goal: gain
    solution: 10-14 28x19 14x23x16
    themes: [two-for-one, shot]
    rating: 871
  - id: "p506717f28b"
    position: "B:W14,15,20,22,23,27,28,30:B1,3,5,6,7,12,13"
    goal: gain
    solution: 6-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 871
  - id: "pef22599826"
    position: "W:WK5,6,K11,32:BK22,24,28,K31"
    goal: gain
    solution: 32-27 28-32 27x20
    themes: [pinch]
    rating: 871
  - id: "pa0767b7e92"
    position: "B:W16,17,20,21,23,27,30:B2,3,7,9,10,11,14"
    goal: gain
    solution: 9-13 16-12 13x22
    themes: [pinch]
    rating: 871
  - id: "p1e9341b9b8"
    position: "B:W15,19,21,22,23,25,27,28,31,32:B3,4,6,7,8,9,10,12,13,20"
    goal: gain
    solution: 12-16 19x12 10x19x26
    themes: [two-for-one, shot]
    rating: 873
  - id: "p19587e37c2"
    position: "B:W5,13,21,24,25,28:B1,10,15,16,19,K30"
    goal: gain
    solution: 16-20 13-9 20x27
    themes: [pinch]
    rating: 873
  - id: "pfd331f9044"
    position: "B:W12,K19,29:B3,K18,K31"
    goal: win
    solution: 18-23 19x26 31x22 29-25 22x29 12-8 3x12
    themes: [opposition, endgame]
    rating: 875
  - id: "pdf66385267"
    position: "W:W18,19,21,23,32:B8,9,11,14,20"
    goal: gain
    solution: 19-16 8-12 16x7
    themes: [pinch]
    rating: 875
  - id: "pfe8bff65dd"
    position: "W:W24,25,26,27,30:B4,7,14,18,21"
    goal: gain
    solution: 26-22 4-8 22x15
    themes: [pinch]
    rating: 875
  - id: "pc2f5e50824"
    position: "B:WK9,12,15,21,25,28:B3,7,17,19,K23"
    goal: gain
    solution: 17-22 25x18 23x14x5
    themes: [two-for-one, shot]
    rating: 875
  - id: "p605b4924c9"
    position: "B:W15,18,21,22,23,24,26,27,32:B2,4,6,7,8,9,11,13,16"
    goal: gain
    solution: 9-14 18x9 11x18x25
    themes: [two-for-one, shot]
    rating: 875
  - id: "p3af9ab3eca"
    position: "B:WK2,21,22,24,27:B12,13,14,15,20"
    goal: gain
    solution: 14-18 21-17 18x25
    themes: [pinch]
    rating: 875
  - id: "p6c796aaa10"
    position: "W:WK8,13,14,17,20:B5,6,7,K18,K24,K25"
    goal: hold
    solution: 8-3 18x9 3x10x1
    themes: [defence, two-for-one, shot]
    rating: 875
  - id: "p9d083f0827"
    position: "W:WK7,15,21,22,25,26:B5,6,9,12,13,K20"
    goal: gain
    solution: 7-10 12-16 10x1
    themes: [pinch]
    rating: 875
  - id: "p916298a12b"
    position: "W:W15,19,20,24,25,28,29,30,32:B2,4,5,6,8,9,12,17,21"
    goal: gain
    solution: 15-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 875
  - id: "p1a15cfa55b"
    position: "W:WK1,K7,22,25,30:B13,15,16,23,K27"
    goal: gain
    solution: 7-11 16-20 11x18
    themes: [fork]
    rating: 877
  - id: "p62c5f7d770"
    position: "W:WK12,13,26,28:B1,5,K7,19"
    goal: gain
    solution: 12-16 7-3 16x23
    themes: [pinch]
    rating: 877
  - id: "pd8bad5d724"
    position: "W:WK6,27,28,29:B7,16,19,22,K31"
    goal: gain
    solution: 6-2 31x24 2x11x20x27
    themes: [three-for-one, shot]
    rating: 877
  - id: "pd9dae89771"
    position: "B:WK6,K7,13,17,18:B5,11,K19,20,K31"
    goal: gain
    solution: 19-23 7x16 23x14x21
    themes: [two-for-one, shot]
    rating: 877
  - id: "p735872f936"
    position: "B:W17,19,20,21,23,27,28,29,30,31:B2,4,6,7,8,10,11,12,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 879
  - id: "p17c31077b6"
    position: "B:W12,21,22,23,25,27,32:B2,4,7,10,14,15,28"
    goal: gain
    solution: 14-18 23x14 10x17x26
    themes: [two-for-one, shot]
    rating: 879
  - id: "p1e26e6f419"
    position: "B:WK2,14,24,26,29,31,32:B1,4,5,6,8,13,25"
    goal: gain
    solution: 6-9 29x22 9x18x25
    themes: [two-for-one, shot]
    rating: 879
  - id: "p1deaabd811"
    position: "B:W6,15,K16:B9,K14,19"
    goal: gain
    solution: 14-10 16x23 10x19x26
    themes: [two-for-one, shot, endgame]
    rating: 879
  - id: "p2a56aee0d7"
    position: "B:W18,19,21,22,24,26,27,28,30,31:B1,2,4,5,7,10,11,12,13,15"
    goal: gain
    solution: 11-16 18x11 16x23x32
    themes: [slip, two-for-one, shot]
    rating: 881
  - id: "pc78347e00f"
    position: "B:W5,K7,13,20:B2,11,K22,K30"
    goal: hold
    solution: 11-15
    themes: [defence]
    rating: 881
  - id: "pbd86e18e11"
    position: "B:W20,22,25,26,27,31:B5,8,10,11,13,17"
    goal: gain
    solution: 17-21 27-23 21x30
    themes: [pinch]
    rating: 881
  - id: "pd5aa45d024"
    position: "W:WK1,K10,20,24,28,29:B8,11,15,19,K26,K31"
    goal: gain
    solution: 10-7 26-23 7x16
    themes: [pinch]
    rating: 881
  - id: "p1e932598ff"
    position: "W:W13,K16,17,21,25:B2,5,6,K15,24"
    goal: gain
    solution: 16-19 6-10 19x28
    themes: [breeches]
    rating: 883
  - id: "p63e6f8d108"
    position: "B:W6,K8,19,26,32:B5,13,K18,21,28"
    goal: gain
    solution: 18-23 19-16 23x30
    themes: [breeches]
    rating: 883
  - id: "p5a61c9827f"
    position: "W:WK2,K6,13,20,28:B5,14,15,K21,K22"
    goal: gain
    solution: 6-10 14-18 10x19
    themes: [fork]
    rating: 883
  - id: "pd5accbe251"
    position: "W:WK3,12,27,28,31:B2,10,11,25,K29"
    goal: gain
    solution: 3-7 10-14 7x16
    themes: [fork]
    rating: 883
  - id: "p0c73027c58"
    position: "B:WK15,18,19,21,29:B5,12,13,24,K27"
    goal: gain
    solution: 27-23 18-14 23x16
    themes: [fork]
    rating: 883
  - id: "p2c1e05541e"
    position: "W:WK7,12,K23:B4,K15,K31"
    goal: win
    solution: 7-11 15x8 12x3 4-8 3x12 31-26 23x30
    themes: [opposition, endgame]
    rating: 883
  - id: "pb003831a7d"
    position: "W:WK14,20,27,29,32:B12,18,19,23,26"
    goal: gain
    solution: 32-28 23x32 14x23x30
    themes: [slip, two-for-one, shot]
    rating: 883
  - id: "p8177e0a6c4"
    position: "B:W17,18,20,25,27,28,30,31,32:B1,3,4,6,7,8,9,12,16"
    goal: gain
    solution: 7-10 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 883
  - id: "p7b879f6cee"
    position: "W:W13,20,21,25,26,27,28,29,30:B1,2,3,6,7,9,11,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5
    themes: [three-for-one, shot]
    rating: 883
  - id: "p1addcf22eb"
    position: "B:W16,17,18,19,22,23,25,29,31:B2,3,5,7,9,10,12,13"
    goal: gain
    solution: 9-14 18x9 5x14x21x30
    themes: [three-for-one, shot]
    rating: 883
  - id: "p1cf44b5d3e"
    position: "B:WK8,15,K22,23,27:B9,16,K20,21"
    goal: gain
    solution: 16-19 23x16 20x11x18x25
    themes: [three-for-one, shot]
    rating: 883
  - id: "p203a779a31"
    position: "B:W17,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,11,12,15,18"
    goal: gain
    solution: 18-22 25x18 15x22x31
    themes: [two-for-one, shot]
    rating: 883
  - id: "pdb816cf396"
    position: "W:W13,16,19,21,24,25,29,30,32:B2,4,5,6,8,9,12,18,23"
    goal: gain
    solution: 16-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 883
  - id: "p182f28b75d"
    position: "W:W12,K15,17,21:B3,23,24,K27"
    goal: gain
    solution: 15-19 23-26 19x28
    themes: [fork]
    rating: 885
  - id: "p890d9c7e9f"
    position: "W:W6,K9,K11,13:B2,K17,K22,K31"
    goal: gain
    solution: 9-5 2x9 5x14x21
    themes: [slip, two-for-one, shot]
    rating: 885
  - id: "p9fb9cbbe82"
    position: "W:WK8,21,22,23,25,28,29,31:B3,5,6,7,12,13,14,20,K32"
    goal: gain
    solution: 22-17 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 885
  - id: "p29703bdab9"
    position: "W:W13,17,21,25,26,27,28,32:B1,2,5,6,8,10,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16
    themes: [two-for-one, shot]
    rating: 885
  - id: "pf78dcc6783"
    position: "W:W5,15,K16,28:B6,8,20,K25"
    goal: gain
    solution: 16-12 6-9 12x3
    themes: [pinch]
    rating: 885
  - id: "p139153703f"
    position: "W:WK10,16,29:B9,K18,K30"
    goal: gain
    solution: 10-14 18-15 14x5
    themes: [breeches, endgame]
    rating: 887
  - id: "p905ec62b78"
    position: "W:W9,K16,21:B13,K15,24"
    goal: gain
    solution: 16-19 15-10 19x28
    themes: [breeches, endgame]
    rating: 887
  - id: "pdf3fe3d840"
    position: "B:WK4,K7,12,14:B6,28,K29,K31"
    goal: hold
    solution: 6-10
    themes: [defence]
    rating: 887
  - id: "pecdfcba10c"
    position: "W:W5,14,16,29:B2,3,6,8"
    goal: hold
    solution: 16-12
    themes: [defence]
    rating: 887
  - id: "pa7c9d5d8b4"
    position: "W:W13,20,21,25,26,27,28:B6,7,9,11,14,15,19"
    goal: gain
    solution: 27-23 15-18 23x16
    themes: [pinch]
    rating: 887
  - id: "pab85ac0395"
    position: "W:W20,23,24,25,26,28,31:B1,2,7,8,11,12,17"
    goal: gain
    solution: 25-21 11-15 21x14
    themes: [pinch]
    rating: 887
  - id: "p115f132c3f"
    position: "W:W12,K15,30:B5,22,K27"
    goal: gain
    solution: 15-18 27-24 18x25
    themes: [pinch, endgame]
    rating: 887
  - id: "p56c25b94bf"
    position: "B:W14,21,23,24,27,28,29,30,31,32:B1,2,3,4,7,8,9,10,13,16"
    goal: hold
    solution: 9x18 23x14 10x17 21x14
    themes: [defence]
    rating: 888
  - id: "p30b5104784"
    position: "W:W18,19,21,24,25,26,27,28,29,30:B1,2,3,4,5,6,8,12,13,15"
    goal: hold
    solution: 18x11 8x15 19x10 6x15
    themes: [defence]
    rating: 888
  - id: "p095270cede"
    position: "W:W17,19,21,22,23,24,27,29,30,32:B2,5,6,7,8,9,10,12,15,16"
    goal: gain
    solution: 23-18 16x23 18x11x4
    themes: [slip, two-for-one, shot]
    rating: 889
  - id: "p91be9ad03f"
    position: "W:W18,19,20,21,29,31:B1,3,9,11,12,14"
    goal: hold
    solution: 19-15 14x23 15x8
    themes: [defence]
    rating: 889
  - id: "p428d9bd7ee"
    position: "B:W14,20,25,26,30,32:B5,6,8,13,18,23"
    goal: hold
    solution: 23-27 32x23 18x27
    themes: [defence]
    rating: 889
  - id: "p8eb7cf25a1"
    position: "W:W15,19,21,22,25,27,28,29,30,32:B1,2,3,4,6,7,8,9,18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x5
    themes: [three-for-one, shot]
    rating: 889
  - id: "pb712c9279c"
    position: "W:W20,21,25,26,31,32:B3,5,7,8,9,24"
    goal: gain
    solution: 32-28 24-27 31x24
    themes: [pinch]
    rating: 889
  - id: "p029ecb2f3d"
    position: "B:W17,18,20,22,23,24,29,30,31,32:B1,2,3,5,7,8,9,10,11,12"
    goal: gain
    solution: 9-14 18x9 5x14x21
    themes: [two-for-one, shot]
    rating: 889
  - id: "p9f15449501"
    position: "B:WK2,K3,14,22,25,32:B4,13,16,23,K29,K31"
    goal: gain
    solution: 31-26 14-9 26x17
    themes: [pinch]
    rating: 889
  - id: "p43003713f8"
    position: "W:W16,20,22,23,29,30:B1,2,7,8,11,13"
    goal: gain
    solution: 16-12 1-6 12x3
    themes: [pinch]
    rating: 889
  - id: "p8f0ae45333"
    position: "W:W10,21,22,23,24,27:B2,4,12,13,15,20"
    goal: gain
    solution: 23-18 15-19 24x15
    themes: [pinch]
    rating: 889
  - id: "pf413c63161"
    position: "B:WK3,13,16,24,28:B1,5,6,19,K22"
    goal: gain
    solution: 22-18 24x15 18x11x20
    themes: [two-for-one, shot]
    rating: 891
  - id: "pf0ed273ede"
    position: "W:W18,19,21,23,25,26,27,30,32:B1,2,3,7,9,10,11,12,13"
    goal: gain
    solution: 18-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 891
  - id: "p213a1d1b35"
    position: "B:W14,18,27,28,30:B6,12,17,19,20"
    goal: gain
    solution: 19-23 18-15 23x32
    themes: [pinch]
    rating: 891
  - id: "pc55aba4815"
    position: "W:W18,26,27,28,29:B4,7,11,17,19"
    goal: gain
    solution: 27-24 19-23 26x19
    themes: [pinch]
    rating: 891
  - id: "p06dc330839"
    position: "W:W13,17,18,21,24,28,29,31:B1,2,5,6,11,12,14,23"
    goal: hold
    solution: 18x9 5x14 17x10 6x15
    themes: [defence]
    rating: 892
  - id: "p18cf22bf6e"
    position: "W:WK8,18,21,32:BK7,12,13,16"
    goal: gain
    solution: 8-11 7-10 11x20
    themes: [breeches]
    rating: 893
  - id: "pce7867355a"
    position: "B:WK6,9,10,28:BK18,19,24,K31"
    goal: gain
    solution: 18-14 10-7 14x5
    themes: [fork]
    rating: 893
  - id: "pc78ae71817"
    position: "B:WK2,9,18,19:B12,13,25,K27"
    goal: gain
    solution: 27-23 18-15 23x16
    themes: [fork]
    rating: 893
  - id: "pc8ba2b0995"
    position: "B:W18,19,21,22,24,25,26,27,28,31,32:B1,2,4,5,6,7,9,10,11,12,15"
    goal: gain
    solution: 11-16 18x11 16x23x30
    themes: [slip, two-for-one, shot]
    rating: 893
  - id: "pcdd3862890"
    position: "B:WK2,5,18,19,21,23,26,30:B1,8,11,12,13,17,27"
    goal: gain
    solution: 27-31 21x14 31x22x15x24
    themes: [three-for-one, shot]
    rating: 893
  - id: "peb0447cd19"
    position: "W:W14,15,23,31:B7,13,16,22"
    goal: gain
    solution: 15-11 22-25 11x2
    themes: [pinch]
    rating: 893
  - id: "pc875ac4527"
    position: "B:W18,19,20,21,27,29,30,32:B1,3,6,8,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 6x15x22
    themes: [two-for-one, shot]
    rating: 893
  - id: "pd3caa7ba03"
    position: "B:W20,21,22,23,27,29,30,32:B2,4,7,10,12,13,14,15"
    goal: gain
    solution: 14-17 21x14 10x17x26
    themes: [two-for-one, shot]
    rating: 893
  - id: "pcbe15b89b6"
    position: "W:W13,20,21,22,26,27,28,29,30,31,32:B2,3,5,6,7,8,11,12,14,15,16"
    goal: gain
    solution: 22-18 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 895
  - id: "p07f26c91e1"
    position: "W:W19,20,24,27,29,31:B8,10,11,13,15,21"
    goal: gain
    solution: 19-16 15-18 16x7
    themes: [pinch]
    rating: 895
  - id: "pb2ca94d0ef"
    position: "B:W10,15,19,23,24,29:B3,5,8,9,12,16"
    goal: gain
    solution: 16-20 23-18 20x27
    themes: [pinch]
    rating: 895
  - id: "p01f49052ba"
    position: "W:WK9,10,26:B18,28,K32"
    goal: gain
    solution: 9-14 18-23 26x19
    themes: [pinch, endgame]
    rating: 895
  - id: "pe96c9657ca"
    position: "B:WK1,5,12,16,17,20:B2,3,7,11,K27,K30"
    goal: gain
    solution: 2-6 1x10 7x14x21 16x7 3x10
    themes: [three-for-two, shot]
    rating: 895
  - id: "p46b0be0459"
    position: "B:WK3,15,16,20,28:B5,9,13,14,K24"
    goal: gain
    solution: 24-19 15-10 19x12
    themes: [fork]
    rating: 897
  - id: "p6ae677e955"
    position: "B:W14,18,19,21,22,23,25,27,28,32:B2,5,6,7,9,11,12,13,16,20"
    goal: hold
    solution: 6-10
    themes: [defence]
    rating: 897
  - id: "p686c7305d7"
    position: "W:W20,21,22,23,24,26,28,30,31,32:B2,3,5,6,7,8,11,12,13,14"
    goal: gain
    solution: 22-17 13x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 897
  - id: "pdbb90c31d2"
    position: "B:W18,19,21,23,24,25,26,28,29,32:B1,2,3,6,9,10,11,12,13,14"
    goal: gain
    solution: 10-15 19x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 897
  - id: "pd0bd82d12b"
    position: "W:W18,20,21,22,25,28,29,30,31,32:B1,2,3,5,6,7,9,11,12,19"
    goal: gain
    solution: 18-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 897
  - id: "pfe70babb6a"
    position: "B:W18,19,20,21,23,24,25,30,31:B4,7,8,9,10,11,12,14,17"
    goal: gain
    solution: 17-22 31-27 22x29
    themes: [pinch]
    rating: 897
  - id: "p6cffb4670c"
    position: "B:W19,20,21,22,24,25,29,31,32:B3,4,5,8,9,11,12,13,15"
    goal: hold
    solution: 15-18 22x15 11x18
    themes: [defence]
    rating: 897
  - id: "p261a398798"
    position: "W:W5,21,22,30,31,32:B1,4,6,7,14,24"
    goal: gain
    solution: 32-28 24-27 31x24
    themes: [pinch]
    rating: 897
  - id: "p743b2d3119"
    position: "B:W5,11,12,26,28,30:B2,3,14,21,23,K29"
    goal: gain
    solution: 3-7 26x19 7x16x23
    themes: [two-for-one, shot]
    rating: 897
  - id: "p6e91e346de"
    position: "B:W18,19,20,21,22,26,27,29,31,32:B1,2,3,4,7,8,9,10,12,13"
    goal: gain
    solution: 10-15 19x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 897
  - id: "pe8b5f89d83"
    position: "B:W11,21,26,28,29,30,31:B4,6,8,10,14,15,19"
    goal: gain
    solution: 19-23 26x19 15x24 28x19 8x15x24
    themes: [rebound, three-for-two, shot]
    rating: 899
  - id: "pee8301d021"
    position: "B:WK5,17,18,21,31:B2,3,20,K25,28"
    goal: gain
    solution: 25-22 17-14 22x15
    themes: [fork]
    rating: 899
  - id: "p9721af820f"
    position: "W:W14,18,22,24,27,28,31,32:B3,4,5,7,10,11,12,20"
    goal: hold
    solution: 31-26 10x17 22x13
    themes: [defence]
    rating: 899
  - id: "p42a5351e85"
    position: "B:W14,18,19,20,21,22,25,27,32:B1,2,3,5,7,9,11,12"
    goal: gain
    solution: 11-16 20x11 7x16x23
    themes: [two-for-one, shot]
    rating: 899
  - id: "p1003add0ef"
    position: "W:WK1,K2,13,19,30:B4,11,20,K29,K32"
    goal: gain
    solution: 2-7 4-8 7x16
    themes: [pinch]
    rating: 899
  - id: "pac27c71a95"
    position: "B:W14,20,22,24,26,27,31,32:B2,5,7,8,11,12,13,16"
    goal: gain
    solution: 16-19 24x15 11x18x25
    themes: [two-for-one, shot]
    rating: 899
  - id: "p761fd2983a"
    position: "B:W9,21,25,27,31,32:B5,11,12,14,18,20"
    goal: gain
    solution: 18-22 25x18 14x23 27x18 5x14x23
    themes: [rebound, three-for-two, shot]
    rating: 901
  - id: "pbd0cc1d9e5"
    position: "W:W18,20,21,22,23,25,26,27,28,29,31:B1,4,5,6,7,8,9,10,11,12,15"
    goal: gain
    solution: 20-16 11x20 18x11x2
    themes: [two-for-one, shot]
    rating: 901
  - id: "p76e267c869"
    position: "B:WK3,K8,14,15:BK2,13,K23,K30"
    goal: gain
    solution: 23-18 8-11 18x9
    themes: [fork]
    rating: 901
  - id: "p8b2482bd23"
    position: "B:WK1,K4,14,15:B2,16,K22,26"
    goal: gain
    solution: 22-18 15-11 18x9
    themes: [fork]
    rating: 901
  - id: "p5341177999"
    position: "B:W13,18,19,23,27,29,31:B4,5,9,10,11,12,16"
    goal: hold
    solution: 9-14 18x9 5x14
    themes: [defence]
    rating: 901
  - id: "p742e723d4c"
    position: "W:W22,23,24,27,28,31,32:B1,2,4,6,13,15,20"
    goal: gain
    solution: 23-18 15-19 24x15
    themes: [pinch]
    rating: 901
  - id: "paaa126e57e"
    position: "B:W17,19,21,22,23,25,31:B5,7,8,10,11,12,14"
    goal: gain
    solution: 11-15 17-13 15x24
    themes: [pinch]
    rating: 901
  - id: "pa8b8987e05"
    position: "B:WK3,20,24,31:B10,11,15,K23"
    goal: hold
    solution: 23-19
    themes: [defence]
    rating: 903
  - id: "p88c38528cf"
    position: "B:W19,20,21,22,24,25,26,27,29,32:B2,4,5,7,8,10,11,12,13,15"
    goal: gain
    solution: 11-16 20x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 903
  - id: "pb2e8bdaa71"
    position: "W:W13,19,21,22,23,24,25,27,29,31:B2,4,6,8,10,11,12,14,15,20"
    goal: gain
    solution: 22-18 15x22 25x18x9
    themes: [two-for-one, shot]
    rating: 903
  - id: "p68b27173a0"
    position: "B:W12,13,14,28,30,31,32:B2,3,5,6,16,19,23"
    goal: gain
    solution: 6-9 13x6 2x9x18
    themes: [two-for-one, shot]
    rating: 903
  - id: "pb1a5649248"
    position: "W:W14,18,21,22,27,28,29,32:B1,2,4,5,6,8,12,23"
    goal: gain
    solution: 14-10 6x15 18x11 8x15 27x18x11
    themes: [rebound, three-for-two, shot]
    rating: 905
  - id: "p887f1b1c0a"
    position: "W:WK2,K6,10,12,28:B3,K18,19,K20,27"
    goal: gain
    solution: 10-7 3x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 905
  - id: "pf1cbb93496"
    position: "B:W16,20,21,22,25,27,28,29,30,32:B2,3,4,5,6,10,12,14,15,19"
    goal: gain
    solution: 19-24 28x19 15x24x31
    themes: [two-for-one, shot]
    rating: 905
  - id: "pac6d242e4d"
    position: "W:WK2,20,21,22,23,31:B3,8,12,13,15,24"
    goal: gain
    solution: 23-19 8-11 19x10
    themes: [pinch]
    rating: 905
  - id: "p33d62aeaaf"
    position: "W:W20,21,22,23,25,28,29,30,31,32:B1,3,4,5,6,7,8,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 905
  - id: "pf9e0906488"
    position: "W:WK2,K10,12,20,31:B3,9,18,K25,K29"
    goal: gain
    solution: 10-14 18-23 14x5
    themes: [breeches]
    rating: 907
  - id: "pba7f9ebc53"
    position: "W:W9,K10,12,28,30:B3,18,19,21,K29"
    goal: gain
    solution: 10-15 18-23 15x24
    themes: [fork]
    rating: 907
  - id: "p0e05604d31"
    position: "B:W11,12,K14,19:B4,5,K20,K30"
    goal: gain
    solution: 20-16 11-7 16x23
    themes: [fork]
    rating: 907
  - id: "p87a4de60a8"
    position: "B:W19,20,21,22,23,25,26,29,32:B1,5,6,8,9,10,11,14,16"
    goal: hold
    solution: 8-12
    themes: [defence]
    rating: 907
  - id: "p4d01999509"
    position: "B:WK13,20,21,25,28:B4,8,18,19,K26"
    goal: gain
    solution: 26-22 20-16 22x29
    themes: [pinch]
    rating: 907
  - id: "pd2f5016aaf"
    position: "B:W16,20,21,22,24,26,30,31:B2,3,5,7,9,11,13,15"
    goal: gain
    solution: 15-18 22x15x8 3x12x19x28
    themes: [three-for-two, shot]
    rating: 907
  - id: "pa4c189fe75"
    position: "B:W6,K10,11,13,17:B9,20,K22,K23,24"
    goal: gain
    solution: 9-14 6-1 14x21
    themes: [pinch]
    rating: 907
  - id: "ped5387a626"
    position: "W:WK9,11,17,28,29:B4,8,16,K27,K32"
    goal: hold
    solution: 11-7
    themes: [defence]
    rating: 909
  - id: "p8189bdc298"
    position: "W:WK5,8,K19,26:B14,18,K21,K32"
    goal: gain
    solution: 19-15 18-23 26x19
    themes: [pinch]
    rating: 909
  - id: "p7590afe3e0"
    position: "W:W18,19,21,23,24,26,32:B1,3,6,9,12,14,16"
    goal: gain
    solution: 24-20 6-10 20x11
    themes: [pinch]
    rating: 909
  - id: "p0645a58bce"
    position: "W:W15,18,21,22,23,24,25,27,29,30,31:B1,2,3,5,6,7,8,9,14,16,20"
    goal: gain
    solution: 15-10 6x15 18x11x4
    themes: [two-for-one, shot]
    rating: 909
  - id: "p6ef1c6dc32"
    position: "B:W9,16,21,25,26,27,28,32:B1,2,4,10,12,14,18,19"
    goal: gain
    solution: 18-23 27x18 14x23x30
    themes: [two-for-one, shot]
    rating: 909
  - id: "p2c4f2ce790"
    position: "B:WK8,K16,17,18:B2,9,K10,25"
    goal: gain
    solution: 9-13 17-14 10x17
    themes: [pinch]
    rating: 909
  - id: "pc97cd56f3b"
    position: "W:WK3,K5,11,K16,24:B17,20,K23,26,K29"
    goal: hold
    solution: 24-19
    themes: [defence]
    rating: 909
  - id: "pc02d900319"
    position: "B:W15,16,21,25,26,27,28,30:B1,3,6,8,13,14,18,20"
    goal: gain
    solution: 8-11 15x8 3x12x19
    themes: [two-for-one, shot]
    rating: 909
  - id: "pc1bc372e3f"
    position: "B:WK1,8,K9,14:B12,K15,21,K22"
    goal: gain
    solution: 22-17 9-13 17x10
    themes: [pinch]
    rating: 909
  - id: "pffead9850e"
    position: "B:W19,20,22,23,25,26,31:B2,5,7,8,12,13,17"
    goal: gain
    solution: 17-21 19-15 21x30
    themes: [pinch]
    rating: 909
  - id: "p2f66f845d2"
    position: "B:W17,19,21,23,25,27,28,29,30,32:B1,2,3,5,6,9,10,12,16,20"
    goal: gain
    solution: 10-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 911
  - id: "pce0e26fbc0"
    position: "B:W20,21,22,24,25,26,29,30,31,32:B1,2,3,5,6,7,8,10,12,14"
    goal: gain
    solution: 14-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 911
  - id: "p68c977a8c8"
    position: "B:W13,20,21,22,23,24,25,29,31,32:B1,2,3,5,6,8,9,10,12,15"
    goal: gain
    solution: 15-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 911
  - id: "p9cddc66f7d"
    position: "B:W11,17,21,23,27,28:B3,9,10,14,16,20"
    goal: gain
    solution: 9-13 11-7 13x22
    themes: [pinch]
    rating: 911
  - id: "p2d08af9daa"
    position: "B:W18,19,24,25,26,27,28,29,30,31:B2,3,4,5,7,8,11,12,13,17"
    goal: gain
    solution: 11-15 19x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 911
  - id: "p4cff65afa0"
    position: "B:WK8,21,22,25,27,28:B1,13,15,18,19,20"
    goal: gain
    solution: 19-23 27-24 20x27
    themes: [pinch]
    rating: 911
  - id: "p47e48d4242"
    position: "W:W12,K15,16,19,20,24:B5,6,7,10,K23,K29"
    goal: gain
    solution: 15-11 29-25 11x2x9 5x14
    themes: [pinch]
    rating: 912
  - id: "p645f8f9745"
    position: "B:W14,18,22,27,29,30,32:B5,6,7,11,12,13,16"
    goal: gain
    solution: 6-10 14-9 5x14x23 27x18
    themes: [pinch]
    rating: 912
  - id: "p381c84a01c"
    position: "B:W15,16,17,20,22,26,28,30:B1,2,4,6,7,8,13"
    goal: gain
    solution: 7-11 16x7 2x11x18x25 30x21 13x22x31
    themes: [rebound, shot]
    rating: 913
  - id: "pf8acaf28e1"
    position: "W:W17,21,26,27,28,30,31:B2,6,8,10,12,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x1
    themes: [rebound, shot]
    rating: 913
  - id: "pababb1b734"
    position: "B:WK7,14,K18,23,28:BK6,8,12,16,20"
    goal: gain
    solution: 6-10 7-3 10x17
    themes: [breeches]
    rating: 913
  - id: "p00067d8c5d"
    position: "B:W19,20,21,22,25,26,27,29,30,31:B1,2,3,5,7,9,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 913
  - id: "pe461c755a6"
    position: "W:W13,21,23,24,25,27,29,30,32:B1,4,6,7,8,10,14,15,20"
    goal: gain
    solution: 23-18 15x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 913
  - id: "p1ce28e53f6"
    position: "B:W17,19,21,23,25,27,29,30,31:B1,2,5,6,8,9,10,12,20"
    goal: gain
    solution: 10-14 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 913
  - id: "p10b013ffdd"
    position: "B:W15,20,21,22,28:B2,6,7,8,13"
    goal: gain
    solution: 7-10 20-16 10x19
    themes: [pinch]
    rating: 913
  - id: "pb221324bfd"
    position: "B:W12,21,24,28,30:B3,14,15,16,19"
    goal: gain
    solution: 16-20 30-25 20x27
    themes: [pinch]
    rating: 913
  - id: "pf8aa21a09f"
    position: "W:W6,K9,K11,13:B2,K18,K21,K31"
    goal: gain
    solution: 9-5 2x9 5x14x23
    themes: [slip, two-for-one, shot]
    rating: 915
  - id: "pf3fcb75b7e"
    position: "W:W21,22,23,31:B10,13,14,24"
    goal: gain
    solution: 22-18 13-17 18x9
    themes: [pinch]
    rating: 915
  - id: "p44036afdbf"
    position: "W:W7,15,16,28:B8,13,20,21"
    goal: gain
    solution: 16-12 21-25 12x3
    themes: [pinch]
    rating: 915
  - id: "p0ff8f0a03c"
    position: "B:W7,K8,21,22:B13,15,24,K30"
    goal: gain
    solution: 30-25 22-17 13x22
    themes: [pinch]
    rating: 915
  - id: "p5f700f1ac6"
    position: "B:WK3,7,20,K23:B1,4,K6,K30"
    goal: gain
    solution: 6-2 23-18 2x11
    themes: [pinch]
    rating: 915
  - id: "p78b5f1e98c"
    position: "W:W21,22,23,24,25,26,27,29,30,31,32:B1,2,3,4,5,6,8,10,12,13,19"
    goal: hold
    solution: 24x15 10x19 23x16 12x19
    themes: [defence]
    rating: 916
  - id: "pff758410e8"
    position: "W:W13,19,21,22,23,24,25,26,29,31,32:B1,2,3,5,7,8,10,12,14,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 917
  - id: "p48f8658b43"
    position: "B:W20,21,22,23,27,28,30:B2,4,10,12,14,15,16"
    goal: hold
    solution: 16-19 23x16 12x19
    themes: [defence]
    rating: 917
  - id: "p77bee3a306"
    position: "W:W21,22,23,24,27,28,29:B1,5,8,12,14,15,16"
    goal: gain
    solution: 22-17 14-18 23x14
    themes: [pinch]
    rating: 917
  - id: "p7b79fb4663"
    position: "W:W20,21,25,26,27,28,30:B2,5,7,9,13,14,19"
    goal: gain
    solution: 27-24 19-23 26x19
    themes: [pinch]
    rating: 917
  - id: "p15df184d8f"
    position: "W:W13,19,21,24,26,27,28,29,30,31,32:B1,2,3,5,6,7,9,10,11,12,18"
    goal: gain
    solution: 19-15 10x19 24x15x8
    themes: [two-for-one, shot]
    rating: 917
  - id: "pc888419a15"
    position: "B:W17,19,22,25,27,29,32:B1,2,6,8,9,12,18"
    goal: gain
    solution: 9-14 22x15 14x21x30
    themes: [two-for-one, shot]
    rating: 917
  - id: "p5e805a7b48"
    position: "B:W19,21,22,25,27,28,29:B1,3,5,7,11,12,18"
    goal: gain
    solution: 11-16 22x15 16x23x32
    themes: [two-for-one, shot]
    rating: 917
  - id: "p89e6d1a4a3"
    position: "B:WK2,K14,K15,23:B16,20,K21,27"
    goal: hold
    solution: 27-31
    themes: [defence]
    rating: 917
  - id: "pf0e9c1da4d"
    position: "B:W13,17,20,22,23,24:B3,6,9,10,11,12"
    goal: gain
    solution: 9-14 24-19 14x21
    themes: [pinch]
    rating: 919
  - id: "pa004399a3f"
    position: "B:W6,15,21,22,28,32:B4,8,13,14,19,20"
    goal: gain
    solution: 14-18 15-10 18x25
    themes: [pinch]
    rating: 919
  - id: "pf531d21980"
    position: "B:WK1,21,22,23,25,28:B5,13,14,15,16,20"
    goal: gain
    solution: 15-19 23-18 14x23
    themes: [pinch]
    rating: 919
  - id: "p671697f220"
    position: "B:WK3,20,21,22,28:B2,12,13,14,15"
    goal: gain
    solution: 14-18 22-17 13x22
    themes: [pinch]
    rating: 921
  - id: "p053eaf9de0"
    position: "W:W17,20,21,23,24,26,27,28:B3,7,9,10,11,14,15,16"
    goal: gain
    solution: 17-13 3-8 13x6
    themes: [pinch]
    rating: 921
  - id: "p99dc5cf7e6"
    position: "W:W5,K11,K15,29:B2,22,23,K28"
    goal: gain
    solution: 15-18 22-26 18x27
    themes: [fork]
    rating: 923
  - id: "p96938a34f8"
    position: "W:W14,15,18,19,20,21,23:B5,6,8,11,12,17,K25"
    goal: gain
    solution: 14-10 6-9 21x14
    themes: [pinch]
    rating: 923
  - id: "pa858f9c84d"
    position: "B:W15,16,23,26,27,28,29,31:B1,2,4,5,7,8,17,21"
    goal: gain
    solution: 8-11 15x8 4x11x20
    themes: [two-for-one, shot]
    rating: 923
  - id: "pdaddfd2cf4"
    position: "B:W7,13,17,19:B5,10,12,K26"
    goal: gain
    solution: 26-23 7-2 23x16
    themes: [pinch]
    rating: 923
  - id: "p48d010a531"
    position: "B:W16,22,23,25,26,28,29,31:B2,3,4,5,9,10,13,17"
    goal: gain
    solution: 17-21 28-24 21x30
    themes: [pinch]
    rating: 923
  - id: "p17337271d7"
    position: "W:WK9,18,21,28:B10,12,20,K31"
    goal: gain
    solution: 9-6 12-16 6x15
    themes: [pinch]
    rating: 923
  - id: "p9a7e83399a"
    position: "W:W5,K10,24,31:B2,16,K22,27"
    goal: gain
    solution: 24-20 27-32 20x11
    themes: [pinch]
    rating: 923
  - id: "p9b1288a48c"
    position: "B:WK19,20,21,24,25,28:B4,12,13,23,26,K30"
    goal: gain
    solution: 26-31 19x26 31x22x29
    themes: [slip, two-for-one, shot]
    rating: 925
  - id: "p54b9ed2897"
    position: "B:W14,16,17,27,31:B2,5,7,8,10"
    goal: gain
    solution: 8-12 16-11 7x16 14x7 2x11
    themes: [pinch]
    rating: 925
  - id: "p76e167fb9b"
    position: "B:WK2,13,15,17,21,29,32:B1,4,5,6,8,12,K24"
    goal: gain
    solution: 6-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 925
  - id: "pab8faecf8b"
    position: "W:WK7,20,21,25,29,31:B5,6,9,15,18,K32"
    goal: gain
    solution: 7-10 15-19 10x1
    themes: [breeches]
    rating: 927
  - id: "p985f26fa69"
    position: "B:W15,19,20,21,24,25,26,27,29,30:B1,2,3,6,7,10,12,13,14"
    goal: gain
    solution: 12-16 19x12 10x19x28
    themes: [two-for-one, shot]
    rating: 927
  - id: "p67ddc5b340"
    position: "W:W14,18,19,23,26,27,28,29,30,31:B1,3,4,5,6,7,11,12,13,20"
    goal: gain
    solution: 14-9 5x14 18x9x2
    themes: [two-for-one, shot]
    rating: 927
  - id: "pbc3cf1f528"
    position: "B:W19,20,21,22,23,26,27,30,32:B1,2,4,9,10,11,12,14,16"
    goal: gain
    solution: 11-15 20x11 15x24x31
    themes: [slip, two-for-one, shot]
    rating: 929
  - id: "p41aa8a85d3"
    position: "W:W14,19,22,30,31:B2,5,7,12,16"
    goal: hold
    solution: 31-26 16x23 26x19
    themes: [defence]
    rating: 929
  - id: "pa5345f8d53"
    position: "W:W18,20,21,22,23,24,25,27,28,29,30,31:B1,2,4,5,7,8,9,10,11,13,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12x3
    themes: [three-for-one, shot]
    rating: 929
  - id: "p3af46314c4"
    position: "B:W18,19,21,23,27,28,29,31,32:B1,3,4,5,6,9,10,11,12"
    goal: gain
    solution: 10-15 19x10 6x15x22
    themes: [two-for-one, shot]
    rating: 929
  - id: "p75b11ce60a"
    position: "W:WK3,K6,20,21,25:B11,15,K24,K28,K31"
    goal: gain
    solution: 3-7 15-18 7x16
    themes: [pinch]
    rating: 929
  - id: "pf6fe357b0a"
    position: "B:W17,20,21,23,24,27,29,31:B4,5,8,9,10,11,12,14"
    goal: gain
    solution: 9-13 24-19 13x22
    themes: [pinch]
    rating: 929
  - id: "p16bda77709"
    position: "B:W16,18,19,22,25,26,27,31:B1,3,5,7,8,12,13,17"
    goal: gain
    solution: 17-21 18-15 21x30
    themes: [pinch]
    rating: 929
  - id: "p7b899e7dde"
    position: "W:W20,21,25,26,27,28,30,32:B3,4,5,6,8,10,11,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7
    themes: [three-for-one, shot]
    rating: 929
  - id: "p2f87ff53e2"
    position: "W:W14,18,23,24,27,28,29,32:B2,4,5,7,8,10,12,16"
    goal: hold
    solution: 14-9 5x14 18x9
    themes: [defence]
    rating: 929
  - id: "pcff858367a"
    position: "B:WK11,K15,21,24:B4,5,K23,K25"
    goal: gain
    solution: 23-19 15-18 19x28
    themes: [breeches]
    rating: 931
  - id: "p69bfa0424a"
    position: "B:WK2,12,18,19:B3,13,K26,27"
    goal: gain
    solution: 26-23 18-14 23x16
    themes: [fork]
    rating: 931
  - id: "p456df3c05e"
    position: "W:WK7,14,22,25:B13,15,16,K28"
    goal: gain
    solution: 7-11 15-19 11x20
    themes: [fork]
    rating: 931
  - id: "pd66c1fb109"
    position: "B:WK2,12,13,26:B3,5,18,K25"
    goal: gain
    solution: 25-30 2-6 30x23
    themes: [pinch]
    rating: 931
  - id: "p73fa5a90ac"
    position: "W:W13,16,21,24,25,26,27,28,29,30,32:B1,2,5,6,7,8,9,10,11,15,20"
    goal: gain
    solution: 16-12 9-14 12x3
    themes: [pinch]
    rating: 931
  - id: "p085da3bc61"
    position: "W:WK19,20,21,24,28,31:B2,9,13,18,27,K29"
    goal: gain
    solution: 19-23 18-22 23x32
    themes: [breeches]
    rating: 933
  - id: "pe5d1af122a"
    position: "W:W18,19,21,22,26,28,29,32:B1,3,4,7,8,10,12,16"
    goal: hold
    solution: 26-23
    themes: [defence]
    rating: 933
  - id: "p5eec703514"
    position: "W:W20,21,22,24,25,26,28,29,30,31:B2,3,4,6,7,8,11,12,14,15"
    goal: gain
    solution: 22-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 933
  - id: "pff6159a436"
    position: "W:W19,21,22,23,24,25,29,30,31,32:B1,3,4,6,7,8,10,12,14,15"
    goal: gain
    solution: 22-18 15x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 935
  - id: "p726a5e6da9"
    position: "B:W6,15,20,22,28:B4,7,8,13,21"
    goal: gain
    solution: 7-10 20-16 10x19
    themes: [pinch]
    rating: 935
  - id: "p3cf5f34a90"
    position: "B:W20,21,22,23,24,26,27,30,31,32:B1,2,3,5,7,8,9,12,14,15"
    goal: gain
    solution: 14-18 23x14 9x18x25
    themes: [two-for-one, shot]
    rating: 935
  - id: "p33303959b6"
    position: "W:WK7,11,13,15,20:B5,6,9,12,K23"
    goal: gain
    solution: 7-10 23-18 10x1
    themes: [pinch]
    rating: 935
  - id: "p24af255897"
    position: "B:W6,21,22,23,27,28,30,32:B1,7,10,12,15,16,20,K29"
    goal: gain
    solution: 15-18 22x15 10x19x26 30x23 1x10
    themes: [three-for-two, shot]
    rating: 935
  - id: "pa7dcf497f5"
    position: "W:W13,19,20,21,25:B5,6,11,14,18"
    goal: gain
    solution: 19-15 18-23 15x8
    themes: [pinch]
    rating: 935
  - id: "p0272234b48"
    position: "B:WK5,10,18,21,25:B2,4,13,K26,K32"
    goal: gain
    solution: 26-22 18-15 22x29
    themes: [breeches]
    rating: 937
  - id: "p4ac0357d37"
    position: "W:WK6,14,21,28,31:B7,12,13,15,K32"
    goal: gain
    solution: 6-10 15-18 10x3
    themes: [fork]
    rating: 937
  - id: "p0371832014"
    position: "W:W10,K14,15,22,26,30:B3,8,11,16,21,K31"
    goal: hold
    solution: 14-18
    themes: [defence]
    rating: 937
  - id: "p77b9b5f379"
    position: "B:W5,14,24,25,26,28,29,30:B1,4,6,7,8,11,13,21"
    goal: gain
    solution: 6-9 24-20 9x18
    themes: [pinch]
    rating: 937
  - id: "p6f328a3e0c"
    position: "W:WK6,13,19,20,32:B7,11,12,K18,26"
    goal: gain
    solution: 19-15 7-10 15x8
    themes: [pinch]
    rating: 937
  - id: "pbf807564ac"
    position: "B:W15,21,22,24,25,26,28,32:B2,3,6,7,8,10,18,19"
    goal: gain
    solution: 18-23 22-17 23x30
    themes: [pinch]
    rating: 937
  - id: "p459c63aa21"
    position: "W:W18,20,21,22,23,25,26,28,29,31,32:B1,3,4,5,6,7,8,11,12,13,15"
    goal: gain
    solution: 20-16 11x20 18x11x2
    themes: [two-for-one, shot]
    rating: 939
  - id: "p8c272273b4"
    position: "B:W10,K18,28,32:B9,K17,K25,K30"
    goal: gain
    solution: 17-14 18-15 14x7
    themes: [fork]
    rating: 939
  - id: "p6b54c7b11f"
    position: "B:W12,16,18,23,25,28,30:B2,3,4,13,17,20,21"
    goal: gain
    solution: 17-22 18-14 22x29
    themes: [pinch]
    rating: 939
  - id: "p765fb02dd8"
    position: "W:WK7,K15,18,19,23,24,27:B8,9,12,16,20,25,K26"
    goal: gain
    solution: 18-14 9x18 15x22x31
    themes: [two-for-one, shot]
    rating: 939
  - id: "p01827ad402"
    position: "B:W12,18,20,21,22,23,25,26,27,29,32:B3,4,5,6,7,8,9,11,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 939
  - id: "p2be9563480"
    position: "B:W16,19,21,22,24,25,26:B5,9,10,12,13,15,18"
    goal: gain
    solution: 18-23 16-11 23x30 11-7
    themes: [pinch]
    rating: 940
  - id: "p8e763123f1"
    position: "W:W14,17,19,23,24,25,27,29,30,32:B2,3,4,5,6,7,10,12,15,21"
    goal: gain
    solution: 17-13 10x17 19x10x1
    themes: [slip, two-for-one, shot]
    rating: 941
  - id: "pd090b4cf96"
    position: "W:WK6,K12,K22:B14,K19,K27"
    goal: gain
    solution: 6-10 14-17 22x13
    themes: [pinch, endgame]
    rating: 941
  - id: "p35e780f2af"
    position: "W:W15,17,18,19,25,29:B1,6,8,10,12,K31"
    goal: gain
    solution: 18-14 31-27 14x7
    themes: [pinch]
    rating: 941
  - id: "p736169ca7d"
    position: "B:W10,15,K17:B13,K22,23"
    goal: gain
    solution: 22-18 17-22 18x11
    themes: [pinch, endgame]
    rating: 941
  - id: "pde5ff4f994"
    position: "W:W12,13,14,21,28,29:B3,5,6,15,16,18"
    goal: gain
    solution: 14-10 18-22 10x1
    themes: [pinch]
    rating: 941
  - id: "p9182e9767f"
    position: "B:WK8,K9,17,18,20:B2,12,K26,27,K31"
    goal: gain
    solution: 26-22 9-13 22x15
    themes: [fork]
    rating: 943
  - id: "p6dd1b76d36"
    position: "W:WK2,12,13,21,32:B3,10,11,K30,K31"
    goal: gain
    solution: 2-7 10-14 7x16
    themes: [fork]
    rating: 943
  - id: "p13465d686a"
    position: "W:WK11,13,28,31:B18,19,20,21"
    goal: gain
    solution: 11-15 18-22 15x24 20x27 31x24
    themes: [fork]
    rating: 943
  - id: "p52d6492a94"
    position: "W:W14,15,18,21,23,26,27,28,32:B1,3,5,6,7,8,16,17,20"
    goal: gain
    solution: 14-10 7x14 18x9x2
    themes: [two-for-one, shot]
    rating: 943
  - id: "p430b85ed73"
    position: "B:WK1,10,13,16,19:B2,5,12,18,K28"
    goal: gain
    solution: 28-24 19-15 12x19
    themes: [pinch]
    rating: 943
  - id: "p4316233daa"
    position: "B:W14,20,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,13,16"
    goal: hold
    solution: 9x18 23x14 10x17 21x14
    themes: [defence]
    rating: 944
  - id: "pc9f5c944aa"
    position: "B:W17,20,21,23,24,25,26,27,29,30,31,32:B1,2,3,4,5,6,7,9,11,12,15,16"
    goal: gain
    solution: 16-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 945
  - id: "pc1be3866eb"
    position: "B:W19,20,21,22,23,24,25,29:B2,7,8,10,11,12,13,14"
    goal: gain
    solution: 14-17 21x14 10x17x26
    themes: [two-for-one, shot]
    rating: 945
  - id: "p8f29f1c36d"
    position: "B:W18,19,21,24,26,27,29,32:B2,3,5,8,11,12,17,20"
    goal: gain
    solution: 11-16 21x14 16x23x30
    themes: [two-for-one, shot]
    rating: 945
  - id: "pf11626e547"
    position: "B:WK2,20,22,24:B13,14,15,25"
    goal: gain
    solution: 14-17 22-18 15x22
    themes: [pinch]
    rating: 945
  - id: "pf82bf861e5"
    position: "B:W17,21,24,25,26,28,29,32:B1,3,5,7,8,9,12,19"
    goal: gain
    solution: 9-13 24x15 13x22x31
    themes: [two-for-one, shot]
    rating: 945
  - id: "p3374a5e12e"
    position: "B:W17,18,19,23,24,29,31,32:B2,4,7,8,9,10,11,12"
    goal: gain
    solution: 9-13 18-14 13x22
    themes: [pinch]
    rating: 945
  - id: "p542457ca40"
    position: "W:W17,22,23,24,25,26,29,30,32:B3,4,5,6,7,9,13,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x1 7-10
    themes: [three-for-one, shot]
    rating: 946
  - id: "p4f6271a2f3"
    position: "B:W14,17,20,22,24,25,26,29,32:B1,2,3,7,8,11,12,13,16"
    goal: gain
    solution: 16-19 24x15 11x18 22x15 13x22x31
    themes: [rebound, three-for-two, shot]
    rating: 947
  - id: "pbcf08b7e7a"
    position: "W:WK7,18,25,28,31:B16,20,22,23,K32"
    goal: hold
    solution: 25-21
    themes: [defence]
    rating: 947
  - id: "p2394484a56"
    position: "W:W21,22,23,24,25,26,28,29,30,31,32:B1,2,4,5,6,7,8,9,12,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 947
  - id: "pd57d7a3789"
    position: "W:WK3,K15,K22,28:B23,K27,K30,K32"
    goal: gain
    solution: 22-26 30-25 26x19
    themes: [pinch]
    rating: 947
  - id: "padb52436a5"
    position: "B:W10,11,21,26,27,28,30,32:B2,3,4,9,12,14,15,19"
    goal: gain
    solution: 19-23 26x19 15x24x31
    themes: [two-for-one, shot]
    rating: 947
  - id: "pf655ccf0c9"
    position: "W:WK8,15,17,22,28:B5,7,9,K25,K31"
    goal: hold
    solution: 22-18
    themes: [defence]
    rating: 947
  - id: "pcabb5be8b1"
    position: "W:W12,17,21,27,28,29,30,32:B2,3,4,5,10,11,18,19"
    goal: gain
    solution: 27-23 19x26 30x23x14x7 3x10
    themes: [three-for-two, shot]
    rating: 948
  - id: "p9fb14643d5"
    position: "B:W13,14,21,22,28,30,31,32:B1,5,6,7,8,12,16,19"
    goal: gain
    solution: 6-9 13x6 1x10x17x26 31x22
    themes: [three-for-two, shot]
    rating: 948
  - id: "p3336742529"
    position: "W:WK2,16,K17,24:B4,K23,K27,K30"
    goal: hold
    solution: 24-20
    themes: [defence]
    rating: 949
  - id: "p7f65c640aa"
    position: "W:W14,15,18,23,24,27,29,30,31,32:B2,3,4,5,6,8,9,11,17,20"
    goal: gain
    solution: 14-10 11-16 10x1
    themes: [pinch]
    rating: 949
  - id: "p0f7f0bfa40"
    position: "W:WK9,13,21,24,29,31:B3,4,15,20,23,K30"
    goal: gain
    solution: 31-26 20x27 26x19x10
    themes: [two-for-one, shot]
    rating: 949
  - id: "p8a1996d040"
    position: "B:WK3,7,K18,25,32:B1,9,23,K26,27"
    goal: gain
    solution: 26-22 18-15 22x29
    themes: [breeches]
    rating: 951
  - id: "p2c9bb40a65"
    position: "B:WK4,5,13,21,27,28:B2,12,14,19,23,K32"
    goal: hold
    solution: 23-26
    themes: [defence]
    rating: 951
  - id: "p53dbe67a50"
    position: "B:W6,10,15,20,24:B1,8,12,13,K23"
    goal: gain
    solution: 23-18 6-2 18x11
    themes: [pinch]
    rating: 951
  - id: "pb6d0d2f692"
    position: "W:WK1,11,K17,21,31:B2,23,24,K27,K30"
    goal: gain
    solution: 31-26 24-28 26x19
    themes: [pinch]
    rating: 951
  - id: "p84e69c77bb"
    position: "W:W5,13,19,20,21,24,28:B1,6,7,11,14,18,K22"
    goal: gain
    solution: 19-15 18-23 15x8
    themes: [pinch]
    rating: 953
  - id: "p41e819d155"
    position: "W:W20,21,22,26,27,28,29,31:B1,2,4,6,7,9,15,19"
    goal: gain
    solution: 27-23 9-14 23x16
    themes: [pinch]
    rating: 953
  - id: "p2385520edb"
    position: "W:WK10,17,K19,20,30:B4,9,24,K28,K31"
    goal: gain
    solution: 17-13 24-27 13x6
    themes: [pinch]
    rating: 953
  - id: "p66c9dd26bd"
    position: "W:WK14,15,21,28:B7,16,K23,K27"
    goal: gain
    solution: 15-11 7-10 14x7
    themes: [pinch]
    rating: 953
  - id: "p17a078f72a"
    position: "B:W18,20,29,31:B9,10,11,22"
    goal: gain
    solution: 10-14 18-15 11x18
    themes: [pinch]
    rating: 953
  - id: "p8b7f37a841"
    position: "W:W12,14,16,18,21,23,27,29,31:B1,3,5,6,8,10,11,20,22"
    goal: gain
    solution: 14x7 3x10 12x3
    themes: [back-row]
    rating: 955
  - id: "pa12e3998f3"
    position: "B:W17,20,21,22,27,28,30,31:B3,4,5,10,12,13,15,16"
    goal: hold
    solution: 16-19
    themes: [defence]
    rating: 955
  - id: "pf136de693b"
    position: "W:WK2,K10,11,19,21:B3,12,K18,K26,K31"
    goal: hold
    solution: 19-15
    themes: [defence]
    rating: 955
  - id: "p659e0c2133"
    position: "B:W17,19,20,21,25,26,27,28,29,31,32:B1,2,3,4,5,7,9,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 955
  - id: "p68dfaf8fac"
    position: "B:W13,19,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,7,10,11,12,15,18"
    goal: gain
    solution: 18-23 27x18 15x22x31
    themes: [two-for-one, shot]
    rating: 955
  - id: "p2d9ec465a0"
    position: "B:W13,15,19,23,25,27,30,32:B3,5,6,8,10,12,20,21"
    goal: gain
    solution: 12-16 19x12 10x19x26 30x23 21x30
    themes: [three-for-two, shot, back-row]
    rating: 957
  - id: "p310416c1a3"
    position: "W:W14,17,22,25,28,30,31:B4,5,8,11,12,13,15"
    goal: hold
    solution: 25-21
    themes: [defence]
    rating: 957
  - id: "pb0599fe6f4"
    position: "B:WK7,16,21,23,31:B1,10,15,K25"
    goal: gain
    solution: 15-19 7x14 19x26 31x22 25x18x9
    themes: [three-for-two, shot]
    rating: 957
  - id: "pc7b56f5eab"
    position: "B:W13,14,15,16,24,28:B3,4,6,8,23,K30"
    goal: gain
    solution: 8-11 16x7 3x10x17
    themes: [two-for-one, shot]
    rating: 957
  - id: "pa7a80294c7"
    position: "W:W16,17,19,21,22,23,28,30,32:B1,3,5,6,7,8,10,11,14,27"
    goal: gain
    solution: 22-18 11x20 18x9x2
    themes: [two-for-one, shot]
    rating: 957
  - id: "p55f57bbda2"
    position: "B:WK7,21,22,23,25,29:B4,9,13,14,15,16"
    goal: hold
    solution: 15-19
    themes: [defence]
    rating: 959
  - id: "p68ccf19525"
    position: "W:W6,21,30,31,32:B5,13,20,23,24"
    goal: gain
    solution: 31-26 23-27 32x23
    themes: [pinch]
    rating: 959
  - id: "pd31ad0b7a3"
    position: "B:WK1,21,22,25,28:B11,13,14,19,K31"
    goal: gain
    solution: 31-26 1-6 26x17
    themes: [pinch]
    rating: 959
  - id: "peb0c1ac82e"
    position: "W:W13,20,21,22,25,26,28,30,32:B1,2,6,8,10,11,15,18,19"
    goal: gain
    solution: 26-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 960
  - id: "p1638152661"
    position: "W:W5,K7,K15,20:B1,12,K14,K23"
    goal: gain
    solution: 15-18 14-9 18x27
    themes: [breeches]
    rating: 961
  - id: "ped2d7b19c8"
    position: "W:WK3,K10,20,30:B11,12,K23,K27"
    goal: gain
    solution: 3-8 11-16 20x11
    themes: [pinch]
    rating: 961
  - id: "pa396632ea7"
    position: "B:W17,19,22,23,24,26,30:B1,4,6,8,9,12,16"
    goal: gain
    solution: 16-20 17-13 20x27
    themes: [pinch]
    rating: 961
  - id: "p39100b15ff"
    position: "W:WK7,K10,17,20:B9,12,K28,K30"
    goal: gain
    solution: 17-13 9-14 10x17
    themes: [pinch]
    rating: 961
  - id: "pe1467b165a"
    position: "W:W21,23,24,25,26,27,28:B2,8,11,12,14,15,17"
    goal: gain
    solution: 25-22 11-16 22x13
    themes: [pinch]
    rating: 961
  - id: "p9728fbca3e"
    position: "B:WK1,15,24,28:B2,7,17,K23"
    goal: gain
    solution: 23-18 15-10 7x14
    themes: [pinch]
    rating: 961
  - id: "pf31d0c112f"
    position: "B:W15,19,21,23,25,27,28,30,31:B1,2,4,5,7,9,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 963
  - id: "pcf2d827486"
    position: "B:WK1,17,19,21,23,24:B7,10,12,15,16,K31"
    goal: gain
    solution: 16-20 1-6 20x27
    themes: [pinch]
    rating: 963
  - id: "p38290b90e3"
    position: "B:W7,19,21,25,26,27,28:B1,2,11,12,13,14,20"
    goal: gain
    solution: 11-16 27-23 2x11
    themes: [pinch]
    rating: 963
  - id: "pa5b5d85abe"
    position: "B:W13,19,22,24,27,28:B1,4,8,9,11,12"
    goal: gain
    solution: 11-16 13x6 16x23x32
    themes: [two-for-one, shot]
    rating: 963
  - id: "pec1a0e14a3"
    position: "W:WK1,18,19,21,23,29:B8,9,11,14,17,K32"
    goal: gain
    solution: 1-6 9-13 18x9
    themes: [pinch]
    rating: 963
  - id: "p33b22e39ee"
    position: "B:W15,19,21,23,24,25,28,29,30,31:B1,3,5,6,8,9,10,12,13,16"
    goal: hold
    solution: 16-20
    themes: [defence]
    rating: 965
  - id: "p0adeeb2081"
    position: "B:W19,21,23,24,29:B2,10,12,14,16"
    goal: gain
    solution: 16-20 29-25 20x27
    themes: [pinch]
    rating: 965
  - id: "p7a851cd583"
    position: "W:W15,21,24,25,26,28,30,31,32:B1,2,5,6,8,12,13,14,16,19"
    goal: gain
    solution: 24-20 8-11 15x8
    themes: [pinch]
    rating: 965
  - id: "p87a8638cc5"
    position: "W:WK7,9,20,21,24,25:B1,4,12,18,K26,K27"
    goal: gain
    solution: 9-6 1x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 965
  - id: "pfad4f9e809"
    position: "W:W6,21,22,25,28:B11,13,14,20,23"
    goal: gain
    solution: 22-18 23-26 18x9
    themes: [pinch]
    rating: 965
  - id: "p1304f22d01"
    position: "B:W7,15,20,21,27,29,31:B1,8,11,12,14,18,22"
    goal: gain
    solution: 22-26 31x22 18x25 29x22 11x18x25
    themes: [rebound, three-for-two, shot]
    rating: 967
  - id: "p1dd30600da"
    position: "W:WK3,6,K10,11,28:B9,18,K19,22,K32"
    goal: gain
    solution: 10-14 18-23 14x5
    themes: [breeches]
    rating: 967
  - id: "p95b7a9dca2"
    position: "W:W15,19,21,22,23,26,30,31:B1,6,7,9,10,12,13,16"
    goal: gain
    solution: 15-11 16-20 11x2
    themes: [pinch]
    rating: 967
  - id: "p24ac39d96b"
    position: "B:W18,19,20,21,22,28,30,31:B6,7,8,9,10,11,12,13"
    goal: gain
    solution: 10-14 28-24 14x23
    themes: [pinch]
    rating: 967
  - id: "p1d1d902e8a"
    position: "B:WK4,13,14,20,21:B5,6,7,12,K15"
    goal: gain
    solution: 15-18 4-8 18x9
    themes: [pinch]
    rating: 967
  - id: "p992ad2dfd6"
    position: "B:W16,19,20,22,24,25,26:B3,6,7,11,13,14,17"
    goal: gain
    solution: 17-21 26-23 21x30
    themes: [pinch]
    rating: 969
  - id: "pa74b538652"
    position: "B:W17,19,20,21,22,24,27:B3,4,10,11,12,14,15"
    goal: gain
    solution: 14-18 17-13 18x25
    themes: [pinch]
    rating: 969
  - id: "p01a6cf0d83"
    position: "W:W13,20,21,22,23,25,27:B1,3,6,9,11,14,15"
    goal: gain
    solution: 22-17 6-10 13x6
    themes: [pinch]
    rating: 969
  - id: "p1f358f84bd"
    position: "W:W17,21,22,26,27,28,29,31:B1,2,6,7,10,14,16,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 971
  - id: "pd26e6e33f5"
    position: "W:WK7,K9,K15,31:B16,K21,K23,K32"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 971
  - id: "p7250f18d0b"
    position: "B:W7,19,25,27,28,30:B2,5,8,11,12,14"
    goal: gain
    solution: 11-16 27-23 2x11
    themes: [pinch]
    rating: 971
  - id: "p8b72eebaed"
    position: "W:W13,20,21,22,25,26,27,28,30,31:B1,2,5,6,8,10,11,15,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x7
    themes: [three-for-one, shot]
    rating: 971
  - id: "p77bc1eb2d1"
    position: "W:W16,20,21,25,26,28,30,31,32:B1,2,4,7,8,10,11,13,14"
    goal: gain
    solution: 16-12 10-15 12x3
    themes: [pinch]
    rating: 973
  - id: "p01b573591e"
    position: "W:W18,19,22,23,25,26,29,31,32:B1,4,7,8,9,11,12,13,17"
    goal: gain
    solution: 25-21 1-5 21x14
    themes: [pinch]
    rating: 973
  - id: "pe9dab58fde"
    position: "W:W20,21,22,25,26,27,28,30,31:B1,3,5,7,9,11,14,15,19"
    goal: gain
    solution: 27-23 9-13 23x16
    themes: [pinch]
    rating: 973
  - id: "p9227355be2"
    position: "W:WK2,K6,K10,13:B5,K11,K18,K32"
    goal: gain
    solution: 10-15 18-22 15x8
    themes: [breeches]
    rating: 975
  - id: "p23aec08c28"
    position: "W:W18,23,24,25,26,27,28,32:B1,2,4,8,9,10,11,12"
    goal: gain
    solution: 18-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 975
  - id: "pd6cd8f4785"
    position: "B:WK10,12,17,20:B3,5,K18,K26"
    goal: gain
    solution: 18-14 10-6 14x21
    themes: [breeches]
    rating: 977
  - id: "p12339720c0"
    position: "B:WK7,14,15,K16:BK6,13,K23,K30"
    goal: gain
    solution: 23-18 15-11 18x9
    themes: [fork]
    rating: 977
  - id: "p17ea386b6a"
    position: "W:W21,22,23,24,25,27,28,29,30,31,32:B1,3,4,5,6,7,8,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 977
  - id: "p4dd1ef8c9d"
    position: "W:W16,17,21,22,24,26,28,29,30,31,32:B1,2,3,6,8,9,10,12,13,15,19"
    goal: gain
    solution: 16-11 12-16 11x4
    themes: [pinch]
    rating: 977
  - id: "pbab4c8178f"
    position: "B:W14,15,18,23,25,28,31:B5,6,7,12,13,16,20"
    goal: hold
    solution: 16-19 23x16 12x19
    themes: [defence]
    rating: 977
  - id: "p1ced9c4a77"
    position: "W:W21,22,23,24,26,27,30,32:B1,3,5,9,10,12,13,15"
    goal: gain
    solution: 23-18 15-19 24x15x6 1x10
    themes: [pinch]
    rating: 978
  - id: "p647d45061c"
    position: "B:W13,14,22,23,24,27,28,31:B1,3,5,6,11,12,15,20"
    goal: gain
    solution: 6-9 13x6 1x10x17x26 31x22
    themes: [three-for-two, shot]
    rating: 978
  - id: "p7045f1312e"
    position: "B:W11,19,21,22,23,27,30,31,32:B2,4,7,8,10,12,13,17"
    goal: gain
    solution: 17x26 31x22 8x15x24x31
    themes: [back-row]
    rating: 979
  - id: "pe2eab2239a"
    position: "W:W20,21,22,23,25,27,28,29,30,32:B1,3,4,6,7,8,9,12,14,15"
    goal: gain
    solution: 23-18 14x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 979
  - id: "pd5d6f88252"
    position: "B:W17,19,20,25,27,28,31:B2,4,9,10,11,12,18"
    goal: gain
    solution: 9-13 17-14 10x17
    themes: [pinch]
    rating: 979
  - id: "p9ccf731e4f"
    position: "W:W16,17,20,21,26,31,32:B1,2,3,8,10,18,19"
    goal: gain
    solution: 26-23 19x26 31x22x15x6 2x9
    themes: [three-for-two, shot]
    rating: 980
  - id: "pbb59b9cf69"
    position: "B:WK10,21,22,25,26,27,28:B5,9,13,15,18,19,20"
    goal: gain
    solution: 19-24 10x19 24x31 22x15 31x22x29
    themes: [slip, three-for-two, shot]
    rating: 981
  - id: "p2d18c8b033"
    position: "B:W10,19,20,21,25:B2,4,11,12,14"
    goal: gain
    solution: 11-15 25-22 15x24
    themes: [pinch]
    rating: 981
  - id: "pc2b7d45f4c"
    position: "B:WK7,13,20,24,25:B5,12,17,18,26"
    goal: gain
    solution: 17-21 24-19 21x30
    themes: [pinch]
    rating: 981
  - id: "pc67a9a942b"
    position: "W:WK14,15,21,27,31:B8,12,17,20,K22"
    goal: gain
    solution: 14-18 22-25 21x14
    themes: [pinch]
    rating: 981
  - id: "pe9b5db80ea"
    position: "B:WK1,K6,K18,21,27:B12,13,19,20,K25"
    goal: gain
    solution: 19-23 6-10 23x32
    themes: [pinch]
    rating: 981
  - id: "p9d6f8f6ce6"
    position: "B:W17,20,21,25,26,28,30,31,32:B2,3,5,9,10,12,14,15,16"
    goal: gain
    solution: 9-13 20x11 13x22x29
    themes: [two-for-one, shot]
    rating: 981
  - id: "p3dcf05aff3"
    position: "B:W14,19,22,24,26,27,29,30,31,32:B1,2,3,4,5,8,9,12,16,18"
    goal: gain
    solution: 18x25 30x21 16x23x30
    themes: [back-row]
    rating: 983
  - id: "pcf5909a480"
    position: "W:W20,21,26,27,28,29,30,31:B1,3,4,5,7,9,15,19"
    goal: gain
    solution: 27-23 4-8 23x16
    themes: [pinch]
    rating: 983
  - id: "p71aee293f7"
    position: "B:W17,18,20,21,23,28,29,31:B1,2,3,5,9,11,12,14"
    goal: gain
    solution: 2-6 17x10 6x15x22
    themes: [two-for-one, shot]
    rating: 983
  - id: "p1c8a223655"
    position: "W:WK6,K10,12,20:B3,11,K19,K23"
    goal: gain
    solution: 10-7 3x10 6x15x8
    themes: [two-for-one, shot]
    rating: 983
  - id: "p49e7a77a9c"
    position: "W:W17,18,20,22,24,28,30:B7,9,11,12,13,15,19"
    goal: gain
    solution: 17-14 19-23 14x5
    themes: [pinch]
    rating: 983
  - id: "p4135b23a11"
    position: "B:WK7,K19,20,21,24:B4,10,12,K25,K26"
    goal: hold
    solution: 10-14
    themes: [defence]
    rating: 985
  - id: "pae403ae1b6"
    position: "B:WK3,21,28:B14,K15,20"
    goal: win
    solution: 15-11 21-17 14x21 3-7 11x2 28-24 20x27
    themes: [opposition, endgame]
    rating: 987
  - id: "p60858a375b"
    position: "W:W5,17,19,23,27,28,31:B3,7,10,11,12,16,25"
    goal: hold
    solution: 17-13
    themes: [defence]
    rating: 987
  - id: "pa37dd48de4"
    position: "B:W10,15,18,21,23,25:B1,2,12,16,17,24"
    goal: gain
    solution: 17-22 21-17 22x29
    themes: [pinch]
    rating: 987
  - id: "pd00ca677c8"
    position: "B:W5,15,18,19,24,25,27:B1,6,7,8,10,12"
    goal: gain
    solution: 12-16 19x12x3 10x19x28 3x10 6x15x22x29
    themes: [in-and-out, shot]
    rating: 989
  - id: "p993ba664f6"
    position: "B:W17,20,21,22,24,25,31,32:B1,2,3,7,8,9,12,18"
    goal: gain
    solution: 9-13 22x15 13x22x29
    themes: [two-for-one, shot]
    rating: 991
  - id: "p3065ae7fd3"
    position: "W:W20,21,22,26,27,28,29,30:B2,3,5,6,7,9,10,19"
    goal: gain
    solution: 27-23 19-24 28x19
    themes: [pinch]
    rating: 991
  - id: "p7c87187d6c"
    position: "W:W18,20,22,23,26,28,29,31:B3,5,7,9,11,12,13,15,17"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x2
    themes: [rebound, three-for-two, shot]
    rating: 993
  - id: "p5b13138290"
    position: "B:W17,20,21,24,26,27,29,32:B1,2,4,5,8,9,14,15"
    goal: hold
    solution: 14-18
    themes: [defence]
    rating: 993
  - id: "p27151a05eb"
    position: "W:W15,19,21,22,23,26,27,29,30,31,32:B2,3,4,5,6,7,8,9,12,13,14"
    goal: gain
    solution: 22-17 13x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 993
  - id: "pe3a0d6c064"
    position: "B:W17,21,23,24,25,27,28:B1,2,8,9,12,16,18"
    goal: gain
    solution: 9-13 23x14 13x22x29
    themes: [two-for-one, shot]
    rating: 993
  - id: "pd65c49fe9b"
    position: "B:W14,15,19,23,25,27,28,32:B2,5,6,8,11,12,18,20"
    goal: gain
    solution: 20-24 27x20 18x27 32x23 11x18x27
    themes: [three-for-two, shot]
    rating: 995
  - id: "pef8adda09c"
    position: "W:W10,12,14,19,21,29,32:B1,3,5,11,17,28,K30"
    goal: gain
    solution: 10-6 1x10 14x7 3x10 21x14x7
    themes: [rebound, three-for-two, shot]
    rating: 997
  - id: "p345d61f1ab"
    position: "W:W18,20,21,22,23,24,26,27,29,30,31,32:B2,3,4,5,6,7,8,9,11,13,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 997
  - id: "pee218457c0"
    position: "W:W16,20,21,22,25,28,30,32:B5,6,7,8,9,11,15,23"
    goal: gain
    solution: 16-12 6-10 12x3
    themes: [pinch]
    rating: 997
  - id: "p81caaa8559"
    position: "B:W19,21,23,24,25,26,30,31:B4,5,7,8,9,10,12,13"
    goal: gain
    solution: 13-17 21x14 9x18x27
    themes: [two-for-one, shot]
    rating: 997
  - id: "p8d8f264194"
    position: "B:W12,17,20,21,23,28,29,31:B2,4,5,7,9,10,14,15"
    goal: gain
    solution: 9-13 28-24 13x22
    themes: [pinch]
    rating: 997
  - id: "p976e129fd7"
    position: "W:W17,21,22,26,27,28,29,30,31:B2,3,5,6,10,12,13,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x1
    themes: [rebound, shot]
    rating: 999
  - id: "p627e51a26c"
    position: "B:W18,20,21,22,23,26,27,28,29,31,32:B1,2,3,4,5,6,8,9,10,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 999
