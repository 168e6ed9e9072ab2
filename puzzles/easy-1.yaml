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
  - id: "paf83052b02"
    position: "W:WK26:B25,K29"
    goal: win
    solution: 26-30
    themes: [block, endgame]
    rating: 531
  - id: "p78f534ff0b"
    position: "W:WK5,9:B2,K18,K21"
    goal: gain
    solution: 9-6 2x9 5x14x23
    themes: [two-for-one, shot, endgame]
    rating: 533
  - id: "pef89422bbf"
    position: "W:WK23,27:B20,28"
    goal: win
    solution: 27-24 20x27 23x32
    themes: [block, endgame]
    rating: 535
  - id: "p1a01374bc3"
    position: "B:WK11,17,25,K28:B14,23,K30"
    goal: hold
    solution: 14x21
    themes: [defence]
    rating: 541
  - id: "p4dd26607af"
    position: "B:W12,19,K20,27:B4,18,K23"
    goal: hold
    solution: 23x32
    themes: [defence]
    rating: 541
  - id: "p23e7593a42"
    position: "B:WK3,K6,12,17:B8,K10,K22"
    goal: hold
    solution: 10x1
    themes: [defence]
    rating: 541
  - id: "pb8611312fe"
    position: "B:W31:B18"
    goal: win
    solution: 18-23 31-26 23x30
    themes: [opposition, back-row, endgame]
    rating: 551
  - id: "pad16283e3c"
    position: "B:W20:B7"
    goal: win
    solution: 7-11 20-16 11x20
    themes: [opposition, endgame]
    rating: 551
  - id: "p713aeddd41"
    position: "W:W27:B15"
    goal: win
    solution: 27-23 15-18 23x14
    themes: [opposition, endgame]
    rating: 551
  - id: "pf46f007402"
    position: "W:W14:BK2"
    goal: win
    solution: 14-10 2-6 10x1
    themes: [opposition, endgame]
    rating: 551
  - id: "p2f69ea0e19"
    position: "B:W14:B1"
    goal: win
    solution: 1-6 14-9 6x13
    themes: [opposition, endgame]
    rating: 551
  - id: "pe50c0d11ad"
    position: "W:W23:B10"
    goal: win
    solution: 23-18 10-14 18x9
    themes: [opposition, endgame]
    rating: 551
  - id: "p49be7b91c1"
    position: "W:WK2,K7,11:B4,K19,K32"
    goal: gain
    solution: 11-8 4x11 7x16x23
    themes: [two-for-one, shot, endgame]
    rating: 563
  - id: "p20ef033975"
    position: "W:W5,K8,11:B1,2,K18"
    goal: gain
    solution: 11-7 2x11 8x15x22
    themes: [two-for-one, shot, endgame]
    rating: 563
  - id: "p65131485ef"
    position: "B:WK15,19:B4,8"
    goal: win
    solution: 8-11 15x8 4x11 19-15 11x18
    themes: [opposition, endgame]
    rating: 569
  - id: "pe9f4a256fb"
    position: "B:WK1,18,K19,21,28:B9,13,16,K22"
    goal: hold
    solution: 16x23
    themes: [defence]
    rating: 569
  - id: "p646cc7f4c9"
    position: "W:WK7,11,19,21:B4,10,17,26,K30"
    goal: hold
    solution: 7x14
    themes: [defence]
    rating: 569
  - id: "p4fda3f71ee"
    position: "B:WK3,K4,17,25,29:B14,15,27,K30"
    goal: hold
    solution: 14x21
    themes: [defence]
    rating: 569
  - id: "p8686ae1728"
    position: "B:WK8,9,K10,13,32:B3,7,K25,28"
    goal: hold
    solution: 7x14
    themes: [defence]
    rating: 569
  - id: "p71f163c5ff"
    position: "B:WK10,17,20,29,31:B6,13,19,24"
    goal: hold
    solution: 6x15
    themes: [defence]
    rating: 569
  - id: "p97f6277c9c"
    position: "W:WK7,15,17,28:B5,11,12,K23,K30"
    goal: hold
    solution: 15x8
    themes: [defence]
    rating: 569
  - id: "p0ad50a6bfe"
    position: "W:WK15,19,20:B12,26,K27"
    goal: win
    solution: 19-16 12x19 15x24x31x22
    themes: [three-for-one, shot, endgame]
    rating: 571
  - id: "p8d2ddf35d7"
    position: "B:WK7,10,15:B1,5,K19"
    goal: gain
    solution: 1-6 10x1 19x10x3
    themes: [two-for-one, shot, endgame]
    rating: 571
  - id: "p294e7bef29"
    position: "W:W27,32:B15,20"
    goal: win
    solution: 27-24 20x27 32x23 15-18 23x14
    themes: [opposition, endgame]
    rating: 577
  - id: "p5f61db8639"
    position: "W:W27,32:B15,28"
    goal: win
    solution: 27-23 15-18 23x14
    themes: [block, endgame]
    rating: 579
  - id: "p21c21fc4f5"
    position: "B:W6,K7,14,30:B12,K27,K31"
    goal: win
    solution: 31-26 30x23 27x18x9x2x11
    themes: [shot]
    rating: 585
  - id: "p4bca6503f3"
    position: "W:W9,K15,20:B12,K26,K27"
    goal: win
    solution: 20-16 12x19 15x24x31x22
    themes: [three-for-one, shot, endgame]
    rating: 587
  - id: "p99ab8eb3c2"
    position: "B:WK10,16,25:B5,K23,K26"
    goal: gain
    solution: 26-22 25x18 23x14x7
    themes: [two-for-one, shot, endgame]
    rating: 587
  - id: "p405e4bf867"
    position: "B:WK2,K4,K23,29:B13,K17,21,28"
    goal: gain
    solution: 21-25 29x22 17x26x19
    themes: [two-for-one, shot]
    rating: 591
  - id: "pd9f7311151"
    position: "B:WK7,8,K23,29:B13,K17,21,28"
    goal: gain
    solution: 21-25 29x22 17x26x19
    themes: [two-for-one, shot]
    rating: 591
  - id: "p29bfe84f14"
    position: "B:WK7,18,22,26:B5,13,20,K31"
    goal: gain
    solution: 13-17 22x13 31x22x15
    themes: [two-for-one, shot]
    rating: 591
  - id: "p568d818b56"
    position: "B:W8,23:BK20,K24"
    goal: win
    solution: 24-19 23x16 20x11x4
    themes: [two-for-one, shot, endgame]
    rating: 595
  - id: "p7ecf65af24"
    position: "W:WK8,13,14,18,30:B5,9,10,12,20,K27"
    goal: hold
    solution: 14x7
    themes: [defence]
    rating: 597
  - id: "pe276c84b33"
    position: "B:W6,K8,17,18,20,21:B5,9,12,13,K15"
    goal: hold
    solution: 15x22
    themes: [defence]
    rating: 597
  - id: "p53a4c043ab"
    position: "B:W5,16,20,21,27,28:B7,11,12,13,K31"
    goal: hold
    solution: 12x19
    themes: [defence]
    rating: 597
  - id: "p1bb91b162e"
    position: "B:WK3,K16,24,26,28,32:B4,20,21,K29,K30"
    goal: hold
    solution: 30x23
    themes: [defence]
    rating: 597
  - id: "pa45e1614df"
    position: "W:WK12,21,22,24,25:B1,11,15,17,K30,K32"
    goal: hold
    solution: 22x13
    themes: [defence]
    rating: 597
  - id: "p1189fdbd1b"
    position: "B:W16,22,23,26,29,30:B5,9,10,11,12"
    goal: hold
    solution: 11x20
    themes: [defence]
    rating: 597
  - id: "p8127ba7a64"
    position: "B:WK1,13,14,19,20,27:B2,5,12,18,K23"
    goal: hold
    solution: 23x32
    themes: [defence]
    rating: 597
  - id: "pab10caf9bb"
    position: "B:W12,19:B3,8"
    goal: win
    solution: 8-11 12-8 3x12 19-15 11x18
    themes: [opposition, endgame]
    rating: 599
  - id: "pba9f6b5d4d"
    position: "W:WK2,K6,9,14:B17,K18,24,K32"
    goal: gain
    solution: 9-5 18x9 6x13x22
    themes: [slip, two-for-one, shot]
    rating: 599
  - id: "p895c7158b9"
    position: "W:WK18,K32:BK13,28"
    goal: win
    solution: 18-14 13-9 14x5
    themes: [block, endgame]
    rating: 603
  - id: "p4e80aa4a8d"
    position: "B:WK6,13:B10,19"
    goal: hold
    solution: 10-14
    themes: [defence, endgame]
    rating: 605
  - id: "p56e31debda"
    position: "B:WK6,10,21:B13,K18"
    goal: win
    solution: 13-17 21x14 18x9x2 10-6 2x9
    themes: [two-for-one, shot, opposition, endgame]
    rating: 607
  - id: "p8a168975dd"
    position: "B:W5,K10,15,18:B8,12,20,K22"
    goal: gain
    solution: 8-11 15x8 22x15x6
    themes: [two-for-one, shot]
    rating: 607
  - id: "pbaa3573f32"
    position: "W:WK6,11,17,18,22:B5,13,14,20,K26"
    goal: hold
    solution: 17x10 26x17
    themes: [defence]
    rating: 608
  - id: "pd5c289951d"
    position: "B:W30:B18"
    goal: win
    solution: 18-22 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 611
  - id: "pea9d2e5623"
    position: "B:W29:B18"
    goal: win
    solution: 18-22 29-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 611
  - id: "pe075d00424"
    position: "W:W25:B14"
    goal: win
    solution: 25-22 14-17 22x13
    themes: [opposition, endgame]
    rating: 611
  - id: "p2e7154f69c"
    position: "B:W26:B14"
    goal: win
    solution: 14-18 26-22 18x25
    themes: [opposition, endgame]
    rating: 611
  - id: "p4b5250851d"
    position: "B:W15:BK3"
    goal: win
    solution: 3-7 15-10 7x14
    themes: [opposition, endgame]
    rating: 611
  - id: "p1e90a63968"
    position: "W:W26:B15"
    goal: win
    solution: 26-23 15-18 23x14
    themes: [opposition, endgame]
    rating: 611
  - id: "p2e2558eb6a"
    position: "W:W7,K24:BK3,K26"
    goal: hold
    solution: 7-2
    themes: [defence, endgame]
    rating: 613
  - id: "pff8f2d1cef"
    position: "B:WK3,14,20,30:B12,K27,K31"
    goal: gain
    solution: 31-26 30x23 27x18x9
    themes: [two-for-one, shot]
    rating: 615
  - id: "p5d97f9b394"
    position: "W:WK5,K15,20,29:B18,K22,K26,K32"
    goal: gain
    solution: 29-25 22x29 15x22x31
    themes: [two-for-one, shot]
    rating: 615
  - id: "p955b443638"
    position: "B:W6,14,K25,30:B5,23,K27"
    goal: gain
    solution: 23-26 30x23 27x18x9x2
    themes: [three-for-one, shot]
    rating: 615
  - id: "p8769d34d2f"
    position: "B:WK16,K23:B20,K24"
    goal: gain
    solution: 24-19 23-27 19x12
    themes: [breeches, endgame]
    rating: 617
  - id: "p2f68cdf0f7"
    position: "B:WK2,16,23,25,30:B11,12,21,K31"
    goal: gain
    solution: 12x19x26 30x23 21x30
    themes: [back-row]
    rating: 619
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
  - id: "p366fc93561"
    position: "B:WK11,K14,24,27,31:B12,20,21,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 619
  - id: "pee04497daf"
    position: "B:WK2,K3,7,K15,30:B21,22,K25,K27"
    goal: gain
    solution: 22-26 30x23 27x18x11
    themes: [two-for-one, shot, opposition]
    rating: 621
  - id: "ped7545033e"
    position: "B:WK2,K14,15,18,29:B20,21,22,K26"
    goal: gain
    solution: 22-25 29x22 26x17x10x19
    themes: [three-for-one, shot]
    rating: 621
  - id: "p891c8e0c42"
    position: "W:WK4,K8,K10,13:B5,K22,K23,K25"
    goal: gain
    solution: 13-9 5x14 10x17x26x19
    themes: [three-for-one, shot]
    rating: 623
  - id: "p74e963a64d"
    position: "W:WK3,K10,13,32:B5,K22,K25,28"
    goal: gain
    solution: 13-9 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 623
  - id: "p60a55a3a53"
    position: "W:WK6,9,K15,19:B12,17,21,K27"
    goal: gain
    solution: 19-16 12x19 15x24x31
    themes: [two-for-one, shot]
    rating: 623
  - id: "p74d493a3f3"
    position: "W:W17,K22:B13,21"
    goal: gain
    solution: 17-14 21-25 22x29
    themes: [opposition, endgame]
    rating: 625
  - id: "p64fafa2bcf"
    position: "W:W11,21,22,24,25,27:B2,5,12,13,14,18,19"
    goal: hold
    solution: 24x15
    themes: [defence]
    rating: 625
  - id: "pda2e6221c6"
    position: "W:W9,K15,18,29,30,31:B8,12,16,19,20,21,27"
    goal: hold
    solution: 15x24
    themes: [defence]
    rating: 625
  - id: "pf876af27b5"
    position: "W:WK12,19:B11,21"
    goal: gain
    solution: 12-8 11-16 19x12
    themes: [pinch, endgame]
    rating: 625
  - id: "p2c84a96114"
    position: "B:W16,17,18,22,25,26,28:B3,5,10,11,12,15"
    goal: hold
    solution: 12x19
    themes: [defence]
    rating: 625
  - id: "ped9e25b68f"
    position: "W:WK6,K27,31:B18,K19,20"
    goal: gain
    solution: 27-23 18x27 31x24x15
    themes: [two-for-one, shot, endgame]
    rating: 625
  - id: "p380e31d50c"
    position: "W:W12,13,17,21,30:B1,5,7,18,27"
    goal: gain
    solution: 13-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 627
  - id: "p16c6b63996"
    position: "B:WK14,21,24,26,29:B12,18,22,23"
    goal: hold
    solution: 22x31
    themes: [defence]
    rating: 629
  - id: "p1033b0e7aa"
    position: "B:W5,K7,21,22:B13,15,16,K19"
    goal: gain
    solution: 15-18 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 629
  - id: "p24ef4aa7cc"
    position: "B:WK13,K15,20,31:B12,22,K25,K30"
    goal: gain
    solution: 22-26 31x22 25x18x11
    themes: [two-for-one, shot]
    rating: 629
  - id: "p9abb133ed2"
    position: "W:W22:B10"
    goal: win
    solution: 22-18 10-14 18x9
    themes: [opposition, endgame]
    rating: 631
  - id: "p2cf2c75c7f"
    position: "B:W5,K6,15,32:B3,20,K23,K26"
    goal: win
    solution: 23-27 32x23 26x19x10x1
    themes: [three-for-one, shot, block]
    rating: 631
  - id: "p316be0a424"
    position: "B:W14,17,28,30:B10,21,27,K31"
    goal: hold
    solution: 10-15
    themes: [defence]
    rating: 631
  - id: "p886d9906c9"
    position: "W:WK2,K10,11,13:B5,20,K22,28"
    goal: gain
    solution: 13-9 5x14 10x17x26
    themes: [two-for-one, shot]
    rating: 631
  - id: "pf2c5ef7c7a"
    position: "B:WK1,5:BK4,K10"
    goal: win
    solution: 4-8 1-6 10x1
    themes: [block, opposition, endgame]
    rating: 633
  - id: "pbb0c807b70"
    position: "B:W5,12:BK4,K6"
    goal: win
    solution: 6-1 12-8 4x11
    themes: [block, endgame]
    rating: 633
  - id: "p834237dcbc"
    position: "W:WK2,K4,5,12:B3,7,K11,K15,23"
    goal: gain
    solution: 4-8 11x4 2x11x18x27
    themes: [three-for-one, shot]
    rating: 635
  - id: "pf7618ba017"
    position: "B:W16,K20,21,23,27,30:B9,11,12,13,22,K26"
    goal: hold
    solution: 26x19 16x7
    themes: [defence]
    rating: 636
  - id: "p666c692b22"
    position: "W:W15,28,32:B5,7,18,20"
    goal: gain
    solution: 28-24 20x27 32x23x14
    themes: [two-for-one, shot, opposition]
    rating: 637
  - id: "pdf7a924d38"
    position: "B:W5,17,K18,32:B2,K26,28,K30"
    goal: gain
    solution: 26-22 18x25 30x21x14
    themes: [two-for-one, shot]
    rating: 637
  - id: "p77bb70792b"
    position: "B:W5,18:BK1,6"
    goal: win
    solution: 6-10 18-14 10x17
    themes: [block, endgame]
    rating: 639
  - id: "pf74af95eca"
    position: "B:W5,29:BK6,22"
    goal: win
    solution: 6-1 29-25 22x29
    themes: [block, back-row, endgame]
    rating: 641
  - id: "p057d07e605"
    position: "B:WK1,5:BK14"
    goal: win
    solution: 14-10 1-6 10x1
    themes: [block, endgame]
    rating: 641
  - id: "p87925e4012"
    position: "B:WK1,5:BK7"
    goal: win
    solution: 7-10 1-6 10x1
    themes: [block, endgame]
    rating: 641
  - id: "p773e3aafa9"
    position: "W:W14,19,29:B7,12,K23"
    goal: hold
    solution: 19-15
    themes: [defence, endgame]
    rating: 641
  - id: "pf159467a1d"
    position: "B:WK3,K15,31:BK22,K25"
    goal: win
    solution: 22-26 31x22 25x18x11 3-7 11x2
    themes: [two-for-one, shot, opposition, endgame]
    rating: 645
  - id: "pe8401fc3af"
    position: "W:W6,K9,21:B2,18,19,K30"
    goal: gain
    solution: 9-5 2x9 5x14x23x16
    themes: [slip, three-for-one, shot]
    rating: 645
  - id: "pe03440a46e"
    position: "W:WK3,5,K7:B4,K19,27,K30"
    goal: gain
    solution: 3-8 4x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 645
  - id: "p113ce6c251"
    position: "B:W13,15,17,18:B1,6,16,25"
    goal: gain
    solution: 6-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 645
  - id: "pb3d0dd47e9"
    position: "B:WK6,K16,22,30:B21,K24,K27,K32"
    goal: gain
    solution: 24-19 16x23 27x18x25
    themes: [two-for-one, shot]
    rating: 645
  - id: "p2f5767b0d3"
    position: "B:WK1,17,24,26,28,31:B5,13,15,19,20"
    goal: gain
    solution: 20x27 31x24 13x22x31
    themes: [back-row]
    rating: 647
  - id: "pa09e8ea881"
    position: "B:WK9,K15,30:BK23,K26,K32"
    goal: gain
    solution: 23-27 30x23 27x18x11
    themes: [slip, two-for-one, shot, endgame]
    rating: 647
  - id: "p5b84ca0205"
    position: "B:W5,K30:BK1,17"
    goal: win
    solution: 17-22 30-25 22x29
    themes: [block, endgame]
    rating: 647
  - id: "p3e760feeef"
    position: "W:W16,32:BK3,28"
    goal: win
    solution: 16-11 3-7 11x2
    themes: [block, endgame]
    rating: 647
  - id: "p7f95e2b285"
    position: "W:W15,32:BK2,28"
    goal: win
    solution: 15-10 2-6 10x1
    themes: [block, endgame]
    rating: 647
  - id: "pa6c442dcc6"
    position: "B:W5,K29:B1,18"
    goal: win
    solution: 18-22 29-25 22x29
    themes: [block, endgame]
    rating: 647
  - id: "p17acbdeb3b"
    position: "B:W5,15:BK1,2"
    goal: win
    solution: 2-7 15-10 7x14
    themes: [block, endgame]
    rating: 647
  - id: "p61b21d8357"
    position: "W:W14,K32:BK2,28"
    goal: win
    solution: 14-10 2-6 10x1
    themes: [block, endgame]
    rating: 647
  - id: "pa3501c35b6"
    position: "W:W26,32:B13,28"
    goal: win
    solution: 26-22 13-17 22x13
    themes: [block, endgame]
    rating: 647
  - id: "p51a1c2faa0"
    position: "B:W5,K31:BK1,18"
    goal: win
    solution: 18-23 31-26 23x30
    themes: [block, endgame]
    rating: 647
  - id: "p613a01a499"
    position: "B:WK11,16,17,25,26,29:B1,9,10,13,K31"
    goal: hold
    solution: 31x22 25x18 13x22
    themes: [defence]
    rating: 647
  - id: "p253b4db0a0"
    position: "B:WK1,K7,24:BK18,K23,26"
    goal: gain
    solution: 23-19 24x15 18x11x2
    themes: [two-for-one, shot, endgame]
    rating: 647
  - id: "pa95a8f9096"
    position: "W:W6,17,28,32:B7,8,9,15,K31"
    goal: gain
    solution: 32-27 31x24 28x19x10x3
    themes: [three-for-one, shot]
    rating: 651
  - id: "p3236225d8c"
    position: "B:WK7,13,21,24,31:B1,12,15,16,K18"
    goal: gain
    solution: 15-19 24x15 18x11x2
    themes: [two-for-one, shot]
    rating: 651
  - id: "p259ee73d4c"
    position: "W:WK2,K4,K6,12:B3,K19,K27,28,K30"
    goal: gain
    solution: 2-7 3x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 651
  - id: "p4ce93a0536"
    position: "W:WK8,K12,13:B5,K7,K23"
    goal: win
    solution: 8-11 7x16 12x19x26 5-9 13x6
    themes: [two-for-one, shot, endgame]
    rating: 651
  - id: "pdba987ad97"
    position: "B:W11,21,22,25,26,28,29,31:B1,3,5,7,8,9,13"
    goal: hold
    solution: 7x16
    themes: [defence]
    rating: 653
  - id: "p46028e0ded"
    position: "W:WK1,K11,13,K15:B5,12,K27,K28"
    goal: gain
    solution: 11-16 12x19 15x24x31
    themes: [two-for-one, shot]
    rating: 653
  - id: "p94044a2dff"
    position: "W:W22,23,24,27,30,31,32:B1,2,3,4,8,12,19,21"
    goal: hold
    solution: 24x15
    themes: [defence]
    rating: 653
  - id: "p70eaffe7cb"
    position: "W:WK7,25,29:B5,17,18,K26"
    goal: hold
    solution: 25-22 18x25 29x22x13
    themes: [defence, two-for-one, shot]
    rating: 653
  - id: "p42d7acab5b"
    position: "W:W21,22,23,26,27,29,30:B2,5,9,12,13,16,18,19"
    goal: hold
    solution: 22x15
    themes: [defence]
    rating: 653
  - id: "p70b9a24968"
    position: "B:W5,13:BK6,9"
    goal: win
    solution: 6-10 13x6 10x1
    themes: [block, endgame]
    rating: 655
  - id: "pbf8a42c2b9"
    position: "B:W7,K15,30:B6,22,K27"
    goal: win
    solution: 22-26 30x23 27x18x11x2
    themes: [three-for-one, shot, endgame]
    rating: 655
  - id: "pd3c4091b6c"
    position: "B:W5,29:BK6,K22"
    goal: win
    solution: 6-1 29-25 22x29
    themes: [block, endgame]
    rating: 657
  - id: "pf9ee2778c8"
    position: "B:WK1,14,22,24,27,30:B7,10,11,19,20"
    goal: hold
    solution: 19x28
    themes: [defence]
    rating: 657
  - id: "p5fed4b42d7"
    position: "B:WK7,K14,27,28,31:B12,20,21,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 657
  - id: "pa344dad846"
    position: "B:W11,15,20,22,28,30:B12,17,18,21,K31"
    goal: hold
    solution: 18x25
    themes: [defence]
    rating: 657
  - id: "p8e24c70b4d"
    position: "B:WK1,7,23,24,28,29:B8,15,16,18,20"
    goal: hold
    solution: 18x27
    themes: [defence]
    rating: 657
  - id: "p5706dcdf3b"
    position: "B:W18,K19,21,22:B13,23,26,28"
    goal: gain
    solution: 26-30 19x26 30x23x14
    themes: [slip, two-for-one, shot]
    rating: 659
  - id: "pefb1dc2192"
    position: "W:WK4,5,13,19:B6,18,20,K24"
    goal: gain
    solution: 5-1 24x15 1x10x19
    themes: [two-for-one, shot]
    rating: 659
  - id: "pe77e5e5835"
    position: "W:WK2,5,K7,32:B1,K17,K22,28"
    goal: gain
    solution: 2-6 1x10 7x14x21
    themes: [two-for-one, shot]
    rating: 659
  - id: "p190dcf6921"
    position: "W:WK8,10,K12:B2,K18,K29"
    goal: win
    solution: 10-7 2x11 8x15x22 29-25 22x29
    themes: [two-for-one, shot, endgame]
    rating: 659
  - id: "p24d51e0372"
    position: "B:WK3,12,K15,32:B5,23,K26,K31"
    goal: gain
    solution: 23-27 32x23 26x19x10
    themes: [two-for-one, shot]
    rating: 659
  - id: "pf2aa4a75c0"
    position: "B:WK3,K11,16,32:B5,23,K26,K31"
    goal: gain
    solution: 23-27 32x23 26x19x12
    themes: [two-for-one, shot]
    rating: 659
  - id: "p86374f6a66"
    position: "B:W17,20,22,24:B8,9,11,16"
    goal: gain
    solution: 16-19 24x15 11x18x25
    themes: [two-for-one, shot]
    rating: 659
  - id: "p4a0f726b1f"
    position: "B:W6,16,23,25,30,32:B9,11,12,14,17,21"
    goal: gain
    solution: 12x19x26 30x23 21x30
    themes: [back-row]
    rating: 661
  - id: "paeccd5b523"
    position: "B:WK4,K9,K14,29:B3,16,21,K26"
    goal: gain
    solution: 21-25 29x22 26x17x10
    themes: [two-for-one, shot]
    rating: 661
  - id: "p0dfb93849e"
    position: "W:W27,K30,32:BK18,19,20"
    goal: gain
    solution: 27-23 18x27 32x23x16
    themes: [two-for-one, shot, endgame]
    rating: 661
  - id: "p4e2886a37c"
    position: "B:WK6,K7,8,21:B13,K18,K28"
    goal: win
    solution: 13-17 21x14 18x9x2x11x4
    themes: [shot]
    rating: 661
  - id: "p1e43d2c6b7"
    position: "W:WK15,K32:BK2,28"
    goal: win
    solution: 15-10 2-6 10x1
    themes: [block, endgame]
    rating: 663
  - id: "pbbe8c8f1eb"
    position: "W:WK14,K32:BK2,28"
    goal: win
    solution: 14-10 2-6 10x1
    themes: [block, endgame]
    rating: 663
  - id: "p91278d4262"
    position: "B:WK3,12:B8,K14"
    goal: win
    solution: 14-10 3-7 10x3
    themes: [block, endgame]
    rating: 663
  - id: "pd2cd29e49d"
    position: "B:WK3,12:BK6,8"
    goal: win
    solution: 6-10 3-7 10x3
    themes: [block, endgame]
    rating: 663
  - id: "p7628aa26af"
    position: "B:W13,27,28:B8,9,20"
    goal: hold
    solution: 9-14
    themes: [defence, endgame]
    rating: 663
  - id: "pf953ba12b4"
    position: "B:WK10,14,18,20,22,26:B11,12,13,16,K31"
    goal: gain
    solution: 13-17 22x13 31x22x15x6
    themes: [three-for-one, shot]
    rating: 663
  - id: "p2bdcd345fb"
    position: "W:W14,15,18,20,27,28,29:B1,2,8,10,12,13,K30"
    goal: hold
    solution: 14x7 2x11
    themes: [defence]
    rating: 664
  - id: "p3a7fe72099"
    position: "W:WK2,20,28,29,30:B7,8,11,18,K31"
    goal: gain
    solution: 20-16 11x20 2x11x4
    themes: [two-for-one, shot]
    rating: 665
  - id: "p857c0aa954"
    position: "W:W17,21,27,28,31:B5,6,9,18,19"
    goal: gain
    solution: 27-23 18x27 31x24x15
    themes: [two-for-one, shot]
    rating: 665
  - id: "pfe7a27da09"
    position: "W:WK29,30:B18,21"
    goal: win
    solution: 30-26 18-23 26x19 21-25 29x22
    themes: [opposition, endgame]
    rating: 667
  - id: "p3278768943"
    position: "W:WK1,K10,14,21:B11,12,K17,K30"
    goal: gain
    solution: 10-6 17x10 6x15x8
    themes: [slip, two-for-one, shot]
    rating: 667
  - id: "pe756ac723e"
    position: "W:WK7,K11,20,21,30:B4,9,18,19,K28"
    goal: gain
    solution: 11-8 4x11 7x16x23x14x5
    themes: [shot]
    rating: 667
  - id: "p43d7ed7614"
    position: "W:WK3,K8,K15,16,18:B9,17,21,K29,K32"
    goal: gain
    solution: 18-14 9x18 15x22x13
    themes: [two-for-one, shot]
    rating: 667
  - id: "p87c0424471"
    position: "B:WK3,K11,18,K26,29:BK16,17,21,K31"
    goal: win
    solution: 16x7 3x10 31x22x15x6 29-25 21x30
    themes: [back-row]
    rating: 669
  - id: "p111b7aba84"
    position: "B:WK7,22,23,28:B10,13,14,20"
    goal: hold
    solution: 10-15
    themes: [defence]
    rating: 669
  - id: "pc78edd88b2"
    position: "B:W21,K22,28,32:B3,13,25,K30"
    goal: hold
    solution: 25-29
    themes: [defence]
    rating: 669
  - id: "pe354ff5428"
    position: "B:W13,K15,16,24:B5,9,27,K30"
    goal: hold
    solution: 9-14
    themes: [defence]
    rating: 669
  - id: "p690745c969"
    position: "B:WK1,5:BK15,23"
    goal: win
    solution: 15-10 1-6 10x1
    themes: [block, opposition, endgame]
    rating: 671
  - id: "p3a8bbb732c"
    position: "W:WK12,K18:B28,K32"
    goal: win
    solution: 18-23 32-27 23x32
    themes: [block, opposition, endgame]
    rating: 671
  - id: "p4394330432"
    position: "B:W5,19:BK6,11"
    goal: win
    solution: 6-1 19-15 11x18
    themes: [block, endgame]
    rating: 671
  - id: "p002f05b8a4"
    position: "W:W10,K27:BK2,28"
    goal: win
    solution: 27-32 2-6 10x1
    themes: [block, endgame]
    rating: 671
  - id: "p36f651b5b2"
    position: "W:W26,K27:B18,28"
    goal: win
    solution: 27-32 18-22 26x17
    themes: [block, endgame]
    rating: 671
  - id: "p294b856e09"
    position: "W:W7,12,13,17,21:B3,6,10,14,23"
    goal: gain
    solution: 7-2 14-18 2x9
    themes: [pinch]
    rating: 671
  - id: "p87e2307f4a"
    position: "B:WK4,K5,21,24,27:B7,12,18,28,K31"
    goal: gain
    solution: 28-32 5-9 32x23
    themes: [pinch]
    rating: 673
  - id: "pb9daaebb0e"
    position: "B:WK17,19,20,24,28:B11,21,K25,K30"
    goal: gain
    solution: 25-22 17x26 30x23x16
    themes: [two-for-one, shot]
    rating: 673
  - id: "p87da4e79a3"
    position: "B:WK8,13,K17,19:B5,22,K26"
    goal: gain
    solution: 26-30 17x26 30x23x16
    themes: [slip, two-for-one, shot]
    rating: 675
  - id: "p53fb100eeb"
    position: "B:WK8,15,29,31:B12,18,K24,27"
    goal: gain
    solution: 24-28 31x24 28x19x10
    themes: [slip, two-for-one, shot]
    rating: 675
  - id: "peeb791fd3c"
    position: "W:W5,14,22,23:B6,15,20,24"
    goal: gain
    solution: 5-1 6-9 14x5
    themes: [pinch]
    rating: 675
  - id: "p939ae1cb67"
    position: "W:W8,13,K15:B14,K21,K23"
    goal: gain
    solution: 15-18 14-17 18x27
    themes: [breeches, endgame]
    rating: 677
  - id: "p34f2ef1b1b"
    position: "W:W17,K18,32:B24,28,K30"
    goal: gain
    solution: 18-22 24-27 32x23
    themes: [opposition, endgame]
    rating: 677
  - id: "pea621273ec"
    position: "W:W15,18,20,24,28,29:B1,8,11,16,17,K31"
    goal: gain
    solution: 18-14 11x18 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 677
  - id: "p40057d534c"
    position: "W:WK4,13,14,17,21:B2,5,6,K22,27"
    goal: gain
    solution: 14-9 5x14 17x10x1
    themes: [two-for-one, shot]
    rating: 679
  - id: "pe0ac1bdf6a"
    position: "W:WK2,6,K11:BK10,K29,K31"
    goal: hold
    solution: 6-1
    themes: [defence, endgame]
    rating: 679
  - id: "p8bfbdd5e94"
    position: "B:WK3,16,18,23,28:B5,9,13,14,K31"
    goal: gain
    solution: 31-26 23-19 14x23
    themes: [pinch]
    rating: 679
  - id: "p06d18b7bcf"
    position: "B:W13,17,18,19,20,21,22,29,32:B3,6,8,10,11,12,14,16"
    goal: hold
    solution: 14x23
    themes: [defence]
    rating: 681
  - id: "p6eff70d354"
    position: "B:W13,15,20,21,25,27,28,30,31:B1,2,6,8,10,11,14,16"
    goal: hold
    solution: 10x19
    themes: [defence]
    rating: 681
  - id: "p64f8acb8bc"
    position: "B:WK7,14,23,29:B8,12,21,28"
    goal: gain
    solution: 8-11 7x16 12x19x26
    themes: [two-for-one, shot]
    rating: 681
  - id: "p95e7b0ba31"
    position: "B:WK6,K15,17,31,32:B3,8,20,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x11
    themes: [two-for-one, shot]
    rating: 681
  - id: "p77a556801d"
    position: "B:WK16,21,25,30,31:B1,7,8,24,K28"
    goal: gain
    solution: 24-27 31x24 28x19x12
    themes: [two-for-one, shot]
    rating: 681
  - id: "pb22133cce9"
    position: "B:W11,20,21,25,26,28,29,30,32:B1,2,3,5,7,8,9,14"
    goal: hold
    solution: 8x15
    themes: [defence]
    rating: 681
  - id: "pc27bdeb0df"
    position: "B:WK11,14,15,32:B5,8,12,K21"
    goal: gain
    solution: 21-17 11x4 17x10x19
    themes: [two-for-one, shot]
    rating: 681
  - id: "pbe20895ab7"
    position: "B:WK6,K10,11,28:B3,19,K23,25"
    goal: gain
    solution: 19-24 28x19 23x16x7x14
    themes: [three-for-one, shot]
    rating: 683
  - id: "pe0658dab66"
    position: "W:WK3,K8,K9,11:B2,K17,K19,22"
    goal: gain
    solution: 11-7 2x11 8x15x24
    themes: [two-for-one, shot]
    rating: 683
  - id: "p1a19e69c9b"
    position: "B:WK1,5:B6,K10"
    goal: win
    solution: 6-9 1-6 10x1
    themes: [block, endgame]
    rating: 685
  - id: "p4088402261"
    position: "B:W10,17,21,25,27,28,31:B2,3,6,7,9,16"
    goal: hold
    solution: 6x15
    themes: [defence]
    rating: 685
  - id: "p1702ab47b9"
    position: "B:WK3,15,25,26,28,31:B8,9,12,13,16,20"
    goal: gain
    solution: 20-24 28x19 16x23x30
    themes: [two-for-one, shot]
    rating: 685
  - id: "p658f071bdb"
    position: "B:W16,21,25,26,27,29,30:B2,7,11,12,14,18"
    goal: hold
    solution: 12x19
    themes: [defence]
    rating: 685
  - id: "p8fd8ada520"
    position: "B:WK1,5:BK15,K22"
    goal: win
    solution: 15-10 1-6 10x1
    themes: [block, opposition, endgame]
    rating: 687
  - id: "p27162106e6"
    position: "B:W5,31:BK6,K23"
    goal: win
    solution: 6-1 31-26 23x30
    themes: [block, endgame]
    rating: 687
  - id: "pb5fd3dc23c"
    position: "W:WK11,K27:BK3,28"
    goal: win
    solution: 27-32 3-7 11x2
    themes: [block, endgame]
    rating: 687
  - id: "pe242e9c67a"
    position: "W:W13,14,15,17,21:B2,5,6,12,26"
    goal: gain
    solution: 14-9 5x14 17x10x1
    themes: [two-for-one, shot]
    rating: 687
  - id: "pff2d752a23"
    position: "B:W14,19,22,24,26,30,31:B1,2,4,8,9,12,16"
    goal: gain
    solution: 9x18x25 30x21 16x23x30
    themes: [back-row]
    rating: 689
  - id: "pe20265292b"
    position: "B:W6,K7,21,24:B5,8,12,K16"
    goal: gain
    solution: 16-11 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 689
  - id: "pa4e9270e05"
    position: "B:WK16,K19,20,27,28:B6,14,18,K26,K30"
    goal: gain
    solution: 26-23 19x26 30x23x32
    themes: [two-for-one, shot]
    rating: 689
  - id: "pc38f173dc7"
    position: "B:WK3,15,25,26:B14,17,18,20"
    goal: gain
    solution: 17-21 25-22 18x25
    themes: [pinch]
    rating: 689
  - id: "p50b7ae5fa8"
    position: "B:W12,13:BK2,K11"
    goal: win
    solution: 2-6 13-9 6x13 12-8 11x4
    themes: [opposition, endgame]
    rating: 691
  - id: "p0f6d4dc553"
    position: "B:WK17,21:B22,K27"
    goal: win
    solution: 27-31 17x26 31x22 21-17 22x13
    themes: [opposition, endgame]
    rating: 691
  - id: "pf5fb286a7c"
    position: "B:WK2,14,20,31:B11,12,23,K25"
    goal: gain
    solution: 23-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 691
  - id: "pdfd020cd16"
    position: "B:WK7,22,28:B12,14,K30"
    goal: gain
    solution: 30-26 28-24 26x17
    themes: [pinch, endgame]
    rating: 691
  - id: "pc4ff5ba149"
    position: "W:WK3,K8,K18,28:B2,19,K21,K27"
    goal: gain
    solution: 3-7 2x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 691
  - id: "pbccf6457f5"
    position: "W:WK15,17,32:B9,19,24,26"
    goal: gain
    solution: 17-14 9x18 15x22x31
    themes: [two-for-one, shot]
    rating: 691
  - id: "p7369777cb5"
    position: "B:WK1,5:BK10,20"
    goal: win
    solution: 20-24 1-6 10x1
    themes: [block, opposition, endgame]
    rating: 693
  - id: "p5ece1f3fa0"
    position: "W:WK5,16,19,20,24:B6,7,K10,15,K23,25"
    goal: gain
    solution: 16-12 23x16 20x11x2
    themes: [slip, two-for-one, shot]
    rating: 693
  - id: "pf71bb0dff6"
    position: "B:W5,20:BK6,12"
    goal: win
    solution: 6-1 20-16 12x19
    themes: [block, endgame]
    rating: 693
  - id: "p9a2ad09bd2"
    position: "W:WK4,K23:B28,K32"
    goal: win
    solution: 4-8 32-27 23x32
    themes: [block, endgame]
    rating: 693
  - id: "p063995dc89"
    position: "B:WK2,K3,14,24,27,31:B8,12,16,20,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 693
  - id: "pa91e95ee12"
    position: "W:WK1,12,19,21,25:B6,10,13,20,K26"
    goal: gain
    solution: 25-22 26x17 21x14x7
    themes: [two-for-one, shot]
    rating: 695
  - id: "pef65217474"
    position: "B:WK10,13,K15,20,31:B5,12,22,K25,K30"
    goal: gain
    solution: 22-26 31x22 25x18x11
    themes: [two-for-one, shot]
    rating: 695
  - id: "p9fbdd29fba"
    position: "W:WK4,K11,13,17,21:B2,6,K10,14,K25"
    goal: gain
    solution: 11-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 695
  - id: "pc7959a07f5"
    position: "W:WK5,10,29,31,32:B2,11,12,18,22,K25"
    goal: gain
    solution: 31-26 22x31 29x22x15x8
    themes: [three-for-one, shot]
    rating: 695
  - id: "p63acd9951f"
    position: "W:WK1,K10,12,14,20:B3,7,11,K16,25"
    goal: gain
    solution: 10-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 695
  - id: "pc12bd5ab14"
    position: "B:W6,13,18,21,26:B5,8,19,20,K24"
    goal: gain
    solution: 19-23 26x19 24x15x22
    themes: [two-for-one, shot]
    rating: 695
  - id: "pbfe69f45a8"
    position: "W:WK2,K6,10,12,28:B3,19,K20,K26,27"
    goal: gain
    solution: 10-7 3x10 6x15x24x31x22
    themes: [shot]
    rating: 695
  - id: "p2ea0cfa281"
    position: "W:W26,K31:B19,21"
    goal: win
    solution: 26-23 19x26 31x22 21-25 22x29
    themes: [opposition, endgame]
    rating: 697
  - id: "p340a5b927a"
    position: "W:W26,K31:B17,21"
    goal: win
    solution: 26-22 17x26 31x22 21-25 22x29
    themes: [opposition, endgame]
    rating: 697
  - id: "p7376dff69f"
    position: "W:WK16,19,21,29:B14,K23,24,K30"
    goal: gain
    solution: 16-12 23x16 12x19x28
    themes: [slip, two-for-one, shot]
    rating: 697
  - id: "p861daebde8"
    position: "W:W7,21,24,27,32:B3,11,12,20,K30"
    goal: hold
    solution: 7-2
    themes: [defence]
    rating: 697
  - id: "pa0c301da39"
    position: "B:WK5,K7,13,K15,30:BK23,K27,K28,K31"
    goal: gain
    solution: 23-26 30x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 697
  - id: "pd6ce35fd04"
    position: "W:WK3,K16,20,21:B4,K10,13,K24"
    goal: gain
    solution: 3-8 4x11 16x7x14
    themes: [two-for-one, shot]
    rating: 697
  - id: "pa89747c769"
    position: "W:WK2,19,21,25:B10,12,13,K26"
    goal: gain
    solution: 25-22 26x17 21x14x7
    themes: [two-for-one, shot]
    rating: 697
  - id: "pfee118d3ce"
    position: "B:WK6,K16,32:BK23,27,K30"
    goal: gain
    solution: 23-26 32x23 26x19x12
    themes: [slip, two-for-one, shot, endgame]
    rating: 699
  - id: "pf5ac133764"
    position: "B:W18,21,22,28:B8,10,13,15"
    goal: hold
    solution: 15-19
    themes: [defence]
    rating: 699
  - id: "p95bd8cea08"
    position: "B:W18,19,23,25,26,28,30:B2,5,7,12,13,16,17"
    goal: gain
    solution: 17-22 26x17 13x22x29
    themes: [two-for-one, shot]
    rating: 699
  - id: "p123af363ee"
    position: "B:WK2,19:BK1,K8"
    goal: gain
    solution: 8-11 19-16 11x20
    themes: [opposition, endgame]
    rating: 701
  - id: "p28e40b3637"
    position: "W:W19,K27:B12,28"
    goal: win
    solution: 27-32 12-16 19x12
    themes: [block, endgame]
    rating: 701
  - id: "p4a8ff1244b"
    position: "B:WK4,5:BK3,K6"
    goal: win
    solution: 6-1 4-8 3x12
    themes: [block, endgame]
    rating: 701
  - id: "p8fc4e8ca78"
    position: "W:WK21,K27:B28,K29"
    goal: win
    solution: 27-32 29-25 21x30
    themes: [block, endgame]
    rating: 701
  - id: "p3c256d590d"
    position: "W:W22,K27:B13,28"
    goal: win
    solution: 27-32 13-17 22x13
    themes: [block, endgame]
    rating: 701
  - id: "pdc1ba531b7"
    position: "W:WK27,K30:B21,28"
    goal: win
    solution: 27-32 21-25 30x21
    themes: [block, endgame]
    rating: 701
  - id: "p8472f9acf4"
    position: "W:WK8,20,21,25,28,29:B1,9,12,19,K26,K27"
    goal: gain
    solution: 25-22 26x17 21x14x5
    themes: [two-for-one, shot]
    rating: 701
  - id: "pee57ea046f"
    position: "B:WK5,14,16:B3,K15,K27"
    goal: gain
    solution: 15-11 16x7 3x10x17
    themes: [two-for-one, shot, endgame]
    rating: 701
  - id: "p559d091c7c"
    position: "W:WK12,26,28:B19,20,25"
    goal: gain
    solution: 12-16 19-24 28x19
    themes: [pinch, endgame]
    rating: 701
  - id: "paedd3e9f26"
    position: "B:WK7,K10,21,25,28:B9,12,13,K27,K31"
    goal: gain
    solution: 9-14 10x17 13x22x29
    themes: [two-for-one, shot]
    rating: 703
  - id: "p85ab8c9b0e"
    position: "B:WK2,18,19,22,25,27,29,32:B1,4,5,12,14,16,20"
    goal: hold
    solution: 14x23 27x18 16x23
    themes: [defence]
    rating: 703
  - id: "p0642e98242"
    position: "W:WK3,K7,10,13,31:B1,4,19,K24,K29"
    goal: gain
    solution: 3-8 4x11 7x16x23
    themes: [two-for-one, shot]
    rating: 703
  - id: "p15c72ff235"
    position: "W:WK7,11,17,21,28:B4,5,6,19,K26"
    goal: gain
    solution: 11-8 4x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 703
  - id: "p7d9ba39b24"
    position: "B:WK3,13,15,21,28:B1,6,16,20,23"
    goal: gain
    solution: 6-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 703
  - id: "p48135e1c3b"
    position: "B:W12,16:B7,K10"
    goal: win
    solution: 7-11 16x7 10x3 12-8 3x12
    themes: [opposition, endgame]
    rating: 705
  - id: "pe863807354"
    position: "W:WK13,K17:B10,K30"
    goal: win
    solution: 17-14 10x17 13x22 30-25 22x29
    themes: [opposition, endgame]
    rating: 705
  - id: "p652c823715"
    position: "B:WK6,9,18,19:B12,13,K27,K29"
    goal: gain
    solution: 27-23 18-15 23x16
    themes: [fork]
    rating: 705
  - id: "p7f5b24648b"
    position: "W:WK3,K10,15,21:B9,13,K19,K26"
    goal: gain
    solution: 10-7 19x10 7x14x5
    themes: [slip, two-for-one, shot]
    rating: 705
  - id: "p23936474ff"
    position: "B:W7,9,15,30:B13,K23,26"
    goal: gain
    solution: 23-27 30x23 27x18x11x2
    themes: [slip, three-for-one, shot]
    rating: 705
  - id: "p01c029fc62"
    position: "W:W16,K19,30,31:B6,9,14,22,K32"
    goal: gain
    solution: 31-27 32x23 19x26x17x10x1
    themes: [shot]
    rating: 705
  - id: "pe89a5ba962"
    position: "W:WK6,K15,19,20:B5,8,12,K26,K27"
    goal: gain
    solution: 19-16 12x19 15x24x31x22
    themes: [three-for-one, shot]
    rating: 705
  - id: "p8eea72eac2"
    position: "B:W9,K12,20,29:B6,13,K26,K31"
    goal: hold
    solution: 6-10
    themes: [defence]
    rating: 707
  - id: "p6c3585f6eb"
    position: "W:WK1,K3,10,22:B6,K23,K27,K32"
    goal: hold
    solution: 10-7
    themes: [defence]
    rating: 707
  - id: "pc5ab36759b"
    position: "W:WK10,12,K18,30:B17,19,K28,K29"
    goal: gain
    solution: 18-22 17x26 30x23x16
    themes: [two-for-one, shot]
    rating: 707
  - id: "pae477de1ba"
    position: "W:WK3,18,20,21:B1,9,K23,K30"
    goal: hold
    solution: 18-15
    themes: [defence]
    rating: 707
  - id: "p2b7004ada0"
    position: "W:W15,20,25,26,27,28,29,30,31:B1,2,4,5,6,8,10,11,19,22"
    goal: hold
    solution: 25x18
    themes: [defence]
    rating: 709
  - id: "p7e25426934"
    position: "W:W8,10,30:B5,13,K15"
    goal: hold
    solution: 10-6
    themes: [defence, endgame]
    rating: 709
  - id: "p8f8170e6d2"
    position: "B:WK9,14,18,22,30,32:B5,7,8,16,19,24"
    goal: gain
    solution: 7-10 14x7 5x14x23
    themes: [two-for-one, shot]
    rating: 709
  - id: "p3cb3492521"
    position: "B:WK2,K17,18,19,29:B20,21,22,K26"
    goal: gain
    solution: 26-31 17x26 31x22x15x24
    themes: [slip, three-for-one, shot]
    rating: 711
  - id: "pe66b3fd30d"
    position: "B:WK2,13,18,20,32:B5,6,12,23"
    goal: hold
    solution: 23-26 2x9 5x14x23
    themes: [defence, two-for-one, shot]
    rating: 711
  - id: "pab2b31d5c7"
    position: "B:W6,13,18,28,29:B1,8,10,11,K31"
    goal: gain
    solution: 10-15 6-2 15x22
    themes: [pinch]
    rating: 711
  - id: "p1dad1ab3f3"
    position: "B:W5,K10,27,28,31:B4,12,17,19,K22"
    goal: gain
    solution: 19-23 27x18 22x15x6
    themes: [two-for-one, shot]
    rating: 711
  - id: "pc0ff7e78f6"
    position: "B:W10,15,17,19,20:B1,6,8,12,K27"
    goal: gain
    solution: 8-11 15x8 6x15x24
    themes: [two-for-one, shot]
    rating: 711
  - id: "p6d713cd944"
    position: "B:WK1,K4,18,20,23:B6,21,K25,28"
    goal: hold
    solution: 25-22 1x10 22x15x6
    themes: [defence, two-for-one, shot]
    rating: 711
  - id: "p6521021f47"
    position: "B:WK1,16,19,20,27:B3,5,13,18,K22"
    goal: gain
    solution: 18-23 27x18 22x15x24
    themes: [two-for-one, shot]
    rating: 711
  - id: "p5585bf9561"
    position: "B:W7,K8,15,21,27:B16,20,K26,28,K29"
    goal: gain
    solution: 28-32 15-10 32x23
    themes: [pinch]
    rating: 711
  - id: "p4701f9ffe6"
    position: "B:W5,9,10,K11,28:B1,12,19,K23,K30"
    goal: gain
    solution: 19-24 28x19 23x16x7x14
    themes: [three-for-one, shot]
    rating: 711
  - id: "pe3910b692a"
    position: "W:WK1,K7,K10,12:B3,K17,K18,K30"
    goal: gain
    solution: 10-6 3x10 6x15x22x13
    themes: [slip, three-for-one, shot]
    rating: 713
  - id: "p58b1605d8d"
    position: "B:W5,K8,15,30:B1,12,22,K27"
    goal: win
    solution: 22-26 30x23 27x18x11x4
    themes: [three-for-one, shot, block]
    rating: 713
  - id: "pe1146a324f"
    position: "W:W5,K6,K10,12:B3,K17,K19,K26"
    goal: gain
    solution: 10-7 3x10 6x15x24
    themes: [two-for-one, shot]
    rating: 713
  - id: "p83a3376558"
    position: "B:W13,15,20,21,22,28:B1,5,6,9,14,19"
    goal: gain
    solution: 14-17 21x14 9x18x25
    themes: [two-for-one, shot]
    rating: 715
  - id: "p2c2dbe1c24"
    position: "W:WK18,K24:B17,K26"
    goal: gain
    solution: 18-22 26-23 22x13
    themes: [breeches, endgame]
    rating: 717
  - id: "pa8dd1f2d60"
    position: "W:WK11,K27:BK4,28"
    goal: win
    solution: 27-32 4-8 11x4
    themes: [block, endgame]
    rating: 717
  - id: "pdfa913e2fd"
    position: "B:W5,12:BK6,K11"
    goal: win
    solution: 6-1 12-8 11x4
    themes: [block, endgame]
    rating: 717
  - id: "pbdd74a4a1c"
    position: "B:W5,28:BK6,K19"
    goal: win
    solution: 6-1 28-24 19x28
    themes: [block, endgame]
    rating: 717
  - id: "pfb662beb1e"
    position: "W:W14,19,24,27,28:B7,11,12,20,25"
    goal: gain
    solution: 19-16 12x19 24x15x8
    themes: [two-for-one, shot]
    rating: 717
  - id: "pe52013b339"
    position: "B:W16,19,21,22,23:B8,9,10,12,14"
    goal: gain
    solution: 10-15 19x10 12x19x26
    themes: [two-for-one, shot]
    rating: 717
  - id: "p532781ebb4"
    position: "B:WK3,21,23,25,28:B4,5,9,13,15"
    goal: gain
    solution: 13-17 21x14 9x18x27
    themes: [two-for-one, shot]
    rating: 717
  - id: "pde6f72016f"
    position: "B:WK6,14,K15,17,31:B5,16,24,K28,K32"
    goal: gain
    solution: 24-27 31x24 28x19x10x1
    themes: [three-for-one, shot]
    rating: 717
  - id: "p9149ec75f5"
    position: "W:WK7,K10,12,21:B3,13,19,K22,27"
    goal: gain
    solution: 10-6 3x10 6x15x24x31
    themes: [slip, three-for-one, shot]
    rating: 719
  - id: "p7626c572f4"
    position: "B:WK2,11,18,31:B4,5,K9,28"
    goal: gain
    solution: 9-6 2x9 5x14x23
    themes: [two-for-one, shot]
    rating: 719
  - id: "p226b0e0d1b"
    position: "B:WK11,K19,21,25,28:B2,13,14,K27,K31"
    goal: gain
    solution: 27-23 19x26 31x22x29
    themes: [two-for-one, shot]
    rating: 719
  - id: "p4a1b4d49af"
    position: "B:WK2,17,K18,20,26:B12,K19,21,K24"
    goal: gain
    solution: 19-23 18x27 24x31x22x13
    themes: [three-for-one, shot]
    rating: 719
  - id: "p72ae481fd3"
    position: "W:W9,21,22,28:B2,5,12,26"
    goal: hold
    solution: 22-17 5x14 17x10
    themes: [defence]
    rating: 719
  - id: "p67bc41cc9a"
    position: "W:WK8,K17,21,32:B7,16,K23,K30"
    goal: gain
    solution: 8-11 16-19 11x2
    themes: [breeches]
    rating: 721
  - id: "p6e12062d00"
    position: "B:W7,16,21,30:B1,K8,18,23"
    goal: gain
    solution: 8-11 7-2 11x20
    themes: [breeches]
    rating: 721
  - id: "pc4b0732d90"
    position: "W:W5,K8,K11,K20:B2,K6,K18,26"
    goal: gain
    solution: 11-7 2x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 721
  - id: "p579f3e9476"
    position: "W:W11,K18,21,24:B4,9,K26,K32"
    goal: gain
    solution: 18-22 26x17 21x14x5
    themes: [two-for-one, shot]
    rating: 721
  - id: "p587d309182"
    position: "B:W17,19,21,22,26,28,30:B4,5,6,10,13,14,23"
    goal: gain
    solution: 14-18 22x15 13x22x31
    themes: [two-for-one, shot]
    rating: 721
  - id: "pba1acdbf9e"
    position: "W:W14,17,18,22,24,28,29:B1,5,6,8,9,12,23"
    goal: gain
    solution: 14-10 6x15 18x11x4
    themes: [two-for-one, shot]
    rating: 721
  - id: "p2276f3c1d1"
    position: "B:W14,15,21,22,24,27,32:B2,4,5,6,12,16,20"
    goal: gain
    solution: 6-10 14x7 2x11x18x25
    themes: [three-for-one, shot]
    rating: 721
  - id: "p7469d3ef25"
    position: "W:W6,8,17,21,22,26,28:B5,10,13,14,16,19,24"
    goal: gain
    solution: 26-23 19x26 28x19x12
    themes: [two-for-one, shot]
    rating: 721
  - id: "pb82c252b56"
    position: "B:WK6,K10,K14,28:B11,K17,K21,K26"
    goal: gain
    solution: 11-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 721
  - id: "pc4df4a3cd6"
    position: "B:WK4,14,21,30:B5,15,22,K27"
    goal: gain
    solution: 22-26 30x23 27x18x9
    themes: [two-for-one, shot]
    rating: 721
  - id: "pc92b75f83c"
    position: "W:W10,12,18,20,29,31:B2,4,7,8,9,13,K26"
    goal: hold
    solution: 10x3
    themes: [defence]
    rating: 723
  - id: "p3e872a41cd"
    position: "W:WK2,20,23,24,28:B1,K7,8,11,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12x3
    themes: [three-for-one, shot]
    rating: 723
  - id: "p2bdb6d74f5"
    position: "W:W22,24,28,29,30,31:B3,4,5,10,15,19,21"
    goal: gain
    solution: 22-18 15x22 24x15x6
    themes: [two-for-one, shot]
    rating: 723
  - id: "p73b404d964"
    position: "W:WK2,5,9,20,21,31:B1,7,11,12,15,K19"
    goal: gain
    solution: 20-16 11x20 2x11x18
    themes: [two-for-one, shot]
    rating: 723
  - id: "p74754b0a02"
    position: "W:W8,12,21,26,29,31:B3,6,9,14,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15
    themes: [two-for-one, shot]
    rating: 723
  - id: "p53172b738e"
    position: "B:WK7,24,26,27,29,32:B4,5,8,12,15,21"
    goal: gain
    solution: 8-11 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 723
  - id: "pb5bb611219"
    position: "B:W17,19,20,21,25,26:B8,9,10,12,14,18"
    goal: gain
    solution: 18-22 25x18 14x23x30
    themes: [two-for-one, shot]
    rating: 723
  - id: "p6636d4fe89"
    position: "W:WK6,10,21,26,30:B3,5,8,11,K18,27"
    goal: hold
    solution: 10-7 3x10 6x15x22
    themes: [defence, two-for-one, shot]
    rating: 725
  - id: "p0d36969ac0"
    position: "W:W17,27,29,30,31:B6,9,11,18,19,21"
    goal: gain
    solution: 27-23 18x27 31x24x15x8
    themes: [three-for-one, shot]
    rating: 725
  - id: "p89d5002796"
    position: "B:WK1,6,20,21,24:B3,5,K7,8,12"
    goal: gain
    solution: 7-2 21-17 2x9
    themes: [pinch]
    rating: 725
  - id: "p447fb444f1"
    position: "W:WK4,8,21,22,25,28:B10,13,14,19,20,K31"
    goal: hold
    solution: 8-3
    themes: [defence]
    rating: 725
  - id: "pb98d89d5ad"
    position: "W:W15,29:B3,21"
    goal: win
    solution: 15-11 3-8 11x4 21-25 29x22
    themes: [opposition, back-row, endgame]
    rating: 727
  - id: "p7fe2e2c0e5"
    position: "W:W15,29:B4,21"
    goal: win
    solution: 15-11 4-8 11x4 21-25 29x22
    themes: [opposition, back-row, endgame]
    rating: 727
  - id: "pc36fe4a4ce"
    position: "B:W12,K31:B4,18"
    goal: win
    solution: 18-23 12-8 4x11 31-26 23x30
    themes: [opposition, endgame]
    rating: 727
  - id: "p97b3a9de16"
    position: "W:W29,31:B17,21"
    goal: win
    solution: 31-26 17-22 26x17 21-25 29x22
    themes: [opposition, endgame]
    rating: 727
  - id: "pae8019aeee"
    position: "W:W19,K29:B7,21"
    goal: win
    solution: 19-15 7-10 15x6 21-25 29x22
    themes: [opposition, endgame]
    rating: 727
  - id: "p06ac3243d2"
    position: "B:W12,23:BK4,11"
    goal: win
    solution: 11-15 23-18 15x22 12-8 4x11
    themes: [opposition, endgame]
    rating: 727
  - id: "p232824dfad"
    position: "B:W12,K29:B4,18"
    goal: win
    solution: 18-22 12-8 4x11 29-25 22x29
    themes: [opposition, endgame]
    rating: 727
  - id: "p0918619ed6"
    position: "B:WK1,K6,K8,10,21:B5,13,K18,K30,K32"
    goal: gain
    solution: 13-17 21x14 18x9x2
    themes: [two-for-one, shot]
    rating: 727
  - id: "pca9365f17b"
    position: "W:WK2,K4,K6,28:B3,K19,23,K32"
    goal: gain
    solution: 2-7 3x10 6x15x24
    themes: [two-for-one, shot]
    rating: 727
  - id: "pa4b863aa2a"
    position: "B:W8,10,K15,21:B5,17,K29,K31"
    goal: hold
    solution: 17-22
    themes: [defence]
    rating: 729
  - id: "p51997c7b09"
    position: "W:WK3,K11,K15,30:BK5,6,21,K22"
    goal: gain
    solution: 15-10 6x15 11x18x25
    themes: [two-for-one, shot]
    rating: 729
  - id: "p521487a79a"
    position: "W:WK3,16,18:B10,19,K29"
    goal: gain
    solution: 3-7 19-24 7x14
    themes: [pinch, endgame]
    rating: 729
  - id: "pc37cd54ee9"
    position: "W:W16,18,19,20,21,23,25,29:B2,4,6,10,11,12,13,14,K30"
    goal: gain
    solution: 16x7 2x11 18x9x2
    themes: [back-row]
    rating: 731
  - id: "p7014920687"
    position: "B:W12,K20:BK11,K15"
    goal: gain
    solution: 15-19 20-16 11x20
    themes: [opposition, endgame]
    rating: 731
  - id: "pa2a2df5851"
    position: "B:W13,21,22,23,28,30:B4,5,6,7,10,14"
    goal: gain
    solution: 14-17 21x14 10x17x26
    themes: [two-for-one, shot]
    rating: 731
  - id: "p2c539c5126"
    position: "B:W6,K14,15,22,26,30:B3,7,8,20,21,K31"
    goal: gain
    solution: 7-10 14x7 3x10x19
    themes: [two-for-one, shot]
    rating: 731
  - id: "pa73b46a529"
    position: "W:WK2,12,13,17,21:B3,6,9,18,23"
    goal: gain
    solution: 17-14 18-22 14x5
    themes: [pinch]
    rating: 731
  - id: "p21d4dfcc5e"
    position: "B:WK4,11,K17,K19,31:B21,22,K26,K29"
    goal: gain
    solution: 26-30 17x26 30x23x16x7
    themes: [slip, three-for-one, shot]
    rating: 733
  - id: "p46cf844cdb"
    position: "W:W20,23,24,28:B7,11,16,21"
    goal: gain
    solution: 24-19 21-25 19x12
    themes: [pinch]
    rating: 733
  - id: "p4b574f785e"
    position: "B:WK4,7,10,14,28:B1,12,16,K17,20"
    goal: gain
    solution: 1-6 10x1 17x10x3
    themes: [two-for-one, shot]
    rating: 733
  - id: "p3e99d8e4c2"
    position: "B:WK3,K5,K22,29,32:B13,16,K19,21,24"
    goal: gain
    solution: 24-27 32x23 19x26x17
    themes: [two-for-one, shot]
    rating: 733
  - id: "p1a1fbf143f"
    position: "B:WK1,K9,20,21,24,25:B11,12,18,K23,K32"
    goal: gain
    solution: 18-22 25x18 23x14x5
    themes: [two-for-one, shot]
    rating: 733
  - id: "p885ab27ab4"
    position: "B:W7,17,22,23,25,28,30:B4,10,14,16,19,20"
    goal: gain
    solution: 19x26 30x23 14x21x30
    themes: [back-row]
    rating: 735
  - id: "p9e424faaf7"
    position: "B:WK12,23:BK20,K24"
    goal: win
    solution: 24-19 23x16 20x11 12-8 11x4
    themes: [opposition, endgame]
    rating: 735
  - id: "p8b24bb63dc"
    position: "B:W12,13:BK4,K17"
    goal: win
    solution: 17-14 13-9 14x5 12-8 4x11
    themes: [opposition, endgame]
    rating: 735
  - id: "p04452c902d"
    position: "W:WK27,K31:BK19,21"
    goal: win
    solution: 27-23 19x26 31x22 21-25 22x29
    themes: [opposition, endgame]
    rating: 735
  - id: "p66d89285e9"
    position: "W:WK7,20,21,24:B5,14,15,K26"
    goal: gain
    solution: 7-10 14-18 10x19
    themes: [fork]
    rating: 735
  - id: "p2a817bdb02"
    position: "W:WK3,21,22,23:B5,10,11,27"
    goal: gain
    solution: 3-7 11-15 7x14
    themes: [fork]
    rating: 735
  - id: "pec3cc53b99"
    position: "B:WK2,K14,20,31:B5,12,K22,K26"
    goal: gain
    solution: 22-25 31x22 25x18x9
    themes: [slip, two-for-one, shot]
    rating: 735
  - id: "p4220cfc7cb"
    position: "B:WK10,11,23,31:B3,12,K25,K30"
    goal: gain
    solution: 30-26 31x22 25x18x27
    themes: [two-for-one, shot]
    rating: 735
  - id: "pa2403bdee7"
    position: "B:W13,14,26,31,32:B1,15,21,22,28"
    goal: hold
    solution: 22-25
    themes: [defence]
    rating: 735
  - id: "pf25772d777"
    position: "B:WK3,K9,14:B5,K21,K29"
    goal: gain
    solution: 21-17 14-10 5x14
    themes: [pinch, endgame]
    rating: 735
  - id: "pa76a61d406"
    position: "B:WK2,10,21,29,31:B11,12,16,24,26"
    goal: hold
    solution: 26-30
    themes: [defence]
    rating: 735
  - id: "pc8faba60bc"
    position: "B:WK1,K10,17,25:B16,K18,19,K26"
    goal: gain
    solution: 18-14 17-13 14x7
    themes: [breeches]
    rating: 737
  - id: "pfee33a34d4"
    position: "B:WK6,K15,K20:B5,K14,K30"
    goal: gain
    solution: 14-10 15-18 10x1
    themes: [breeches, endgame]
    rating: 737
  - id: "p2dad64ae51"
    position: "W:WK7,K10,28:B18,19,K32"
    goal: gain
    solution: 10-15 19-23 15x22
    themes: [fork, endgame]
    rating: 737
  - id: "p8becc9e160"
    position: "B:W5,20:BK6,K19"
    goal: win
    solution: 6-1 20-16 19x12
    themes: [block, endgame]
    rating: 737
  - id: "pbc36e20eca"
    position: "W:W18,21,K28,29:B6,12,19,K23"
    goal: hold
    solution: 18-15
    themes: [defence]
    rating: 737
  - id: "p4fca64e4d9"
    position: "W:W19,20,21,25,26,27,29,30,31,32:B1,2,3,4,5,6,7,8,14,16,28"
    goal: hold
    solution: 19x12
    themes: [defence]
    rating: 737
  - id: "p7ceee83c0f"
    position: "B:W14,15,21,24,27,28,29:B2,3,4,6,13,16,20"
    goal: gain
    solution: 6-10 15x6 2x9x18
    themes: [two-for-one, shot]
    rating: 737
  - id: "p8c9547d9c6"
    position: "B:WK2,13,K15,17,21,30:B5,6,9,23,K25,K27"
    goal: gain
    solution: 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 739
  - id: "p6d278a932b"
    position: "W:W21,26,28,30,31:B4,8,10,13,16,K32"
    goal: gain
    solution: 31-27 32x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 739
  - id: "p95631447ac"
    position: "W:W17,19,25:B5,10,K24"
    goal: hold
    solution: 19-16
    themes: [defence, endgame]
    rating: 739
  - id: "pef1fea1a65"
    position: "B:WK1,K9,15,29,30,31:B12,13,18,21,23,K28"
    goal: gain
    solution: 23-27 31x24 28x19x10
    themes: [two-for-one, shot]
    rating: 739
  - id: "p8c92a0adc9"
    position: "W:W5,17,21,32:B10,13,19,20"
    goal: hold
    solution: 17-14 10x17 21x14
    themes: [defence]
    rating: 741
  - id: "p5a76f035f9"
    position: "W:W14,17,20,23,24,25,28,31:B1,3,7,8,9,11,12,22,K29"
    goal: hold
    solution: 14x5
    themes: [defence]
    rating: 741
  - id: "pfdff2e04cf"
    position: "W:WK1,8,22,25,26:B10,12,13,20,K27"
    goal: gain
    solution: 26-23 27x18 22x15x6
    themes: [two-for-one, shot]
    rating: 741
  - id: "p43e8bef4aa"
    position: "B:WK1,14,15,16,22:B3,5,8,23,K27"
    goal: gain
    solution: 8-11 15x8 3x12x19
    themes: [two-for-one, shot]
    rating: 741
  - id: "p36b90e2c84"
    position: "B:WK2,12:B4,K14"
    goal: win
    solution: 14-10 2-6 10x1 12-8 4x11
    themes: [opposition, endgame]
    rating: 743
  - id: "p2ec2cf2202"
    position: "B:WK2,K5,K16,32:BK22,K23,27,28"
    goal: gain
    solution: 23-26 32x23 26x19x12
    themes: [slip, two-for-one, shot]
    rating: 743
  - id: "p72deaa4234"
    position: "B:WK3,10,11,30:B2,5,13,K18"
    goal: gain
    solution: 18-15 11-8 15x6
    themes: [pinch]
    rating: 743
  - id: "p3b5475fe51"
    position: "W:W19,20,21,23,25,26,27:B3,7,11,12,14,16,17"
    goal: gain
    solution: 19-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 743
  - id: "p91e4d2d981"
    position: "B:WK3,18,26,27,28,29,30,32:B1,2,4,5,6,12,21"
    goal: gain
    solution: 2-7 3x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 743
  - id: "p1f017f713e"
    position: "W:W15,19,23,24,26,27,32:B5,7,8,12,16,20,21"
    goal: gain
    solution: 15-11 8x15 19x10x3
    themes: [two-for-one, shot]
    rating: 743
  - id: "p30150028b2"
    position: "B:WK7,11,14,28:B6,16,20,K22"
    goal: gain
    solution: 22-18 11-8 18x9
    themes: [pinch]
    rating: 743
  - id: "pa23c7fbc8e"
    position: "W:W12,16,21,22,23,25,28,29,30:B3,4,5,6,8,9,10,17,27"
    goal: gain
    solution: 21x14x7 3x10 12x3
    themes: [back-row]
    rating: 745
  - id: "p013548b363"
    position: "W:W15,17,20,21,26,27,28,30,31:B1,2,3,5,6,7,11,14,19"
    goal: gain
    solution: 15x8 3x12 17x10x3
    themes: [back-row]
    rating: 745
  - id: "p56cdd16fb0"
    position: "W:W13,18,19,21,22,23,25,29,32:B1,3,5,6,8,9,10,16,17"
    goal: gain
    solution: 21x14x7 3x10 19x12x3
    themes: [back-row]
    rating: 745
  - id: "p6095df2924"
    position: "B:W15,20,22,23,25,27,29,30,32:B1,2,3,8,9,10,11,12,21"
    goal: gain
    solution: 10x19x26 30x23 21x30
    themes: [back-row]
    rating: 745
  - id: "pcd5f9c48b4"
    position: "W:W15,20,25,26,28,29,30,31,32:B2,4,5,7,8,10,12,13,16"
    goal: gain
    solution: 15x6 2x9 20x11x2
    themes: [back-row]
    rating: 745
  - id: "p9e8dad20fb"
    position: "B:W16,K23,29:B22,K24,K30"
    goal: gain
    solution: 24-19 23-27 19x12
    themes: [breeches, endgame]
    rating: 745
  - id: "p8daf53823a"
    position: "B:W12,17,19,21,22,25,29:B5,7,9,10,13,14,20"
    goal: hold
    solution: 7-11
    themes: [defence]
    rating: 745
  - id: "pe9b2024d7c"
    position: "W:W22,23,26,28,30,31:B4,5,6,8,13,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 745
  - id: "p41e1906b84"
    position: "W:W22,24,25,27,28,32:B4,11,12,14,16,20"
    goal: gain
    solution: 24-19 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 745
  - id: "p9277b31264"
    position: "B:WK6,K8,25:B17,18,K24"
    goal: gain
    solution: 17-21 25-22 18x25
    themes: [pinch, endgame]
    rating: 745
  - id: "p26aff75de4"
    position: "W:W5,22,24,25,27,28,30,32:B1,4,7,8,10,15,18,19,23"
    goal: gain
    solution: 25-21 18x25 27x18x11x2
    themes: [slip, three-for-one, shot]
    rating: 747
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
  - id: "p44e30df79c"
    position: "B:W5,30:BK6,K22"
    goal: win
    solution: 6-1 30-25 22x29
    themes: [block, endgame]
    rating: 747
  - id: "p96e0752875"
    position: "W:WK8,K11,15,21,24,29:B1,5,6,12,13,K22"
    goal: gain
    solution: 15-10 6x15 11x18x25
    themes: [two-for-one, shot]
    rating: 747
  - id: "pc64449ded9"
    position: "W:W16,19,21,24,31:B6,8,12,13,27"
    goal: gain
    solution: 16-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 747
  - id: "pcbf4610ecf"
    position: "B:WK2,K10,23,24,28:B8,11,12,K25,K31"
    goal: gain
    solution: 31-27 24-20 27x18
    themes: [fork]
    rating: 749
  - id: "pfa9deb2b03"
    position: "B:WK2,19,23,24:B4,12,13,K31"
    goal: gain
    solution: 31-27 23-18 27x20
    themes: [fork]
    rating: 749
  - id: "p1113827bdb"
    position: "B:WK3,20,22,23:B4,12,K29,K30"
    goal: gain
    solution: 30-26 22-18 26x19
    themes: [fork]
    rating: 749
  - id: "ped4f961d35"
    position: "B:W13,16,K19,21,25:B5,6,7,K27,K31"
    goal: gain
    solution: 27-23 19x26 31x22x29
    themes: [two-for-one, shot]
    rating: 749
  - id: "p7bac9444c4"
    position: "B:WK6,10,15,20,21:B3,12,13,K19,K31"
    goal: gain
    solution: 3-7 10x3 19x10x1
    themes: [two-for-one, shot]
    rating: 749
  - id: "p7f4991374a"
    position: "W:WK7,K10,20,29,31:B5,12,K18,22,K25"
    goal: gain
    solution: 31-26 22x31 29x22x15
    themes: [two-for-one, shot]
    rating: 749
  - id: "p0e288fee6c"
    position: "W:W17,18,20,21,22,23,27,28:B2,5,6,7,8,11,13,15"
    goal: gain
    solution: 20-16 11x20 18x11x4
    themes: [two-for-one, shot]
    rating: 749
  - id: "p5c06914537"
    position: "B:W17,19,21,23:B10,12,14,K31"
    goal: gain
    solution: 31-27 23-18 14x23
    themes: [pinch]
    rating: 749
  - id: "p363c747041"
    position: "W:WK5,13,K15,32:B2,16,21,K23"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 751
  - id: "p4e34fb40b3"
    position: "B:W12,14:B1,K11"
    goal: win
    solution: 1-6 12-8 11x4 14-9 6x13
    themes: [opposition, endgame]
    rating: 751
  - id: "p99e747c7cc"
    position: "B:WK19,31:B23,K25"
    goal: win
    solution: 25-30 19x26 30x23 31-26 23x30
    themes: [opposition, endgame]
    rating: 751
  - id: "p5c8dc9efaf"
    position: "B:WK8,K10,12,25:B3,14,K17,K26"
    goal: gain
    solution: 17-13 10x17 13x22x29
    themes: [slip, two-for-one, shot]
    rating: 751
  - id: "p9cf77fe5c7"
    position: "W:W18,K27:B10,28"
    goal: win
    solution: 27-32 10-14 18x9
    themes: [block, endgame]
    rating: 751
  - id: "p759bb84c0c"
    position: "W:WK2,21,K23,32:B16,24,K30,K31"
    goal: gain
    solution: 32-28 16-19 23x16
    themes: [pinch]
    rating: 751
  - id: "p6e538c68f7"
    position: "W:WK4,K6,11,30:B3,K18,21,K31"
    goal: gain
    solution: 11-7 3x10 6x15x22
    themes: [two-for-one, shot]
    rating: 751
  - id: "p473c894de4"
    position: "B:WK5,10,17:BK11,K18,20"
    goal: gain
    solution: 18-14 17-13 14x7
    themes: [breeches, endgame]
    rating: 753
  - id: "pb1a56fdfab"
    position: "W:W5,13,21,23,28,30:B1,10,14,15,18,27"
    goal: gain
    solution: 21-17 14x21 23x14x7
    themes: [two-for-one, shot]
    rating: 753
  - id: "p446a3d8fbf"
    position: "B:W10,17,22,24,28,32:B1,4,8,11,13,19"
    goal: gain
    solution: 1-5 24x15 11x18x25
    themes: [two-for-one, shot]
    rating: 753
  - id: "p601e8005b2"
    position: "W:W14,15,19,20,21,24:B5,6,7,9,12,18"
    goal: gain
    solution: 15-10 6x15 19x10x3
    themes: [two-for-one, shot]
    rating: 753
  - id: "pe95bfbc449"
    position: "B:W17,19,20,21,26,31:B4,5,8,10,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x24
    themes: [two-for-one, shot]
    rating: 753
  - id: "p6ef6abba41"
    position: "W:W19,20,21,22,23,25,31,32:B2,4,7,8,10,12,16,18"
    goal: gain
    solution: 22x15x6 2x9 20x11x2
    themes: [back-row]
    rating: 755
  - id: "p23d698dd82"
    position: "B:WK7,K19,21,25,26:B5,12,24,K27,K28"
    goal: gain
    solution: 27-23 19-15 23x30
    themes: [breeches]
    rating: 755
  - id: "p22778849ca"
    position: "B:W13,14,26,27,28:B5,12,16,18,19"
    goal: gain
    solution: 19-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 755
  - id: "p36fa86a26c"
    position: "W:W14,15,17,24,28:B5,8,11,12,16"
    goal: gain
    solution: 24-20 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 755
  - id: "pc72a564a45"
    position: "W:WK6,20,23,24,27:B10,11,15,16,25"
    goal: gain
    solution: 23-18 15x22 6x15x8
    themes: [two-for-one, shot]
    rating: 755
  - id: "p1277bd34f8"
    position: "W:WK13,14,24,29:B4,20,22,K23"
    goal: gain
    solution: 13-17 20x27 17x26x19
    themes: [two-for-one, shot]
    rating: 757
  - id: "p14eb323a85"
    position: "W:W20,22,24,26,28,30,31:B1,4,8,11,13,14,16,17"
    goal: gain
    solution: 22-18 14x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 757
  - id: "p7dbd7f98b6"
    position: "B:W12,14,15,28:B4,8,21,K22"
    goal: gain
    solution: 22-17 12x3 17x10x19
    themes: [two-for-one, shot]
    rating: 757
  - id: "p41985748c3"
    position: "W:WK10,20,23:B11,12,K26"
    goal: win
    solution: 10-7 26x19 7x16x23 12-16 20x11
    themes: [two-for-one, shot, endgame]
    rating: 757
  - id: "p782dfe65c9"
    position: "W:W16,18,21,28:B7,9,12,19"
    goal: hold
    solution: 18-15
    themes: [defence]
    rating: 759
  - id: "pf842c35c99"
    position: "W:W13,15,16,17,19,21:B6,8,10,12,14,K25"
    goal: gain
    solution: 16-11 14-18 11x4
    themes: [pinch]
    rating: 759
  - id: "p81ff059aaf"
    position: "B:W14,15,24,26,27,28,32:B2,7,8,12,16,17,20"
    goal: gain
    solution: 7-10 14x7 2x11x18
    themes: [two-for-one, shot]
    rating: 759
  - id: "p9773c28094"
    position: "W:W18,23,26,27,28,29,31:B1,8,9,10,11,12,20"
    goal: gain
    solution: 18-15 10x19 23x16x7
    themes: [two-for-one, shot]
    rating: 759
  - id: "pca68717ba7"
    position: "B:W14,15,17,22,27,28,32:B2,4,5,6,12,16,20"
    goal: gain
    solution: 6-10 14x7 2x11x18x25
    themes: [three-for-one, shot]
    rating: 759
  - id: "p6c060bc1ad"
    position: "B:WK5,12,19,23,27,31:B3,14,16,18,20,K30"
    goal: gain
    solution: 14-17 23x14 16x23x32
    themes: [slip, two-for-one, shot]
    rating: 761
  - id: "pa82c7c1e37"
    position: "B:W17,18,19,22,23,29:B2,4,8,10,11,12"
    goal: gain
    solution: 11-15 18x11 8x15x24
    themes: [two-for-one, shot]
    rating: 761
  - id: "pdf7afe962b"
    position: "W:W15,17,25,26,30,31:B1,2,5,8,9,16,K32"
    goal: gain
    solution: 31-27 32x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 761
  - id: "p47ce8ab9a2"
    position: "B:WK2,19,20,26,28:B7,11,12,25,K32"
    goal: gain
    solution: 11-16 2x11 16x23x30
    themes: [slip, two-for-one, shot]
    rating: 763
  - id: "p4b3c7007ac"
    position: "W:W7,21,23,25,27,28:B3,6,14,15,17,20"
    goal: hold
    solution: 7-2
    themes: [defence]
    rating: 763
  - id: "p7062ebdd13"
    position: "W:W12,15,17,20,22,32:B1,3,8,11,13,23"
    goal: hold
    solution: 15-10
    themes: [defence]
    rating: 763
  - id: "p07578a8fed"
    position: "W:WK10,13,29,31:B5,21,22,K23"
    goal: win
    solution: 13-9 5x14 10x17x26x19 21-25 29x22
    themes: [three-for-one, shot]
    rating: 763
  - id: "pe70d3e254c"
    position: "W:W14,19,23,26,28:B6,8,11,12,20"
    goal: gain
    solution: 19-16 12x19 23x16x7
    themes: [two-for-one, shot]
    rating: 763
  - id: "p684089171b"
    position: "B:WK2,K3,14,20,30:B4,13,21,K27,K31"
    goal: gain
    solution: 31-26 30x23 27x18x9
    themes: [two-for-one, shot]
    rating: 763
  - id: "pe6ca23a82d"
    position: "W:W9,22,24,28,30:B10,13,15,19,23"
    goal: gain
    solution: 22-18 15x22 24x15x6
    themes: [two-for-one, shot]
    rating: 763
  - id: "pdced86b2c8"
    position: "B:WK3,19,21,27,30:B9,13,18,20,K22"
    goal: gain
    solution: 18-23 27x18 22x15x24
    themes: [two-for-one, shot]
    rating: 763
  - id: "p31c9735b18"
    position: "W:W13,16,17,24,32:B3,5,10,12,K31"
    goal: gain
    solution: 32-28 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 763
  - id: "p7092e1a438"
    position: "W:WK1,K2,K5,18,20:B11,19,K24,K27,K30"
    goal: gain
    solution: 2-7 19-23 7x16
    themes: [pinch]
    rating: 763
  - id: "p5dc2792848"
    position: "W:W22,24:B11,14"
    goal: win
    solution: 24-19 11-16 19x12 14-17 22x13
    themes: [opposition, endgame]
    rating: 765
  - id: "p75fbcc5c7b"
    position: "B:W21,22,24,25,26,27,29,32:B4,5,6,7,9,10,12,15"
    goal: gain
    solution: 15-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 765
  - id: "p6e467cec06"
    position: "W:WK2,K8,10,K15:B1,K5,16,K23"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 767
  - id: "p7f619c9964"
    position: "B:WK1,7,8:BK15,17,20"
    goal: gain
    solution: 15-11 7-2 11x4
    themes: [fork, endgame]
    rating: 767
  - id: "p6826f2ed90"
    position: "W:W8,K9,29:B17,18,K31"
    goal: gain
    solution: 9-14 18-23 14x21
    themes: [fork, endgame]
    rating: 767
  - id: "p2aaecc9edd"
    position: "W:WK2,K11,20:B13,18,19"
    goal: gain
    solution: 11-15 18-23 15x24
    themes: [fork, endgame]
    rating: 767
  - id: "p689db1b92e"
    position: "W:WK11,13,21,27:B15,18,22,23"
    goal: hold
    solution: 27-24
    themes: [defence]
    rating: 767
  - id: "p8a44461cc8"
    position: "B:W13,20,26,27,28,29,30:B3,5,7,8,10,15,19"
    goal: gain
    solution: 19-24 28x19 15x24x31
    themes: [two-for-one, shot]
    rating: 767
  - id: "peac178e529"
    position: "W:W7,17,23,29:B4,13,20,27"
    goal: hold
    solution: 17-14
    themes: [defence]
    rating: 767
  - id: "p0870028bf1"
    position: "W:W17,20,21,27,29,31,32:B2,5,7,11,12,18,19"
    goal: gain
    solution: 27-23 19x26 31x22x15x8
    themes: [three-for-one, shot]
    rating: 767
  - id: "p9613e76c7f"
    position: "W:W9,10,20,25:B3,5,12,K23"
    goal: hold
    solution: 9-6
    themes: [defence]
    rating: 767
  - id: "p4e4d29e322"
    position: "W:WK1,K4,10,17,31:B5,6,12,K16,23,K30"
    goal: hold
    solution: 31-26 6x15 26x19x10
    themes: [defence, two-for-one, shot]
    rating: 769
  - id: "p2da59ec4eb"
    position: "W:W20,21,26,27,28,30:B2,7,9,10,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5
    themes: [three-for-one, shot]
    rating: 769
  - id: "p0ea4504e29"
    position: "W:WK15,20,25,28,29,30:B6,7,9,12,21,K27"
    goal: gain
    solution: 20-16 12x19 15x24x31
    themes: [two-for-one, shot]
    rating: 769
  - id: "p6404dd527b"
    position: "B:W7,K8,18,21,23:B5,9,13,14,K31"
    goal: gain
    solution: 31-26 23-19 14x23
    themes: [pinch]
    rating: 769
  - id: "pf19c5ff0ba"
    position: "W:WK15,18,20,21,28,29:B5,7,9,12,K26,K30"
    goal: gain
    solution: 18-14 9x18 15x22x31
    themes: [two-for-one, shot]
    rating: 769
  - id: "p5873e8c80e"
    position: "B:WK7,11,16,21,22,29:B2,4,5,13,14,K31"
    goal: gain
    solution: 4-8 11x4 2x11x20
    themes: [two-for-one, shot]
    rating: 769
  - id: "p821b8efde8"
    position: "W:WK2,K7,24,27:B8,12,K14,16,20"
    goal: gain
    solution: 7-10 14x7 2x11x4
    themes: [two-for-one, shot, opposition]
    rating: 771
  - id: "p68fd0c5174"
    position: "W:W12,13,20,21,25,26,28,29,30,31:B1,2,3,5,7,9,10,14,16,19"
    goal: gain
    solution: 13x6 2x9 20x11x2
    themes: [back-row]
    rating: 773
  - id: "p5247f2096b"
    position: "W:W13,19,20,21,22,23,26,29,30,31:B1,2,3,5,7,9,10,12,14,16"
    goal: gain
    solution: 13x6 2x9 20x11x2
    themes: [back-row]
    rating: 773
  - id: "p7a46b68cd6"
    position: "B:W17,20,22,23,25,28,29,30,31,32:B1,2,3,4,5,6,7,10,14,19"
    goal: gain
    solution: 19x26 30x23 14x21x30
    themes: [back-row]
    rating: 773
  - id: "p4b25584b32"
    position: "B:W12,16,17,21,24,25,26,28,29,31:B3,5,6,7,8,10,11,13,14,15"
    goal: gain
    solution: 11x20x27 31x24 13x22x31
    themes: [back-row]
    rating: 773
  - id: "p27a8ed2b16"
    position: "B:W5,15,20,22,23,25,28,29,30,31:B1,3,6,7,10,11,12,13,16,21"
    goal: gain
    solution: 10x19x26 30x23 21x30
    themes: [back-row]
    rating: 773
  - id: "pfec1e22593"
    position: "B:W15,17,20,21,23,25,26,28,29,31:B1,4,5,6,7,8,12,13,18,19"
    goal: gain
    solution: 18x27 31x24 13x22x31
    themes: [back-row]
    rating: 773
  - id: "p0daa2bcf53"
    position: "B:WK2,11,K18,21:B4,13,K19,K24"
    goal: gain
    solution: 19-15 18-22 15x8
    themes: [breeches]
    rating: 773
  - id: "p9f9adccdd8"
    position: "B:W19,20,24:B8,12,22"
    goal: gain
    solution: 8-11 19-15 11x18
    themes: [opposition, endgame]
    rating: 773
  - id: "pa7870aaa41"
    position: "B:W17,18,19,21,23,26,27:B7,8,9,10,12,14,16"
    goal: gain
    solution: 9-13 18x9 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 773
  - id: "p81801314ef"
    position: "B:W11,14,K15,21,25:B4,17,18,23,K31"
    goal: hold
    solution: 17-22
    themes: [defence]
    rating: 773
  - id: "p0bb691daaf"
    position: "B:W17,21,26,28,31:B8,11,14,19,20"
    goal: hold
    solution: 14-18
    themes: [defence]
    rating: 773
  - id: "pc67da73c8a"
    position: "W:WK6,15,19,21:B7,20,K25,26"
    goal: gain
    solution: 6-2 20-24 2x11
    themes: [pinch]
    rating: 773
  - id: "p720ec86f01"
    position: "B:W8,14,15,17,30:B2,5,12,24,25"
    goal: hold
    solution: 25-29
    themes: [defence]
    rating: 773
  - id: "pfd9a3a0025"
    position: "B:WK1,10,19,28:B11,12,20,K27"
    goal: gain
    solution: 27-23 10-7 23x16
    themes: [pinch]
    rating: 773
  - id: "p48590d8071"
    position: "W:W16,20,23,26,29,30,31:B4,7,9,11,13,14,15,21"
    goal: gain
    solution: 23-18 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 773
  - id: "pc2781d0b11"
    position: "B:WK3,5,20:B1,K15,K24"
    goal: gain
    solution: 15-11 20-16 11x20
    themes: [opposition, endgame]
    rating: 775
  - id: "p8571e73ab6"
    position: "B:W19,20,21,22,27,28,30:B2,4,7,9,10,11,12"
    goal: gain
    solution: 11-16 20x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 775
  - id: "p1f15b79da1"
    position: "W:W12,13,14,17,21,28:B3,5,6,16,19,26"
    goal: gain
    solution: 14-9 5x14 17x10x1
    themes: [two-for-one, shot]
    rating: 775
  - id: "pb085a0ba3d"
    position: "B:W18,20,23,26,31,32:B4,8,9,12,13,17"
    goal: gain
    solution: 12-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 775
  - id: "p3d4e630117"
    position: "B:W13,K19,20,21:B18,K22,24,26"
    goal: hold
    solution: 24-28
    themes: [defence]
    rating: 775
  - id: "p1d44a1c675"
    position: "W:WK8,10,16:B15,K19,K22"
    goal: gain
    solution: 8-11 19x12 11x18x25
    themes: [two-for-one, shot, endgame]
    rating: 775
  - id: "p31587d77ba"
    position: "W:W18,19,21,23,24,25,26,27,29,30,32:B1,2,3,4,5,6,7,9,12,15,20"
    goal: hold
    solution: 18x11 7x16
    themes: [defence]
    rating: 776
  - id: "pa2d9f9d50e"
    position: "W:WK7,K22:BK14,K23"
    goal: gain
    solution: 22-18 23-19 18x9
    themes: [breeches, endgame]
    rating: 777
  - id: "p55340053ae"
    position: "W:W17,19,21,23,28:B9,10,11,14,25"
    goal: gain
    solution: 17-13 25-30 13x6
    themes: [pinch]
    rating: 777
  - id: "p7f3c25d7a7"
    position: "B:WK6,13,14,20,24,29:B3,5,7,11,22,K26"
    goal: gain
    solution: 22-25 29x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 777
  - id: "pbc8289bbc5"
    position: "B:WK11,16,18,21,25,31:B1,2,4,5,23,K28"
    goal: gain
    solution: 23-27 31x24 28x19x12
    themes: [two-for-one, shot]
    rating: 777
  - id: "pf9aaac8b4d"
    position: "W:W21,22,25,27,29,30,31,32:B1,3,4,5,7,8,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 779
  - id: "pcc2d96ea2d"
    position: "W:W13,19,20,21,23,24,27,30:B5,6,8,9,10,12,14,18"
    goal: gain
    solution: 21-17 14x21 23x14x7
    themes: [two-for-one, shot]
    rating: 779
  - id: "pcbd80b1239"
    position: "B:WK2,10,K12,K19:B5,K18,K27,K32"
    goal: gain
    solution: 18-15 2-6 15x24
    themes: [breeches]
    rating: 781
  - id: "pc99b481e5d"
    position: "W:W5,K6,11,31:B3,K18,20,23"
    goal: gain
    solution: 11-7 3x10 6x15x22
    themes: [two-for-one, shot]
    rating: 781
  - id: "p9ffbeb49cb"
    position: "B:WK5,11,K12,19:B9,K18,20,K22"
    goal: gain
    solution: 18-23 5x14 23x16x7
    themes: [two-for-one, shot]
    rating: 781
  - id: "p5472999827"
    position: "W:W13,17,20,21,23,24,25,27,28:B1,3,5,6,7,11,14,18,19"
    goal: gain
    solution: 24x15x8 3x12 17x10x3
    themes: [back-row]
    rating: 783
  - id: "p64acbeb874"
    position: "B:WK7,14,15:B13,K23,K24"
    goal: gain
    solution: 23-18 7-11 18x9
    themes: [fork, endgame]
    rating: 783
  - id: "p909ac8c6cd"
    position: "B:W10,14,18,27,28,30:B4,5,8,9,19,20"
    goal: gain
    solution: 19-23 10-7 23x32
    themes: [pinch]
    rating: 783
  - id: "pe152b323ca"
    position: "W:WK11,16,20,21,25,29:B1,5,9,10,14,K19"
    goal: gain
    solution: 11-15 19x12 15x6x13
    themes: [two-for-one, shot]
    rating: 783
  - id: "p2ed93662c5"
    position: "B:W9,14,15,22,23,25,30:B1,2,3,7,13,20"
    goal: gain
    solution: 7-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 783
  - id: "pb654d4ea37"
    position: "W:W20,25,26,28,31,32:B2,5,6,7,11,17,18"
    goal: gain
    solution: 26-22 17x26 31x22x15x8
    themes: [three-for-one, shot]
    rating: 783
  - id: "p03b2f9d48c"
    position: "W:W19,21,22,23,24,25,27,32:B3,6,7,10,12,13,15,16,20"
    goal: gain
    solution: 23-18 16x23 18x11x2
    themes: [slip, two-for-one, shot]
    rating: 785
  - id: "p81be4a5d6c"
    position: "B:W11,14,17,18,31:B3,5,6,9,19"
    goal: gain
    solution: 9-13 18-15 13x22
    themes: [pinch]
    rating: 785
  - id: "pa33341160f"
    position: "B:WK10,16,22,30,31:B8,13,21,24,K28"
    goal: gain
    solution: 24-27 31x24 28x19x12
    themes: [two-for-one, shot]
    rating: 785
  - id: "pe9857e418b"
    position: "B:W10,23,24,25,30:B5,13,15,16,21"
    goal: gain
    solution: 16-20 25-22 20x27
    themes: [pinch]
    rating: 785
  - id: "p072a779668"
    position: "W:W17,21,22,23,24:B7,10,11,12,14"
    goal: gain
    solution: 22-18 11-16 18x9
    themes: [pinch]
    rating: 785
  - id: "p1d325501da"
    position: "W:W5,19,20,21,27:B2,8,12,18,K23"
    goal: gain
    solution: 27-24 23x16 20x11x4
    themes: [two-for-one, shot]
    rating: 785
  - id: "p602bddd54a"
    position: "W:W13,20,22,23,24:B1,6,8,15,17"
    goal: gain
    solution: 23-18 17x26 18x11x4
    themes: [two-for-one, shot]
    rating: 785
  - id: "p4ecc5c176c"
    position: "W:WK7,13,20,29:B6,9,K15,22"
    goal: gain
    solution: 7-10 15-19 10x1
    themes: [breeches]
    rating: 787
  - id: "pa84387e0bd"
    position: "W:WK2,12,21,22:B3,4,K10,11"
    goal: gain
    solution: 2-7 10-14 7x16
    themes: [fork]
    rating: 787
  - id: "pfcea94de6a"
    position: "W:WK9,14,23,25,31:B7,12,15,20,K28"
    goal: gain
    solution: 14-10 7x14 9x18x11
    themes: [two-for-one, shot]
    rating: 787
  - id: "p1cb3f45cdb"
    position: "W:WK1,13,18,28:B8,10,19,K21"
    goal: gain
    solution: 1-6 19-23 6x15
    themes: [pinch]
    rating: 787
  - id: "p5ec2b1a4ce"
    position: "W:W18,19,20,28:B10,11,12,17"
    goal: gain
    solution: 18-14 10-15 19x10
    themes: [pinch]
    rating: 787
  - id: "p5a0af094ca"
    position: "B:W14,18,21,22,23,24,25,31:B1,2,5,7,9,11,12,16"
    goal: gain
    solution: 11-15 18x11 9x18x27
    themes: [two-for-one, shot]
    rating: 787
  - id: "pc517a85677"
    position: "B:W9,13,18,K20,29:B1,21,K27,K32"
    goal: win
    solution: 27-24 20x27 32x23x14x5 13-9 5x14 29-25 21x30
    themes: [three-for-one, shot, back-row]
    rating: 789
  - id: "p9d5d4b7638"
    position: "W:WK1,K7,8,K10:B9,K18,K28,K31"
    goal: gain
    solution: 10-14 18-22 14x5
    themes: [breeches]
    rating: 789
  - id: "p2acec6511d"
    position: "B:WK4,15,19:B12,13,K26"
    goal: gain
    solution: 26-23 15-10 23x16
    themes: [pinch, endgame]
    rating: 789
  - id: "pc0823d03dc"
    position: "B:WK18,21,31:B13,23,K28"
    goal: win
    solution: 28-32 18x27 32x23 31-27 23x32 21-17 13x22
    themes: [opposition, endgame]
    rating: 791
  - id: "p76341fb4da"
    position: "B:WK2,19,23,27,28,32:B3,4,7,12,20,K29"
    goal: gain
    solution: 3-8 2x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 791
  - id: "pf16d2b7901"
    position: "W:WK5,19,20,24,28,31:B2,7,11,12,21,K25"
    goal: gain
    solution: 19-16 12x19 24x15x8
    themes: [two-for-one, shot]
    rating: 791
  - id: "pb9d6048305"
    position: "B:WK6,21,22,23,25,30:B5,9,13,14,15,24"
    goal: gain
    solution: 14-17 21x14 9x18x27
    themes: [two-for-one, shot]
    rating: 791
  - id: "pc2538ff724"
    position: "B:W5,17,19,21,23,24,27,28,29,31:B1,2,3,7,10,12,15,16,20"
    goal: gain
    solution: 15-18 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 791
  - id: "pa699157053"
    position: "W:WK2,K5,12,13,20:B3,K10,11,K23,K31"
    goal: gain
    solution: 2-7 10-6 7x16
    themes: [fork]
    rating: 793
  - id: "p9cbdcf1bb0"
    position: "B:W13,23,28,29,30:B5,12,14,15,16"
    goal: gain
    solution: 15-18 13-9 18x27
    themes: [pinch]
    rating: 793
  - id: "p89f1450d3f"
    position: "B:W5,19,21,23,24:B2,10,12,16,25"
    goal: gain
    solution: 16-20 23-18 20x27
    themes: [pinch]
    rating: 793
  - id: "pb300c38b7e"
    position: "B:W5,18,20,22,26,27,29,30,32:B1,2,3,8,11,12,13,15,28"
    goal: gain
    solution: 13-17 22x13 15x22x31
    themes: [two-for-one, shot]
    rating: 793
  - id: "p703fceb4a6"
    position: "W:WK7,13,20,28:B5,14,15,K26"
    goal: gain
    solution: 7-10 15-18 10x17
    themes: [fork]
    rating: 795
  - id: "paa453ffd77"
    position: "W:W16,20,21,22,26,27,28,31:B1,2,6,7,11,13,14,15"
    goal: gain
    solution: 22-17 13x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 795
  - id: "p448538a4b0"
    position: "W:WK11,16,21,22:B13,14,23,K25"
    goal: gain
    solution: 22-18 13-17 18x9
    themes: [pinch]
    rating: 795
  - id: "p2d46ce4790"
    position: "W:W16,20,21,24,25,26,28,31:B2,3,7,8,9,13,14,15"
    goal: gain
    solution: 16-11 7x16 20x11x4
    themes: [two-for-one, shot]
    rating: 795
  - id: "p9e49853770"
    position: "B:W21,22,24,25,26,27,29,32:B1,4,6,9,10,12,14,15"
    goal: gain
    solution: 15-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 795
  - id: "pc682433b0e"
    position: "B:W8,9,20,24:B2,12,16,K18"
    goal: gain
    solution: 16-19 24x15 18x11x4
    themes: [two-for-one, shot]
    rating: 795
  - id: "pdd2707ce95"
    position: "B:WK11,13,28,K31:BK18,20,K22,24"
    goal: gain
    solution: 18-23 28x19 23x16x7
    themes: [two-for-one, shot]
    rating: 795
  - id: "p5ea98ced5a"
    position: "B:W13,K16,23:B5,K24,K31"
    goal: gain
    solution: 24-19 23-18 19x12
    themes: [breeches, endgame]
    rating: 797
  - id: "p376950aaa1"
    position: "W:WK19,20,26:B8,18,K29"
    goal: gain
    solution: 19-15 18-23 26x19
    themes: [pinch, endgame]
    rating: 797
  - id: "pdc7f78cd42"
    position: "W:WK8,12,16,20,24,28:B1,3,7,10,23,K29"
    goal: gain
    solution: 8-11 29-25 11x2
    themes: [pinch]
    rating: 797
  - id: "p5121c3ecad"
    position: "W:WK3,K4,20,21,28,29,32:B1,5,11,12,15,K22,K31"
    goal: gain
    solution: 32-27 31x24 28x19x10
    themes: [two-for-one, shot]
    rating: 797
  - id: "p9a6af626d1"
    position: "W:WK6,K11,12,25:B3,K13,14,K19"
    goal: gain
    solution: 11-7 3x10 6x15x24
    themes: [two-for-one, shot]
    rating: 797
  - id: "p5b195c542f"
    position: "W:WK4,10,K14,21:B1,3,K16,17"
    goal: gain
    solution: 10-6 1x10 14x7 3x10 21x14x7
    themes: [rebound, three-for-two, shot]
    rating: 799
  - id: "p1c6009cbac"
    position: "W:W12,17,20,21,28:B9,10,14,15,26"
    goal: gain
    solution: 17-13 15-19 13x6
    themes: [pinch]
    rating: 799
  - id: "p2de652e265"
    position: "B:W5,13,17,19,20,30:B1,6,10,11,21,27"
    goal: gain
    solution: 10-14 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 799
  - id: "pb8e79413ec"
    position: "W:W17,20,25,26,29,31:B3,5,7,10,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x6
    themes: [three-for-one, shot]
    rating: 799
  - id: "p785d3da434"
    position: "B:WK2,K15,24,27,31:B12,16,20,21,K25"
    goal: gain
    solution: 16-19 2-6 19x28
    themes: [pinch]
    rating: 799
  - id: "p9478551b3d"
    position: "B:W14,15,20,23,25,26:B2,5,7,12,13"
    goal: gain
    solution: 7-10 14x7 2x11x18x27
    themes: [three-for-one, shot]
    rating: 799
  - id: "p0d71e3fd15"
    position: "B:W16,19,21,22,24,26,27,32:B4,5,8,9,10,12,13,15"
    goal: gain
    solution: 10-14 19x10 12x19x28
    themes: [slip, two-for-one, shot]
    rating: 801
  - id: "pfbb4b525a1"
    position: "B:W13,16,24,28,31:B8,10,12,19,K25"
    goal: hold
    solution: 10-14 24x15 12x19
    themes: [defence]
    rating: 801
  - id: "p54d99ce1c8"
    position: "W:W8,10,21,25,28,30:B4,5,9,13,16,27"
    goal: hold
    solution: 8-3
    themes: [defence]
    rating: 801
  - id: "p038df6823f"
    position: "W:WK2,K6,19,20,21:B11,12,13,K18,K32"
    goal: gain
    solution: 19-15 12-16 15x8
    themes: [pinch]
    rating: 801
  - id: "pf7406f6c50"
    position: "W:WK2,K6,19,20,21:B8,12,13,K14,K32"
    goal: gain
    solution: 6-10 14x7 2x11x4
    themes: [two-for-one, shot]
    rating: 801
  - id: "paabae0ff49"
    position: "W:W13,17,21,25,27,28,29,32:B1,4,5,6,7,9,19,20"
    goal: gain
    solution: 27-24 20x27 32x23x16
    themes: [two-for-one, shot]
    rating: 801
  - id: "pb6b9ccca32"
    position: "B:WK3,11,18,20:B12,13,K19,K21"
    goal: gain
    solution: 19-15 11-7 15x22
    themes: [breeches]
    rating: 803
  - id: "p1eb6623f1a"
    position: "W:WK6,13,21,22:B14,15,24,K32"
    goal: gain
    solution: 6-10 15-19 10x17
    themes: [fork]
    rating: 803
  - id: "p1ba6b35051"
    position: "B:WK11,21,25,28,31:B5,13,16,23,K32"
    goal: hold
    solution: 16-20
    themes: [defence]
    rating: 803
  - id: "pd4b18f8bce"
    position: "W:WK15,17,21,24:B5,16,26,K31"
    goal: gain
    solution: 24-20 16-19 15x24
    themes: [pinch]
    rating: 803
  - id: "p5bc22db6e9"
    position: "B:W7,19,23,24,26,27,32:B5,8,12,15,16,17,20"
    goal: gain
    solution: 15-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 803
  - id: "p8a02fe78df"
    position: "W:WK7,13,23,28:B6,14,20,K26"
    goal: gain
    solution: 7-2 26x19 2x9x18
    themes: [two-for-one, shot]
    rating: 803
  - id: "p0f7098be03"
    position: "B:W13,15,21,24,27,29,31,32:B1,3,4,5,12,14,18,20"
    goal: gain
    solution: 5-9 13x6 1x10x19x28
    themes: [three-for-one, shot]
    rating: 803
  - id: "p16f74cba1b"
    position: "B:WK5,16,25,30,32:B4,12,14,19,23"
    goal: gain
    solution: 23-27 32x23 19x26 30x23 12x19x26
    themes: [rebound, three-for-two, shot]
    rating: 805
  - id: "pf20fe69686"
    position: "B:WK5,K8,K15:BK16,K21,K32"
    goal: gain
    solution: 16-11 15-10 11x4
    themes: [breeches, endgame]
    rating: 805
  - id: "p68537614a6"
    position: "B:W20,K22,23,24:B11,K12,14,21"
    goal: hold
    solution: 11-15
    themes: [defence]
    rating: 805
  - id: "p66dcb0e59d"
    position: "B:WK10,13,19,21:B12,14,K31,K32"
    goal: hold
    solution: 14-18
    themes: [defence]
    rating: 805
  - id: "p4fd2abf301"
    position: "W:W14,15,17,21,27,29,31:B1,2,5,7,12,20,28"
    goal: gain
    solution: 14-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 805
  - id: "p8784130ad6"
    position: "B:WK3,10,15,28:B6,16,20,K25"
    goal: hold
    solution: 6-9
    themes: [defence]
    rating: 805
  - id: "pad2be04618"
    position: "W:WK4,17,25,26,28,30,32:B3,5,7,15,18,19,20"
    goal: gain
    solution: 26-23 18x27 32x23x16
    themes: [two-for-one, shot]
    rating: 805
  - id: "p8c1a893a99"
    position: "B:W17,18,20,21,22,25,26,27,32:B1,3,5,6,7,9,10,11,15"
    goal: gain
    solution: 10-14 17x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 807
  - id: "p033a98555d"
    position: "B:W20,21,22,23,25,30,31,32:B3,5,7,9,13,15,18,19"
    goal: hold
    solution: 19x26 30x23x14 9x18
    themes: [defence]
    rating: 807
  - id: "pcbd46d0cd2"
    position: "B:W13,17,22:B6,9,K27"
    goal: win
    solution: 27-23 17-14 9x18x25 13-9 6x13
    themes: [opposition, endgame]
    rating: 809
  - id: "p4dd2cb7d70"
    position: "B:W5,9,K15,21,31:B1,K22,26,K32"
    goal: gain
    solution: 22-25 31x22 25x18x11
    themes: [slip, two-for-one, shot]
    rating: 809
  - id: "p4e5a7d83f4"
    position: "W:W12,13,21,22,26,29,30,31:B3,4,5,6,7,8,14,15,28"
    goal: gain
    solution: 22-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 809
  - id: "p633ce8519e"
    position: "B:WK1,10,16,19,30:B3,12,13,18,K27"
    goal: gain
    solution: 27-24 19-15 12x19
    themes: [pinch]
    rating: 809
  - id: "pef6ba0b7ea"
    position: "B:WK3,11,13,22,27:B2,4,5,K19,28"
    goal: gain
    solution: 28-32 27-24 19x28
    themes: [pinch]
    rating: 809
  - id: "p97bb114faf"
    position: "W:W17,20,21,24,26,28,29,31:B3,4,7,9,10,12,13,22"
    goal: gain
    solution: 20-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 809
  - id: "pa9baf85396"
    position: "W:WK7,K16,20,21,30:B8,9,19,23,K24"
    goal: gain
    solution: 16-12 23-27 12x3
    themes: [pinch]
    rating: 809
  - id: "pafe83d3735"
    position: "W:WK4,K6,11,21,29:B3,5,14,19,K30"
    goal: gain
    solution: 11-7 3x10 6x15x24
    themes: [two-for-one, shot]
    rating: 809
  - id: "p755699c3cb"
    position: "W:WK6,11,20,24,27:B3,5,12,18,K26"
    goal: gain
    solution: 11-7 3x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 809
  - id: "pe7ac154a31"
    position: "B:W15,17,21,23,25,26,28,29,30,31:B1,2,3,5,7,10,11,12,13,14"
    goal: gain
    solution: 11x18x27 31x24 13x22x31
    themes: [back-row]
    rating: 811
  - id: "pc520b60dab"
    position: "B:WK4,K7,13,14:B5,K15,26,K32"
    goal: gain
    solution: 15-10 7-2 10x17
    themes: [breeches]
    rating: 811
  - id: "p922526034f"
    position: "W:W17,21,22,23,24,29,30,32:B1,6,8,10,12,13,14,16"
    goal: gain
    solution: 22-18 13x22 18x9x2
    themes: [slip, two-for-one, shot]
    rating: 811
  - id: "pebc53e8d30"
    position: "B:WK14,22,30:B21,23,K27"
    goal: gain
    solution: 23-26 30x23 27x18x9
    themes: [two-for-one, shot, endgame]
    rating: 811
  - id: "p429d1e99d1"
    position: "W:WK7,K11,14,20:B4,5,K19,K30"
    goal: gain
    solution: 11-8 4x11 7x16x23
    themes: [two-for-one, shot]
    rating: 811
  - id: "p3c084dd35d"
    position: "W:W13,21,25,26,28,30,31:B1,2,5,6,9,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15
    themes: [two-for-one, shot]
    rating: 811
  - id: "p1db2df47b7"
    position: "W:W19,21,22,23,25,27,31:B2,6,10,12,14,15,16"
    goal: gain
    solution: 22-17 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 811
  - id: "pd913d5fcd1"
    position: "B:WK8,13,23:B10,15,K31"
    goal: gain
    solution: 31-27 13-9 27x18
    themes: [pinch, endgame]
    rating: 811
  - id: "p70ed81ccb8"
    position: "B:WK5,K7,K10,19:B13,K18,K26,K27"
    goal: gain
    solution: 18-15 10-14 15x24
    themes: [breeches]
    rating: 813
  - id: "pe2659cfa29"
    position: "W:W20,K25,29:B12,14,18"
    goal: win
    solution: 25-22 18x25 29x22 12-16 20x11 14-17 22x13
    themes: [opposition, endgame]
    rating: 813
  - id: "p991e5414d5"
    position: "B:WK6,18,23,24,27,28,32:B8,10,11,12,16,20,21"
    goal: hold
    solution: 10-15
    themes: [defence]
    rating: 813
  - id: "pb5201065a5"
    position: "W:WK12,17,20,21,24,29:B3,10,11,15,19,K30"
    goal: gain
    solution: 12-16 19x28 16x7x14
    themes: [two-for-one, shot]
    rating: 813
  - id: "p223c95862e"
    position: "W:W16,20,22,23,25,29:B2,5,7,8,11,13"
    goal: gain
    solution: 16-12 7-10 12x3
    themes: [pinch]
    rating: 813
  - id: "pe05492ab39"
    position: "B:W9,20,21,23,26,28:B5,8,11,14,15,16"
    goal: gain
    solution: 15-18 9-6 18x27
    themes: [pinch]
    rating: 813
  - id: "p85d3f0c555"
    position: "B:W8,22,24,26,28,30:B2,12,15,16,19,21"
    goal: gain
    solution: 16-20 22-17 20x27
    themes: [pinch]
    rating: 813
  - id: "p1121dbadd6"
    position: "B:W19,21,23,24,25,27,31:B4,5,8,9,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 815
  - id: "p20f804a210"
    position: "B:WK14,23,24,28,29:B11,12,16,21,K31"
    goal: gain
    solution: 31-27 23-18 27x20
    themes: [fork]
    rating: 815
  - id: "p545dccf908"
    position: "W:W21,23,24,25,27,28,29,30,32:B1,2,3,6,8,9,12,15,16"
    goal: gain
    solution: 23-19 16x23 27x18x11x4
    themes: [three-for-one, shot]
    rating: 815
  - id: "p1ee16545ad"
    position: "W:W17,19,21,22,25,28,29,30,32:B2,4,6,8,9,10,11,14,20"
    goal: gain
    solution: 19-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 815
  - id: "p006778b4b4"
    position: "B:W17,18,19,22,23,25,26,30,31:B1,2,5,6,10,11,12,13,16"
    goal: gain
    solution: 10-14 18x9 5x14x21
    themes: [two-for-one, shot]
    rating: 815
  - id: "pfd16667287"
    position: "W:WK6,10,21,25,26:B1,14,17,20,24"
    goal: gain
    solution: 25-22 24-27 22x13
    themes: [pinch]
    rating: 815
  - id: "pa6355ecf2b"
    position: "B:WK5,K6,12,16,20,21:B3,7,11,13,K18,K31"
    goal: gain
    solution: 13-17 21x14 18x9x2
    themes: [two-for-one, shot]
    rating: 815
  - id: "pc552052566"
    position: "B:WK4,12,22,25,26:B2,9,13,17,24"
    goal: gain
    solution: 17-21 26-23 21x30
    themes: [pinch]
    rating: 815
  - id: "p564aa4c080"
    position: "W:W14,15,18,20,28:B5,10,11,12,25,K26"
    goal: hold
    solution: 14x7
    themes: [defence]
    rating: 815
  - id: "pb62affc0ab"
    position: "W:W16,17,21,22,31:B7,9,10,14,19"
    goal: gain
    solution: 17-13 19-24 13x6
    themes: [pinch]
    rating: 815
  - id: "p329ba7bd05"
    position: "B:W16,19,23,24,26,29,30,31:B2,4,5,8,10,12,15,21"
    goal: gain
    solution: 10-14 19x10 12x19x28
    themes: [slip, two-for-one, shot]
    rating: 817
  - id: "p81df531b08"
    position: "W:WK16,20,21,31:B4,9,23,K32"
    goal: gain
    solution: 16-19 4-8 19x26
    themes: [pinch]
    rating: 817
  - id: "pccd7f563e4"
    position: "B:W19,21,23,25,26,27,29,31,32:B1,2,3,4,6,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 817
  - id: "p38831f1f78"
    position: "B:W12,13,21,24,25,27,31,32:B3,6,8,9,10,11,15,18"
    goal: gain
    solution: 18-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 817
  - id: "p51ea82b8a8"
    position: "B:W17,18,22,24,25,26,29,31:B1,3,5,7,8,9,11,12"
    goal: gain
    solution: 9-14 17x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 817
  - id: "p21844d6360"
    position: "B:WK8,10,14,23,30:B13,15,17,20,K32"
    goal: gain
    solution: 32-27 8-11 27x18x9 11x18
    themes: [pinch]
    rating: 818
  - id: "p81ad388817"
    position: "B:WK3,K15,K22:B5,K23,28"
    goal: gain
    solution: 23-18 15-10 18x25
    themes: [breeches, endgame]
    rating: 819
  - id: "p1f7bd92a40"
    position: "B:WK9,12,18,28:B4,K17,20,K25"
    goal: gain
    solution: 17-14 9-6 14x23
    themes: [breeches]
    rating: 819
  - id: "pd0431cc4f2"
    position: "B:WK7,14,15:B20,K23,26"
    goal: gain
    solution: 23-18 7-11 18x9
    themes: [fork, endgame]
    rating: 819
  - id: "pd81c7ac971"
    position: "W:WK9,12,28:B17,18,K31"
    goal: gain
    solution: 9-14 18-23 14x21
    themes: [fork, endgame]
    rating: 819
  - id: "pb116074175"
    position: "W:W10,K14,15:B13,K22,23"
    goal: gain
    solution: 14-18 22-17 18x27
    themes: [fork, endgame]
    rating: 819
  - id: "pe44cf80024"
    position: "B:W18,19,20,21,22,27,30:B3,5,7,9,10,11,13"
    goal: gain
    solution: 10-15 19x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 819
  - id: "p5932442b06"
    position: "W:W17,18,21,28,29,30,31,32:B1,2,3,4,7,9,10,12"
    goal: gain
    solution: 17-14 10x17 21x14x5
    themes: [two-for-one, shot]
    rating: 819
  - id: "p67de023c42"
    position: "W:W17,21,22,27,28,32:B5,8,11,12,13,19,20"
    goal: gain
    solution: 27-24 20x27 32x23x16x7
    themes: [three-for-one, shot]
    rating: 819
  - id: "p189de07193"
    position: "B:W12,18,30:B3,7,22"
    goal: win
    solution: 7-10 12-8 3x12 18-14 10x17 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 821
  - id: "p0108b5bc62"
    position: "W:W17,22,24,26,27,28,29,30,31,32:B1,2,3,5,6,7,11,12,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 821
  - id: "p3a7c0338e3"
    position: "W:W14,21,22,26,28,29:B5,7,9,11,12,13"
    goal: gain
    solution: 29-25 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 821
  - id: "p27042d2065"
    position: "W:WK8,13,17,20,21,22:B2,5,6,12,K23,K26"
    goal: gain
    solution: 22-18 23x14 17x10x1
    themes: [two-for-one, shot]
    rating: 821
  - id: "p7b0e77e2b9"
    position: "W:W7,13,25,28,29,31:B3,4,5,12,15,17"
    goal: gain
    solution: 25-21 3x10 21x14x7
    themes: [two-for-one, shot]
    rating: 821
  - id: "p79034f020f"
    position: "B:WK2,K8,19,26,32:B5,17,K18,21,28"
    goal: gain
    solution: 18-23 19-16 23x30
    themes: [breeches]
    rating: 823
  - id: "pe7bcb987fe"
    position: "W:W10,12,21,24,28,30:B3,4,8,14,18,20"
    goal: hold
    solution: 24-19
    themes: [defence]
    rating: 823
  - id: "pa972b551ed"
    position: "W:W13,15,19,20,24,25:B2,5,8,11,12,K26"
    goal: hold
    solution: 15-10
    themes: [defence]
    rating: 823
  - id: "p514bfdedf2"
    position: "W:W18,19,20,25,30:B9,11,12,13,14"
    goal: hold
    solution: 19-15 14x23 15x8
    themes: [defence]
    rating: 823
  - id: "p2ead32d37e"
    position: "W:WK9,13,17,18,28:B10,12,16,19,K26"
    goal: gain
    solution: 18-15 19-23 15x6
    themes: [pinch]
    rating: 823
  - id: "p7dcbbd0d0b"
    position: "W:W20,21,22,23,24,26,28,29,30:B2,3,4,5,8,9,11,14,16"
    goal: gain
    solution: 23-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 823
  - id: "p7e0a7a76e2"
    position: "W:W16,25,28,31,32:B8,10,12,14,23"
    goal: gain
    solution: 31-27 12x19 27x18x9
    themes: [two-for-one, shot]
    rating: 823
  - id: "p9e11a7f1cb"
    position: "B:W14,K15,19,25,29:B5,12,13,24,K27"
    goal: gain
    solution: 27-23 19-16 12x19
    themes: [pinch]
    rating: 823
  - id: "p45c5da128b"
    position: "B:WK2,21,22,27,28:B13,14,15,19,20"
    goal: gain
    solution: 14-18 2-7 18x25
    themes: [pinch]
    rating: 823
  - id: "pa9fdcb3460"
    position: "B:WK5,K8,9,11,K15,21:B2,4,13,K22,K26,K28"
    goal: gain
    solution: 2-7 11x2 4x11x18
    themes: [two-for-one, shot]
    rating: 823
  - id: "p73f50539cf"
    position: "W:W15,16,21,25,28:B6,8,13,18,23"
    goal: gain
    solution: 16-12 23-26 12x3
    themes: [pinch]
    rating: 823
  - id: "p8e95dfbd09"
    position: "B:W10,19,21,25,28,29:B7,9,12,14,17,20"
    goal: hold
    solution: 7-11
    themes: [defence]
    rating: 823
  - id: "p27a28a1fd5"
    position: "W:W13,16,21,22,24,25,27,28:B2,3,4,5,6,15,18,K31"
    goal: gain
    solution: 24-20 31x24 28x19x10x1
    themes: [slip, three-for-one, shot]
    rating: 825
  - id: "p68b3e79f6f"
    position: "B:W18,19,23,27,28,29,30,32:B3,4,5,6,8,10,11,12"
    goal: gain
    solution: 11-15 18x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 825
  - id: "p05f16b75f6"
    position: "B:W14,18,19,21,25,27,28,30:B1,2,4,5,7,8,9,17"
    goal: gain
    solution: 17-22 27-24 22x29
    themes: [pinch]
    rating: 825
  - id: "p871f9a21b6"
    position: "B:W9,K11,18:BK19,20,26"
    goal: gain
    solution: 19-15 11-16 15x22
    themes: [breeches, endgame]
    rating: 827
  - id: "p253a25904f"
    position: "W:W6,K11,21:B18,19,K23"
    goal: gain
    solution: 11-15 19-24 15x22
    themes: [fork, endgame]
    rating: 827
  - id: "pe5f0b9e79b"
    position: "W:W8,K9,28:B17,18,K26"
    goal: gain
    solution: 9-14 26-23 14x21
    themes: [fork, endgame]
    rating: 827
  - id: "pe57b046433"
    position: "W:WK8,K10,17,20:B5,18,19,K27"
    goal: gain
    solution: 10-15 19-24 15x22
    themes: [fork]
    rating: 827
  - id: "pf36f970a21"
    position: "B:WK6,21,26:B5,18,K27"
    goal: gain
    solution: 27-31 26-23 18x27
    themes: [pinch, endgame]
    rating: 827
  - id: "p128ae0e17e"
    position: "W:W12,21,22,23,24,25,26,27,29,30,31,32:B1,2,3,4,5,6,8,9,10,11,18,20"
    goal: gain
    solution: 23x14x7 3x10 12x3
    themes: [back-row]
    rating: 829
  - id: "p403a47178a"
    position: "B:WK6,K7,13,20,30,32:B5,10,K14,15,23,26"
    goal: gain
    solution: 14-18 7x14 18x9x2
    themes: [slip, two-for-one, shot]
    rating: 829
  - id: "p8e9dbebef9"
    position: "B:W5,21,23,27,29,30,31:B2,4,6,7,10,12,24"
    goal: hold
    solution: 24-28
    themes: [defence]
    rating: 829
  - id: "p5339453b81"
    position: "B:W17,18,20,21,25,27,28,30,31,32:B1,2,3,4,5,6,8,10,11,16"
    goal: gain
    solution: 10-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 829
  - id: "pf0daff8204"
    position: "W:WK8,12,16,21,30,31:B3,7,10,13,18,K22"
    goal: gain
    solution: 8-11 10-15 11x2
    themes: [pinch]
    rating: 829
  - id: "p51324ea56f"
    position: "B:W17,19,21,27,28,30:B1,2,6,8,11,14"
    goal: gain
    solution: 8-12 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 829
  - id: "p54e41d5528"
    position: "W:W6,19,20,25,28,29,30:B2,3,5,12,13,14,21"
    goal: hold
    solution: 6-1
    themes: [defence]
    rating: 829
  - id: "p446fe8bee1"
    position: "W:W15,18,20,21,26,28,29,30,32:B1,3,5,6,8,11,12,13,16"
    goal: gain
    solution: 18-14 11x18 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 831
  - id: "p105813b38a"
    position: "B:W18,19,21,22,24,25,26,32:B5,8,9,10,11,12,13,15"
    goal: gain
    solution: 10-14 19x10 14x23x30
    themes: [slip, two-for-one, shot]
    rating: 831
  - id: "pb5bc1bb653"
    position: "B:WK2,19,25,26,30:B3,5,11,13,K28"
    goal: gain
    solution: 28-24 19-15 11x18
    themes: [pinch]
    rating: 831
  - id: "pf4a8f6ecce"
    position: "B:W19,21,23,24,25,26,28,31,32:B1,2,4,8,11,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 831
  - id: "p5ea6326ad4"
    position: "B:WK11,21,27,28,30:B5,13,14,15,K25"
    goal: gain
    solution: 5-9 11x18 14x23x32
    themes: [two-for-one, shot]
    rating: 831
  - id: "p8f3ec8cc42"
    position: "B:W17,19,21,22,23,26,29,30,31:B1,2,3,4,5,6,9,10,12"
    goal: gain
    solution: 10-14 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 831
  - id: "pde0d74c4c2"
    position: "W:W13,18,19,20,30:B1,11,12,21,28"
    goal: gain
    solution: 19-15 11-16 20x11
    themes: [pinch]
    rating: 831
  - id: "p7f2b267c87"
    position: "B:WK2,K15,18,29,32:B6,17,21,K26,28"
    goal: gain
    solution: 26-23 2x9 23x14x5
    themes: [two-for-one, shot]
    rating: 831
  - id: "p24c3b133b7"
    position: "B:W5,18,20,27,28:B2,4,12,16,K25"
    goal: gain
    solution: 25-22 20x11 22x15x8
    themes: [two-for-one, shot]
    rating: 831
  - id: "p9d7323511b"
    position: "W:W21,23,24,26,27,29,30,31:B1,2,4,6,10,12,14,19"
    goal: hold
    solution: 24x15 10x19 23x16 12x19
    themes: [defence]
    rating: 832
  - id: "p0a54707924"
    position: "B:W7,14,20,23:B1,12,13,K22"
    goal: gain
    solution: 22-18 14-10 18x27
    themes: [breeches]
    rating: 833
  - id: "p71580d750a"
    position: "W:WK4,16,23,24,29:B10,13,14,18,21"
    goal: hold
    solution: 23-19
    themes: [defence]
    rating: 833
  - id: "p5c81e2c2e9"
    position: "W:WK5,14,K22,32:B15,K18,28,K30"
    goal: hold
    solution: 22-17 18x9 5x14
    themes: [defence]
    rating: 833
  - id: "p601aef565d"
    position: "W:W13,19,23,25,27,30,31,32:B1,2,3,6,7,9,11,12"
    goal: gain
    solution: 19-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 833
  - id: "p68770cd7cf"
    position: "W:W12,21,22,24,25,27,31,32:B3,4,5,6,10,13,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 833
  - id: "pd1c7676f2b"
    position: "B:W17,20,21,23,24,27,29,32:B3,4,5,6,7,10,12,15"
    goal: gain
    solution: 15-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 833
  - id: "pf551095a09"
    position: "B:WK3,12,K15,21,25:B4,13,18,20,K24"
    goal: hold
    solution: 18-23
    themes: [defence]
    rating: 833
  - id: "p92d2081f2f"
    position: "B:WK3,6,21,23:B14,15,16,K32"
    goal: gain
    solution: 15-19 3-7 19x26
    themes: [pinch]
    rating: 833
  - id: "p2779a20bdd"
    position: "B:W17,19,22,27,28,30,31,32:B1,2,3,4,5,7,11,12"
    goal: gain
    solution: 11-15 19x10 7x14x21
    themes: [two-for-one, shot]
    rating: 833
  - id: "p7c505079c8"
    position: "W:WK3,K10,30:B9,K18,K31"
    goal: gain
    solution: 10-14 18-15 14x5
    themes: [breeches, endgame]
    rating: 835
  - id: "pc812a3990b"
    position: "W:W13,17,19,21,22,23,24,27,30,32:B3,5,6,7,9,10,12,14,15,16"
    goal: gain
    solution: 23-18 16x23 18x11x2
    themes: [slip, two-for-one, shot]
    rating: 835
  - id: "p4f0bde8ffd"
    position: "B:W16,21,25,26,27,28,29:B2,3,10,14,15,18,19"
    goal: gain
    solution: 19-23 26x19 15x24x31
    themes: [two-for-one, shot]
    rating: 835
  - id: "p49a04b4c91"
    position: "W:W13,25,26,28,30,31:B1,5,6,10,11,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x8
    themes: [three-for-one, shot]
    rating: 835
  - id: "p2927530a3f"
    position: "B:W14,20,22,24,25,30:B7,11,12,13,15,16"
    goal: gain
    solution: 16-19 14-9 19x28
    themes: [pinch]
    rating: 835
  - id: "p149b77dfd1"
    position: "W:WK2,K10,17:B9,K20,K23"
    goal: gain
    solution: 17-13 9-14 10x17
    themes: [pinch, endgame]
    rating: 835
  - id: "p144ea6152c"
    position: "W:WK5,K6,9,12,21:B2,7,14,K20,K27"
    goal: gain
    solution: 6-10 14-18 10x3
    themes: [breeches]
    rating: 837
  - id: "p14ac646ec0"
    position: "B:W19,21,23,24,25,26,27,28,30,31:B1,2,3,4,6,8,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 837
  - id: "pf2c637f122"
    position: "B:W10,20,26,27,28,32:B3,9,12,15,19,21"
    goal: gain
    solution: 19-24 28x19 15x24x31
    themes: [two-for-one, shot]
    rating: 837
  - id: "p9d557f2c49"
    position: "W:WK1,13,16,19,20:B7,8,11,17,K30"
    goal: gain
    solution: 16-12 17-22 12x3
    themes: [pinch]
    rating: 837
  - id: "p5154ef69b1"
    position: "W:W17,19,21,24,25,26,27,28,32:B3,4,7,9,10,12,14,15,16"
    goal: gain
    solution: 26-22 16x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 837
  - id: "pc3dfe3b76d"
    position: "W:WK7,11,21,22,30:B4,13,14,16,K19"
    goal: gain
    solution: 7-10 16-20 10x17
    themes: [pinch]
    rating: 839
  - id: "p13b72c1407"
    position: "B:WK3,10,K14,16,19:B5,12,K21,26,K27"
    goal: gain
    solution: 27-24 19-15 12x19
    themes: [pinch]
    rating: 839
  - id: "p82b2bfeaa4"
    position: "B:WK7,11,13,19,28:B4,6,10,K18,20"
    goal: gain
    solution: 18-23 7x14 23x16x7
    themes: [two-for-one, shot]
    rating: 839
  - id: "p9ed01b2d74"
    position: "B:W10,22,24,28,29,31:B1,2,4,13,16,19"
    goal: hold
    solution: 19-23
    themes: [defence]
    rating: 839
  - id: "pd43db7fac2"
    position: "B:WK7,21,23,24,29:B1,9,16,17,K31"
    goal: gain
    solution: 1-5 21x14 9x18x27
    themes: [two-for-one, shot]
    rating: 839
  - id: "p73a08d8e6f"
    position: "W:W14,15,20,22,27,28,29:B1,2,8,10,12,13,25"
    goal: hold
    solution: 14x7 2x11x18 22x15
    themes: [defence]
    rating: 839
  - id: "p0f671cfc21"
    position: "B:W18,21,K27,29:B6,12,19,K26"
    goal: gain
    solution: 26-23 18-15 23x32
    themes: [breeches]
    rating: 841
  - id: "pd9f5b329a0"
    position: "B:WK1,10,13,17:B5,16,K18,K32"
    goal: gain
    solution: 18-14 10-7 14x21
    themes: [breeches]
    rating: 841
  - id: "p984e000941"
    position: "B:W7,K12,22,31:B1,18,K24,25"
    goal: gain
    solution: 24-19 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 841
  - id: "pf687b0da65"
    position: "B:W11,17,18,22,24,30,32:B2,5,9,10,12,13,15"
    goal: gain
    solution: 9-14 18x9 5x14x21
    themes: [two-for-one, shot]
    rating: 841
  - id: "pad049b1055"
    position: "B:W11,21,25,26,27,29,30,32:B1,3,5,9,10,12,15,19"
    goal: gain
    solution: 19-23 26x19 15x24x31
    themes: [two-for-one, shot]
    rating: 841
  - id: "p95305db4ea"
    position: "B:W17,20,21,23,28,29,31:B8,9,10,11,12,14,15"
    goal: gain
    solution: 9-13 31-27 13x22
    themes: [pinch]
    rating: 841
  - id: "p9d5432699a"
    position: "W:WK2,12,15,20,24,28,30:B3,7,8,11,21,23,K31"
    goal: gain
    solution: 24-19 11x18 2x11x4
    themes: [two-for-one, shot]
    rating: 841
  - id: "pbd0f3d8ea2"
    position: "W:W13,22,23,24,25,28,29,31:B2,4,7,10,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 25x18x9
    themes: [two-for-one, shot]
    rating: 841
  - id: "p1fd943b803"
    position: "B:W13,18,23,24,25,27,28:B4,8,9,10,11,12,16"
    goal: gain
    solution: 10-15 13x6 15x22x29
    themes: [two-for-one, shot]
    rating: 841
  - id: "p140e7dba5d"
    position: "W:WK1,K10,14,20,28:B8,K11,16,K17,K30"
    goal: gain
    solution: 10-6 17x10 6x15 11x18 20x11x4
    themes: [rebound, slip, three-for-two, shot]
    rating: 843
  - id: "p78f43bc9b6"
    position: "W:WK8,K19,28:B26,K30,K31"
    goal: gain
    solution: 19-23 31-27 23x32
    themes: [opposition, endgame]
    rating: 843
  - id: "p77583c37a8"
    position: "B:WK5,K15,20,21:B2,12,17,K26"
    goal: hold
    solution: 17-22
    themes: [defence]
    rating: 843
  - id: "p5752040c44"
    position: "W:W11,13,19,27,28,32:B1,2,4,10,12,K18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x7
    themes: [three-for-one, shot]
    rating: 843
  - id: "pb6acd2595b"
    position: "W:W19,21,22,25,29,31:B1,7,8,12,14,16"
    goal: gain
    solution: 22-17 16x23 17x10x3
    themes: [two-for-one, shot]
    rating: 843
  - id: "pc00d746ffc"
    position: "B:WK1,K19,20,31:B12,13,K22,23"
    goal: hold
    solution: 23-26
    themes: [defence]
    rating: 843
  - id: "p9775caeb46"
    position: "W:W16,K19,K22,24:B12,K14,K27,K32"
    goal: hold
    solution: 24-20
    themes: [defence]
    rating: 843
  - id: "pa2b24f71a8"
    position: "W:WK9,11,14,31:B2,12,K17,24"
    goal: hold
    solution: 14-10
    themes: [defence]
    rating: 843
  - id: "p541f58e74c"
    position: "W:WK2,6,K7,21,28:B4,14,15,K18,26"
    goal: gain
    solution: 7-10 15-19 10x17
    themes: [fork]
    rating: 845
  - id: "pbe369f644a"
    position: "W:WK6,11,12,16,29:B3,4,5,K19,21,K27"
    goal: gain
    solution: 11-7 3x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 845
  - id: "pa074222522"
    position: "W:W13,16,28,31,32:B8,12,15,19,25"
    goal: gain
    solution: 16-11 15-18 11x4
    themes: [pinch]
    rating: 845
  - id: "pbd2b195a17"
    position: "W:W19,20,21,23,24,27,28,29,31:B2,4,6,7,8,9,11,12,13"
    goal: gain
    solution: 19-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 845
  - id: "p6aec564c27"
    position: "B:WK6,15,18,22,32:B8,13,20,28,K31"
    goal: gain
    solution: 31-26 15-10 26x17
    themes: [pinch]
    rating: 845
  - id: "pe09a6b2453"
    position: "B:WK11,15,18,27,28:B9,12,13,19,20"
    goal: gain
    solution: 19-23 15-10 23x32
    themes: [pinch]
    rating: 845
  - id: "pffb006e819"
    position: "B:W18,19,20,21,23,25,27:B4,9,11,12,14,16,17"
    goal: gain
    solution: 17-22 19-15 22x29 15x8 4x11
    themes: [pinch]
    rating: 845
  - id: "pc9c33a22e6"
    position: "B:WK3,17,21,26,27:B5,12,15,18,19"
    goal: gain
    solution: 18-22 26-23 19x26
    themes: [pinch]
    rating: 845
  - id: "pd39412083e"
    position: "B:WK6,8,15,32:BK14,17,24,28"
    goal: gain
    solution: 14-10 6-9 10x19
    themes: [breeches]
    rating: 847
  - id: "p03debe21cf"
    position: "B:W21,K22,26,31:B9,19,24,K27"
    goal: gain
    solution: 27-23 21-17 23x30
    themes: [pinch]
    rating: 847
  - id: "pef79dc95f1"
    position: "W:W8,15,21,28:B7,9,13,19"
    goal: gain
    solution: 8-3 19-23 3x10
    themes: [pinch]
    rating: 847
  - id: "p036db996cc"
    position: "B:WK2,6,K7,20:B5,12,K14,K15"
    goal: gain
    solution: 15-10 6-1 10x3
    themes: [fork]
    rating: 849
  - id: "p49630b9add"
    position: "B:W9,17,19,21,23,24:B5,10,12,14,15,16"
    goal: gain
    solution: 16-20 9-6 20x27
    themes: [pinch]
    rating: 849
  - id: "pc2bdaae461"
    position: "B:W14,18,19,20,21,22,25,28:B1,2,3,7,11,12,13"
    goal: gain
    solution: 11-16 20x11 7x16x23
    themes: [two-for-one, shot]
    rating: 849
  - id: "pb4b7a872a1"
    position: "W:W9,20,25,26,28,30,31:B1,4,7,11,12,13,15,K32"
    goal: gain
    solution: 31-27 32x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 849
  - id: "p17f57c6846"
    position: "B:W14,15,18,23,27,28,30:B1,3,5,6,12,16,20"
    goal: gain
    solution: 6-10 15x6 1x10x17
    themes: [two-for-one, shot]
    rating: 849
  - id: "p08ecc188e9"
    position: "W:W13,14,17,20,21,24,31:B1,5,6,7,12,22,23"
    goal: gain
    solution: 14-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 849
  - id: "p7a995680f4"
    position: "W:W14,15,18,23,25,26,30:B3,5,6,7,8,12,21"
    goal: gain
    solution: 14-10 7x14 18x9x2
    themes: [two-for-one, shot]
    rating: 849
  - id: "p8ac4de06c0"
    position: "W:W7,K8,14,30:B6,20,21,K24"
    goal: gain
    solution: 7-2 24-19 2x9
    themes: [pinch]
    rating: 849
  - id: "pa575b00afd"
    position: "B:WK19,20,21:B12,K27,K31"
    goal: win
    solution: 27-23 19x26 31x22 21-17 22x13 20-16 12x19
    themes: [opposition, endgame]
    rating: 851
  - id: "pdea7461eb2"
    position: "B:WK3,K10,21,25,28,30:B4,5,9,13,23,K27"
    goal: gain
    solution: 9-14 10x17 13x22x29
    themes: [two-for-one, shot]
    rating: 851
  - id: "pc3c9caea49"
    position: "W:W19,21,23,24,25,27,28,29,32:B1,3,4,7,10,12,13,15,20"
    goal: gain
    solution: 21-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 851
  - id: "p70c649d2a3"
    position: "W:WK10,13,14,18,22:B11,12,19,28,K32"
    goal: gain
    solution: 10-15 19-23 15x8
    themes: [fork]
    rating: 853
  - id: "p06580ef8ee"
    position: "B:W17,18,19,22,27,28,29,30,32:B2,3,4,6,8,10,11,12,13"
    goal: gain
    solution: 11-15 18x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 853
  - id: "p3f007ad52d"
    position: "B:W17,18,19,24,26,27,28,29,30,32:B1,2,3,4,5,6,9,11,12"
    goal: gain
    solution: 9-14 17x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 853
  - id: "p3831d6b38e"
    position: "W:W16,20,21,22,24,25,26,27,32:B2,3,7,8,9,10,13,15,18"
    goal: gain
    solution: 16-11 7x16 20x11x4
    themes: [two-for-one, shot]
    rating: 853
  - id: "p0a57d842f5"
    position: "W:W20,21,22,23,26,27,28,30,31:B2,3,4,8,9,11,14,15,16"
    goal: gain
    solution: 22-18 15x22 26x17x10
    themes: [two-for-one, shot]
    rating: 853
  - id: "pde1885b9c2"
    position: "B:WK2,K10,K12,18,25:B4,13,17,K26,K31"
    goal: gain
    solution: 17-21 10-14 21x30
    themes: [pinch]
    rating: 853
  - id: "pa7eac8ac70"
    position: "W:W13,18,19,21,22,23,25,29:B3,5,6,9,12,14,16,20"
    goal: gain
    solution: 22-17 6-10 13x6
    themes: [pinch]
    rating: 853
  - id: "p74c0785c5c"
    position: "B:W13,17,20,21,25,27,28,30,31:B3,4,6,7,9,11,15,16,19"
    goal: gain
    solution: 19-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 853
  - id: "p3a53b64bbf"
    position: "B:W9,19,22,23,24:B1,2,3,12,16"
    goal: gain
    solution: 16-20 23-18 20x27
    themes: [pinch]
    rating: 853
  - id: "p4dced6040e"
    position: "B:WK6,K15,20,21:B3,K7,13,K32"
    goal: gain
    solution: 7-10 15-18 10x1
    themes: [breeches]
    rating: 855
  - id: "pb185a493eb"
    position: "W:W13,K15,20,28:B5,6,K14,23"
    goal: gain
    solution: 15-18 14-10 18x27
    themes: [breeches]
    rating: 855
  - id: "pf7caecc639"
    position: "B:WK1,5,12:B3,14,K15"
    goal: win
    solution: 15-10 12-8 3x12 1-6 10x1
    themes: [block, opposition, endgame]
    rating: 855
  - id: "p5d81c25c02"
    position: "W:W12,20,21,25,26,27,28,30:B3,4,7,8,9,13,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5
    themes: [three-for-one, shot]
    rating: 855
  - id: "pe0ae08f7e7"
    position: "W:W20,22,23,24,26,28,29,30:B3,4,8,11,12,14,15,21"
    goal: gain
    solution: 23-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 855
  - id: "p97a448fa6f"
    position: "B:W7,22,23,25,26,29,32:B4,5,8,9,12,13,17"
    goal: gain
    solution: 17-21 7-2 21x30
    themes: [pinch]
    rating: 855
  - id: "p58b915cc91"
    position: "W:WK3,K11,13,17,21:B2,5,10,K23,K26"
    goal: gain
    solution: 3-7 10-15 11x18x27 2x11
    themes: [pinch]
    rating: 856
  - id: "p7bae9a18a7"
    position: "B:W9,K10,K19:BK18,20,K30"
    goal: gain
    solution: 18-15 10-14 15x24
    themes: [breeches, endgame]
    rating: 857
  - id: "pd2ae353b3c"
    position: "B:W6,K12,K14,15:B13,K22,K23,24"
    goal: gain
    solution: 22-18 14-10 18x11
    themes: [fork]
    rating: 857
  - id: "pf30fdc7ef2"
    position: "W:WK3,15,18,19,22,29,31:B6,7,9,10,13,21,K24"
    goal: gain
    solution: 19-16 10x19 3x10x1
    themes: [slip, two-for-one, shot]
    rating: 857
  - id: "pe42e347d24"
    position: "B:W17,18,19,22,24,26,27,28,29,30:B2,4,6,7,9,10,11,12,13,15"
    goal: gain
    solution: 11-16 18x11 16x23x32
    themes: [slip, two-for-one, shot]
    rating: 857
  - id: "p9b9b902aff"
    position: "B:W15,22,23,24,29,30,32:B2,3,6,7,12,13,16"
    goal: gain
    solution: 16-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 857
  - id: "pd952e879b3"
    position: "B:W14,15,22,25,28,29,30:B3,6,7,8,12,13,20"
    goal: gain
    solution: 7-10 14x7 3x10x19
    themes: [two-for-one, shot]
    rating: 857
  - id: "p108251fcbc"
    position: "B:WK2,20,21,25,27,28,32:B4,11,12,13,15,18,K30"
    goal: gain
    solution: 18-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 857
  - id: "p3d20663f97"
    position: "B:W14,18,19,26,28,31,32:B4,5,6,7,8,12,20"
    goal: gain
    solution: 6-10 26-23 10x17
    themes: [pinch]
    rating: 857
  - id: "p6d78c9f394"
    position: "W:W17,20,22,25,30,31,32:B1,2,6,7,9,11,12,24"
    goal: gain
    solution: 17-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 857
  - id: "pf67b61c4f4"
    position: "W:W19,21,22,23,24,25,26,27,31:B3,4,7,10,12,13,14,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x2
    themes: [slip, two-for-one, shot]
    rating: 859
  - id: "pf2080e71db"
    position: "B:W5,K11,12,26,28,30:B2,3,18,21,23,K25"
    goal: gain
    solution: 3-7 26x19 7x16x23
    themes: [two-for-one, shot]
    rating: 859
  - id: "p6a43e01f2a"
    position: "W:W16,19,21,22,25,32:B2,6,8,13,14,24"
    goal: gain
    solution: 16-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 859
  - id: "p03df266718"
    position: "B:W14,15,21,28,29,32:B3,5,6,7,13,20"
    goal: gain
    solution: 7-10 14x7 3x10x19
    themes: [two-for-one, shot]
    rating: 859
  - id: "p5b48b4f27d"
    position: "W:W19,23,24,29,30,32:B2,4,5,10,12,16"
    goal: gain
    solution: 24-20 5-9 20x11
    themes: [pinch]
    rating: 859
  - id: "pbf6fdc590d"
    position: "B:W14,17,19,23,24:B2,5,7,10,15"
    goal: gain
    solution: 15-18 19-16 18x27
    themes: [pinch]
    rating: 859
  - id: "p2f17ed6332"
    position: "B:WK1,12,13,21,25,26:B3,8,9,19,27,28"
    goal: gain
    solution: 27-31 13x6 31x22x29
    themes: [two-for-one, shot]
    rating: 859
  - id: "p7e1c5cc542"
    position: "W:WK1,22,23,25,28:B2,3,9,10,16"
    goal: gain
    solution: 1-6 10-14 6x13
    themes: [fork]
    rating: 861
  - id: "p8acdeb62f6"
    position: "W:W20,21,22,23,25,28,29,30,32:B1,4,5,6,7,10,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 861
  - id: "pc6ba92be5a"
    position: "B:W13,14,18,21,22,24,27,28,32:B1,5,6,7,8,11,16,20"
    goal: gain
    solution: 6-9 13x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 861
  - id: "pb00ca62dba"
    position: "B:WK7,9,17,22:B13,15,16,K19"
    goal: gain
    solution: 15-18 22x15 19x10x3
    themes: [two-for-one, shot]
    rating: 861
  - id: "pd655c654a1"
    position: "W:WK1,K4,10,K15:B13,K16,K23,K27"
    goal: gain
    solution: 15-19 23-18 19x12
    themes: [breeches]
    rating: 863
  - id: "p51054bb6b7"
    position: "B:W17,18,19,21,22,24,26,28,29,31,32:B1,2,3,5,6,7,10,11,12,13,15"
    goal: gain
    solution: 11-16 18x11 16x23x30
    themes: [slip, two-for-one, shot]
    rating: 863
  - id: "p0136f0e6f0"
    position: "W:W17,18,23,24,26,27,28,29,31,32:B1,2,3,4,5,6,8,11,12,14"
    goal: hold
    solution: 17x10 6x15x22 26x17
    themes: [defence]
    rating: 863
  - id: "pe721056f9a"
    position: "W:W19,20,21,22,23,24,25,27,28,30,31:B1,2,7,8,9,10,11,12,14,15,18"
    goal: gain
    solution: 21-17 14x21 23x14x5
    themes: [two-for-one, shot]
    rating: 863
  - id: "pf748515d3f"
    position: "B:W10,21,24,25,27,28,29,30:B3,4,5,8,9,14,16,18"
    goal: gain
    solution: 18-22 25x18 14x23x32
    themes: [two-for-one, shot]
    rating: 863
  - id: "p2c6f61c86d"
    position: "W:W14,17,22,25,26,27,32:B4,5,11,12,13,19,20,28"
    goal: gain
    solution: 27-24 20x27 32x23x16x7
    themes: [three-for-one, shot]
    rating: 863
  - id: "p61faba9113"
    position: "W:WK7,K9,14,32:B13,24,28,K31"
    goal: gain
    solution: 32-27 28-32 27x20
    themes: [pinch]
    rating: 863
  - id: "p6d13b9b9ab"
    position: "B:W19,20,21,22,23,25,26,32:B1,4,8,9,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 8x15x24
    themes: [two-for-one, shot]
    rating: 863
  - id: "pa77dab58bf"
    position: "W:WK3,K18,23,31:B11,16,K28,K29"
    goal: gain
    solution: 3-8 28-32 8x15
    themes: [pinch]
    rating: 863
  - id: "pe9089194e6"
    position: "W:W17,21,22,23,24,27,29,30,31,32:B2,5,6,7,8,9,10,12,13,18"
    goal: hold
    solution: 23x14 9x18x25 29x22
    themes: [defence]
    rating: 863
  - id: "pa9776e47f9"
    position: "W:WK1,K15,17:B16,K23,K32"
    goal: gain
    solution: 15-19 16-20 19x26
    themes: [breeches, endgame]
    rating: 865
  - id: "p57aa094fc8"
    position: "W:W17,18,20,21,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,9,11,12,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 865
  - id: "pefae57804a"
    position: "W:WK7,22,23:B8,9,14"
    goal: gain
    solution: 7-10 8-11 10x17
    themes: [pinch, endgame]
    rating: 865
  - id: "pfe1d186afb"
    position: "B:W17,20,25,27,28,31:B2,7,9,10,11,18"
    goal: gain
    solution: 9-13 25-21 13x22
    themes: [pinch]
    rating: 867
  - id: "p1ccaddfc75"
    position: "B:W19,20,21,23,24,26,27,29,30:B2,4,7,8,11,12,13,14,16"
    goal: gain
    solution: 14-18 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 867
  - id: "p3344c75b07"
    position: "W:W17,22,23,24,25,26,27,29,30:B1,3,4,7,10,12,13,14,16"
    goal: gain
    solution: 24-20 14x21 20x11x2
    themes: [two-for-one, shot]
    rating: 867
  - id: "p9eceb8cc89"
    position: "W:WK3,K5,9,13,29:B2,K17,20,23,K24"
    goal: gain
    solution: 9-6 2x9 5x14x21
    themes: [two-for-one, shot]
    rating: 867
  - id: "p9b5d469665"
    position: "W:WK3,K5,9,13,29:B2,15,K18,20,K24"
    goal: gain
    solution: 9-6 2x9 5x14x23
    themes: [two-for-one, shot]
    rating: 867
  - id: "p8502eea151"
    position: "B:W14,17,19,25,32:B5,8,9,12,18"
    goal: gain
    solution: 9-13 25-21 13x22
    themes: [pinch]
    rating: 867
  - id: "p2e0b864b79"
    position: "B:WK3,11,13,15,20,32:B4,8,12,14,K23,24"
    goal: gain
    solution: 23-19 11-7 19x10
    themes: [pinch]
    rating: 867
  - id: "pf2287f74de"
    position: "W:W13,17,19,20,21:B2,5,11,18,27"
    goal: gain
    solution: 19-15 18-23 15x8
    themes: [pinch]
    rating: 867
  - id: "p7871ac3332"
    position: "W:WK10,11,20,24,27:B2,9,13,18,K31"
    goal: gain
    solution: 10-14 18-22 14x5
    themes: [breeches]
    rating: 869
  - id: "p279bbb3430"
    position: "B:W8,18,21,22,23,25,26,28:B2,5,6,9,13,14,15,20"
    goal: gain
    solution: 15-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 869
  - id: "pb10c9553f0"
    position: "B:W10,16,21,22:B9,13,14,K31"
    goal: gain
    solution: 31-26 10-6 26x17
    themes: [pinch]
    rating: 869
  - id: "p522437d21c"
    position: "B:W7,21,23,27,28,29:B3,6,10,13,14,20"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 3x10x17
    themes: [rebound, three-for-two, shot]
    rating: 871
  - id: "p5ebd0655fd"
    position: "W:W10,11,K27,28:B5,19,20,K26"
    goal: gain
    solution: 27-23 26-31 23x16
    themes: [breeches]
    rating: 871
  - id: "pa16587d389"
    position: "B:WK10,21,23,29,31:B8,13,15,16,28"
    goal: hold
    solution: 15-19
    themes: [defence]
    rating: 871
  - id: "p7262dfef4c"
    position: "W:WK3,15,20,23,28:B5,9,13,14,K27"
    goal: hold
    solution: 23-19
    themes: [defence]
    rating: 871
  - id: "p3e324dff42"
    position: "B:W13,18,19,23,25,28,30,31:B1,3,5,6,10,11,12,20"
    goal: gain
    solution: 10-15 19x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 871
  - id: "p506717f28b"
    position: "B:W14,15,20,22,23,27,28,30:B1,3,5,6,7,12,13"
    goal: gain
    solution: 6-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 871
  - id: "p4e90b0d58f"
    position: "W:W19,20,23,27,28,29,30,31:B1,2,4,8,9,11,12,22"
    goal: gain
    solution: 19-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 871
  - id: "pe57bc597ec"
    position: "W:WK11,14,15,21,27:B5,12,20,22,24"
    goal: hold
    solution: 27-23
    themes: [defence]
    rating: 871
  - id: "p0df582868e"
    position: "B:WK2,13,K19,20,30:B5,12,K17,23,K29"
    goal: hold
    solution: 23-27
    themes: [defence]
    rating: 871
  - id: "p3aa7813560"
    position: "W:WK7,K18,29:B4,17,K26"
    goal: gain
    solution: 18-22 26-30 22x13
    themes: [breeches, endgame]
    rating: 873
  - id: "p38a40fbd62"
    position: "B:WK7,K15,24:BK22,K23,25"
    goal: gain
    solution: 23-19 7-10 19x28
    themes: [breeches, endgame]
    rating: 873
  - id: "p35d061a197"
    position: "B:WK7,13,17,18,21,23,27,31:B4,5,6,9,10,14,20,K24"
    goal: gain
    solution: 24-19 23x16 14x23x32 7x14 9x18
    themes: [three-for-two, shot]
    rating: 873
  - id: "p1b77290a28"
    position: "B:WK2,19,20,21,24,25,27:B10,11,12,13,15,18,K26"
    goal: gain
    solution: 18-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 873
  - id: "p8bba2e121f"
    position: "W:W19,20,21,25,28,30:B4,5,9,11,12,K24"
    goal: hold
    solution: 19-15 11x18 28x19
    themes: [defence]
    rating: 873
  - id: "p8748a50a7e"
    position: "W:W13,21,22,25,30,32:B1,3,12,14,15,18"
    goal: gain
    solution: 22-17 18-23 17x10
    themes: [pinch]
    rating: 873
  - id: "p7e712f0127"
    position: "B:W16,17,20,25,27,32:B1,3,6,7,8,11"
    goal: gain
    solution: 8-12 25-21 12x19
    themes: [pinch]
    rating: 873
  - id: "p18c2c15db3"
    position: "W:W20,24,26,28,31:B7,8,11,15,16,K30"
    goal: gain
    solution: 24-19 30x23 19x10x3
    themes: [two-for-one, shot]
    rating: 873
  - id: "p89f3ee6594"
    position: "B:W11,19,21,23,24,25,26,27,29,30,31,32:B1,2,3,4,5,6,7,8,9,14,20"
    goal: hold
    solution: 8x15 19x10 6x15
    themes: [defence]
    rating: 875
  - id: "p9f01bfe4f8"
    position: "W:W18,20,21,23,24,27,28,30,31:B1,2,3,5,8,9,11,14,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 875
  - id: "pfc76abe7e2"
    position: "B:W14,15,17,24,27:B2,5,8,16,20"
    goal: gain
    solution: 16-19 15-10 19x28
    themes: [pinch]
    rating: 875
  - id: "pd2b17fb824"
    position: "B:W13,15,22,27,28:B1,2,6,12,16"
    goal: gain
    solution: 6-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 875
  - id: "pdf66385267"
    position: "W:W18,19,21,23,32:B8,9,11,14,20"
    goal: gain
    solution: 19-16 8-12 16x7
    themes: [pinch]
    rating: 875
  - id: "p3bd085b4d8"
    position: "B:W13,17,19,22,23,26,27,31,32:B1,3,6,8,9,10,11,12,16"
    goal: gain
    solution: 9-14 27-24 14x21
    themes: [pinch]
    rating: 875
  - id: "pe42879f4e0"
    position: "W:W16,19,25,26,27,30:B5,10,12,17,18,21"
    goal: gain
    solution: 26-22 17x26 30x23x14x7 21x30
    themes: [three-for-two, shot]
    rating: 876
  - id: "pc02e2e5856"
    position: "B:W10,15,17,18,21,23,26,28,30:B1,2,3,8,9,12,14,20"
    goal: gain
    solution: 9-13 18x9 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 877
  - id: "pc3792de72f"
    position: "B:WK18,21,27,28:B13,19,20,K30"
    goal: gain
    solution: 19-23 28-24 23x32
    themes: [pinch]
    rating: 877
  - id: "p54b8a73921"
    position: "W:W15,18,21,22,25,26,29,31:B1,3,5,7,8,9,16,K32"
    goal: gain
    solution: 15-11 8x15 18x11x2
    themes: [two-for-one, shot]
    rating: 877
  - id: "p54eff97226"
    position: "W:W14,16,21,25,30,31:B1,2,5,7,15,24"
    goal: hold
    solution: 16-12
    themes: [defence]
    rating: 877
  - id: "pcf4931f3c6"
    position: "W:WK3,13,19,28:B6,11,23,K31"
    goal: gain
    solution: 3-8 11-16 19x12
    themes: [pinch]
    rating: 877
  - id: "p8c143c257e"
    position: "B:W16,17,K19,28:B5,9,23,K30"
    goal: gain
    solution: 9-13 19x26 13x22x31
    themes: [two-for-one, shot]
    rating: 877
  - id: "p65e41313bd"
    position: "W:WK2,13,K14,20,22:B12,15,K24,K26,K27"
    goal: gain
    solution: 14-10 26x17 10x19x28
    themes: [two-for-one, shot]
    rating: 877
  - id: "p065ae514a8"
    position: "B:W16,20,21,22,24,26,30,31:B2,3,6,7,10,11,13,14"
    goal: gain
    solution: 14-18 22x15x8 3x12x19x28
    themes: [three-for-two, shot]
    rating: 877
  - id: "pff688b6d18"
    position: "B:WK7,11,K18,21:B2,13,K19,K27"
    goal: gain
    solution: 19-15 18-22 15x8
    themes: [breeches]
    rating: 879
  - id: "pbe9141f644"
    position: "W:WK13,K15,30,32:B16,22,K23,K31"
    goal: gain
    solution: 15-19 22-26 19x12
    themes: [breeches]
    rating: 879
  - id: "p31d68c3c20"
    position: "B:WK8,14,15,20:B6,17,K23,K30"
    goal: gain
    solution: 23-18 15-11 18x9
    themes: [fork]
    rating: 879
  - id: "pb687755305"
    position: "W:WK2,9,K15,30:B21,23,24,K27"
    goal: gain
    solution: 15-19 24-28 19x26
    themes: [fork]
    rating: 879
  - id: "p8fe9620310"
    position: "B:W15,16,21,25,28:B6,8,13,14,23"
    goal: hold
    solution: 8-12
    themes: [defence]
    rating: 879
  - id: "p70a20d53d0"
    position: "B:W13,14,20,22,26,27,28,31:B2,3,5,6,7,8,15"
    goal: gain
    solution: 6-9 13x6 2x9x18x25
    themes: [three-for-one, shot]
    rating: 879
  - id: "p431e4dedea"
    position: "W:WK7,K15,20,28:B8,12,K13,K25"
    goal: gain
    solution: 7-11 12-16 11x4
    themes: [pinch]
    rating: 879
  - id: "p0231b2cb51"
    position: "B:W8,18,21,22,27,28,30:B5,6,9,12,13,19,20"
    goal: gain
    solution: 19-23 8-3 23x32
    themes: [pinch]
    rating: 879
  - id: "p607746676e"
    position: "W:W10,20,21,27,29,31,32:B1,2,5,6,8,12,24"
    goal: gain
    solution: 32-28 6x15 28x19x10
    themes: [two-for-one, shot]
    rating: 879
  - id: "p1ac23d2518"
    position: "B:W17,18,23,26,27,29,31,32:B1,3,4,5,9,10,11,12"
    goal: gain
    solution: 9-14 18x9 5x14x21
    themes: [two-for-one, shot]
    rating: 879
  - id: "p7afad8de2f"
    position: "W:W17,18,19,22,24,26,28:B1,7,9,10,11,12,13"
    goal: gain
    solution: 19-15 10x19 24x15x8
    themes: [two-for-one, shot]
    rating: 879
  - id: "pcddd5b1ef0"
    position: "B:W12,21,22,23,24,25,31,32:B3,4,5,6,10,13,15,16"
    goal: gain
    solution: 15-19 24x15 10x19x26
    themes: [two-for-one, shot]
    rating: 879
  - id: "p1f20737219"
    position: "W:W19,22,23,24,27,29,31:B2,4,7,11,12,14,25"
    goal: gain
    solution: 22-18 25-30 18x9
    themes: [pinch]
    rating: 879
  - id: "p72de609c7e"
    position: "W:W15,18,21,22,23,25,29,32:B1,2,3,5,6,9,10,14"
    goal: hold
    solution: 15-11
    themes: [defence]
    rating: 879
  - id: "pd98aeddbaf"
    position: "W:W11,19,23,30,32:B2,4,10,12,26"
    goal: gain
    solution: 19-15 10x19 23x16 12x19 30x23x16
    themes: [rebound, three-for-two, shot]
    rating: 881
  - id: "p7a50237100"
    position: "W:WK5,K8,K14:BK15,K22,K32"
    goal: gain
    solution: 14-18 15-10 18x25
    themes: [breeches, endgame]
    rating: 881
  - id: "pc4ec6e4b1c"
    position: "B:W19,21,23,24,25,26,28,29,30,31:B1,3,4,5,6,8,9,11,12,14"
    goal: gain
    solution: 14-17 21x14 9x18x27
    themes: [two-for-one, shot]
    rating: 881
  - id: "p159799a9cc"
    position: "W:W20,21,23,25,27,28,29,30,31,32:B1,2,3,4,7,8,9,12,14,18"
    goal: gain
    solution: 21-17 14x21 23x14x5
    themes: [two-for-one, shot]
    rating: 881
  - id: "p5d6216a6f1"
    position: "B:W10,12,K19:B3,K9,K17"
    goal: gain
    solution: 17-14 10-6 9x2
    themes: [pinch, endgame]
    rating: 881
  - id: "pfc8b46021e"
    position: "B:W8,18,19,21,23,24,25,27,31:B2,5,6,9,12,14,16,17,20"
    goal: gain
    solution: 17-22 18-15 22x29
    themes: [pinch]
    rating: 881
  - id: "pd006480b31"
    position: "W:W17,21,22,23,24,27,28,29,30,32:B2,4,7,8,10,11,13,14,15,16"
    goal: gain
    solution: 23-19 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 881
  - id: "p1f04fb3d15"
    position: "B:W13,15,19,22,25,26,27,29,31,32:B2,3,4,6,7,8,9,14,18,20"
    goal: gain
    solution: 18-23 27x18 14x23x30
    themes: [two-for-one, shot]
    rating: 881
  - id: "p0eac7ac227"
    position: "W:W17,22,23,24,25,27,28,29,30,32:B1,4,6,7,9,10,12,13,15,16"
    goal: gain
    solution: 23-19 16x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 881
  - id: "p2c1e05541e"
    position: "W:WK7,12,K23:B4,K15,K31"
    goal: win
    solution: 7-11 15x8 12x3 4-8 3x12 31-26 23x30
    themes: [opposition, endgame]
    rating: 883
  - id: "p6aaa9adb74"
    position: "W:WK1,23,26,28,29:B2,3,8,9,10"
    goal: gain
    solution: 1-6 9-14 6x15
    themes: [fork]
    rating: 883
  - id: "p0c73027c58"
    position: "B:WK15,18,19,21,29:B5,12,13,24,K27"
    goal: gain
    solution: 27-23 18-14 23x16
    themes: [fork]
    rating: 883
  - id: "pb5f49f18bd"
    position: "W:W13,19,20,21,23,25,26,30,31:B3,4,6,8,9,10,11,12,14"
    goal: gain
    solution: 19-16 12x19 23x16x7
    themes: [two-for-one, shot]
    rating: 883
  - id: "p568f2fe9e1"
    position: "W:W7,K13,14,20,24:B11,16,18,K23,K30"
    goal: gain
    solution: 24-19 18-22 19x12
    themes: [pinch]
    rating: 883
  - id: "p1cf44b5d3e"
    position: "B:WK8,15,K22,23,27:B9,16,K20,21"
    goal: gain
    solution: 16-19 23x16 20x11x18x25
    themes: [three-for-one, shot]
    rating: 883
  - id: "p1847d22eaf"
    position: "W:W9,16,27,28,31:B8,12,15,19,K25"
    goal: gain
    solution: 16-11 15-18 11x4
    themes: [pinch]
    rating: 883
  - id: "peaf6a29f97"
    position: "W:W7,K9,14,20,24:B11,16,23,K25,K26"
    goal: gain
    solution: 24-19 23-27 19x12
    themes: [pinch]
    rating: 883
  - id: "p45dc71e27d"
    position: "B:WK8,15,K23,32:BK7,9,28,K29"
    goal: gain
    solution: 7-11 23-18 11x4
    themes: [breeches]
    rating: 885
  - id: "p6cec709f35"
    position: "B:W14,17,20,K22:B12,13,15,K23"
    goal: gain
    solution: 23-18 14-10 18x25
    themes: [fork]
    rating: 885
  - id: "p1c3d2eb726"
    position: "B:WK7,15,16,29:B5,13,21,K24"
    goal: gain
    solution: 24-19 15-10 19x12
    themes: [fork]
    rating: 885
  - id: "p64b32a9c3c"
    position: "W:W18,20,22,23,24,28,30,31:B5,6,8,10,11,13,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12x3
    themes: [three-for-one, shot]
    rating: 885
  - id: "p8f37f7783c"
    position: "W:WK3,14,19,20:B5,11,26,K27"
    goal: gain
    solution: 3-8 26-31 8x15
    themes: [pinch]
    rating: 885
  - id: "p2ed70dac95"
    position: "W:WK1,K12,18,20:B11,K17,24,K32"
    goal: gain
    solution: 12-8 24-27 8x15
    themes: [pinch]
    rating: 885
  - id: "p533e8421bc"
    position: "W:W13,18,19,21,22,23,26,32:B1,4,6,8,9,10,11,12"
    goal: gain
    solution: 19-15 10x19 23x16x7
    themes: [two-for-one, shot]
    rating: 885
  - id: "pbd1d403c9e"
    position: "B:WK7,10,14,27:B5,18,19,26"
    goal: gain
    solution: 26-31 10-6 31x24
    themes: [pinch]
    rating: 885
  - id: "p67981b294e"
    position: "B:WK1,K7,11,20:B4,12,13,K18"
    goal: gain
    solution: 18-15 7-3 15x8
    themes: [pinch]
    rating: 885
  - id: "p0d243f23eb"
    position: "W:WK3,K4,K5,K11,19:B17,K23,24,K29,K30"
    goal: gain
    solution: 3-7 23x16 11x20x27
    themes: [two-for-one, shot]
    rating: 885
  - id: "p8377da5e61"
    position: "W:W18,20,21,22,26,27,28,30:B5,7,9,11,12,13,14,15"
    goal: gain
    solution: 27-24 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 885
  - id: "p2c777b4bc0"
    position: "B:WK1,19,22,30:B3,11,13,K28"
    goal: gain
    solution: 28-24 19-16 11x20
    themes: [pinch]
    rating: 885
  - id: "p860404033d"
    position: "W:W12,17,18,21,22,23,30,31:B1,2,3,7,8,10,13,K24"
    goal: gain
    solution: 23-19 24x15 18x11x4
    themes: [two-for-one, shot]
    rating: 885
  - id: "pbe08c9d09b"
    position: "B:WK3,K9,18:B2,12,K17"
    goal: gain
    solution: 17-14 18-15 14x5
    themes: [breeches, endgame]
    rating: 887
  - id: "p569586f735"
    position: "B:WK8,15,20:BK7,12,K31"
    goal: gain
    solution: 7-11 15-10 11x4
    themes: [breeches, endgame]
    rating: 887
  - id: "p905ec62b78"
    position: "W:W9,K16,21:B13,K15,24"
    goal: gain
    solution: 16-19 15-10 19x28
    themes: [breeches, endgame]
    rating: 887
  - id: "p115f132c3f"
    position: "W:W12,K15,30:B5,22,K27"
    goal: gain
    solution: 15-18 27-24 18x25
    themes: [pinch, endgame]
    rating: 887
  - id: "p726aca5c8e"
    position: "B:W18,20,21,26,27,28,30:B2,5,6,9,10,11,17"
    goal: gain
    solution: 10-15 21x14 15x22x31
    themes: [two-for-one, shot]
    rating: 887
  - id: "p7626042c14"
    position: "B:W17,18,19,20,22,23,28:B1,3,7,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 7x14x21
    themes: [two-for-one, shot]
    rating: 887
  - id: "pc5aa1c9a43"
    position: "W:WK14,21,31:B13,K19,23"
    goal: gain
    solution: 14-18 23-26 31x22
    themes: [pinch, endgame]
    rating: 887
  - id: "p40fbd2ba6d"
    position: "B:W10,14,18,19,20,21,23:B5,7,8,9,12,17,K25"
    goal: gain
    solution: 25-22 10x3 22x15x24
    themes: [two-for-one, shot]
    rating: 887
  - id: "p9503dd47ff"
    position: "B:W19,21,22,25,26,28,29,30,31,32:B1,2,3,4,6,9,10,14,15,16"
    goal: hold
    solution: 16x23 26x19 15x24 28x19
    themes: [defence]
    rating: 888
  - id: "pb280173a39"
    position: "B:W13,20,22,23,28,30:B5,8,11,14,15,21"
    goal: gain
    solution: 15-18 22x15 11x18x27
    themes: [two-for-one, shot]
    rating: 889
  - id: "p06ddf088fe"
    position: "W:WK2,17,19,21,30,31:B10,11,12,13,14,23"
    goal: gain
    solution: 2-6 13x22 6x15x8
    themes: [two-for-one, shot]
    rating: 889
  - id: "p8eb7cf25a1"
    position: "W:W15,19,21,22,25,27,28,29,30,32:B1,2,3,4,6,7,8,9,18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x5
    themes: [three-for-one, shot]
    rating: 889
  - id: "p86b05dd53b"
    position: "B:W9,10,20,27,30,32:B1,3,8,12,22,23"
    goal: gain
    solution: 1-5 27x18 5x14x23
    themes: [two-for-one, shot]
    rating: 889
  - id: "pbd47fe2487"
    position: "W:W14,17,18,22,27,29,32:B1,4,5,6,8,9,23"
    goal: gain
    solution: 14-10 6x15 18x11 8x15 27x18x11
    themes: [rebound, three-for-two, shot]
    rating: 891
  - id: "p136cd37d7c"
    position: "W:WK1,K10,20,24,28:B8,9,12,K18,K30"
    goal: gain
    solution: 10-14 18-15 14x5
    themes: [breeches]
    rating: 891
  - id: "p643e5e5142"
    position: "W:WK1,8,22,25,26:B9,10,12,20,K32"
    goal: gain
    solution: 1-6 10-15 6x13
    themes: [fork]
    rating: 891
  - id: "pbe0d1eea01"
    position: "B:W18,19,21,25,26,28,29,30,32:B1,2,5,6,8,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 891
  - id: "p179ed0b20d"
    position: "W:W17,19,21,22,25,28,30,31,32:B1,2,4,5,6,7,10,12,14"
    goal: gain
    solution: 19-15 10x19 17x10x3
    themes: [two-for-one, shot]
    rating: 891
  - id: "p9a3e2d6d45"
    position: "B:W13,20,21,22,26,27,28,29,30:B3,5,6,8,10,11,12,15,19"
    goal: gain
    solution: 19-24 28x19 15x24x31
    themes: [two-for-one, shot]
    rating: 891
  - id: "p69dc8b79e7"
    position: "B:WK6,15,20,29,31:B7,8,12,22,K30"
    goal: gain
    solution: 7-10 15-11 8x15
    themes: [pinch]
    rating: 891
  - id: "p1638c734fe"
    position: "W:W17,21,22,26,27,28,29,31:B1,2,6,10,11,12,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15x8
    themes: [three-for-one, shot]
    rating: 891
  - id: "pef0fbc4f81"
    position: "B:WK1,15,27,28,29,31:B8,11,12,18,20,22"
    goal: gain
    solution: 22-26 31x22 18x25 29x22 11x18x25
    themes: [rebound, three-for-two, shot]
    rating: 893
  - id: "p46f9fb685b"
    position: "W:WK11,K13,K17,30:BK18,K20,21,K25"
    goal: gain
    solution: 17-22 18-23 22x29
    themes: [breeches]
    rating: 893
  - id: "p18cf22bf6e"
    position: "W:WK8,18,21,32:BK7,12,13,16"
    goal: gain
    solution: 8-11 7-10 11x20
    themes: [breeches]
    rating: 893
  - id: "p66acba7677"
    position: "W:WK7,K10,20,24:B12,17,18,K26"
    goal: gain
    solution: 10-14 18-23 14x21
    themes: [fork]
    rating: 893
  - id: "pad5ba33594"
    position: "W:WK16,20,24,25,28,29,30:B2,5,12,15,18,22,23"
    goal: gain
    solution: 16-19 23-27 19x10
    themes: [fork]
    rating: 893
  - id: "p5d10354ef0"
    position: "W:W7,K9,10,29:B17,18,K27,K30"
    goal: gain
    solution: 9-14 18-22 14x21
    themes: [fork]
    rating: 893
  - id: "pe3696e43af"
    position: "W:W17,19,21,23,24,27,29:B4,8,9,10,12,14,20"
    goal: gain
    solution: 17-13 8-11 13x6
    themes: [pinch]
    rating: 893
  - id: "p616d556482"
    position: "W:W13,14,17,20,24,28,32:B5,6,8,11,12,15,19"
    goal: gain
    solution: 14-10 19-23 10x1
    themes: [pinch]
    rating: 893
  - id: "pe44ba839a2"
    position: "W:WK1,10,23,24:B4,15,22,K30"
    goal: gain
    solution: 23-18 15-19 24x15
    themes: [pinch]
    rating: 893
  - id: "p0ef7b92e3b"
    position: "B:WK3,15,18,19,23,29,31:B5,6,7,10,13,21,K24"
    goal: gain
    solution: 7-11 15x8 24x15x22
    themes: [two-for-one, shot]
    rating: 895
  - id: "p76f64d9811"
    position: "W:WK2,26,28:B9,10,19"
    goal: gain
    solution: 2-6 10-14 6x13 14-18
    themes: [fork, endgame]
    rating: 896
  - id: "p40b3b90802"
    position: "W:W13,17,20,21,26,28,31:B3,5,6,9,11,18,19"
    goal: gain
    solution: 26-23 18x27 31x24x15x8 3x12
    themes: [three-for-two, shot]
    rating: 896
  - id: "p9a2ce76eb6"
    position: "W:W20,21,23,24,26,28,29,30,31,32:B2,3,4,5,6,7,8,12,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 897
  - id: "p43341fa31b"
    position: "B:W19,20,21,25,26,27,28,29,31,32:B1,2,3,4,6,7,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 897
  - id: "p4a8e139c58"
    position: "W:WK2,17,24,27,30:B10,15,18,19,20,K29"
    goal: gain
    solution: 2-7 19x28 7x14x23
    themes: [two-for-one, shot]
    rating: 897
  - id: "p58d207a429"
    position: "B:W11,21,25,26,27:B9,14,15,17,18"
    goal: gain
    solution: 18-22 25x18 15x22x31
    themes: [two-for-one, shot]
    rating: 897
  - id: "p2acf6f629c"
    position: "B:WK1,K2,K16,24,27,29:B4,13,17,18,20,K26"
    goal: gain
    solution: 26-23 24-19 23x32
    themes: [pinch]
    rating: 897
  - id: "pdb70bf60f7"
    position: "B:WK1,K8,17,18,20:B2,12,23,K26,K27"
    goal: gain
    solution: 26-22 18-14 22x13
    themes: [fork]
    rating: 899
  - id: "pee8301d021"
    position: "B:WK5,17,18,21,31:B2,3,20,K25,28"
    goal: gain
    solution: 25-22 17-14 22x15
    themes: [fork]
    rating: 899
  - id: "p89b1081cee"
    position: "W:W18,20,21,22,23,24,26,30:B1,2,7,9,11,12,14,15"
    goal: gain
    solution: 23-19 14x23 19x10x3
    themes: [slip, two-for-one, shot]
    rating: 899
  - id: "pdc4a5f26a9"
    position: "B:WK2,12,14,18,20,28:B3,7,11,13,24,K30"
    goal: hold
    solution: 24-27
    themes: [defence]
    rating: 899
  - id: "pe3588dbf27"
    position: "W:W5,13,15,22,24,28,30:B1,6,8,10,12,19,21"
    goal: gain
    solution: 13-9 6x13 15x6 1x10 24x15x6
    themes: [three-for-two, shot]
    rating: 899
  - id: "p9721af820f"
    position: "W:W14,18,22,24,27,28,31,32:B3,4,5,7,10,11,12,20"
    goal: hold
    solution: 31-26 10x17 22x13
    themes: [defence]
    rating: 899
  - id: "paae958b871"
    position: "B:W15,17,19,21,23,28,29,31:B3,5,6,9,10,12,14,20"
    goal: gain
    solution: 9-13 15-11 13x22
    themes: [pinch]
    rating: 899
  - id: "p5c33a622c3"
    position: "B:W9,20,21,24,25,26,27,28:B3,5,8,11,12,14,16,18"
    goal: gain
    solution: 18-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 899
  - id: "p0b92640dc6"
    position: "B:W16,21,23,25:B6,10,14,15"
    goal: gain
    solution: 15-19 25-22 19x26
    themes: [pinch]
    rating: 899
  - id: "p742e723d4c"
    position: "W:W22,23,24,27,28,31,32:B1,2,4,6,13,15,20"
    goal: gain
    solution: 23-18 15-19 24x15
    themes: [pinch]
    rating: 901
  - id: "pc11493cf56"
    position: "W:WK1,K7,13,22:B15,19,20,K27"
    goal: gain
    solution: 7-11 19-23 11x18
    themes: [pinch]
    rating: 901
  - id: "p0801b34260"
    position: "W:W20,21,22,23,25,29,31,32:B3,4,5,9,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11
    themes: [two-for-one, shot]
    rating: 901
  - id: "p1e8bb27b53"
    position: "W:W17,20,21,23,24,27,30:B3,9,10,11,12,14,18"
    goal: gain
    solution: 17-13 11-15 13x6
    themes: [pinch]
    rating: 901
  - id: "pa70820756b"
    position: "W:W6,8,K14,31:B4,16,23,K24"
    goal: gain
    solution: 14-18 4x11 18x27x20
    themes: [two-for-one, shot]
    rating: 901
  - id: "p86664e2829"
    position: "W:W18,20,22,23,24,27,28:B2,3,6,7,11,12,K26"
    goal: gain
    solution: 22-17 26x19 24x15x8
    themes: [two-for-one, shot]
    rating: 901
  - id: "p3480de2245"
    position: "W:WK1,7,19,21,29:B4,11,12,24,K27"
    goal: hold
    solution: 7-3
    themes: [defence]
    rating: 901
  - id: "p0547990d60"
    position: "W:W17,18,20,22,24,26,27,28,30,32:B1,2,5,6,7,8,9,11,15,19"
    goal: gain
    solution: 20-16 11x20 18x11x4
    themes: [two-for-one, shot]
    rating: 903
  - id: "pe8b349373e"
    position: "B:W13,15,19,21,22,23,27,28,29,31:B1,3,4,6,8,9,10,12,14,20"
    goal: gain
    solution: 12-16 19x12 10x19x26
    themes: [two-for-one, shot]
    rating: 903
  - id: "pe4659b3a3b"
    position: "W:W19,20,21,23,25,26:B3,7,10,12,14,17"
    goal: gain
    solution: 25-22 7-11 22x13
    themes: [pinch]
    rating: 903
  - id: "ped63de944f"
    position: "W:WK3,8,27,28,31:B2,10,11,K29,K30"
    goal: gain
    solution: 3-7 10-14 7x16
    themes: [fork]
    rating: 905
  - id: "p53a4057281"
    position: "B:W18,19,20,21,23,26,27,28,29:B1,3,6,9,10,11,12,14,16"
    goal: gain
    solution: 10-15 19x10 6x15x22x31
    themes: [three-for-one, shot]
    rating: 905
  - id: "p7ee1634c4f"
    position: "B:W17,18,20,21,25,27,28,29,30,31:B1,2,3,4,5,7,9,10,11,12"
    goal: gain
    solution: 10-14 17x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 905
  - id: "pdf6b274ad8"
    position: "B:W17,20,21,24,25,26,27,28,29,30:B1,2,3,4,5,7,11,12,15,18"
    goal: gain
    solution: 18-22 25x18 15x22x31
    themes: [two-for-one, shot]
    rating: 905
  - id: "p754b829eea"
    position: "W:W14,19,20,21,24:B5,11,12,18,K30"
    goal: gain
    solution: 19-15 30-26 15x8
    themes: [pinch]
    rating: 905
  - id: "pb8960e8897"
    position: "B:W8,9,14,16,21:B2,5,7,13,K32"
    goal: gain
    solution: 7-10 14x7 2x11x20
    themes: [two-for-one, shot]
    rating: 905
  - id: "pbb92d8f25b"
    position: "W:W19,20,21,22,23,26,29,31:B1,4,5,7,8,12,13,14,K32"
    goal: gain
    solution: 22-17 13x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 907
  - id: "pb1316287e1"
    position: "B:WK6,11,24,26:B4,5,18,25"
    goal: gain
    solution: 25-30 24-20 30x23
    themes: [pinch]
    rating: 907
  - id: "p4d01999509"
    position: "B:WK13,20,21,25,28:B4,8,18,19,K26"
    goal: gain
    solution: 26-22 20-16 22x29
    themes: [pinch]
    rating: 907
  - id: "p87a4de60a8"
    position: "B:W19,20,21,22,23,25,26,29,32:B1,5,6,8,9,10,11,14,16"
    goal: hold
    solution: 8-12
    themes: [defence]
    rating: 907
  - id: "p8c629e5555"
    position: "W:WK5,K7,23,31:B13,15,16,K24"
    goal: gain
    solution: 7-11 24-20 11x18
    themes: [fork]
    rating: 909
  - id: "pc1bc372e3f"
    position: "B:WK1,8,K9,14:B12,K15,21,K22"
    goal: gain
    solution: 22-17 9-13 17x10
    themes: [pinch]
    rating: 909
  - id: "p766c7b23d1"
    position: "B:W19,20,22,25,26,29,31:B2,4,6,7,12,13,17"
    goal: gain
    solution: 17-21 22-18 21x30
    themes: [pinch]
    rating: 909
  - id: "p8f2bc8515f"
    position: "B:W18,19,21,24,25,26,27,28,29,31,32:B1,2,3,4,5,7,8,9,11,12,13"
    goal: gain
    solution: 11-15 19x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 909
  - id: "p7590afe3e0"
    position: "W:W18,19,21,23,24,26,32:B1,3,6,9,12,14,16"
    goal: gain
    solution: 24-20 6-10 20x11
    themes: [pinch]
    rating: 909
  - id: "p4a4afccd6c"
    position: "B:WK1,14,27,32:B3,11,19,K26"
    goal: gain
    solution: 26-31 27-24 19x28
    themes: [pinch]
    rating: 909
  - id: "p54ec3aadb5"
    position: "B:W19,21,22,23,25,26,31:B2,6,10,11,12,14,16"
    goal: gain
    solution: 11-15 22-17 15x24
    themes: [pinch]
    rating: 909
  - id: "p624a797acb"
    position: "B:WK7,13,17,20,21,22,24,26:B5,8,10,12,14,15,K27"
    goal: gain
    solution: 8-11 7x16 12x19x28
    themes: [two-for-one, shot]
    rating: 909
  - id: "p1a20a7b4ac"
    position: "B:W13,17,18,19,20,21,23,24,26,30:B1,2,6,8,9,10,11,12,14"
    goal: gain
    solution: 10-15 17x10 15x22x31
    themes: [slip, two-for-one, shot]
    rating: 911
  - id: "p6bfce3b1fc"
    position: "B:W17,19,21,23,25,26,27,29,30,32:B1,2,3,4,5,6,8,9,11,12"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 911
  - id: "p4cff65afa0"
    position: "B:WK8,21,22,25,27,28:B1,13,15,18,19,20"
    goal: gain
    solution: 19-23 27-24 20x27
    themes: [pinch]
    rating: 911
  - id: "pac0795ad58"
    position: "W:W13,14,17,20,26,30:B4,6,8,12,15,K32"
    goal: gain
    solution: 14-10 15-18 10x1
    themes: [pinch]
    rating: 911
  - id: "p2d08af9daa"
    position: "B:W18,19,24,25,26,27,28,29,30,31:B2,3,4,5,7,8,11,12,13,17"
    goal: gain
    solution: 11-15 19x10 7x14x23x32
    themes: [three-for-one, shot]
    rating: 911
  - id: "p0d97a5fad9"
    position: "W:W17,20,21,23,28,31:B4,9,10,11,12,14"
    goal: gain
    solution: 17-13 11-15 13x6
    themes: [pinch]
    rating: 911
  - id: "pffff9d9d65"
    position: "B:W9,13,19,24,25,26,27,29,31,32:B1,4,5,6,7,8,12,16,17,20"
    goal: gain
    solution: 16x23x30 9x2 30x21 2x11 8x15
    themes: [in-and-out]
    rating: 913
  - id: "p0e7bd048e8"
    position: "W:W20,21,22,23,26,27,28,30,31:B2,3,4,6,11,12,14,15,16"
    goal: gain
    solution: 22-18 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 913
  - id: "p24fc660181"
    position: "B:W14,K15,18,21,27:B5,12,19,20,22"
    goal: gain
    solution: 19-23 14-10 23x32
    themes: [pinch]
    rating: 913
  - id: "p20a8bd1f85"
    position: "W:W13,K15,16,19,29:B1,8,23,28,K31"
    goal: gain
    solution: 16-12 8-11 15x8
    themes: [pinch]
    rating: 913
  - id: "pb1609c622e"
    position: "W:W17,18,22,25,29,30,31:B4,5,7,9,10,12,13,28"
    goal: hold
    solution: 18-14 9x18 22x15x6 13x22 25x18
    themes: [defence, three-for-two, shot]
    rating: 913
  - id: "p39b740f395"
    position: "W:WK19,20,21,25:B4,13,18,K27"
    goal: gain
    solution: 19-23 27-24 23x14
    themes: [breeches]
    rating: 915
  - id: "pba63ff0293"
    position: "B:WK6,K10,22,23:B5,16,25,K31"
    goal: gain
    solution: 31-26 23-18 26x17
    themes: [fork]
    rating: 915
  - id: "p005c71f854"
    position: "W:WK9,14,17,20,24:B11,15,16,K27,K30"
    goal: hold
    solution: 9-6
    themes: [defence]
    rating: 915
  - id: "pab9d1e3037"
    position: "W:W21,22,23,24,25,29,30,31,32:B1,3,5,6,10,11,12,13,14"
    goal: gain
    solution: 22-17 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 915
  - id: "p42b04a5e4a"
    position: "W:W20,21,22,23,26,27,30,31:B2,3,4,6,7,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 915
  - id: "p728951d647"
    position: "W:WK2,9,18,20:B11,13,19,K25"
    goal: gain
    solution: 2-7 19-23 7x16
    themes: [pinch]
    rating: 915
  - id: "p85d4ce420f"
    position: "W:W14,18,22,26,28,29,30,31:B1,2,4,5,7,8,9,16"
    goal: gain
    solution: 14-10 7x14x23 26x19x12x3
    themes: [three-for-two, shot]
    rating: 915
  - id: "p023a114cf5"
    position: "B:W18,19,22,24,26,27,29,32:B2,3,5,8,11,12,17,20"
    goal: gain
    solution: 11-16 22x13 16x23x30
    themes: [two-for-one, shot]
    rating: 915
  - id: "pc342d53d92"
    position: "W:W13,18,20,21,23,24,26,29,30,31,32:B2,4,5,6,7,8,9,10,11,12,19"
    goal: hold
    solution: 24x15 10x19 23x16 12x19
    themes: [defence]
    rating: 916
  - id: "p902d0ece74"
    position: "W:W17,20,21,22,24,26,27,32:B3,4,5,6,9,11,15,19"
    goal: hold
    solution: 32-28
    themes: [defence]
    rating: 917
  - id: "pb8af4b1947"
    position: "W:W17,19,21,23,24,30,32:B3,8,9,10,12,14,15"
    goal: gain
    solution: 17-13 8-11 13x6
    themes: [pinch]
    rating: 917
  - id: "p043ac5eae3"
    position: "W:W16,20,21,22,28,29,31:B1,2,8,12,14,15,19"
    goal: gain
    solution: 16-11 1-6 11x4
    themes: [pinch]
    rating: 917
  - id: "p7bef749416"
    position: "B:W11,14,17,19,21,22,26:B1,3,4,13,15,20,24"
    goal: gain
    solution: 15-18 22x15 13x22x31
    themes: [two-for-one, shot]
    rating: 917
  - id: "p7b79fb4663"
    position: "W:W20,21,25,26,27,28,30:B2,5,7,9,13,14,19"
    goal: gain
    solution: 27-24 19-23 26x19
    themes: [pinch]
    rating: 917
  - id: "p7afa106ae2"
    position: "W:W19,20,21,22,23,25,27,29,30,31,32:B1,2,4,7,8,10,11,12,13,14,16"
    goal: gain
    solution: 22-17 13x22 25x18x9
    themes: [two-for-one, shot]
    rating: 917
  - id: "p1a4fd00cbd"
    position: "B:WK4,K11,26:B18,K27,K29"
    goal: gain
    solution: 27-31 4-8 31x22
    themes: [pinch, endgame]
    rating: 917
  - id: "pbadbdccc06"
    position: "B:W16,17,19,21,22,23,27,29,30,31:B2,4,5,6,7,8,9,10,12,13"
    goal: gain
    solution: 8-11 23-18 11x20
    themes: [pinch]
    rating: 917
  - id: "pb420676e75"
    position: "W:WK15,18,20,21,24,29:B5,6,9,12,K22,K30"
    goal: gain
    solution: 15-19 22x15 19x10x1
    themes: [slip, two-for-one, shot]
    rating: 919
  - id: "pa96cb20dda"
    position: "B:W17,18,22,25,26,27,28,29,30,31:B1,2,4,5,6,7,9,12,16,19"
    goal: gain
    solution: 19-23 26x19 16x23x32
    themes: [two-for-one, shot]
    rating: 919
  - id: "pf531d21980"
    position: "B:WK1,21,22,23,25,28:B5,13,14,15,16,20"
    goal: gain
    solution: 15-19 23-18 14x23
    themes: [pinch]
    rating: 919
  - id: "p033ff50aba"
    position: "W:W21,22,24,26,27,28,29,30,31,32:B1,2,4,5,7,9,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 919
  - id: "p122dc307ff"
    position: "B:W15,16,24,25,29,30,32:B1,2,4,5,7,8,17"
    goal: gain
    solution: 8-11 15x8 4x11x20x27 32x23
    themes: [three-for-two, shot]
    rating: 920
  - id: "p39b05602ab"
    position: "W:WK10,13,20,21,28:B1,5,18,19,K26"
    goal: gain
    solution: 10-15 18-23 15x24
    themes: [fork]
    rating: 921
  - id: "p0b7cb891c2"
    position: "W:W18,21,22,23,24,25,26,27,28,30,31,32:B1,2,4,5,6,7,8,9,11,12,15,16"
    goal: gain
    solution: 23-19 16x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 921
  - id: "p9a92665539"
    position: "B:WK3,14,17,22,28:B1,4,15,19,K30"
    goal: gain
    solution: 30-25 14-10 25x18
    themes: [pinch]
    rating: 921
  - id: "p8219a7c2c5"
    position: "B:W17,20,21,25,27,28,30,31,32:B3,4,5,7,10,11,12,15,19"
    goal: gain
    solution: 19-23 27x18 15x22x29
    themes: [two-for-one, shot]
    rating: 921
  - id: "pbf851fb005"
    position: "B:WK4,13,17,20,23:B2,5,6,15,K30"
    goal: gain
    solution: 30-26 17-14 26x19
    themes: [pinch]
    rating: 921
  - id: "p9518b57880"
    position: "W:W11,13,K18,20:B2,19,K26,K29"
    goal: gain
    solution: 18-23 26-22 23x16
    themes: [breeches]
    rating: 923
  - id: "p002d5631dc"
    position: "W:WK8,12,K15,21:B1,7,K14,K27"
    goal: gain
    solution: 15-10 14-9 10x3
    themes: [breeches]
    rating: 923
  - id: "p7b0f0cabc2"
    position: "B:WK6,K7,K14,23:B16,20,K22,K32"
    goal: gain
    solution: 22-18 14-10 18x27
    themes: [breeches]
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
  - id: "pa858f9c84d"
    position: "B:W15,16,23,26,27,28,29,31:B1,2,4,5,7,8,17,21"
    goal: gain
    solution: 8-11 15x8 4x11x20
    themes: [two-for-one, shot]
    rating: 923
  - id: "p86f21a0ea8"
    position: "W:W13,K15,20,30:B5,17,22,K24"
    goal: gain
    solution: 15-18 22-26 30x23
    themes: [pinch]
    rating: 923
  - id: "p8838d8f07d"
    position: "B:W9,21,22,23,28,31:B1,5,7,10,14,15"
    goal: gain
    solution: 14-18 23x14 10x17x26 31x22 5x14
    themes: [three-for-two, shot]
    rating: 923
  - id: "p9373925ee7"
    position: "W:WK9,K14,K15,23:B16,24,K25,K32"
    goal: gain
    solution: 15-19 24-27 19x12
    themes: [fork]
    rating: 925
  - id: "pf49e8aefc6"
    position: "B:W18,19,20,21,22,23,26,27,28,30:B1,4,8,9,10,11,12,13,14,16"
    goal: gain
    solution: 11-15 20x11 15x24x31
    themes: [slip, two-for-one, shot]
    rating: 925
  - id: "pe1d09f7181"
    position: "W:W20,21,26,27,28,29,30:B2,3,5,6,7,13,19"
    goal: gain
    solution: 27-23 7-10 23x16
    themes: [pinch]
    rating: 925
  - id: "p550720342e"
    position: "W:W14,15,21,22,28,31,32:B1,5,6,8,11,12,26"
    goal: gain
    solution: 22-17 11x18 31x22x15
    themes: [two-for-one, shot]
    rating: 925
  - id: "p1bfd5e8499"
    position: "W:W15,17,25,28:B5,6,7,8"
    goal: hold
    solution: 17-14
    themes: [defence]
    rating: 925
  - id: "pc6d70524f5"
    position: "B:WK7,17,20,21,28,29,32:B1,5,11,12,15,19,26"
    goal: hold
    solution: 19-23 7x16 12x19
    themes: [defence]
    rating: 925
  - id: "p7a623b1f50"
    position: "W:WK9,13,17,21,25:B10,16,18,K30,K32"
    goal: gain
    solution: 9-14 10-15 14x23
    themes: [fork]
    rating: 927
  - id: "p186e1b9552"
    position: "B:W11,12,16,21,25,29,30:B4,5,6,7,9,14,K28"
    goal: hold
    solution: 7-10
    themes: [defence]
    rating: 927
  - id: "pda454f6e1e"
    position: "W:W15,17,21,25,26,28,29,31:B5,6,8,9,10,12,14,19"
    goal: gain
    solution: 26-23 19x26 31x22 10x19 17x10x1
    themes: [three-for-two, shot]
    rating: 927
  - id: "p3ab5ce3cb2"
    position: "W:W18,19,21,22,29,32:B5,6,10,11,13,20"
    goal: gain
    solution: 19-16 10-15 16x7
    themes: [pinch]
    rating: 927
  - id: "p1d4a3a5d7b"
    position: "W:W18,20,21,22,23,24,25,26,28,29,31,32:B1,2,3,6,7,8,9,10,11,13,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12
    themes: [two-for-one, shot]
    rating: 929
  - id: "pd1919b4007"
    position: "B:WK7,26,28:B11,17,19"
    goal: hold
    solution: 11-15
    themes: [defence, endgame]
    rating: 929
  - id: "p8fe6fe5ebf"
    position: "B:W18,19,21,25,27,28,30,32:B1,2,4,8,10,11,12,13"
    goal: gain
    solution: 11-15 18x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 931
  - id: "pff87793b38"
    position: "B:W11,13,18,21,23,29,31:B1,5,6,9,10,12,24"
    goal: gain
    solution: 10-15 21-17 15x22
    themes: [pinch]
    rating: 931
  - id: "pebd9f956d2"
    position: "W:W18,20,21,22,25,26,27,28,29,30,31:B1,2,4,6,7,9,11,12,13,14,15"
    goal: gain
    solution: 27-24 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 931
  - id: "p40ba82d5a3"
    position: "B:W18,19,21,22,23,24,30:B3,5,7,9,12,13,16"
    goal: gain
    solution: 16-20 19-15 20x27
    themes: [pinch]
    rating: 931
  - id: "p0d99e0a4dd"
    position: "B:W17,20,21,24,26,28,31,32:B1,4,7,10,11,12,14,19"
    goal: hold
    solution: 11-15
    themes: [defence]
    rating: 933
  - id: "p044a619be2"
    position: "W:W13,20,21,22,24,31:B4,11,12,14,16,26"
    goal: gain
    solution: 22-17 26-30 17x10
    themes: [pinch]
    rating: 933
  - id: "pe55ff8b668"
    position: "W:WK3,13,20,25,32:B2,10,11,12,K21"
    goal: gain
    solution: 3-8 21x30 8x15x6 2x9 13x6
    themes: [three-for-two, shot]
    rating: 933
  - id: "pcad4b91c9e"
    position: "B:W16,17,21,26,28:B3,12,15,18,19"
    goal: gain
    solution: 18-22 16-11 22x31
    themes: [pinch]
    rating: 935
  - id: "p8887d3aa4b"
    position: "W:WK2,K7,13,16,28:B6,8,K9,14,20"
    goal: gain
    solution: 16-12 8-11 7x16
    themes: [pinch]
    rating: 935
  - id: "p3660072f7f"
    position: "B:W13,23,25,26,28:B5,14,15,16,19"
    goal: gain
    solution: 15-18 25-21 18x27
    themes: [pinch]
    rating: 935
  - id: "pa929a9570b"
    position: "W:W17,21,26,28,31,32:B1,7,10,12,18,19"
    goal: gain
    solution: 26-23 19x26 31x22x15x6 1x10
    themes: [three-for-two, shot]
    rating: 936
  - id: "pf66a92dbf6"
    position: "B:WK2,13,24,30:B5,15,16,21"
    goal: gain
    solution: 16-20 24-19 15x24
    themes: [pinch]
    rating: 937
  - id: "pa2d00b4a67"
    position: "W:WK11,18,20,26,28:B5,10,12,19,25"
    goal: gain
    solution: 11-16 19-24 28x19
    themes: [pinch]
    rating: 937
  - id: "p49cd9330d7"
    position: "W:W16,20,22,26,28,29,31,32:B1,4,6,7,8,11,13,17"
    goal: gain
    solution: 16-12 17-21 12x3
    themes: [pinch]
    rating: 937
  - id: "p3647381bc7"
    position: "W:W14,19,23,26,27,28,32:B3,4,11,12,13,17,20"
    goal: gain
    solution: 19-16 12x19 23x16x7 3x10 14x7
    themes: [three-for-two, shot]
    rating: 937
  - id: "pe15015a24a"
    position: "B:WK7,K14,K15,21,31:B13,20,K23,K28"
    goal: gain
    solution: 23-27 31x24 28x19x10x3
    themes: [three-for-one, shot]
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
  - id: "p1ae4979e2c"
    position: "W:WK4,K6,K15,28:B3,K16,23,K32"
    goal: gain
    solution: 15-19 16-11 19x26
    themes: [breeches]
    rating: 939
  - id: "p06bc564213"
    position: "W:WK10,13,17,20,21,31:B3,11,16,18,K25,K28"
    goal: gain
    solution: 10-15 25-22 15x8 3x12 20x11
    themes: [breeches]
    rating: 939
  - id: "p1ccd91469b"
    position: "W:WK3,21,25,28,29,30,32:B1,2,6,9,10,11,K31"
    goal: gain
    solution: 3-7 9-14 7x16
    themes: [fork]
    rating: 939
  - id: "p161c22f885"
    position: "W:W18,19,21,23,24,25,26,28,29,30,31:B1,2,3,5,6,7,9,10,11,12,16"
    goal: gain
    solution: 19-15 10x19 24x15x8
    themes: [two-for-one, shot]
    rating: 939
  - id: "pd06af850a7"
    position: "W:W16,17,20,24,26,28,30:B2,4,7,8,11,15,21"
    goal: gain
    solution: 16-12 15-18 12x3
    themes: [pinch]
    rating: 939
  - id: "p765fb02dd8"
    position: "W:WK7,K15,18,19,23,24,27:B8,9,12,16,20,25,K26"
    goal: gain
    solution: 18-14 9x18 15x22x31
    themes: [two-for-one, shot]
    rating: 939
  - id: "p83aa230d93"
    position: "B:W12,18,20,21,22,23,25,26,28,29,31:B3,4,5,6,7,8,9,11,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 939
  - id: "pc9240488d1"
    position: "W:W17,21,25,26,27,28,29,32:B2,3,4,5,8,15,16,18"
    goal: gain
    solution: 26-23 18-22 25x18x11 8x15
    themes: [pinch]
    rating: 940
  - id: "pad5e1af56b"
    position: "W:WK5,21,22,23,25,26:B8,12,13,14,15,16"
    goal: gain
    solution: 5-9 15-19 9x18
    themes: [pinch]
    rating: 941
  - id: "p7ac3d790dc"
    position: "W:WK10,19,23,24,27,28:B3,4,11,17,20,K30"
    goal: gain
    solution: 19-16 11-15 10x19
    themes: [pinch]
    rating: 941
  - id: "p2a11fdcab7"
    position: "B:W20,K23,27:B12,K28,K32"
    goal: gain
    solution: 28-24 20-16 12x19x26 27x20
    themes: [pinch, endgame]
    rating: 942
  - id: "pbc4d8660e8"
    position: "W:W14,17,21,23,24,27,28,30,32:B2,4,5,6,7,8,15,16,20"
    goal: gain
    solution: 14-10 7x14 17x10x1
    themes: [two-for-one, shot]
    rating: 943
  - id: "p530eb20523"
    position: "B:WK6,19,K22,23,30:B11,12,13,K20,21"
    goal: gain
    solution: 20-24 23-18 24x15
    themes: [pinch]
    rating: 943
  - id: "p2f716ec597"
    position: "W:W15,19,21,22,23,24,28,29,30,32:B1,2,4,5,6,7,8,9,12,14"
    goal: gain
    solution: 15-10 6x15 19x10x3
    themes: [two-for-one, shot]
    rating: 943
  - id: "pc6c9b872b4"
    position: "W:W18,20,21,22,23,24,25,26,29,30,31,32:B2,3,4,5,6,7,8,10,11,12,13,19"
    goal: hold
    solution: 24x15 10x19 23x16 12x19
    themes: [defence]
    rating: 944
  - id: "p5087d5c434"
    position: "B:WK10,17,18,20,29:B3,19,24,K26,K32"
    goal: gain
    solution: 26-22 18-14 22x13
    themes: [fork]
    rating: 945
  - id: "pa8752b2206"
    position: "W:W22,23,27,28,29,30,31,32:B1,2,3,5,8,14,15,16,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x4
    themes: [three-for-one, shot]
    rating: 945
  - id: "p1eb91f339c"
    position: "B:W15,20,22,25,28,29,30,31:B3,5,6,7,8,9,13,14"
    goal: gain
    solution: 7-10 15-11 8x15
    themes: [pinch]
    rating: 945
  - id: "p0432030580"
    position: "B:WK2,K5,19,31:B8,K10,11,12"
    goal: gain
    solution: 11-16 19-15 10x19
    themes: [pinch]
    rating: 945
  - id: "p76a8845ebd"
    position: "W:W16,20,21,22,26,27,30,31:B2,5,7,8,9,10,11,13"
    goal: gain
    solution: 16-12 10-14 12x3
    themes: [pinch]
    rating: 945
  - id: "p0c8c2dfacb"
    position: "W:WK11,13,27,28:B16,K17,19,20"
    goal: gain
    solution: 11-15 19-23 27x18
    themes: [pinch]
    rating: 945
  - id: "p54f520563f"
    position: "B:W18,19,21,22,26,27,28,31:B4,5,9,10,11,12,13,24"
    goal: gain
    solution: 10-14 27x20 14x23x30
    themes: [two-for-one, shot]
    rating: 945
  - id: "pca6ebb3ef1"
    position: "B:W12,K14,17,27:B4,7,19,K28"
    goal: gain
    solution: 28-32 14-9 32x23
    themes: [pinch]
    rating: 945
  - id: "p4f6271a2f3"
    position: "B:W14,17,20,22,24,25,26,29,32:B1,2,3,7,8,11,12,13,16"
    goal: gain
    solution: 16-19 24x15 11x18 22x15 13x22x31
    themes: [rebound, three-for-two, shot]
    rating: 947
  - id: "pa01ff8261d"
    position: "W:W18,20,21,22,23,24,25,28,30,31,32:B1,2,4,5,7,8,9,11,12,14,15"
    goal: gain
    solution: 23-19 14x23 19x10x3
    themes: [slip, two-for-one, shot]
    rating: 947
  - id: "pfd8f0793cd"
    position: "W:W17,19,21,24,26,27,32:B2,3,5,6,8,10,15"
    goal: gain
    solution: 17-14 10x17 19x10x1
    themes: [two-for-one, shot]
    rating: 947
  - id: "pce94119305"
    position: "B:W15,17,18,24,27,28,29:B3,4,5,6,9,12,19"
    goal: gain
    solution: 19-23 17-14 23x32
    themes: [pinch]
    rating: 947
  - id: "p68b3d78573"
    position: "B:W14,15,18,21,24,25,28:B5,6,7,8,11,17,19"
    goal: gain
    solution: 17-22 21-17 22x29
    themes: [pinch]
    rating: 947
  - id: "pfa100d60ef"
    position: "W:W20,21,22,25,26,27,28:B6,7,10,11,13,14,19"
    goal: gain
    solution: 27-23 10-15 23x16
    themes: [pinch]
    rating: 947
  - id: "p444a9cded8"
    position: "B:W12,19,22,23,24,28,30:B3,7,9,13,14,16,21"
    goal: gain
    solution: 16-20 22-18 20x27
    themes: [pinch]
    rating: 947
  - id: "pad283461d3"
    position: "B:W18,21,23,24,26,27,28,29,31,32:B1,2,3,4,6,7,9,10,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 949
  - id: "p8416185748"
    position: "W:W6,10,25,26,27,31:B3,5,14,18,20,24"
    goal: gain
    solution: 26-22 24-28 22x15
    themes: [pinch]
    rating: 949
  - id: "p3fd1f16999"
    position: "W:WK3,17,20,21,24,30:B1,9,11,15,22,27"
    goal: gain
    solution: 3-7 27-32 7x16
    themes: [pinch]
    rating: 949
  - id: "p225f870698"
    position: "B:W11,21,23,25,26,28,29,30,31,32:B1,2,3,4,6,7,8,10,14"
    goal: hold
    solution: 8x15
    themes: [defence]
    rating: 949
  - id: "p8a1996d040"
    position: "B:WK3,7,K18,25,32:B1,9,23,K26,27"
    goal: gain
    solution: 26-22 18-15 22x29
    themes: [breeches]
    rating: 951
  - id: "pe0615e5c4a"
    position: "B:WK6,11,17,26,29:B3,15,K18,19,20"
    goal: gain
    solution: 18-22 17-13 22x31
    themes: [breeches]
    rating: 951
  - id: "p2324f9071c"
    position: "W:WK7,21,22,25,30:B8,12,13,15,27"
    goal: gain
    solution: 7-11 15-19 11x4
    themes: [breeches]
    rating: 951
  - id: "p4ab7978606"
    position: "B:W14,21,22,24,25,26,28,29,30,31,32:B1,2,3,4,6,9,10,11,12,13,16"
    goal: hold
    solution: 9x18 22x15x8 4x11
    themes: [defence]
    rating: 951
  - id: "p456c743301"
    position: "B:W7,K15,20,22,30:B12,21,K27,K31"
    goal: gain
    solution: 31-26 30x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 951
  - id: "p2c9bb40a65"
    position: "B:WK4,5,13,21,27,28:B2,12,14,19,23,K32"
    goal: hold
    solution: 23-26
    themes: [defence]
    rating: 951
  - id: "p2b24810519"
    position: "B:WK1,K5,14,16,32:B8,18,K26,28,K31"
    goal: gain
    solution: 31-27 32x23 26x19x12
    themes: [two-for-one, shot]
    rating: 951
  - id: "p95795f92da"
    position: "B:W15,19,22,23,24,25,29,30:B1,3,6,8,9,10,12"
    goal: gain
    solution: 12-16 19x12 10x19x28
    themes: [two-for-one, shot]
    rating: 953
  - id: "pb8d20f70fa"
    position: "W:W13,20,23,24,26,29,31,32:B1,2,4,5,7,11,16,17"
    goal: gain
    solution: 24-19 7-10 19x12
    themes: [pinch]
    rating: 953
  - id: "p17a078f72a"
    position: "B:W18,20,29,31:B9,10,11,22"
    goal: gain
    solution: 10-14 18-15 11x18
    themes: [pinch]
    rating: 953
  - id: "p2385520edb"
    position: "W:WK10,17,K19,20,30:B4,9,24,K28,K31"
    goal: gain
    solution: 17-13 24-27 13x6
    themes: [pinch]
    rating: 953
  - id: "pe44072aa25"
    position: "W:W16,18,20,21,22,25,26:B2,5,7,9,11,13,14"
    goal: hold
    solution: 18-15 11x18 22x15
    themes: [defence]
    rating: 953
  - id: "p8b7f37a841"
    position: "W:W12,14,16,18,21,23,27,29,31:B1,3,5,6,8,10,11,20,22"
    goal: gain
    solution: 14x7 3x10 12x3
    themes: [back-row]
    rating: 955
  - id: "p35b41371d7"
    position: "W:WK7,9,K15,30:B21,23,24,K32"
    goal: gain
    solution: 15-19 23-27 19x28
    themes: [fork]
    rating: 955
  - id: "p9ef4c77248"
    position: "B:W17,18,20,21,25,26,27,28,29,31,32:B1,2,3,4,5,7,9,10,11,12,16"
    goal: gain
    solution: 10-14 17x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 955
  - id: "p2e71ef40d5"
    position: "B:W19,20,21,22,25,26,27,28,29,30,31:B1,2,3,4,5,6,7,9,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 955
  - id: "p9a200d9229"
    position: "B:WK11,21,27,32:B12,13,K14,16"
    goal: hold
    solution: 16-20
    themes: [defence]
    rating: 955
  - id: "p802d661199"
    position: "W:W17,22,23,24,25,27,28,29,32:B1,2,5,6,8,12,15,16,20"
    goal: gain
    solution: 23-19 16x23 27x18x11x4 20x27 32x23
    themes: [shot]
    rating: 955
  - id: "pd446212d9a"
    position: "B:W17,20,21,22,23,24,27,32:B4,5,6,8,9,11,15,16"
    goal: gain
    solution: 15-19 24x15 11x18x25 20x11 8x15
    themes: [three-for-two, shot]
    rating: 957
  - id: "p6c5a6f291d"
    position: "W:W14,18,20,21,22,26,28,29,30,31:B1,3,5,6,7,11,12,13,15,19"
    goal: gain
    solution: 20-16 11x20 18x11x2
    themes: [two-for-one, shot]
    rating: 957
  - id: "pf8d766c98b"
    position: "B:W13,15,23,27,28,30,32:B1,3,6,8,14,16,18"
    goal: gain
    solution: 6-9 13x6 1x10x19x26 30x23
    themes: [three-for-two, shot]
    rating: 958
  - id: "pd1ab8aef95"
    position: "W:WK7,11,21,22,30:B4,12,13,14,K24"
    goal: gain
    solution: 7-10 24-19 10x17
    themes: [pinch]
    rating: 959
  - id: "pbccf765803"
    position: "W:W21,22,24,25,27,28,29,31:B5,6,7,10,11,12,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 959
  - id: "p64738fc58c"
    position: "W:W13,17,21,25,26,27,28,30,32:B2,4,5,8,10,12,14,16,18"
    goal: gain
    solution: 26-22 18-23 27x18x9 5x14
    themes: [pinch]
    rating: 960
  - id: "p69e8aaa217"
    position: "B:WK1,18,19,21,23,26,28:B6,10,11,12,16,20,K30"
    goal: gain
    solution: 10-15 1x10 15x22x31
    themes: [slip, two-for-one, shot]
    rating: 961
  - id: "pa396632ea7"
    position: "B:W17,19,22,23,24,26,30:B1,4,6,8,9,12,16"
    goal: gain
    solution: 16-20 17-13 20x27
    themes: [pinch]
    rating: 961
  - id: "pf31d0c112f"
    position: "B:W15,19,21,23,25,27,28,30,31:B1,2,4,5,7,9,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 963
  - id: "p898c9548a0"
    position: "W:WK3,K8,K10,16,26:B5,17,18,21,K27"
    goal: hold
    solution: 26-23
    themes: [defence]
    rating: 963
  - id: "p37eff1208c"
    position: "B:W19,20,21,22,23,25,26,27,29,30,32:B1,2,3,4,5,8,9,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 963
  - id: "p9a4cd9119b"
    position: "B:W21,22,23,24,25,26,27,29,30,31,32:B1,2,3,4,5,7,8,9,12,15,16"
    goal: gain
    solution: 16-19 23x16 12x19x28
    themes: [two-for-one, shot]
    rating: 963
  - id: "p79e809c30d"
    position: "B:W7,21,22,24,27,28,29,31,32:B1,2,5,8,11,12,13,15,16"
    goal: gain
    solution: 15-19 24x15 11x18x25 29x22 2x11
    themes: [three-for-two, shot]
    rating: 963
  - id: "paf24bd56e7"
    position: "B:W13,16,21,22,25,26:B1,5,10,15,18,19"
    goal: gain
    solution: 18-23 16-11 23x30
    themes: [pinch]
    rating: 963
  - id: "p4018bc3730"
    position: "W:W11,13,18,21,27,29,31:B2,5,6,7,12,19,22"
    goal: hold
    solution: 11-8
    themes: [defence]
    rating: 965
  - id: "pc50e7c0ecd"
    position: "B:WK2,18,21,27,28:B4,8,13,19,20"
    goal: gain
    solution: 19-23 18-14 23x32
    themes: [pinch]
    rating: 965
  - id: "p7a851cd583"
    position: "W:W15,21,24,25,26,28,30,31,32:B1,2,5,6,8,12,13,14,16,19"
    goal: gain
    solution: 24-20 8-11 15x8
    themes: [pinch]
    rating: 965
  - id: "p5063b20f22"
    position: "W:W16,17,20,21,22,26,29,30,31:B1,2,5,7,8,9,10,11,14"
    goal: gain
    solution: 16-12 11-15 12x3
    themes: [pinch]
    rating: 965
  - id: "p5736d3277f"
    position: "B:W17,22,23,24,26,27,28,31,32:B2,4,7,8,9,10,11,12,13"
    goal: gain
    solution: 9-14 24-20 14x21
    themes: [pinch]
    rating: 965
  - id: "p1dd30600da"
    position: "W:WK3,6,K10,11,28:B9,18,K19,22,K32"
    goal: gain
    solution: 10-14 18-23 14x5
    themes: [breeches]
    rating: 967
  - id: "p70716185a8"
    position: "W:W13,16,21,25,26,27,29,31:B5,6,7,9,10,12,14,20"
    goal: hold
    solution: 27-23 12x19 23x16
    themes: [defence]
    rating: 967
  - id: "pba979e713d"
    position: "B:WK9,K10,14,20,24:B11,16,K22,K30,K32"
    goal: gain
    solution: 32-28 10-7 28x19
    themes: [pinch]
    rating: 967
  - id: "pd6c93acd89"
    position: "B:W14,19,20,21,25,27,29,31,32:B2,4,5,6,7,11,12,13,18"
    goal: gain
    solution: 11-16 20x11 7x16x23
    themes: [two-for-one, shot]
    rating: 967
  - id: "p219d831f16"
    position: "W:W20,21,24,25,26,27,28,29:B1,2,4,7,11,12,13,18"
    goal: gain
    solution: 26-23 2-6 23x14
    themes: [pinch]
    rating: 967
  - id: "pe16636e69c"
    position: "B:W8,13,19,21,25:B5,10,12,18,K26"
    goal: gain
    solution: 26-23 8-4 23x16
    themes: [pinch]
    rating: 967
  - id: "p1a8c755815"
    position: "B:W13,14,19,22,23,27,29,31,32:B1,3,4,5,6,7,12,16,20"
    goal: gain
    solution: 6-9 13x6 1x10x17x26 31x22
    themes: [three-for-two, shot]
    rating: 968
  - id: "pdcec7342de"
    position: "B:W19,21,22,23,24,26,29:B1,2,6,10,12,14,16"
    goal: gain
    solution: 16-20 22-17 20x27
    themes: [pinch]
    rating: 969
  - id: "pb4fd5cf5ae"
    position: "B:W13,14,20,21,25,26,28:B5,6,7,9,15,18,19"
    goal: gain
    solution: 18-23 26-22 9x18
    themes: [pinch]
    rating: 969
  - id: "p6c9ec1d68b"
    position: "B:W15,18,21,22,23,25,28,30,31:B3,4,8,9,11,12,13,16,20"
    goal: gain
    solution: 9-14 18x9 11x18x27 31x24 20x27
    themes: [three-for-two, shot]
    rating: 969
  - id: "p52c30aaa84"
    position: "B:W14,20,21,24,27,30,31:B3,4,5,6,7,8,12"
    goal: gain
    solution: 6-9 24-19 9x18
    themes: [pinch]
    rating: 969
  - id: "ped3dd7ee88"
    position: "B:W13,18,19,21,23,26,29,30,32:B1,5,6,8,9,10,11,12,14"
    goal: gain
    solution: 10-15 19x10 6x15x22x31 13x6 1x10
    themes: [shot]
    rating: 969
  - id: "pfdf4a10c0c"
    position: "W:W13,21,25,26,27,28,29,30:B1,2,3,4,5,10,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x7 2x11
    themes: [three-for-two, shot]
    rating: 970
  - id: "p1f358f84bd"
    position: "W:W17,21,22,26,27,28,29,31:B1,2,6,7,10,14,16,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 971
  - id: "pbca40e110a"
    position: "B:W17,19,24,25,26,27,28,29,30,31:B1,2,4,5,6,7,10,12,15,18"
    goal: gain
    solution: 18-22 25x18x11 7x16x23x32
    themes: [three-for-two, shot]
    rating: 971
  - id: "pd50977fddd"
    position: "W:W17,20,21,22,23,25,26,28,31,32:B1,2,5,7,8,9,11,12,16,18"
    goal: gain
    solution: 23x14 9x18 22x15 11x18 20x11x4
    themes: [rebound]
    rating: 973
  - id: "p433192d466"
    position: "W:W17,21,22,23,24,25,26,27,32:B1,3,5,6,7,9,10,11,12"
    goal: gain
    solution: 17-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 973
  - id: "pcacbbacbc5"
    position: "B:WK7,K14,19,20,23:B4,8,12,K22,25"
    goal: gain
    solution: 22-18 14-10 18x27
    themes: [breeches]
    rating: 973
  - id: "pe0f6e7f22e"
    position: "B:WK6,7,10,27,28:B8,12,18,19,20"
    goal: gain
    solution: 19-23 7-3 23x32
    themes: [pinch]
    rating: 973
  - id: "paaa2372e3a"
    position: "W:WK1,K10,12,13,19,20:B3,4,18,K21,K24,K26"
    goal: gain
    solution: 10-14 24x15 14x23x30
    themes: [two-for-one, shot]
    rating: 973
  - id: "pe4dac0ab9d"
    position: "B:WK8,17,27,28,31:B5,9,10,20,K30"
    goal: gain
    solution: 9-13 28-24 13x22
    themes: [pinch]
    rating: 973
  - id: "pf8eea36242"
    position: "W:W15,21,22,24,25,27,28,29,30:B1,2,5,6,8,9,10,12,16"
    goal: gain
    solution: 24-20 10x19 20x11x4
    themes: [two-for-one, shot]
    rating: 973
  - id: "p364f07d657"
    position: "W:W13,21,23,24,25:B2,5,10,14,16"
    goal: gain
    solution: 24-20 16-19 23x16
    themes: [pinch]
    rating: 973
  - id: "pdfc8a2d910"
    position: "B:W8,21,22,24,25,26,28:B4,5,6,7,11,14,15"
    goal: gain
    solution: 15-19 24x15 11x18 22x15 4x11x18
    themes: [rebound, three-for-two, shot]
    rating: 975
  - id: "p9227355be2"
    position: "W:WK2,K6,K10,13:B5,K11,K18,K32"
    goal: gain
    solution: 10-15 18-22 15x8
    themes: [breeches]
    rating: 975
  - id: "pcc1ad41ccf"
    position: "W:W18,19,21,22,23,25,28,31:B1,5,8,9,10,11,14,20"
    goal: gain
    solution: 19-16 10-15 16x7
    themes: [pinch]
    rating: 975
  - id: "p59d4b27f01"
    position: "B:W17,20,22,23,26,27,28,31:B2,4,7,9,10,12,13,15"
    goal: gain
    solution: 9-14 27-24 14x21
    themes: [pinch]
    rating: 975
  - id: "p1e9aeffb28"
    position: "B:W17,18,22,K24,28,30:B2,9,13,20,K27,K32"
    goal: gain
    solution: 27-23 17-14 20x27 14x5 23x14
    themes: [pinch]
    rating: 975
  - id: "p90e7566117"
    position: "B:W17,20,21,23,25,27,28:B3,5,6,7,8,12,18"
    goal: hold
    solution: 6-9 23x14 9x18
    themes: [defence]
    rating: 977
  - id: "p0a1b64dca4"
    position: "W:WK7,K9,16,21:B8,K22,26,K30"
    goal: gain
    solution: 16-12 8-11 7x16
    themes: [pinch]
    rating: 977
  - id: "pbf7636fb6d"
    position: "B:W13,15,23,26,29,31,32:B1,2,4,5,12,16,21"
    goal: gain
    solution: 5-9 13x6 1x10x19
    themes: [two-for-one, shot]
    rating: 977
  - id: "p631eeb4b24"
    position: "W:WK10,26,K31:B18,24,K28"
    goal: gain
    solution: 10-14 18-22 26x17
    themes: [pinch, endgame]
    rating: 977
  - id: "pcd1167e4cb"
    position: "B:W13,19,22,27,29,30,32:B5,8,10,11,12,14,20"
    goal: gain
    solution: 11-15 19-16 12x19
    themes: [pinch]
    rating: 977
  - id: "p7af8d0cba2"
    position: "B:W18,19,21,22,24,25,26,27,28,31,32:B1,2,3,4,5,6,7,10,12,13,20"
    goal: gain
    solution: 10-15 18x11 7x16x23x30
    themes: [three-for-one, shot]
    rating: 977
  - id: "pab3cfadc36"
    position: "B:W18,20,24,25,26,29,30:B2,4,7,8,9,10,12"
    goal: gain
    solution: 12-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 977
  - id: "p13f5d0dc6b"
    position: "B:W19,21,23,24,26,29,30:B2,3,6,10,12,14,16"
    goal: gain
    solution: 16-20 26-22 20x27
    themes: [pinch]
    rating: 977
  - id: "p4194edf3c9"
    position: "W:W12,19,20,21,23,25,26,27:B3,6,8,10,11,14,17,18"
    goal: gain
    solution: 19-15 10x19 23x16x7 3x10 12x3
    themes: [three-for-two, shot, back-row]
    rating: 979
  - id: "p749e57f847"
    position: "W:W14,18,25,28,29,30,31,32:B3,4,5,6,8,9,12,19,22"
    goal: gain
    solution: 14-10 6x15 18x11 8x15 25x18x11
    themes: [rebound, three-for-two, shot]
    rating: 979
  - id: "pe9d8349179"
    position: "B:WK12,21,28:B13,K15,19"
    goal: win
    solution: 15-11 28-24 19x28 12-8 11x4 21-17 13x22
    themes: [opposition, endgame]
    rating: 979
  - id: "pb678f22832"
    position: "B:WK5,K6,10,17,18,19:B11,12,20,K26,27,K31"
    goal: gain
    solution: 26-23 18-14 23x16
    themes: [fork]
    rating: 979
  - id: "p3558440f72"
    position: "W:W18,20,21,22,25,26,27,28,30,32:B2,3,4,5,7,8,9,10,11,19"
    goal: gain
    solution: 18-15 11x18 22x15x6
    themes: [two-for-one, shot]
    rating: 979
  - id: "p8289d2b7e0"
    position: "B:W19,20,22,23,25,30:B2,10,11,12,13,21"
    goal: gain
    solution: 11-15 20-16 15x24
    themes: [pinch]
    rating: 979
  - id: "p8ae277ce32"
    position: "B:WK6,15,19,21,23,28:B8,12,13,14,20,K31"
    goal: gain
    solution: 31-27 15-10 27x18
    themes: [pinch]
    rating: 979
  - id: "p3baad49f44"
    position: "W:W17,19,20,21,22,25,28:B1,6,7,10,11,12,14"
    goal: gain
    solution: 19-15 11x18 22x15 10x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 981
  - id: "pd6bf4e8c6c"
    position: "W:WK1,K6,K10,20,21:B11,12,13,K18,K27"
    goal: gain
    solution: 10-15 18-14 15x8
    themes: [breeches]
    rating: 981
  - id: "p601477f675"
    position: "B:W9,18,25,28,30:B4,7,11,12,K26"
    goal: gain
    solution: 26-22 18-14 22x29
    themes: [breeches]
    rating: 981
  - id: "pd80eaa245d"
    position: "W:W12,21,30,31,32:B3,5,14,18,24"
    goal: gain
    solution: 32-28 24-27 31x24
    themes: [pinch]
    rating: 981
  - id: "p068be651e1"
    position: "B:W7,21,22,25,28,30,31,32:B1,3,5,10,13,14,16,19"
    goal: gain
    solution: 14-17 21x14 10x17x26 31x22 3x10
    themes: [three-for-two, shot]
    rating: 981
  - id: "p6622a9fd9d"
    position: "B:WK2,19,22,29,30:B3,5,11,13,K28"
    goal: gain
    solution: 28-24 30-25 24x15
    themes: [pinch]
    rating: 981
  - id: "p2b0b887098"
    position: "W:W19,21,22,23,31:B3,10,11,13,14"
    goal: gain
    solution: 22-18 13-17 18x9
    themes: [pinch]
    rating: 981
  - id: "pb4db7d6e41"
    position: "B:W6,11,21,22,23,25,31:B2,5,9,12,13,14,28"
    goal: gain
    solution: 14-17 21x14 9x18x27 31x24 2x9
    themes: [three-for-two, shot]
    rating: 981
  - id: "p3d951cda26"
    position: "B:W15,17,20,23,25,26,29,30,31,32:B1,2,3,6,7,8,11,12,13,18"
    goal: gain
    solution: 18x27 31x24 13x22x31
    themes: [back-row]
    rating: 983
  - id: "pfed7fc4143"
    position: "W:W16,21,25,26,29,30,31,32:B1,2,3,5,7,10,13,15"
    goal: gain
    solution: 21-17 13x22 25x18x11
    themes: [two-for-one, shot]
    rating: 983
  - id: "p8bdc8190e1"
    position: "B:W14,18,21,22,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,11,12,13,15,20"
    goal: gain
    solution: 13-17 22x13 15x22x29
    themes: [two-for-one, shot]
    rating: 983
  - id: "p54cf71898f"
    position: "W:W15,18,21,22,26,28,30,32:B1,2,4,7,8,9,16,20"
    goal: gain
    solution: 15-10 7x14x23 26x19x12x3
    themes: [three-for-two, shot]
    rating: 983
  - id: "p1efe6dff66"
    position: "B:W15,17,19,21,23,25,27,28,29,30,31,32:B1,2,3,4,6,8,9,11,12,13,14,16"
    goal: hold
    solution: 13x22 25x18
    themes: [defence]
    rating: 984
  - id: "p57813719b7"
    position: "W:W16,22,25,26,29,31,32:B1,3,6,7,10,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x2
    themes: [three-for-one, shot]
    rating: 985
  - id: "p9d0c7ea57d"
    position: "W:W14,17,21,22,26,28:B5,6,7,8,13,19"
    goal: gain
    solution: 14-9 5x14 17x10x3
    themes: [two-for-one, shot]
    rating: 985
  - id: "pf22b4faf86"
    position: "W:W18,20,22,25,28,30:B7,9,11,12,14,16"
    goal: gain
    solution: 18-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 985
  - id: "pe9069e6008"
    position: "W:W6,20,21,22,25,31,32:B2,5,13,14,15,19,23"
    goal: gain
    solution: 31-27 2x9 27x18x11
    themes: [two-for-one, shot]
    rating: 985
  - id: "pae403ae1b6"
    position: "B:WK3,21,28:B14,K15,20"
    goal: win
    solution: 15-11 21-17 14x21 3-7 11x2 28-24 20x27
    themes: [opposition, endgame]
    rating: 987
  - id: "p5b231d3d15"
    position: "W:W20,21,22,24,25,28,29,30:B3,7,9,11,12,15,16,19,27"
    goal: gain
    solution: 22-18 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 987
  - id: "p1fd22a9fa8"
    position: "W:W17,25,27,28,32:B4,8,10,18,19,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x7
    themes: [three-for-one, shot]
    rating: 987
  - id: "pd00ca677c8"
    position: "B:W5,15,18,19,24,25,27:B1,6,7,8,10,12"
    goal: gain
    solution: 12-16 19x12x3 10x19x28 3x10 6x15x22x29
    themes: [in-and-out, shot]
    rating: 989
  - id: "p724cdc154c"
    position: "B:W5,15,18,19,23,25,28:B1,6,7,8,10,12"
    goal: gain
    solution: 12-16 19x12x3 10x19x26 3x10 6x15x22x29
    themes: [in-and-out, shot]
    rating: 989
  - id: "pc8333d9079"
    position: "B:WK4,21,23,27,29:B2,14,15,16,28"
    goal: gain
    solution: 15-19 27-24 19x26
    themes: [pinch]
    rating: 989
  - id: "p7d6826b2c7"
    position: "B:W20,22,24,25,26,28,29,31,32:B2,3,4,6,7,12,13,15,17"
    goal: gain
    solution: 17-21 32-27 21x30
    themes: [pinch]
    rating: 989
  - id: "pdbf10c2740"
    position: "W:WK2,K7,12,26,27:B4,13,18,20,25"
    goal: gain
    solution: 26-22 18-23 27x18
    themes: [pinch]
    rating: 989
  - id: "p4416ad78a7"
    position: "B:W14,15,18,22,23,25,30,31,32:B1,3,5,7,8,9,12,16,20"
    goal: gain
    solution: 7-10 14x7 3x10x19x26 30x23
    themes: [three-for-two, shot]
    rating: 990
  - id: "p59f0c48c43"
    position: "B:W17,21,22,24,25,26,28,29,30,32:B1,2,3,4,5,8,11,12,13,16"
    goal: gain
    solution: 16-19 24x15 11x18 22x15 13x22x31
    themes: [rebound, three-for-two, shot]
    rating: 991
  - id: "p8df1ccdf5e"
    position: "W:W18,19,20,22,23,26,27,28,29,31:B2,3,4,5,7,8,9,10,12,25"
    goal: gain
    solution: 18-14 10x17 22x13x6 2x9 29x22
    themes: [three-for-two, shot]
    rating: 991
  - id: "p823a122832"
    position: "W:W5,18,20,22,25,30,32:B1,6,7,8,11,16,21"
    goal: gain
    solution: 18-15 11x18 20x11x2
    themes: [two-for-one, shot]
    rating: 991
  - id: "pa1afd18eb8"
    position: "B:WK10,26,27,28,31,32:B11,12,14,15,16,20"
    goal: gain
    solution: 14-17 10x19 16x23x30
    themes: [two-for-one, shot]
    rating: 993
  - id: "p6cee730a19"
    position: "B:W9,23,26,28,29,30,32:B1,2,3,4,7,12,15"
    goal: gain
    solution: 1-5 9-6 2x9
    themes: [pinch]
    rating: 993
  - id: "p10389aa0e0"
    position: "B:W20,21,25,26,27,29,30,31:B1,2,4,5,10,12,13,16"
    goal: hold
    solution: 16-19
    themes: [defence]
    rating: 993
  - id: "p54453179c6"
    position: "B:W14,15,22,25,27,28,30,32:B1,5,6,7,8,12,13,21"
    goal: gain
    solution: 6-10 15x6 1x10x17x26 30x23 21x30
    themes: [shot, back-row]
    rating: 995
  - id: "pd1e48007c2"
    position: "W:WK8,13,16,17,24,28:B5,7,10,15,K26,K29"
    goal: gain
    solution: 8-11 15-18 11x2
    themes: [fork]
    rating: 995
  - id: "p1d96c64d7a"
    position: "W:W13,17,21,23,24,27,30,32:B1,2,5,10,12,15,16,20"
    goal: gain
    solution: 23-19 16x23 27x18x11 20x27 32x23
    themes: [three-for-two, shot]
    rating: 995
  - id: "p662debc461"
    position: "W:W21,23,25,26,27,28,29,31:B2,4,5,6,10,12,13,15"
    goal: gain
    solution: 21-17 13x22 25x18x11
    themes: [two-for-one, shot]
    rating: 997
  - id: "pa8fa096f82"
    position: "W:WK2,18,19,K22,30:B11,12,13,K16,21"
    goal: gain
    solution: 19-15 16-19 15x8
    themes: [pinch]
    rating: 997
  - id: "pceca9764e8"
    position: "W:W13,19,21,23,24,28,30,32:B1,2,4,5,6,9,12,16"
    goal: gain
    solution: 24-20 9-14 20x11
    themes: [pinch]
    rating: 997
  - id: "pf1858e7902"
    position: "W:W20,21,22,23,24,28,29,31,32:B1,3,4,5,9,11,12,14,15"
    goal: gain
    solution: 23-19 4-8 19x10
    themes: [pinch]
    rating: 997
  - id: "pe3005e3c71"
    position: "B:W17,18,19,22,23,27,31,32:B1,3,6,7,10,11,12,16"
    goal: gain
    solution: 10-15 19x10 7x14x21
    themes: [two-for-one, shot]
    rating: 997
  - id: "p30dadc910b"
    position: "W:W13,15,17,19,20,23,24:B4,5,6,7,8,12,K25"
    goal: gain
    solution: 15-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 999
  - id: "pafe7026f29"
    position: "B:W11,17,21,22,23,28,29:B2,3,4,5,9,13,20"
    goal: gain
    solution: 3-7 23-18 7x16
    themes: [pinch]
    rating: 999
