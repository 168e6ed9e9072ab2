format: 1
title: Medium puzzles 1
puzzles:
  - id: "p4da80f6074"
    position: "B:W14,15,19,23,25,30,31,32:B2,4,5,7,8,12,16,17"
    goal: gain
    solution: 7-10 14x7 2x11x18x27 32x23
    themes: [three-for-two, shot]
    rating: 1000
  - id: "pcaae6fe270"
    position: "B:W14,15,22,26,27,28,30,32:B2,5,6,8,12,16,19,20"
    goal: gain
    solution: 6-10 14x7 2x11x18x25 30x21
    themes: [three-for-two, shot]
    rating: 1000
  - id: "pf001a3864e"
    position: "W:W14,20,31:B2,12,23"
    goal: win
    solution: 14-10 12-16 20x11 2-6 10x1 23-26 31x22
    themes: [opposition, back-row, endgame]
    rating: 1001
  - id: "p1477a66ed9"
    position: "B:WK2,13,14,19,27,29:B1,5,12,20,21,K28"
    goal: gain
    solution: 28-24 19-15 24x31
    themes: [fork]
    rating: 1001
  - id: "p8197a21900"
    position: "B:W17,18,19,20,21,23,25,26,29:B2,5,6,9,10,11,12,14,16"
    goal: gain
    solution: 9-13 18x9 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 1001
  - id: "pce2239f855"
    position: "W:W13,14,15,16,17,28:B5,6,8,12,19,K26"
    goal: gain
    solution: 16-11 26-22 11x4
    themes: [pinch]
    rating: 1001
  - id: "p26aa65a176"
    position: "W:W15,21,25,26,27,28,29,30,31,32:B1,2,3,4,6,8,9,11,12,13"
    goal: gain
    solution: 26-23 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 1001
  - id: "p682b7694a5"
    position: "W:W8,11,21,22,25,28:B10,12,13,14,20,23"
    goal: gain
    solution: 22-18 12-16 18x9
    themes: [pinch]
    rating: 1001
  - id: "p45c6201c45"
    position: "W:W17,18,25,27,30,32:B4,7,8,9,10,12,21"
    goal: gain
    solution: 17-13 7-11 13x6
    themes: [pinch]
    rating: 1001
  - id: "p4d1f543e44"
    position: "W:W18,19,20,21,22,25,28,29,30,31,32:B2,3,4,5,7,8,9,10,11,12,13"
    goal: gain
    solution: 18-15 11x18 22x15x6
    themes: [two-for-one, shot]
    rating: 1001
  - id: "p469ddb4f19"
    position: "W:W12,13,14,21,28,29:B3,5,6,11,15,23"
    goal: gain
    solution: 14-10 15-18 10x1
    themes: [pinch]
    rating: 1001
  - id: "p2e0210519d"
    position: "B:W13,19,20,21,22,23,24,26,29,31:B2,4,5,6,8,10,11,12,14,15"
    goal: gain
    solution: 15-18 22x15 11x18x27
    themes: [two-for-one, shot]
    rating: 1001
  - id: "pdb2d35f9e0"
    position: "W:W18,20,24,25,K26,30:B9,12,14,17,21,K27"
    goal: gain
    solution: 25-22 14x23 22x13x6
    themes: [two-for-one, shot]
    rating: 1001
  - id: "p4b625536a6"
    position: "B:W7,20,21,22,23,24,26,28:B3,4,5,6,10,13,14,15"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 3x10x17
    themes: [rebound, three-for-two, shot]
    rating: 1003
  - id: "pc9f3c38535"
    position: "B:WK4,5,17,22,26,30,32:B2,3,15,20,21,23,24"
    goal: hold
    solution: 15-19
    themes: [defence]
    rating: 1003
  - id: "p86958ff34e"
    position: "B:W17,18,19,20,22,23,25,29,30,31,32:B1,2,4,5,7,8,10,11,12,13,16"
    goal: gain
    solution: 11-15 18x11 8x15x24 20x11 7x16
    themes: [three-for-two, shot]
    rating: 1003
  - id: "pe800bccca4"
    position: "W:W13,17,21,23,24,26,27,30,32:B1,2,4,5,7,10,11,14,16"
    goal: gain
    solution: 23-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 1003
  - id: "pa3176bc448"
    position: "W:W21,22,23,28,32:B2,4,11,14,15"
    goal: gain
    solution: 22-17 11-16 17x10
    themes: [pinch]
    rating: 1003
  - id: "pfedefd86a9"
    position: "B:W6,19,21,23,24,29,31:B1,4,7,10,12,14,22"
    goal: gain
    solution: 14-18 23x14 10x17 21x14 1x10x17
    themes: [rebound, three-for-two, shot]
    rating: 1005
  - id: "p744ab571a8"
    position: "W:WK10,12,13,20:B3,5,K11,K18"
    goal: gain
    solution: 10-15 18-14 15x8
    themes: [breeches]
    rating: 1005
  - id: "pdc4f615183"
    position: "W:W20,21,25,26,27,28,29,30:B1,2,3,5,6,7,13,19"
    goal: gain
    solution: 27-23 19-24 28x19
    themes: [pinch]
    rating: 1005
  - id: "p4a4d0ae5a8"
    position: "B:WK7,13,14,18,21:B11,12,16,K26,K27"
    goal: gain
    solution: 26-22 7-3 22x15
    themes: [pinch]
    rating: 1005
  - id: "p6758a42c01"
    position: "W:W6,14,K15,21,24:B13,16,K26,27,K30"
    goal: gain
    solution: 24-20 13-17 20x11
    themes: [pinch]
    rating: 1005
  - id: "pce7e3a1388"
    position: "W:W20,22,23,25,26,30,31,32:B1,2,3,7,8,12,13,17"
    goal: gain
    solution: 25-21 8-11 21x14
    themes: [pinch]
    rating: 1005
  - id: "p15bc7336ba"
    position: "B:W11,21,23,26,28,29,31:B3,5,9,12,14,15,20"
    goal: gain
    solution: 14-17 21x14 9x18x27 31x24 20x27
    themes: [three-for-two, shot]
    rating: 1005
  - id: "p8102c41534"
    position: "B:W17,18,19,21,22,24,29,30:B3,5,6,9,10,11,12,13"
    goal: gain
    solution: 11-16 18-15 16x23
    themes: [pinch]
    rating: 1005
  - id: "p32b55ff675"
    position: "B:W14,18,19,21,25,30,31,32:B2,3,5,6,7,8,12,17"
    goal: gain
    solution: 17-22 21-17 22x29
    themes: [pinch]
    rating: 1005
  - id: "p8cc596840f"
    position: "W:W13,17,21,24,25,28,29:B5,6,8,10,14,15,16"
    goal: gain
    solution: 13-9 6x13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1005
  - id: "p375f3cb89c"
    position: "B:W13,19,21,23,24,26,29,30:B1,4,6,7,9,12,14,16"
    goal: gain
    solution: 16-20 29-25 20x27
    themes: [pinch]
    rating: 1005
  - id: "p8782381513"
    position: "B:W13,18,19,21,23,24,25,28,29,30:B2,5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 16-20 25-22 20x27
    themes: [pinch]
    rating: 1007
  - id: "ped12b7a866"
    position: "B:W14,20,22,29,30,31,32:B2,4,5,6,7,12,13"
    goal: gain
    solution: 6-10 22-18 10x17
    themes: [pinch]
    rating: 1007
  - id: "p6b84fb5be8"
    position: "W:W13,17,19,20,21,30,32:B2,5,6,10,12,15,24"
    goal: gain
    solution: 17-14 10x17 19x10x1
    themes: [two-for-one, shot]
    rating: 1007
  - id: "p482d09be8f"
    position: "B:W15,19,21,25,30,31,32:B2,5,6,7,8,12,13"
    goal: gain
    solution: 7-11 31-26 11x18
    themes: [pinch]
    rating: 1007
  - id: "p42a53b1680"
    position: "B:W11,14,15,16,21,22,28:B1,2,4,6,7,13"
    goal: gain
    solution: 6-10 15x6 1x10x17x26
    themes: [three-for-one, shot]
    rating: 1007
  - id: "p2c2cf2aa74"
    position: "B:W15,18,20,21,22,24,26,28,30:B2,6,7,8,9,10,11,13,19"
    goal: gain
    solution: 9-14 18x9 11x18x25 24x15 10x19
    themes: [three-for-two, shot]
    rating: 1007
  - id: "pc2dc79cde5"
    position: "B:W13,19,21,24,25,26,27,28,29,31,32:B1,2,3,4,6,8,9,10,12,14,18"
    goal: gain
    solution: 18-23 27x18 14x23x30
    themes: [two-for-one, shot]
    rating: 1007
  - id: "p4459207095"
    position: "B:WK3,11,21,24,26,29,30:B2,4,5,9,13,20,K27"
    goal: gain
    solution: 27-31 24-19 31x22
    themes: [pinch]
    rating: 1007
  - id: "p8ad5cfc55b"
    position: "B:W20,21,22,24,25,26,28,31:B5,7,9,10,11,12,15,18"
    goal: hold
    solution: 12-16
    themes: [defence]
    rating: 1007
  - id: "pa9b064ef43"
    position: "W:W13,20,21,25,26,27,28,32:B1,3,6,11,12,15,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 3x10
    themes: [three-for-two, shot]
    rating: 1008
  - id: "p5aeef9f4f6"
    position: "B:W18,19,21,22,26,27,28,30,31,32:B2,4,6,7,10,11,12,13,14,16"
    goal: hold
    solution: 14x23 27x18 16x23 26x19
    themes: [defence]
    rating: 1008
  - id: "pf63506f725"
    position: "B:W10,13,14,19,23,30:B5,11,12,20,21,K32"
    goal: gain
    solution: 11-15 10-6 15x24
    themes: [pinch]
    rating: 1009
  - id: "pc6a59be764"
    position: "W:W21,22,23,25,28,31:B2,3,8,11,14,20"
    goal: gain
    solution: 22-18 14-17 21x14
    themes: [pinch]
    rating: 1009
  - id: "p4af2273e4a"
    position: "B:W17,18,22,24,25,26,29,30,32:B1,3,4,7,9,10,12,13,16"
    goal: gain
    solution: 10-14 17x10 7x14x23 26x19 16x23
    themes: [three-for-two, shot]
    rating: 1009
  - id: "pf3d7c3a7b6"
    position: "W:W18,19,20,24,30,32:B7,9,11,12,14,23"
    goal: gain
    solution: 19-15 14-17 15x8
    themes: [pinch]
    rating: 1009
  - id: "p1bd498a006"
    position: "B:W14,15,23,25,26,30,32:B2,4,5,7,12,16,17"
    goal: gain
    solution: 7-10 14x7 2x11x18x27 32x23
    themes: [three-for-two, shot]
    rating: 1010
  - id: "p2e8200561e"
    position: "B:W14,19,22,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,12,16,18"
    goal: gain
    solution: 18x25 30x21 16x23x30
    themes: [back-row]
    rating: 1011
  - id: "pc8d47ac496"
    position: "B:W24:B2"
    goal: win
    solution: 2-7 24-19 7-11 19-15 11x18
    themes: [opposition, endgame]
    rating: 1011
  - id: "pd06ff6837f"
    position: "B:W25:B7"
    goal: win
    solution: 7-10 25-22 10-14 22-17 14x21
    themes: [opposition, endgame]
    rating: 1011
  - id: "p373da4f6b9"
    position: "W:W13,21,25,26,27,28,31,32:B1,5,6,9,10,12,16,18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x7
    themes: [three-for-one, shot]
    rating: 1011
  - id: "pda9b90767d"
    position: "B:W21,22,24,25,27,29,30,31,32:B1,2,3,5,6,7,12,16,18"
    goal: gain
    solution: 7-10 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 1011
  - id: "p41cc5ba7f5"
    position: "W:W15,20,21,22,26,27,28,31,32:B3,4,5,6,8,11,12,13,14"
    goal: gain
    solution: 22-17 11x18 17x10x1
    themes: [two-for-one, shot]
    rating: 1011
  - id: "pa7c49dc417"
    position: "B:W13,18,19,21,23,25,26,27,28,30,31:B1,3,4,6,7,9,10,11,12,14,16"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 13x6 1x10
    themes: [shot]
    rating: 1011
  - id: "pf3b0f40bb8"
    position: "W:W16,21,26,27,28,29,30,31,32:B2,4,6,7,8,10,11,13,20"
    goal: gain
    solution: 16-12 6-9 12x3
    themes: [pinch]
    rating: 1011
  - id: "p525072be00"
    position: "B:W14,15,21,24,25,27,28,30,31:B1,3,4,5,9,12,18,19,20"
    goal: gain
    solution: 19-23 14-10 23x32
    themes: [pinch]
    rating: 1011
  - id: "p8285df55f2"
    position: "W:WK10,18,22,29,30,32:B11,12,13,16,21,K31"
    goal: gain
    solution: 10-15 16-20 15x8
    themes: [pinch]
    rating: 1011
  - id: "p86c1f60d49"
    position: "B:W17,20,21,22,26,27,28,31,32:B2,3,5,8,10,11,12,14,15"
    goal: gain
    solution: 14-18 17-13 18x25
    themes: [pinch]
    rating: 1011
  - id: "p9a9ba736bc"
    position: "W:W5,6,K10,17,30:B1,19,23,K27,K28"
    goal: gain
    solution: 10-15 1x10 15x24x31
    themes: [slip, two-for-one, shot]
    rating: 1011
  - id: "p9af9699b54"
    position: "B:WK10,19,26,30:B3,12,K18,21"
    goal: gain
    solution: 18-15 10-14 15x24
    themes: [breeches]
    rating: 1013
  - id: "pad285a200a"
    position: "B:W11,17,24,25,26,27,29,30,32:B1,2,3,5,9,10,15,16,18"
    goal: gain
    solution: 18-22 25x18 15x22x31
    themes: [two-for-one, shot]
    rating: 1013
  - id: "p9d54ad9d29"
    position: "W:WK2,10,11,21,31:B1,3,14,K15,23"
    goal: gain
    solution: 11-7 15x6 2x9x18x27 3x10
    themes: [three-for-two, shot]
    rating: 1014
  - id: "p5d7c3693d2"
    position: "W:W13,18,19,22,23,24,26,27,30,32:B3,6,7,8,9,10,11,12,17,20"
    goal: gain
    solution: 18-15 11x18x25 30x21x14x5
    themes: [three-for-two, shot]
    rating: 1015
  - id: "p84095b65df"
    position: "W:W21,25,26,27,31,32:B1,6,9,10,12,18,20"
    goal: gain
    solution: 27-24 20x27 32x23x14x7
    themes: [three-for-one, shot]
    rating: 1015
  - id: "p43ad56db19"
    position: "W:W5,9,17,27,30,31,32:B1,2,8,11,18,20,21"
    goal: gain
    solution: 27-24 20x27 32x23x14
    themes: [two-for-one, shot]
    rating: 1015
  - id: "pef5b9a70fc"
    position: "W:W9,11,21,26,28,31:B2,4,14,16,19,24,27"
    goal: gain
    solution: 26-23 19x26 28x19x12
    themes: [two-for-one, shot]
    rating: 1015
  - id: "p4374f367cd"
    position: "W:W19,20,21,24,28,29:B1,10,11,12,13,22"
    goal: gain
    solution: 19-16 12x19 24x15x8
    themes: [two-for-one, shot]
    rating: 1015
  - id: "pf3b68bc618"
    position: "W:W16,20,21,22,24,25,26,28,29,30:B1,2,4,6,7,8,9,10,11,15"
    goal: gain
    solution: 16-12 9-14 12x3
    themes: [pinch]
    rating: 1015
  - id: "pd9ec62f6a0"
    position: "B:W19,21,25,27,29,30,32:B1,3,8,9,11,12,23"
    goal: hold
    solution: 11-16 27x18 16x23
    themes: [defence]
    rating: 1015
  - id: "pdcbe8ccb94"
    position: "B:W14,16,22,25,27,29,31,32:B1,3,4,5,7,13,15,20"
    goal: gain
    solution: 7-11 16x7 3x10x17x26 31x22
    themes: [three-for-two, shot]
    rating: 1016
  - id: "p5d458e6a39"
    position: "B:WK2,20,30:B12,K15,22"
    goal: win
    solution: 15-10 20-16 12x19 2-6 10x1 30-25 22x29
    themes: [opposition, back-row, endgame]
    rating: 1017
  - id: "p7ba456f1f5"
    position: "W:W15,22,23,24,25,29:B2,5,8,9,13,16"
    goal: gain
    solution: 24-20 16-19 23x16
    themes: [pinch]
    rating: 1017
  - id: "pb031770e07"
    position: "W:W7,14,18,20,21,31:B1,6,8,11,12,22"
    goal: gain
    solution: 7-2 6-9 14x5
    themes: [pinch]
    rating: 1017
  - id: "p3172b4c55e"
    position: "B:WK10,15,21,25,26,27:B13,14,18,19,20"
    goal: gain
    solution: 19-24 10x17 13x22x31
    themes: [two-for-one, shot]
    rating: 1017
  - id: "pb42cd2cd97"
    position: "W:WK11,K16,20,21,25:B2,14,17,K18,K22"
    goal: gain
    solution: 11-15 18x11 25x18x9
    themes: [two-for-one, shot]
    rating: 1017
  - id: "p59855125d5"
    position: "B:W13,18,20,21,26,27,29,30,32:B1,2,4,5,6,7,8,9,12"
    goal: gain
    solution: 12-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 1017
  - id: "pf238ab33ef"
    position: "B:W13,18,20,22,23,24,25,27,32:B2,4,5,6,8,9,11,12,14"
    goal: gain
    solution: 14-17 24-19 17x26
    themes: [pinch]
    rating: 1017
  - id: "pcda62f7f60"
    position: "W:W13,16,20,21,23,25,26,27,31:B5,6,7,8,9,10,14,18,19"
    goal: gain
    solution: 16-12 8-11 23x16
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
  - id: "p3d894a4099"
    position: "B:W18,20,22,24,25,26,28,29,31:B2,5,8,9,10,11,12,13,19"
    goal: gain
    solution: 10-14 24x15 14x23x30
    themes: [two-for-one, shot]
    rating: 1019
  - id: "p2bfbc12d2f"
    position: "W:W20,21,22,24,25,26,28,31:B5,7,10,11,12,14,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6
    themes: [two-for-one, shot]
    rating: 1019
  - id: "p17359104cb"
    position: "B:W7,K8,9,19,30:B10,12,K18,21,22"
    goal: gain
    solution: 18-15 7-2 15x24
    themes: [pinch]
    rating: 1019
  - id: "pf06adb2e99"
    position: "B:W11,14,22,23,25,28,31:B5,6,7,12,13,16,20"
    goal: gain
    solution: 6-9 11x2 9x18x27 31x24 20x27
    themes: [three-for-two, shot]
    rating: 1019
  - id: "p3e4a8b54d9"
    position: "W:W17,19,22,23,26,27,30,31:B3,7,9,10,12,13,16,20"
    goal: hold
    solution: 22-18 13x22 26x17
    themes: [defence]
    rating: 1019
  - id: "pbf23098e69"
    position: "B:W13,19,21,24,25,26,27,29,32:B3,4,5,7,9,10,11,12,18"
    goal: gain
    solution: 11-16 13x6 16x23x30
    themes: [two-for-one, shot]
    rating: 1019
  - id: "p9af7b38cec"
    position: "B:W14,21,24,25,27,28,29,31,32:B2,3,4,5,6,7,11,12,13"
    goal: gain
    solution: 6-9 31-26 9x18
    themes: [pinch]
    rating: 1019
  - id: "pdb18ece7bf"
    position: "B:W19,21,22,24,25,26,28,29,31:B1,3,5,7,9,11,12,14,15"
    goal: hold
    solution: 7-10
    themes: [defence]
    rating: 1021
  - id: "p7a264c2340"
    position: "B:W17,21,22,24,25,27,29,32:B3,4,5,6,7,8,16,18"
    goal: gain
    solution: 7-10 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 1021
  - id: "p0ce925e9df"
    position: "W:W19,21,22,24,25,27,29:B4,5,10,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11
    themes: [two-for-one, shot]
    rating: 1021
  - id: "pfdd18ead91"
    position: "B:W17,18,23,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,8,9,12,20"
    goal: gain
    solution: 9-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1021
  - id: "p275dcc542b"
    position: "B:W6,20,21,23,24,25,28,29,30:B3,4,5,11,13,14,15,16,17"
    goal: hold
    solution: 15-18
    themes: [defence]
    rating: 1021
  - id: "p9e598fd729"
    position: "W:W18,20,21,22,23,24,26,30,31,32:B1,3,5,7,9,11,12,14,15,16"
    goal: gain
    solution: 22-17 15x22 17x10 7x14 26x17x10
    themes: [slip, three-for-two, shot]
    rating: 1021
  - id: "p2e15d34a20"
    position: "B:W9,19,21,23,24,25,28:B1,2,8,12,14,16"
    goal: gain
    solution: 16-20 19-15 20x27
    themes: [pinch]
    rating: 1023
  - id: "p8db754aff9"
    position: "B:WK3,14,18,23,27,28,32:B2,5,7,12,16,20,K25"
    goal: gain
    solution: 25-22 3x10 22x15x6
    themes: [two-for-one, shot]
    rating: 1023
  - id: "p37b5d6b5a1"
    position: "W:W21,22,25,26,27,28,29,30,31,32:B1,2,4,5,6,7,9,12,14,15"
    goal: gain
    solution: 22-18 14x23 26x19x10x3
    themes: [three-for-one, shot]
    rating: 1023
  - id: "p43088b4661"
    position: "W:W19,21,22,23,26,30:B2,10,12,13,14,16"
    goal: gain
    solution: 22-18 16-20 18x9
    themes: [pinch]
    rating: 1023
  - id: "p4ec93ebfdc"
    position: "B:W18,20,21,22,25,26,27,28,29,31,32:B1,2,3,4,5,7,11,12,13,15,19"
    goal: gain
    solution: 19-24 28x19x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1023
  - id: "p2ef1e2d38e"
    position: "B:W18,19,21,23,26,27,28,31,32:B1,2,6,10,11,12,13,16,20"
    goal: gain
    solution: 10-15 19x10 6x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1023
  - id: "p63bc961587"
    position: "W:W18,19,20,21,30,32:B5,9,11,12,13,23"
    goal: gain
    solution: 19-15 12-16 15x8
    themes: [pinch]
    rating: 1025
  - id: "p679e8433a9"
    position: "W:W16,20,21,22,25,26,28,30,31:B1,4,5,6,7,8,10,11,13"
    goal: gain
    solution: 16-12 11-15 12x3
    themes: [pinch]
    rating: 1025
  - id: "pbb46d6b98a"
    position: "W:W13,16,21,25,26,27,29,30,31:B2,5,6,7,8,9,10,11,20"
    goal: gain
    solution: 16-12 11-16 12x3
    themes: [pinch]
    rating: 1025
  - id: "p67ae2dadae"
    position: "W:W16,20,21,22,25,26,27,29,31:B1,5,7,8,9,10,11,13,14"
    goal: gain
    solution: 16-12 11-15 12x3
    themes: [pinch]
    rating: 1025
  - id: "p2d19f07558"
    position: "B:W11,19,20,21,22,23,25,27,29:B3,4,5,9,10,12,13,14,18"
    goal: gain
    solution: 3-8 22x15x6 8x15x24x31
    themes: [three-for-two, shot]
    rating: 1025
  - id: "pc84dc6df79"
    position: "W:W21,23,24,26,27,28,29,30,31:B1,2,3,4,5,6,10,16,20"
    goal: gain
    solution: 24-19 2-7 19x12
    themes: [pinch]
    rating: 1025
  - id: "pa83248d520"
    position: "B:W12,17,20,22,24,25,26,27,32:B2,4,7,9,10,11,13,15,18"
    goal: gain
    solution: 9-14 25-21 18x25
    themes: [pinch]
    rating: 1025
  - id: "p1ba0828164"
    position: "B:W5,18,19,20,23,31:B2,7,10,11,12,K25"
    goal: gain
    solution: 25-22 18-14 10x17
    themes: [pinch]
    rating: 1025
  - id: "pe7f5a0cf97"
    position: "B:W19,20,22,24,25,26,28,31,32:B1,3,5,7,10,11,12,15,18"
    goal: gain
    solution: 18-23 25-21 23x30
    themes: [pinch]
    rating: 1025
  - id: "pa4fe00d38a"
    position: "B:WK2,16,K23,27,29:B13,14,K15,21,22"
    goal: gain
    solution: 15-19 16-11 19x26
    themes: [breeches]
    rating: 1027
  - id: "pac068dd5cc"
    position: "B:W17,20,22,25,26,27,28,29:B5,6,8,10,11,13,15,18"
    goal: gain
    solution: 15-19 22x15 13x22x31
    themes: [slip, two-for-one, shot]
    rating: 1027
  - id: "p8f9175d2aa"
    position: "B:W14,19,24,25,27,28,29,32:B3,4,5,6,7,8,11,12"
    goal: gain
    solution: 6-9 25-21 9x18
    themes: [pinch]
    rating: 1027
  - id: "pd5b4240647"
    position: "W:W20,24,26,27,28,30,31:B3,8,9,11,15,18,19,21"
    goal: gain
    solution: 26-23 19x26 30x23x14x5
    themes: [three-for-one, shot]
    rating: 1027
  - id: "p0467e00097"
    position: "W:W17,20,21,23,26,30,32:B4,9,10,11,12,14,15"
    goal: gain
    solution: 17-13 15-18 13x6 18x27 32x23
    themes: [pinch]
    rating: 1027
  - id: "p225b601860"
    position: "B:W14,18,24,26,27,28,31,32:B3,4,5,6,7,8,12,20"
    goal: gain
    solution: 6-10 24-19 10x17
    themes: [pinch]
    rating: 1027
  - id: "p3508c2f36c"
    position: "W:W16,18,21,22,23,26,27,31:B1,7,8,9,10,11,13,20"
    goal: gain
    solution: 16-12 11-16 12x3
    themes: [pinch]
    rating: 1027
  - id: "p2d1dec4f32"
    position: "B:W15,16,21,24,25,26,27,29,32:B1,2,3,4,5,6,8,14"
    goal: gain
    solution: 8-11 15x8 3x12x19x28
    themes: [three-for-one, shot]
    rating: 1027
  - id: "p999d77f0d8"
    position: "B:W17,19,20,22,23,26,27,29,32:B1,5,6,7,10,11,12,13,16"
    goal: gain
    solution: 11-15 20x11x2 15x24x31 2x9 5x14x21
    themes: [in-and-out, slip, shot]
    rating: 1029
  - id: "pff8a08a9ef"
    position: "B:WK6,K7,13,K15,25,30:B16,21,K27,K31,K32"
    goal: gain
    solution: 31-26 30x23 27x18x11x2x9 13x6 21x30
    themes: [shot, back-row]
    rating: 1029
  - id: "pc1e4a1b25f"
    position: "W:W13,17,21,22,26,27,28,29,31:B1,5,6,7,8,10,12,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1029
  - id: "p564493eeef"
    position: "W:W14,22,23,24,25,26,27,28,29,30,31:B1,2,4,5,7,8,10,11,12,13,15"
    goal: gain
    solution: 23-19 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1029
  - id: "p65d2adfe87"
    position: "W:W19,21,24,27,28,29,30:B2,3,4,8,10,12,16"
    goal: hold
    solution: 19-15 10x19 24x15
    themes: [defence]
    rating: 1029
  - id: "pccd8926d64"
    position: "B:W13,18,19,20,22,24,29,30,32:B2,4,5,7,8,10,11,12,15"
    goal: gain
    solution: 11-16 20x11 7x16x23 18x11 8x15
    themes: [three-for-two, shot]
    rating: 1029
  - id: "pceb2804102"
    position: "W:W13,16,22,24,26,28:B6,8,10,12,15,21"
    goal: gain
    solution: 16-11 10-14 11x4
    themes: [pinch]
    rating: 1031
  - id: "pb3512d27c6"
    position: "W:W13,19,21,23,24,27,30,32:B5,6,8,10,12,14,15,20,22"
    goal: gain
    solution: 23-18 14x23 27x18x11x4 20x27 32x23
    themes: [shot]
    rating: 1031
  - id: "p00e3773cb5"
    position: "W:W16,21,24,25,26,27,29,30,31,32:B1,2,4,5,7,8,10,11,13,20"
    goal: gain
    solution: 16-12 5-9 12x3
    themes: [pinch]
    rating: 1031
  - id: "p80d9046bc2"
    position: "B:W13,18,19,20,21,24,26,28,30:B2,3,4,5,8,9,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x22x31 13x6 2x9
    themes: [shot]
    rating: 1031
  - id: "pd0c4271fc5"
    position: "B:W20,21,25,26,27,28,29,30:B1,2,4,5,7,10,13,19"
    goal: hold
    solution: 4-8
    themes: [defence]
    rating: 1031
  - id: "pba000fd086"
    position: "W:W18,20,21,23,27,28,29,31,32:B1,2,3,5,6,8,11,13,16"
    goal: gain
    solution: 18-15 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p0b9c35e3f1"
    position: "W:W17,21,23,24,25,27,28,30,31:B1,2,3,5,10,12,14,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p51525ad811"
    position: "W:W16,20,21,24,26,28,29,31,32:B1,2,4,7,8,10,11,14,18"
    goal: gain
    solution: 16-12 2-6 12x3
    themes: [pinch]
    rating: 1033
  - id: "p4819283ada"
    position: "W:W16,20,21,25,26,29,30,31,32:B1,2,3,5,7,10,12,13,14"
    goal: hold
    solution: 16-11 7x16 20x11
    themes: [defence]
    rating: 1033
  - id: "p8d6f282e2d"
    position: "W:W13,20,21,22,23,24,26,29,31:B1,3,4,5,6,9,10,11,16"
    goal: gain
    solution: 24-19 10-14 19x12
    themes: [pinch]
    rating: 1033
  - id: "pfb700f7d48"
    position: "W:W17,18,20,22,24,28,29,30,32:B2,4,7,8,9,11,12,13,15"
    goal: gain
    solution: 17-14 12-16 14x5
    themes: [pinch]
    rating: 1033
  - id: "p3b79fd4672"
    position: "B:W16,19,21,23,24,25,26,29,30:B1,3,5,6,7,9,10,12"
    goal: gain
    solution: 10-15 19x10 12x19x28
    themes: [two-for-one, shot]
    rating: 1033
  - id: "p5fba71443a"
    position: "B:W15,17,21,23,25,26,27,28,30:B1,3,6,7,8,10,14,16,19"
    goal: gain
    solution: 7-11 17-13 11x18
    themes: [pinch]
    rating: 1033
  - id: "p74e3b10b61"
    position: "W:W17,18,20,22,24,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,11,12,13,14,15"
    goal: hold
    solution: 17x10 7x14x23 26x19x10 6x15
    themes: [defence]
    rating: 1034
  - id: "p3cbbb0d8c8"
    position: "B:W18,20,23,26,28,29,31,32:B2,4,6,7,8,12,13,17"
    goal: gain
    solution: 12-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1035
  - id: "pd167693c73"
    position: "W:WK8,14,15,26,30:B7,13,17,24,K32"
    goal: gain
    solution: 15-10 24-27 10x3
    themes: [pinch]
    rating: 1035
  - id: "pfc83f2ebb1"
    position: "B:W10,17,21,22,24,26,27,28:B3,11,13,14,15,16,20"
    goal: gain
    solution: 14-18 10-6 18x25
    themes: [pinch]
    rating: 1035
  - id: "pa20f3e79b7"
    position: "W:W20,21,25,26,27,28,29,30:B1,2,4,5,6,9,10,19"
    goal: gain
    solution: 27-23 19-24 28x19
    themes: [pinch]
    rating: 1035
  - id: "p618c83c9bf"
    position: "B:W18,19,21,22,25,26,27,28,30,31,32:B2,3,4,6,7,8,10,12,13,14,16"
    goal: hold
    solution: 14x23 27x18 16x23 26x19
    themes: [defence]
    rating: 1036
  - id: "pe930c830bd"
    position: "B:W21,22,23,25,27,29,32:B6,8,10,11,13,14,15"
    goal: gain
    solution: 15-18 22x15 10x19x26
    themes: [two-for-one, shot]
    rating: 1037
  - id: "pf7b5b906d7"
    position: "B:W18,19,21,22,25,28,29:B1,6,9,10,11,12,13"
    goal: gain
    solution: 11-16 18-15 16x23
    themes: [pinch]
    rating: 1037
  - id: "p48efc84bc4"
    position: "W:W13,15,22,24,25,26,27,28,30:B2,6,7,8,9,10,12,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5 10x19 24x15
    themes: [shot]
    rating: 1037
  - id: "pcd0737b40b"
    position: "W:W18,22,25,26,27,28,30:B2,3,4,8,9,16,19"
    goal: gain
    solution: 27-24 3-7 24x15
    themes: [pinch]
    rating: 1037
  - id: "pab5c191e87"
    position: "B:W14,19,20,23,24,25,26,29,31,32:B2,4,7,8,10,11,12,13,16,17"
    goal: gain
    solution: 17-21 25-22 10x17
    themes: [pinch]
    rating: 1037
  - id: "p6d51b0e7b7"
    position: "B:W14,18,26,27,28,29,30:B5,6,7,11,12,13,16"
    goal: gain
    solution: 6-10 29-25 10x17
    themes: [pinch]
    rating: 1037
  - id: "pe2c11dbe82"
    position: "W:W17,19,21,24,31,32:B5,7,10,12,14,15,16"
    goal: gain
    solution: 31-27 16x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 1037
  - id: "p507ea1d93d"
    position: "W:W18,19,20,21,23,25,27,29,30,31:B1,2,3,4,5,6,11,12,14,15"
    goal: hold
    solution: 19x10 6x15x22 25x18x9 5x14
    themes: [defence]
    rating: 1038
  - id: "p85768a5037"
    position: "W:W13,17,18,20,21,22:B2,6,7,9,11,16"
    goal: gain
    solution: 17-14 6-10 14x5
    themes: [pinch]
    rating: 1039
  - id: "p201b97ddb8"
    position: "W:WK2,10,21,23,25,26:B1,12,14,16,17,24"
    goal: gain
    solution: 25-22 24-27 22x13
    themes: [pinch]
    rating: 1039
  - id: "pdc1921f201"
    position: "B:W17,18,23,24,25,27,28,30,31,32:B1,2,3,4,5,6,7,10,11,12"
    goal: gain
    solution: 10-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1039
  - id: "p5bf2c4f259"
    position: "W:W20,21,26,27,28,30:B2,4,9,10,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x5
    themes: [three-for-one, shot]
    rating: 1039
  - id: "p9426a47293"
    position: "B:W10,11,13,25,27:B2,4,5,19,K28"
    goal: gain
    solution: 28-32 25-21 32x23
    themes: [pinch]
    rating: 1041
  - id: "p1456b035e5"
    position: "B:W13,18,19,20,24,25,26,29,30:B2,4,5,6,7,8,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 1041
  - id: "pc0536eb1e6"
    position: "B:WK8,14,18,21,22,28,30:B1,2,5,11,13,19,K31"
    goal: hold
    solution: 11-16
    themes: [defence]
    rating: 1041
  - id: "pecf0b98a34"
    position: "B:W14,15,22,23,27,28,29,31,32:B1,2,3,5,6,7,8,12"
    goal: gain
    solution: 7-10 14x7 3x10x19x26
    themes: [three-for-one, shot]
    rating: 1041
  - id: "pdd5efb7b7b"
    position: "W:W13,16,20,21,22,26,29,30,31:B2,5,6,7,8,10,11,14,28"
    goal: gain
    solution: 16-12 28-32 12x3
    themes: [pinch]
    rating: 1041
  - id: "pf61558d84c"
    position: "W:W5,7,22,30,31:B4,13,15,18,23"
    goal: gain
    solution: 31-26 18x25 26x19x10
    themes: [two-for-one, shot]
    rating: 1041
  - id: "p08425b0e44"
    position: "W:W17,18,20,21,22,23,28,29,31:B2,4,6,7,8,9,11,12,13"
    goal: gain
    solution: 17-14 6-10 14x5
    themes: [pinch]
    rating: 1041
  - id: "pfd8baa5221"
    position: "B:W17,19,21,22,23,25,27,32:B5,8,10,11,12,14,16,20"
    goal: gain
    solution: 11-15 27-24 20x27
    themes: [pinch]
    rating: 1041
  - id: "p5d95760377"
    position: "B:W13,17,20,21,24,28,29,30,31:B2,3,4,5,6,8,9,14,23"
    goal: hold
    solution: 14-18
    themes: [defence]
    rating: 1043
  - id: "p33390860ca"
    position: "W:W19,21,23,24,25,26,27,29,30:B2,4,5,6,9,10,12,14,15,18"
    goal: gain
    solution: 21-17 14x21 23x14x7 2x11 19x10x1
    themes: [shot]
    rating: 1043
  - id: "pe82ceb8c66"
    position: "W:W15,18,19,22,24,28,29,30:B2,3,4,5,6,8,12,21"
    goal: gain
    solution: 15-11 8x15 19x10x1
    themes: [two-for-one, shot]
    rating: 1043
  - id: "p5337b3863e"
    position: "B:W15,18,19,20,21,23,26:B3,5,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x27
    themes: [two-for-one, shot]
    rating: 1043
  - id: "p58768b61f2"
    position: "B:W13,16,17,21,24,26,27,28,29,30,32:B2,4,5,6,7,8,9,10,14,15,20"
    goal: gain
    solution: 8-12 26-22 12x19
    themes: [pinch]
    rating: 1043
  - id: "paa6fe63c67"
    position: "B:W17,18,19,21,23,25,26,27,31,32:B1,3,5,7,9,10,12,14,16,20"
    goal: gain
    solution: 9-13 18x9 13x22x29
    themes: [slip, two-for-one, shot]
    rating: 1045
  - id: "p0b26c6cd13"
    position: "B:W10,13,24,25,27,30,31:B1,3,14,15,16,18,20"
    goal: gain
    solution: 16-19 13-9 19x28
    themes: [pinch]
    rating: 1045
  - id: "p3c43f94909"
    position: "B:W14,18,20,21,22,24,27,30,31:B2,4,5,7,9,11,12,13,15"
    goal: gain
    solution: 11-16 20x11 7x16 18x11 9x18x25
    themes: [three-for-two, shot]
    rating: 1045
  - id: "p09bf0cd830"
    position: "W:W13,14,17,22,30,32:B1,6,7,10,15,20,23"
    goal: gain
    solution: 14-9 7-11 9x2
    themes: [pinch]
    rating: 1045
  - id: "pa89f1b9eb6"
    position: "B:W17,19,23,24,28,29,31:B2,4,7,9,10,11,12"
    goal: gain
    solution: 9-13 23-18 13x22
    themes: [pinch]
    rating: 1045
  - id: "pbba9b07e00"
    position: "B:W15,21,24,25,26,28:B6,7,8,13,16,19"
    goal: gain
    solution: 16-20 26-22 20x27
    themes: [pinch]
    rating: 1047
  - id: "p49c4566aba"
    position: "B:W18,21,22,24,26,28,30,31:B4,5,7,8,9,11,13,19"
    goal: gain
    solution: 9-14 18x9 5x14 24x15 11x18x25
    themes: [three-for-two, shot]
    rating: 1047
  - id: "pef17ff3194"
    position: "W:W17,18,20,21,22,24,28,29,30:B3,6,7,9,11,12,13,15,16"
    goal: gain
    solution: 17-14 6-10 14x5
    themes: [pinch]
    rating: 1047
  - id: "pc836cdace6"
    position: "B:W13,17,18,19,20,21,23,26,30:B1,2,6,8,9,10,11,12,14"
    goal: gain
    solution: 10-15 17x10 15x22x31
    themes: [slip, two-for-one, shot]
    rating: 1047
  - id: "p5022a11956"
    position: "W:W17,20,21,22,23,24,25,28,29,30,31,32:B1,2,3,4,5,8,10,11,12,13,14,16"
    goal: gain
    solution: 22-18 13x22 18x9 5x14 25x18x9
    themes: [slip, three-for-two, shot]
    rating: 1047
  - id: "pc8bd152947"
    position: "W:W17,20,21,22,23,26,27,28,29:B1,2,6,10,11,12,14,16,19"
    goal: gain
    solution: 27-24 11-15 20x11
    themes: [pinch]
    rating: 1047
  - id: "p724cdc154c"
    position: "B:W5,15,18,19,23,25,28:B1,6,7,8,10,12"
    goal: gain
    solution: 12-16 19x12x3 10x19x26 3x10 6x15x22x29
    themes: [in-and-out, shot]
    rating: 1049
  - id: "pff05344c66"
    position: "W:W18,20,21,22,23,26,27,28,29,31,32:B1,2,3,5,7,8,9,10,11,12,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1049
  - id: "pbea1c01fb0"
    position: "W:W14,15,18,27,30,31,32:B2,3,5,7,8,12,22,23"
    goal: gain
    solution: 14-10 7x14 18x9 5x14 27x18x9
    themes: [rebound, three-for-two, shot]
    rating: 1049
  - id: "pf6f5175c75"
    position: "W:W18,20,22,23,24,25,26,29,30,31,32:B1,3,4,6,8,9,11,12,13,14,15"
    goal: gain
    solution: 23-19 14x23 19x10 6x15 26x19x10
    themes: [slip, three-for-two, shot]
    rating: 1049
  - id: "p357f51b1ea"
    position: "W:WK6,22,23,27,30:B5,8,13,15,20,21"
    goal: gain
    solution: 6-10 5-9 10x19
    themes: [pinch]
    rating: 1049
  - id: "pa1c163c74e"
    position: "B:W15,18,19,21,25,28,29,32:B1,2,5,6,8,9,10,12"
    goal: gain
    solution: 10-14 28-24 14x23
    themes: [pinch]
    rating: 1049
  - id: "pfa53d4644e"
    position: "B:W19,21,22,24,25,27,28,29,30:B1,2,3,5,6,9,11,12,18"
    goal: gain
    solution: 11-16 22x15 16x23x32
    themes: [two-for-one, shot]
    rating: 1049
  - id: "p220ff47fba"
    position: "W:W15,18,21,24,26,28,29,30,32:B1,3,5,6,8,9,10,12,16"
    goal: gain
    solution: 24-20 10x19 20x11x4
    themes: [two-for-one, shot]
    rating: 1049
  - id: "p788c30b1ae"
    position: "W:W17,21,23,24,27,28,29,30,31:B1,3,4,5,6,7,12,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x2
    themes: [three-for-one, shot]
    rating: 1049
  - id: "pc053c42bea"
    position: "W:WK1,16,20,21,25,28,29,32:B2,4,5,7,8,11,14,K31"
    goal: gain
    solution: 16-12 31-26 12x3
    themes: [pinch]
    rating: 1049
  - id: "pd2f2a75d84"
    position: "W:W16,17,20,21,22,24,26,28:B5,6,7,8,9,10,11,15"
    goal: gain
    solution: 16-12 9-13 12x3
    themes: [pinch]
    rating: 1049
  - id: "p25ada64ad0"
    position: "W:W14,15,18,20,21,22,25,26:B5,7,8,9,11,12,13,K24"
    goal: gain
    solution: 15-10 24-27 10x3
    themes: [pinch]
    rating: 1049
  - id: "p9cdb602814"
    position: "B:W9,10,14,18,23,26,27,31:B1,2,8,12,16,20,K32"
    goal: gain
    solution: 16-19 23x16 32x23x30
    themes: [two-for-one, shot]
    rating: 1051
  - id: "p9428945363"
    position: "B:W13,23,24,25,27,28,32:B6,8,10,11,15,16,20"
    goal: gain
    solution: 15-19 24x15 10x19x26
    themes: [two-for-one, shot]
    rating: 1051
  - id: "p9b2b131578"
    position: "B:W5,19,20,22,25,26,28:B1,8,11,12,13,14,17"
    goal: gain
    solution: 17-21 26-23 21x30
    themes: [pinch]
    rating: 1051
  - id: "pacf657b71d"
    position: "B:W19,21,22,23,24,26,29:B6,10,12,13,14,15,16"
    goal: gain
    solution: 16-20 29-25 20x27
    themes: [pinch]
    rating: 1051
  - id: "p737d9b6122"
    position: "W:W13,24,25,26,27,28,30:B2,5,7,11,12,15,19,22"
    goal: hold
    solution: 25x18 15x22x31 24x15x8 31x24 28x19
    themes: [defence, in-and-out]
    rating: 1053
  - id: "pb2862348d9"
    position: "W:W15,20,21,23,24,25,26,27,28,29:B2,4,5,7,8,9,11,12,14,18"
    goal: gain
    solution: 15-10 9-13 10x3
    themes: [pinch]
    rating: 1053
  - id: "p7fc3a596f3"
    position: "B:W14,17,22,27,28,30,31:B4,5,6,7,12,15,19"
    goal: gain
    solution: 6-9 22-18 15x22
    themes: [pinch]
    rating: 1053
  - id: "p117d05f05f"
    position: "B:W17,18,19,21,23,24,25,26,27,28,30,31:B1,3,5,6,7,8,9,10,11,12,14,20"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 17x10 7x14
    themes: [shot]
    rating: 1053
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
  - id: "p54453179c6"
    position: "B:W14,15,22,25,27,28,30,32:B1,5,6,7,8,12,13,21"
    goal: gain
    solution: 6-10 15x6 1x10x17x26 30x23 21x30
    themes: [shot, back-row]
    rating: 1055
  - id: "p6d839ff1a7"
    position: "W:W16,20,21,22,24,28,29,31:B1,2,7,8,10,11,14,15"
    goal: gain
    solution: 16-12 14-18 12x3 18x25 29x22
    themes: [pinch]
    rating: 1055
  - id: "p7f56189902"
    position: "W:W19,21,22,23,24,26,27,28,29:B2,4,7,9,10,11,12,14,20"
    goal: gain
    solution: 19-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 1055
  - id: "p0275c48236"
    position: "W:WK7,8,21,25,27,29:B6,9,14,18,20,26"
    goal: hold
    solution: 25-22 18x25 29x22
    themes: [defence]
    rating: 1055
  - id: "p36524c3377"
    position: "B:W18,19,21,24,27,28,29,30,31:B2,3,4,7,8,10,12,13,20"
    goal: gain
    solution: 10-15 18x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 1055
  - id: "p84ce02cad7"
    position: "W:W17,25,26,27,28,29,30,32:B1,3,4,10,12,13,15,18"
    goal: gain
    solution: 26-23 13x22 23x14x7 3x10 25x18x11
    themes: [shot]
    rating: 1055
  - id: "p794ad2a28e"
    position: "B:W19,21,23,24,25,26,27,31,32:B4,5,7,8,9,10,12,15,16"
    goal: gain
    solution: 15-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 1055
  - id: "pc8650dfb15"
    position: "B:W13,15,20,24,25,29,30,31,32:B1,2,4,5,6,7,12,14"
    goal: gain
    solution: 6-9 13x6 1x10x19x28
    themes: [three-for-one, shot]
    rating: 1057
  - id: "p0e934ba810"
    position: "B:WK6,10,19,20,31:B3,5,11,12,K22"
    goal: gain
    solution: 11-15 6-2 15x24
    themes: [pinch]
    rating: 1057
  - id: "p9e5e85b487"
    position: "W:W14,15,21,24,27,29,30,31,32:B1,2,3,8,11,12,13,16,17"
    goal: gain
    solution: 24-20 11x18 20x11x4
    themes: [two-for-one, shot]
    rating: 1057
  - id: "pb0f77ae332"
    position: "W:W21,25,26,27,28,29,31,32:B2,3,4,5,8,12,14,18"
    goal: gain
    solution: 26-22 2-6 22x15
    themes: [pinch]
    rating: 1057
  - id: "pe68b41374e"
    position: "W:W17,21,24,25,26,27,28,29,32:B2,3,4,5,7,8,12,15,18"
    goal: gain
    solution: 26-23 18-22 25x18x11 8x15
    themes: [pinch]
    rating: 1058
  - id: "p730d70dcb5"
    position: "W:W18,26,28,29,30,31,32:B4,5,6,8,9,11,17,19"
    goal: gain
    solution: 26-22 17x26 30x23x16x7
    themes: [three-for-one, shot]
    rating: 1059
  - id: "p7885b5e25b"
    position: "B:W15,18,20,21,22,23,27,29,30,31:B3,4,7,8,9,11,12,13,14,16"
    goal: gain
    solution: 16-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1059
  - id: "p9f3257fe5e"
    position: "W:W14,22,23,24,25,26,27,28,29,30,31:B1,2,4,5,7,8,9,11,12,13,15"
    goal: gain
    solution: 23-19 9x18 19x10x3
    themes: [two-for-one, shot]
    rating: 1059
  - id: "p968b1aee7f"
    position: "W:W14,20,21,22,26,27,28,29:B2,3,4,5,11,13,15,19"
    goal: gain
    solution: 27-23 2-7 23x16
    themes: [pinch]
    rating: 1059
  - id: "pc2fe816507"
    position: "W:W20,24,25,26,27,29,30,32:B2,3,4,5,8,12,15,18"
    goal: gain
    solution: 26-23 18-22 25x18x11 8x15
    themes: [pinch]
    rating: 1060
  - id: "peab3ab4d60"
    position: "W:W17,19,22,23,24,25,26,27,28,29,30,31:B2,3,4,5,6,7,9,10,11,12,13,15"
    goal: gain
    solution: 17-14 9x18 23x14 10x17 19x10x1
    themes: [rebound, three-for-two, shot]
    rating: 1061
  - id: "p2f12896f9c"
    position: "B:WK4,19,21,23,26,27,29,31,32:B1,2,3,5,7,9,12,13,K30"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 30x23x16
    themes: [rebound, three-for-two, shot]
    rating: 1061
  - id: "pa7c9a68ee1"
    position: "W:W19,21,22,23,24,26,28,29,31,32:B1,3,4,6,7,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x2
    themes: [slip, two-for-one, shot]
    rating: 1061
  - id: "p0d537b3507"
    position: "W:W19,21,23,24,26,27,28,29,30,31:B1,2,3,4,8,9,10,11,12,13"
    goal: gain
    solution: 19-15 11x18 23x14x5
    themes: [two-for-one, shot]
    rating: 1061
  - id: "pe6fc4d9700"
    position: "W:W17,19,21,22,23,24,25,26,28,29,31,32:B1,3,4,5,6,7,10,11,12,13,14,15"
    goal: gain
    solution: 22-18 15x22 25x18x9x2 13x22 26x17
    themes: [shot]
    rating: 1061
  - id: "p33a286f8d5"
    position: "W:W16,17,18,22,25,27,28,29,30,32:B2,4,7,8,9,10,11,13,15,20"
    goal: gain
    solution: 16-12 15-19 12x3
    themes: [pinch]
    rating: 1061
  - id: "p4233b087b2"
    position: "B:W13,15,21,23,25,26,27,29,32:B1,2,5,7,8,11,14,18,20"
    goal: gain
    solution: 20-24 27x20 18x27 32x23 11x18x27
    themes: [three-for-two, shot]
    rating: 1061
  - id: "pe296aff91e"
    position: "W:WK1,19,22,23,24,27,32:B6,10,11,12,16,20,K25"
    goal: gain
    solution: 1-5 25x18 23x14x7 16x23 27x18 20x27 32x23
    themes: [shot]
    rating: 1061
  - id: "p3e08bd36ec"
    position: "W:W13,14,15,16,17,28:B5,6,8,12,19,K25"
    goal: gain
    solution: 16-11 25-22 11x4
    themes: [pinch]
    rating: 1061
  - id: "pa7b2367b3e"
    position: "W:W13,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,7,8,9,10,12,15,23"
    goal: gain
    solution: 13x6 2x9 27x18x11x2
    themes: [back-row]
    rating: 1063
  - id: "p40888efabc"
    position: "W:W20,21,23,25,27,29,31,32:B1,3,7,10,12,14,15,18,22"
    goal: gain
    solution: 27-24 18x27 25x18x11x2
    themes: [slip, three-for-one, shot]
    rating: 1063
  - id: "p193e6fb909"
    position: "B:W17,18,21,23,24,25,27,28,30:B2,5,6,7,8,9,10,12,16"
    goal: gain
    solution: 9-14 18x9 6x13x22x29
    themes: [three-for-one, shot]
    rating: 1063
  - id: "pc6ade9d911"
    position: "B:W15,19,21,25,28,29,30,31,32:B1,3,5,6,7,8,9,12,14"
    goal: gain
    solution: 7-11 28-24 11x18
    themes: [pinch]
    rating: 1063
  - id: "p54ed575a48"
    position: "B:W9,20,21,22,23,26,30,31,32:B1,2,5,7,10,11,12,14,15"
    goal: gain
    solution: 1-6 31-27 6x13
    themes: [pinch]
    rating: 1063
  - id: "pec469c6423"
    position: "B:W15,20,21,22,25,26,28,31,32:B1,2,4,5,6,9,10,18,19"
    goal: gain
    solution: 18-23 15-11 23x30
    themes: [pinch]
    rating: 1063
  - id: "pc22b030d76"
    position: "B:WK6,17,26,27,28,29,30:B3,10,11,12,15,19,20"
    goal: gain
    solution: 19-24 28x19 15x24x31 6x15x8 31x22x13
    themes: [shot]
    rating: 1065
  - id: "pf8ec1c771d"
    position: "W:W13,17,20,21,25,26,27,28,32:B2,3,5,8,10,11,12,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1066
  - id: "p7066818e2b"
    position: "W:W21,23,24,25,26,27,28,29,32:B4,5,6,7,8,14,15,16,18"
    goal: gain
    solution: 21-17 14x21x30 23x14 30x23 27x18x11x2
    themes: [in-and-out, shot]
    rating: 1067
  - id: "pf61e5dfb96"
    position: "B:WK2,17,18,27,29,30,31:B5,6,9,10,12,21"
    goal: gain
    solution: 9-13 2x9 5x14x23x32
    themes: [slip, three-for-one, shot]
    rating: 1067
  - id: "p935bf95a86"
    position: "W:W14,19,22,23,27,28,29:B3,5,9,11,12,16,20"
    goal: gain
    solution: 29-25 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1067
  - id: "p3ba3dc728b"
    position: "B:W14,15,21,26,27,28,29,30,31:B1,3,4,6,7,8,9,18,19"
    goal: hold
    solution: 1-5
    themes: [defence]
    rating: 1067
  - id: "pe3d9eace21"
    position: "W:W19,22,23,24,28,29,30:B2,4,9,10,12,15,21"
    goal: gain
    solution: 23-18 9-13 18x11
    themes: [pinch]
    rating: 1067
  - id: "p715a15f507"
    position: "W:W14,20,23,24,25,26,27,29,30,31,32:B1,2,4,5,7,8,9,11,12,13,15"
    goal: gain
    solution: 23-19 9x18 19x10x3
    themes: [two-for-one, shot]
    rating: 1067
  - id: "pd557d74cf2"
    position: "W:W18,20,21,22,23,25,26,27,28,29,31,32:B1,2,3,5,7,8,9,10,11,12,13,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1069
  - id: "p8f23d4cbcf"
    position: "W:W20,21,26,27,28,30:B2,5,7,14,18,19"
    goal: gain
    solution: 27-24 19-23 26x19
    themes: [pinch]
    rating: 1069
  - id: "p064925c481"
    position: "B:W17,19,20,22,23,24,29,30,31,32:B1,2,4,7,8,9,10,12,13,15"
    goal: gain
    solution: 9-14 30-26 14x21
    themes: [pinch]
    rating: 1069
  - id: "p534f242627"
    position: "B:W14,18,23,25,30,31,32:B2,5,7,9,11,12,13"
    goal: gain
    solution: 11-15 18x11 9x18x27 31x24 7x16
    themes: [three-for-two, shot]
    rating: 1071
  - id: "pd389b4e7ae"
    position: "W:W15,17,21,22,24,27,29,31,32:B2,3,5,6,8,10,12,16,20"
    goal: hold
    solution: 32-28 10x19 24x15
    themes: [defence]
    rating: 1071
  - id: "p9e45eddbb4"
    position: "W:W20,21,22,23,25,27,28,31:B2,3,6,11,12,13,14,15,18"
    goal: gain
    solution: 23-19 15x24 22x15x8
    themes: [two-for-one, shot]
    rating: 1071
  - id: "p3a47cb3005"
    position: "B:W17,21,22,24,25,26,28,31,32:B1,2,3,4,7,10,15,18,19"
    goal: gain
    solution: 18-23 24-20 23x30
    themes: [pinch]
    rating: 1071
  - id: "p33b90c608b"
    position: "W:W17,19,21,24,28,29,30,31:B1,2,5,6,7,10,12,15"
    goal: gain
    solution: 17-14 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1073
  - id: "pac4d733cc5"
    position: "B:W13,17,19,21,22,24,30,32:B2,4,5,6,10,12,16,23"
    goal: gain
    solution: 16-20 22-18 20x27
    themes: [pinch]
    rating: 1073
  - id: "p92ab8e337a"
    position: "B:W16,19,21,22,23,25,26,29,30,31,32:B2,3,4,5,6,7,8,9,10,12,13"
    goal: gain
    solution: 8-11 22-18 11x20
    themes: [pinch]
    rating: 1073
  - id: "pf2c2e416ae"
    position: "W:W13,18,23,24,25,27,28,31,32:B1,2,3,4,5,6,11,12,15"
    goal: hold
    solution: 25-22
    themes: [defence]
    rating: 1073
  - id: "p3e90dcf6b6"
    position: "W:W20,21,22,26,27,28,30,31:B1,2,3,4,10,11,14,19"
    goal: gain
    solution: 27-23 2-7 23x16
    themes: [pinch]
    rating: 1073
  - id: "p26a04e82a1"
    position: "W:W14,19,21,23,25,26,31,32:B3,4,5,6,11,12,16,17"
    goal: gain
    solution: 25-22 16-20 22x13
    themes: [pinch]
    rating: 1073
  - id: "p909c9b5efa"
    position: "B:W17,20,21,22,24,25,26,28,29:B2,3,5,6,7,8,9,13,19"
    goal: gain
    solution: 7-11 24x15 11x18 22x15 13x22x31
    themes: [rebound, three-for-two, shot]
    rating: 1075
  - id: "p3700141df5"
    position: "W:W19,21,22,23,27,31,32:B2,10,11,12,13,14,20"
    goal: gain
    solution: 22-18 13-17 18x9
    themes: [pinch]
    rating: 1075
  - id: "p1f6c111468"
    position: "W:W15,18,21,22,23,25,26,27,28,30:B2,3,5,6,8,9,11,12,14,20"
    goal: gain
    solution: 22-17 6-10 15x6
    themes: [pinch]
    rating: 1075
  - id: "p251964cb17"
    position: "W:W17,23,24,25,26,29,31:B2,4,6,7,8,13,16"
    goal: gain
    solution: 24-19 13x22 19x12x3
    themes: [two-for-one, shot]
    rating: 1075
  - id: "p1c9633dd49"
    position: "W:W20,21,23,25,26,27,29,32:B1,3,7,9,12,14,15,18"
    goal: gain
    solution: 21-17 14x21x30 23x14x5 30x23 27x18x11x2
    themes: [in-and-out, shot]
    rating: 1077
  - id: "pca521b5930"
    position: "B:W13,15,18,19,24,26,29,30:B1,5,6,7,8,10,12,21"
    goal: gain
    solution: 12-16 19x12x3 10x19x28 3x10 6x15x22x31
    themes: [in-and-out, shot]
    rating: 1077
  - id: "p3f7ff64d4d"
    position: "B:W18,21,22,23,24,25,26,27,28,29,30,32:B1,2,3,4,5,7,8,10,11,12,13,15"
    goal: gain
    solution: 13-17 21x14 10x17 22x13 15x22x31
    themes: [rebound, three-for-two, shot]
    rating: 1077
  - id: "pea0f922a45"
    position: "W:W15,21,22,26,27,28,29,30,31,32:B2,3,4,5,6,8,9,10,12,14"
    goal: gain
    solution: 22-17 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 1077
  - id: "p0db7f0d1c9"
    position: "W:W19,21,22,23,24,26,27,28,31:B2,3,7,8,11,12,13,14,20"
    goal: gain
    solution: 22-18 14-17 21x14
    themes: [pinch]
    rating: 1077
  - id: "p333c4b1ce3"
    position: "B:W14,18,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,11,12,13"
    goal: gain
    solution: 6-10 29-25 10x17
    themes: [pinch]
    rating: 1077
  - id: "p2add887309"
    position: "B:W5,K7,10,21,27:B1,13,18,20,K26"
    goal: gain
    solution: 26-23 7-11 23x32
    themes: [pinch]
    rating: 1079
  - id: "p10da71f10c"
    position: "B:W14,18,23,25,26,28,32:B2,3,5,7,9,11,12"
    goal: gain
    solution: 11-15 18x11 9x18x27 32x23 7x16
    themes: [three-for-two, shot]
    rating: 1079
  - id: "pcbbc5ce887"
    position: "B:W10,19,21,22,23,24,26,27,28,29,30:B1,2,3,5,7,8,9,12,13,14,20"
    goal: gain
    solution: 14-17 21x14 9x18x25 30x21 7x14
    themes: [three-for-two, shot]
    rating: 1079
  - id: "pdb30dd9be5"
    position: "W:W15,16,21,22,25,26,27,28,30:B2,5,6,7,8,9,13,18,20"
    goal: gain
    solution: 16-12 8-11 15x8
    themes: [pinch]
    rating: 1079
  - id: "pb301c4cff8"
    position: "B:W17,19,21,23,24,25,26,27,28,29,31,32:B2,3,4,5,6,7,8,9,10,12,15,16"
    goal: gain
    solution: 15-18 23x14 16x23x30
    themes: [two-for-one, shot]
    rating: 1079
  - id: "pb7ffd39ad9"
    position: "W:W18,19,21,23,24,25,26,27:B2,8,9,10,11,12,14,17"
    goal: gain
    solution: 25-22 9-13 18x9
    themes: [pinch]
    rating: 1079
  - id: "p013000f0cd"
    position: "W:W20,21,22,26,27,28,29,30,31:B1,2,3,4,6,9,14,15,19"
    goal: gain
    solution: 27-23 6-10 23x16
    themes: [pinch]
    rating: 1079
  - id: "pd3498f6622"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,4,5,6,7,8,9,10,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1081
  - id: "pf1027e25a8"
    position: "B:W17,18,20,21,25,26,27,28,30,31,32:B1,3,4,5,6,7,8,9,10,11,16"
    goal: gain
    solution: 10-14 17x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1081
  - id: "pb68cea42e1"
    position: "W:W18,20,21,22,24,30,31,32:B1,3,5,9,11,12,14,15"
    goal: gain
    solution: 31-26 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 1081
  - id: "p1c0fe0ea5f"
    position: "W:WK6,20,21,22,24,25,29,31:B4,5,9,11,12,13,15,K32"
    goal: gain
    solution: 6-10 32-28 10x19
    themes: [pinch]
    rating: 1081
  - id: "pe631c37623"
    position: "B:W20,21,22,23,26,28,29,30:B1,2,5,7,8,9,10,19"
    goal: hold
    solution: 8-12 23x16 12x19
    themes: [defence]
    rating: 1081
  - id: "pc91f5d4063"
    position: "W:W18,21,22,23,25,26,27,28,31,32:B2,3,5,6,9,10,11,12,13,20"
    goal: gain
    solution: 18-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1083
  - id: "pc52d54b240"
    position: "B:W15,18,19,21,23,25,26,28,32:B1,2,4,6,7,9,13,14,16"
    goal: gain
    solution: 7-10 19x12 10x19 23x16 14x23x30
    themes: [three-for-two, shot]
    rating: 1083
  - id: "p98bf5148fe"
    position: "W:W17,20,21,23,24,25,26,27,29,31:B1,2,4,5,6,7,8,12,13,15"
    goal: gain
    solution: 23-19 13x22 19x10x3
    themes: [two-for-one, shot]
    rating: 1083
  - id: "p619aea555b"
    position: "B:WK7,13,21,22,24,27,28,29,31,32:B1,4,5,6,8,9,10,12,20,K30"
    goal: gain
    solution: 30-26 7x14 26x17x10
    themes: [two-for-one, shot]
    rating: 1083
  - id: "p99976569bb"
    position: "W:W13,21,22,23,24,25,27,28,29,31:B1,2,3,5,7,11,12,14,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x8
    themes: [two-for-one, shot]
    rating: 1083
  - id: "pba29d896ec"
    position: "B:W15,19,21,23,26,27,29,30:B1,5,6,7,8,12,16,17"
    goal: gain
    solution: 6-9 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1085
  - id: "p0dfca744fa"
    position: "W:W18,21,23,24,25,27,28,29,31:B2,4,5,6,7,9,10,16,20"
    goal: gain
    solution: 24-19 9-13 19x12
    themes: [pinch]
    rating: 1085
  - id: "p5ab0a9ed69"
    position: "B:W17,18,19,21,24,26,28,29,31,32:B1,3,4,5,6,7,10,11,12"
    goal: gain
    solution: 10-15 19x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 1085
  - id: "pa29dbd494d"
    position: "B:W13,18,21,23,25,26,30,31,32:B2,4,5,6,7,9,10,11,19"
    goal: gain
    solution: 10-15 23x16 15x22x29
    themes: [two-for-one, shot]
    rating: 1085
  - id: "p64715c90e8"
    position: "B:WK2,K10,12,17,26:B3,5,K18,21,K32"
    goal: gain
    solution: 18-22 17-13 22x31
    themes: [breeches]
    rating: 1087
  - id: "pa45dcc5239"
    position: "B:WK3,12:BK4,K20"
    goal: win
    solution: 4-8 3-7 8-11 7x16 20x11 12-8 11x4
    themes: [opposition, endgame]
    rating: 1087
  - id: "pff0a76a635"
    position: "W:W28,31:B8,20"
    goal: win
    solution: 28-24 20x27 31x24 8-11 24-19 11-15 19x10
    themes: [opposition, endgame]
    rating: 1087
  - id: "p76b0bb299b"
    position: "B:W10,18,19,20,21,25,28,31:B4,8,9,11,12,13,14,23"
    goal: gain
    solution: 11-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1087
  - id: "p5572399ee9"
    position: "W:W21,22,23,25,27,31,32:B3,11,12,14,15,16,20"
    goal: gain
    solution: 22-17 15-19 17x10 19x26 31x22
    themes: [pinch]
    rating: 1087
  - id: "p1cd1435a4c"
    position: "B:W17,19,20,21,23,25,31,32:B2,4,5,7,9,10,12,16"
    goal: gain
    solution: 9-13 20x11 13x22x29
    themes: [two-for-one, shot]
    rating: 1087
  - id: "p956b43d65d"
    position: "B:W12,17,18,19,20,22,25,32:B3,7,8,9,10,11,13"
    goal: gain
    solution: 10-15 19x10 7x14x21x30
    themes: [three-for-one, shot]
    rating: 1087
  - id: "pf6a51b1703"
    position: "B:W13,14,20,22,24,26,28,30,31,32:B2,4,5,6,7,11,12,15,19,23"
    goal: gain
    solution: 6-9 13x6 2x9x18x25 30x21 23x30
    themes: [shot, back-row]
    rating: 1089
  - id: "p03cae6c0f5"
    position: "B:W5,19,21,23,25,26,27,28,30,31:B1,2,3,6,7,8,12,16,17"
    goal: gain
    solution: 6-9 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1089
  - id: "p785764004f"
    position: "B:W7,9,K11,18:B13,16,K19,20"
    goal: gain
    solution: 19-15 7-3 15x22
    themes: [breeches]
    rating: 1089
  - id: "p14ff3cb2d8"
    position: "W:W17,22,24,25,26,27,28,29,30,31,32:B1,2,3,5,6,7,8,9,12,15,16"
    goal: gain
    solution: 24-19 15x24 27x20x11x4
    themes: [three-for-one, shot]
    rating: 1089
  - id: "pe0fa22cf4a"
    position: "B:WK1,5,19,23:B12,14,16,K31"
    goal: gain
    solution: 31-27 23-18 14x23
    themes: [pinch]
    rating: 1089
  - id: "p5d870f9787"
    position: "W:W13,15,20,21,25,26,27,28,29,30,32:B2,4,5,6,8,9,10,11,12,14,18"
    goal: hold
    solution: 27-24 10x19 24x15
    themes: [defence]
    rating: 1089
  - id: "pdabf9562bb"
    position: "W:WK3,K5,10,28,31:B2,16,K18,19,24"
    goal: gain
    solution: 10-6 2x9 5x14x23 19x26 28x19x12
    themes: [rebound, shot]
    rating: 1091
  - id: "p606e332e88"
    position: "B:W19,20,21,22,23,24,26,28,30,31:B2,4,5,7,8,9,10,12,14,15"
    goal: gain
    solution: 14-18 23x14 9x18x25
    themes: [two-for-one, shot]
    rating: 1091
  - id: "p381e016a94"
    position: "W:W17,21,22,23,24,27,28,29,30,32:B2,4,7,8,10,12,13,14,15,16"
    goal: gain
    solution: 23-19 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 1091
  - id: "p2ca9a498fe"
    position: "B:W14,18,20,25,26,28,29,30,32:B2,3,4,5,7,8,11,12"
    goal: gain
    solution: 11-16 20x11 8x15x22x31
    themes: [three-for-one, shot]
    rating: 1093
  - id: "pc09483548c"
    position: "B:W20,21,22,23,24,28,29:B4,8,9,11,12,15,16"
    goal: gain
    solution: 15-19 24x15 11x18x27 20x11 8x15
    themes: [three-for-two, shot]
    rating: 1093
  - id: "p90f1c3f209"
    position: "B:W15,17,19,21,25,27,28,30,31:B1,3,5,6,8,10,11,12,18"
    goal: gain
    solution: 11-16 27-24 16x23
    themes: [pinch]
    rating: 1093
  - id: "p61bd3b305b"
    position: "B:W19,21,22,24,25,27,28,29:B2,5,10,11,12,13,15,20"
    goal: gain
    solution: 11-16 27-23 20x27
    themes: [pinch]
    rating: 1095
  - id: "p50d8c0658c"
    position: "B:W13,16,21,24,25,27,29,32:B5,7,8,10,14,15,18,20"
    goal: gain
    solution: 8-12 16-11 7x16
    themes: [pinch]
    rating: 1095
  - id: "pdd370d6c54"
    position: "B:W7,17,20,21,22,25,26,31:B1,4,6,10,12,13,14,24"
    goal: gain
    solution: 14-18 22x15 13x22x29
    themes: [two-for-one, shot]
    rating: 1095
  - id: "pcd200566a7"
    position: "B:W17,18,21,22,26,28,31,32:B1,3,6,7,8,11,15,19"
    goal: gain
    solution: 19-24 28x19x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1095
  - id: "pd4a53fce7a"
    position: "B:W18,19,20,21,25,28,30,31:B2,7,8,9,10,11,12,13"
    goal: gain
    solution: 10-14 18-15 11x18
    themes: [pinch]
    rating: 1095
  - id: "p5821ef3b37"
    position: "B:WK2,14,26,27,29,31,32:B5,8,13,18,19,20,24"
    goal: hold
    solution: 18-22 26x17 13x22
    themes: [defence]
    rating: 1097
  - id: "p0d5c8c8215"
    position: "B:W18,19,20,21,22,25,27,28,29,30,31:B2,3,4,5,6,7,8,9,10,11"
    goal: gain
    solution: 11-15 18x11 7x16x23x32
    themes: [three-for-one, shot]
    rating: 1097
  - id: "pc4a41e6552"
    position: "B:W17,20,21,25,26,28,32:B2,5,6,10,14,18,19"
    goal: gain
    solution: 18-22 25x18x9 6x13x22x31
    themes: [three-for-two, shot]
    rating: 1097
  - id: "paac98e3f7c"
    position: "B:W14,22,23,24,26,28,30:B1,7,8,12,13,15,19"
    goal: gain
    solution: 8-11 23x16 11x20x27
    themes: [two-for-one, shot]
    rating: 1097
  - id: "pdb49607b4a"
    position: "B:W18,19,21,22,25,28,29:B1,5,9,10,11,12,13"
    goal: gain
    solution: 11-16 19-15 10x19
    themes: [pinch]
    rating: 1097
  - id: "p29776b937a"
    position: "B:W16,19,20,21,24,25,27,29,30,31,32:B1,2,3,4,5,6,7,9,11,12"
    goal: gain
    solution: 11-15 19x10 12x19x28
    themes: [two-for-one, shot]
    rating: 1097
  - id: "p1ec62ea14b"
    position: "W:W14,21,22,24,25,28,29,30,32:B1,3,4,5,7,10,12,13,15,23"
    goal: gain
    solution: 22-17 13x22 25x18x11x2 10x17 21x14
    themes: [shot]
    rating: 1097
  - id: "pd1b863deea"
    position: "B:W15,18,19,20,27,28,30,32:B4,6,7,8,10,11,12,17"
    goal: gain
    solution: 10-14 18x9x2 11x18 2x11 8x15x24x31
    themes: [in-and-out, shot]
    rating: 1099
  - id: "pf2d35a04e8"
    position: "W:W18,19,21,22,24,25,26,29,32:B2,5,6,7,9,10,11,12,13"
    goal: gain
    solution: 18-14 10x17 21x14 9x18 22x15x8
    themes: [rebound, three-for-two, shot]
    rating: 1099
  - id: "p0099ad5774"
    position: "W:W20,21,22,24,25,26,29,30,31,32:B1,2,3,5,6,7,8,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11x4
    themes: [three-for-one, shot]
    rating: 1099
  - id: "p463d41f9ba"
    position: "W:W21,22,24,25,27,28,29,31:B2,5,7,10,12,15,16,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 2x9 25x18
    themes: [three-for-two, shot]
    rating: 1099
  - id: "p5af902bb18"
    position: "B:W15,16,19,21,22,23,24,27,29:B3,5,6,7,8,9,10,12,14"
    goal: gain
    solution: 14-18 23x14 10x17x26
    themes: [two-for-one, shot]
    rating: 1099
  - id: "p7e42287fb0"
    position: "W:WK3,K7,21,25,27,29:B6,9,15,18,20,K31"
    goal: gain
    solution: 7-10 31x24 10x19x28
    themes: [two-for-one, shot]
    rating: 1099
  - id: "p6ba465e3fc"
    position: "B:W15,18,21,22,26,27,28,30,31,32:B1,2,3,4,5,7,8,9,11"
    goal: gain
    solution: 9-14 18x9 11x18x25
    themes: [two-for-one, shot]
    rating: 1099
  - id: "pc248b4c2a2"
    position: "B:W13,14,20,22,23,27,28,31,32:B1,2,4,5,6,8,11,12"
    goal: gain
    solution: 6-9 13x6 2x9x18x25
    themes: [three-for-one, shot]
    rating: 1101
  - id: "p57e589505f"
    position: "B:W9,19,20,21,23,26,27,29,30:B2,7,8,10,11,12,13,17"
    goal: gain
    solution: 11-15 21x14 15x24x31
    themes: [two-for-one, shot]
    rating: 1101
  - id: "pb55cd4699d"
    position: "W:W13,20,21,23,25,26,27,29,31,32:B1,2,3,6,7,8,9,14,15,18"
    goal: gain
    solution: 21-17 14x21x30 23x14x5 30x23 27x18x11x4
    themes: [in-and-out, shot]
    rating: 1103
  - id: "p74d77b807b"
    position: "W:W12,15,19,22,25,27,30,32:B1,3,6,8,10,11,18,20,28"
    goal: gain
    solution: 27-24 20x27 32x23x14x7 3x10 12x3 11x18 22x15
    themes: [shot, back-row]
    rating: 1103
  - id: "p3ad69e2609"
    position: "W:WK24,25:B21,K30"
    goal: win
    solution: 24-27 30-26 27-31 21x30 31x22 30-25 22x29
    themes: [opposition, endgame]
    rating: 1103
  - id: "p67f1db66d8"
    position: "B:WK6,10,27,28:B12,19,20,K26"
    goal: gain
    solution: 26-31 6-9 31x24
    themes: [pinch]
    rating: 1103
  - id: "p5047cf49f7"
    position: "W:W16,20,21,23,24,25,30,31:B1,2,3,7,9,10,12,14"
    goal: hold
    solution: 16-11 7x16 20x11
    themes: [defence]
    rating: 1103
  - id: "p1980bb023b"
    position: "B:W14,21,22,24,27,28,31:B5,6,7,8,13,15,19"
    goal: gain
    solution: 6-9 22-18 15x22 24x15 9x18
    themes: [pinch]
    rating: 1103
  - id: "p227d5d8990"
    position: "W:W13,17,20,21,23,25,26,27,28,32:B1,3,4,5,10,11,12,14,16,19"
    goal: gain
    solution: 27-24 11-15 20x11
    themes: [pinch]
    rating: 1105
  - id: "p079b535306"
    position: "W:WK3,K6,28:B14,15,K25"
    goal: gain
    solution: 6-10 25-21 10x19
    themes: [fork, endgame]
    rating: 1107
  - id: "pd7256e9fc0"
    position: "W:WK2,9,17,21:B15,K22,24,K32"
    goal: gain
    solution: 2-6 22x13 6-1 13x6 1x10x19x28
    themes: [slip, three-for-two, shot]
    rating: 1107
  - id: "p426723148a"
    position: "W:W20,21,23,25,26,27,31:B3,5,10,12,13,14,18,24"
    goal: gain
    solution: 20-16 12x19 27x20 18x27 31x24x15x6
    themes: [shot]
    rating: 1107
  - id: "p4347a18dbe"
    position: "B:W9,19,20,21,23,27,29,30,31:B1,2,3,4,7,12,14,16"
    goal: gain
    solution: 14-18 20x11 7x16 23x14 16x23x32
    themes: [three-for-two, shot]
    rating: 1107
  - id: "pe4f842a069"
    position: "B:W14,18,22,23,24,27,29,30:B2,3,5,7,9,11,12,20"
    goal: gain
    solution: 11-15 18x11 9x18x25 29x22 7x16
    themes: [three-for-two, shot]
    rating: 1107
  - id: "p4180bc3af2"
    position: "B:WK3,17,19,22,25,30,32:B2,10,12,13,14,21,K31"
    goal: gain
    solution: 31-26 30x23 21x30 32-27 14x21
    themes: [back-row]
    rating: 1109
  - id: "pb7a45d11ef"
    position: "W:W18,20,21,22,23,26,27,28,29,31,32:B1,3,4,5,6,7,9,10,11,12,15"
    goal: gain
    solution: 20-16 12x19 23x16 11x20 18x11x2
    themes: [rebound, three-for-two, shot]
    rating: 1109
  - id: "p62f84e1219"
    position: "B:W17,18,21,23,24,25,26,27,28,30,31,32:B1,2,4,5,6,7,8,9,10,11,12,20"
    goal: gain
    solution: 9-14 18x9 6x13x22x29
    themes: [three-for-one, shot]
    rating: 1109
  - id: "pd2b781460a"
    position: "W:W18,20,21,25,26,27,28,30,31:B1,2,4,5,6,11,12,13,19"
    goal: gain
    solution: 27-24 4-8 24x15
    themes: [pinch]
    rating: 1109
  - id: "pa168f8e69c"
    position: "W:W13,22,24,26,28,31,32:B1,5,7,8,10,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 1x10 26x17
    themes: [three-for-two, shot]
    rating: 1109
  - id: "p0e69a86bdd"
    position: "W:W21,22,23,24,25,26,27,28,30,31,32:B1,3,4,5,6,7,9,10,12,14,15"
    goal: gain
    solution: 23-18 14x23 27x18x11x2
    themes: [three-for-one, shot]
    rating: 1111
  - id: "pb06756fd83"
    position: "W:W21,22,23,24,25,26,27,28,29,30,31:B2,3,4,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 1111
  - id: "pad2927ed67"
    position: "W:W21,22,23,24,25,26,27,28,29,31,32:B1,2,4,5,6,7,9,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 1111
  - id: "p014e9c317a"
    position: "B:W13,17,19,21,25,27,28,29:B4,5,6,7,10,11,12,18"
    goal: gain
    solution: 11-16 19-15 10x19
    themes: [pinch]
    rating: 1111
  - id: "p35fe3c5809"
    position: "W:W20,21,22,23,24,25,30,32:B2,3,4,10,11,12,13,14"
    goal: gain
    solution: 22-18 3-7 18x9
    themes: [pinch]
    rating: 1111
  - id: "p490a43c304"
    position: "B:W10,19,21,22,25,27,32:B2,5,11,12,13,14,20"
    goal: gain
    solution: 11-15 27-23 15x24
    themes: [pinch]
    rating: 1113
  - id: "pac87d06a32"
    position: "B:W18,19,20,21,22,24,25,26,27,31,32:B1,2,4,5,7,9,10,11,12,13,15"
    goal: gain
    solution: 11-16 20x11 7x16x23x30 18x11
    themes: [three-for-two, shot]
    rating: 1114
  - id: "p8af926a978"
    position: "B:W19,20,21,22,23,25,26,29,30,31:B1,2,3,4,9,10,12,13,14,16"
    goal: gain
    solution: 3-8 20x11 8x15x24
    themes: [two-for-one, shot]
    rating: 1115
  - id: "pfd5b94c726"
    position: "B:W18,20,21,22,23,26,28,29,31,32:B1,2,3,4,5,7,9,10,11,19"
    goal: gain
    solution: 10-14 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 1115
  - id: "peebd56d627"
    position: "W:W15,18,21,24,26,27,29,30,31,32:B1,2,3,5,6,8,9,10,12,16"
    goal: gain
    solution: 24-20 10x19 20x11x4
    themes: [two-for-one, shot]
    rating: 1115
  - id: "p3043375fca"
    position: "W:W14,20,25,26,27,29,30,32:B1,3,4,5,6,11,17,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 3x10 14x7
    themes: [shot]
    rating: 1115
  - id: "pe81cf81dff"
    position: "B:W11,20,21,22,25,26,28,29,30,32:B1,2,3,4,5,6,10,12,14,23"
    goal: gain
    solution: 3-7 26x19 7x16x23
    themes: [two-for-one, shot]
    rating: 1115
  - id: "p53b6a28cfc"
    position: "B:W19,20,21,24,26,27,29,31,32:B2,4,6,7,10,11,12,13,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x30 31-26 30x23 27x18x9
    themes: [three-for-one, shot]
    rating: 1116
  - id: "pb1052f852d"
    position: "W:W17,22,23,24,25,27,28,29,30,31:B1,2,4,5,8,10,14,15,16,20"
    goal: gain
    solution: 24-19 15x24 28x19x12x3 14x21
    themes: [three-for-two, shot]
    rating: 1116
  - id: "pf51938f975"
    position: "W:W15,21,22,23,26,28,30,31,32:B1,2,3,4,6,8,13,14,16"
    goal: gain
    solution: 23-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 1117
  - id: "pa6d0e35d7a"
    position: "W:W17,19,21,22,23,24,26,28,29,31,32:B1,2,3,6,7,8,9,10,12,15,16"
    goal: gain
    solution: 24-20 15x24 20x11x4
    themes: [slip, two-for-one, shot]
    rating: 1119
  - id: "pd86014e098"
    position: "W:WK9,14,K15,24,29:B5,20,27,K28,K30"
    goal: hold
    solution: 24-19
    themes: [defence]
    rating: 1119
  - id: "p712455e098"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,3,4,6,7,8,9,10,12,13"
    goal: gain
    solution: 12-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1119
  - id: "peb509d2edf"
    position: "B:W17,19,21,23,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,10,11,12,16"
    goal: gain
    solution: 10-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 1119
  - id: "pcec36e4a2d"
    position: "B:W17,18,21,23,24,26,27,28,29,30,32:B2,3,4,5,6,7,8,9,10,12,16"
    goal: gain
    solution: 9-14 18x9 6x13x22x31
    themes: [three-for-one, shot]
    rating: 1119
  - id: "p7bc4157606"
    position: "W:W19,20,21,22,23,27,30,31:B2,3,8,10,11,12,13,14"
    goal: gain
    solution: 22-18 13-17 18x9
    themes: [pinch]
    rating: 1119
  - id: "pa4c686877a"
    position: "B:W17,19,21,23,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,11,12,16"
    goal: gain
    solution: 9-14 17x10 6x15x24x31
    themes: [three-for-one, shot]
    rating: 1119
  - id: "p4ea6b0b250"
    position: "W:W17,21,24,25,26,27,28,32:B1,2,4,8,10,12,15,18"
    goal: gain
    solution: 26-23 12-16 23x14x7 2x11
    themes: [pinch]
    rating: 1120
  - id: "p2df38dba49"
    position: "B:W13,18,21,23,24,26,29,31:B4,5,6,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1121
  - id: "pda9cc1e806"
    position: "W:W20,21,22,23,25,26,27,29,31,32:B1,2,4,5,7,8,11,12,14,15"
    goal: gain
    solution: 22-18 15x22 26x17x10x3
    themes: [three-for-one, shot]
    rating: 1121
  - id: "p4abb90effa"
    position: "W:W13,19,21,22,23,24,25,27,28,29,30,32:B1,3,4,6,7,8,9,10,12,14,15,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x2 20x27 32x23
    themes: [shot]
    rating: 1121
  - id: "pd45c72a8b3"
    position: "W:WK3,19,20:B11,12,K32"
    goal: gain
    solution: 3-8 12-16 19x12
    themes: [pinch, endgame]
    rating: 1121
  - id: "pd2d3483992"
    position: "B:W9,22,23,24,25,26,29,31,32:B1,2,3,5,8,11,12,14,17"
    goal: gain
    solution: 17-21 22-17 21x30 17x10 5x14
    themes: [pinch]
    rating: 1121
  - id: "p72d2de2627"
    position: "B:W15,19,21,22,23,29,30,31:B5,6,7,9,10,12,14,16"
    goal: gain
    solution: 14-18 23x14 9x18x25 29x22 16x23
    themes: [three-for-two, shot]
    rating: 1121
  - id: "p2fd3b952f6"
    position: "W:W14,15,18,21,23,25,26,27,28,31:B1,2,6,7,8,12,16,17,19,20"
    goal: gain
    solution: 25-22 7-11 22x13
    themes: [pinch]
    rating: 1121
  - id: "p6532d07d70"
    position: "W:W18,21,22,23,24,25,26,27,28,29,30,31:B1,2,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-17 15x22 17x10x3
    themes: [slip, two-for-one, shot]
    rating: 1123
  - id: "p5e880ec11c"
    position: "W:W18,21,22,23,24,25,26,27,28,29,30,32:B1,2,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 23-19 14x23 19x10x3
    themes: [slip, two-for-one, shot]
    rating: 1123
  - id: "pc57d558541"
    position: "W:W17,21,23,24,25,27,28,31,32:B2,3,4,5,6,8,10,15,16"
    goal: gain
    solution: 24-19 15x24 28x19x12
    themes: [two-for-one, shot]
    rating: 1123
  - id: "pb881987a5c"
    position: "B:W14,18,20,21,27,28,30,31,32:B2,4,5,6,7,8,9,11,19"
    goal: gain
    solution: 11-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1123
  - id: "pbaf93fcc02"
    position: "W:W13,16,17,21,25,26,27,29,31:B1,3,5,6,7,10,14,15,20"
    goal: gain
    solution: 13-9 6x13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1123
  - id: "pb74492655c"
    position: "B:W13,19,23,24,25,27,28,30,31:B3,5,6,7,9,10,11,12,18"
    goal: gain
    solution: 11-16 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 1123
  - id: "p3e7caf539b"
    position: "W:W12,21,22,25,26,27,28,30,31:B2,4,5,6,7,10,13,14,19"
    goal: gain
    solution: 27-23 6-9 23x16
    themes: [pinch]
    rating: 1123
  - id: "pdc86083a1e"
    position: "W:W18,20,21,22,23,24,25,26,27,29,31:B1,2,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-17 15x22 17x10x3
    themes: [slip, two-for-one, shot]
    rating: 1125
  - id: "p7cfc320635"
    position: "W:W13,21,22,23,24,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,9,10,11,14,16"
    goal: gain
    solution: 23-18 14x23 26x19x12x3
    themes: [three-for-one, shot]
    rating: 1125
  - id: "p7460c03a80"
    position: "W:W12,17,19,21,26,27,29,30,31,32:B2,3,4,5,6,8,10,13,14,20,28"
    goal: gain
    solution: 19-15 13x22 26x17 10x19 17x10x1
    themes: [three-for-two, shot]
    rating: 1125
  - id: "p0586ae2a75"
    position: "W:W13,20,21,25,26,27,28,30,32:B1,2,3,6,11,12,14,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 3x10
    themes: [three-for-two, shot]
    rating: 1126
  - id: "p59c0a9f18b"
    position: "B:W17,18,21,24,25,26,27,28,29,31,32:B1,2,3,4,5,6,7,9,10,11,16"
    goal: gain
    solution: 10-14 17x10 7x14x23x30
    themes: [three-for-one, shot]
    rating: 1127
  - id: "p74faac0691"
    position: "W:W15,17,21,24,25,27,28,31,32:B1,4,6,7,8,10,12,14,19"
    goal: gain
    solution: 27-23 19x26 31x22 10x19 17x10x3
    themes: [three-for-two, shot]
    rating: 1127
  - id: "pa844fdb49b"
    position: "B:W5,13,19,20,21,26,27,28:B1,2,4,9,10,11,12"
    goal: gain
    solution: 11-15 13x6 15x24x31
    themes: [two-for-one, shot]
    rating: 1127
  - id: "pcda41399d3"
    position: "B:W15,18,20,21,23,24,25,27,29:B3,5,6,8,9,11,12,14,16"
    goal: gain
    solution: 16-19 23x16x7 3x10x19x28
    themes: [three-for-two, shot]
    rating: 1129
  - id: "p23b2da098b"
    position: "B:WK6,K15,16:BK23,K24,25"
    goal: gain
    solution: 23-19 6-1 19x12
    themes: [fork, endgame]
    rating: 1131
  - id: "pa730cb8b84"
    position: "B:W32:B10"
    goal: win
    solution: 10-15 32-27 15-19 27-23 19x26
    themes: [opposition, endgame]
    rating: 1131
  - id: "p237a498957"
    position: "B:W26:B7"
    goal: win
    solution: 7-10 26-22 10-14 22-17 14x21
    themes: [opposition, endgame]
    rating: 1131
  - id: "p6224cc829a"
    position: "W:W22:B2"
    goal: win
    solution: 22-18 2-6 18-14 6-9 14x5
    themes: [opposition, endgame]
    rating: 1131
  - id: "p65e873159a"
    position: "W:W30:B10"
    goal: win
    solution: 30-26 10-14 26-22 14-17 22x13
    themes: [opposition, endgame]
    rating: 1131
  - id: "p9c87c86eed"
    position: "W:W20,21,22,23,26,27,28,30,32:B2,3,5,8,11,12,13,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 1131
  - id: "pbe27e82ce6"
    position: "B:W11,14,21,24,27,28,29,30,31:B1,3,4,5,9,12,18,19,20"
    goal: gain
    solution: 19-23 21-17 23x32
    themes: [pinch]
    rating: 1131
  - id: "p897a177bc8"
    position: "B:W17,18,21,23,24,25,26,27,28,30,31,32:B1,3,4,5,6,7,8,9,10,11,14,16"
    goal: gain
    solution: 10-15 17x10 15x22x29
    themes: [slip, two-for-one, shot]
    rating: 1131
  - id: "p35b66a331e"
    position: "B:W16,18,21,22,26,27,28,30:B1,6,7,8,9,12,13,19"
    goal: gain
    solution: 8-11 30-25 11x20
    themes: [pinch]
    rating: 1133
  - id: "pcc42bac1db"
    position: "B:W17,19,20,21,22,23,27,28,30,32:B2,4,7,8,9,10,11,12,13,14"
    goal: gain
    solution: 11-16 20x11 8x15x24x31
    themes: [three-for-one, shot]
    rating: 1135
  - id: "p6194c10558"
    position: "B:W16,18,21,23,25,31,32:B2,5,8,9,10,11,20"
    goal: gain
    solution: 10-15 16x7 15x22x29
    themes: [two-for-one, shot]
    rating: 1135
  - id: "p72e9c17c88"
    position: "W:W20,22,25,26,27,28,29,30,31,32:B2,3,4,5,6,8,11,12,13,14,15"
    goal: gain
    solution: 22-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 1135
  - id: "pe1339bdc69"
    position: "B:W17,18,19,21,23,27,28,29,31,32:B2,4,5,6,8,10,11,12,14,16"
    goal: gain
    solution: 16-20 18x9 6x13x22
    themes: [two-for-one, shot]
    rating: 1135
  - id: "p0d1a3de3a5"
    position: "W:W15,18,20,23,26,27,28,29,30:B1,4,6,7,8,9,11,13,16,21"
    goal: gain
    solution: 18-14 11x18 20x11x2
    themes: [slip, two-for-one, shot]
    rating: 1137
  - id: "p7d42b70c21"
    position: "B:W20,21,22,23,25,26,28,30,31,32:B1,3,4,5,6,7,8,13,15,19"
    goal: hold
    solution: 8-12 23x16 12x19
    themes: [defence]
    rating: 1137
  - id: "p3419391388"
    position: "B:W18,19,21,25,26,27,28,30,31,32:B1,3,4,5,6,7,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1137
  - id: "p128d1a9349"
    position: "B:W5,K10,24,27,28,30:B1,8,19,20,21,K22"
    goal: gain
    solution: 19-23 27x18 22x15x6
    themes: [two-for-one, shot]
    rating: 1137
  - id: "p928697102a"
    position: "W:W21,22,23,24,27,28,29,30,31:B1,3,4,5,8,9,12,14,15"
    goal: gain
    solution: 23-19 14-18 19x10 18x25 29x22
    themes: [pinch]
    rating: 1137
  - id: "p648cf68ccc"
    position: "B:W17,19,20,21,23,25,29,30,31:B1,2,3,5,9,10,11,12,14"
    goal: gain
    solution: 11-15 17-13 15x24 13x6 2x9
    themes: [pinch]
    rating: 1137
  - id: "p5858996888"
    position: "W:W14,18,20,25,26,27,28,29,30,31:B1,2,3,5,7,10,11,12,13,19"
    goal: gain
    solution: 27-24 10x17 24x15x8
    themes: [two-for-one, shot]
    rating: 1137
  - id: "p4a3c0eed81"
    position: "W:W18,20,21,22,23,25,26,28,29,30,31,32:B2,3,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 22-17 15x22 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 1139
  - id: "p8250cb3ce4"
    position: "B:W17,19,21,22,24,25,27,29,30,31,32:B2,3,4,5,6,7,8,10,11,12,18"
    goal: gain
    solution: 11-16 22x15 16x23 27x18 10x19x28
    themes: [three-for-two, shot]
    rating: 1139
  - id: "pcc1156e961"
    position: "B:W18,20,21,22,23,25,26,27,28,29,31,32:B1,3,4,5,6,7,8,9,11,12,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 1139
  - id: "pdce3cc6f82"
    position: "W:WK8,10:B2,16"
    goal: win
    solution: 10-7 2x11 8x15 16-20 15-19 20-24 19x28
    themes: [opposition, endgame]
    rating: 1141
  - id: "p8d8f119512"
    position: "W:W13,16,20,22,25,30,31,32:B1,3,5,6,8,10,17,19"
    goal: gain
    solution: 16-12 17x26 30x23x16
    themes: [two-for-one, shot]
    rating: 1141
  - id: "p10f79a1bc2"
    position: "W:W18,19,20,23,27,29,30,31:B3,5,7,8,9,11,12,17"
    goal: gain
    solution: 19-16 12x19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1141
  - id: "p31de9daa24"
    position: "B:WK7,8,15,16:B5,K23,K29,K30"
    goal: gain
    solution: 23-19 8-3 19x12
    themes: [fork]
    rating: 1143
  - id: "p1311414f44"
    position: "W:W21,22,24,25,27,29,30,31,32:B1,2,3,4,5,6,11,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x8 4x11 27x20
    themes: [three-for-two, shot]
    rating: 1143
  - id: "pc0acb3162a"
    position: "W:W18,20,21,23,24,26,27,29,30,31:B2,3,5,6,7,9,11,12,14,15"
    goal: gain
    solution: 30-25 15x22 26x17x10x1
    themes: [three-for-one, shot]
    rating: 1143
  - id: "pd67189ac4f"
    position: "W:W16,18,21,22,26,27,28,29,30,31,32:B1,2,4,5,6,7,8,10,11,13,20"
    goal: gain
    solution: 16-12 6-9 12x3
    themes: [pinch]
    rating: 1143
  - id: "p7fc4c46e6d"
    position: "W:W13,21,22,24,26,28,29,30,31:B1,2,3,5,6,9,11,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8 3x12 26x17
    themes: [three-for-two, shot]
    rating: 1143
  - id: "pf15e213b35"
    position: "B:W8,18,19,21,23,25,26,27,28,31:B1,3,6,7,9,12,14,16,17,20"
    goal: gain
    solution: 17-22 26x17x10 6x15x22x29
    themes: [three-for-two, shot]
    rating: 1143
  - id: "pb4779916ba"
    position: "B:WK3,13,17,20,22,26:B1,5,6,9,K10,12"
    goal: gain
    solution: 9-14 13-9 6x13
    themes: [pinch]
    rating: 1145
  - id: "p5bf310d536"
    position: "W:W14,15,K16:B5,7,K26"
    goal: gain
    solution: 15-11 5-9 14x5
    themes: [pinch, endgame]
    rating: 1145
  - id: "pec30c6f0ad"
    position: "B:WK1,K22,30,31:B21,23,K24,K28"
    goal: gain
    solution: 23-26 30x23 24-27 31x24 28x19x26x17
    themes: [three-for-two, shot]
    rating: 1145
  - id: "p95415911a0"
    position: "W:W17,19,20,21,23,26,28,32:B3,7,8,9,10,11,12,14"
    goal: gain
    solution: 17-13 11-15 13x6 15x24 28x19
    themes: [pinch]
    rating: 1145
  - id: "pfafaed2ee0"
    position: "B:WK1,14,K15:B22,K23,K30"
    goal: gain
    solution: 23-18 1-5 18x11
    themes: [fork, endgame]
    rating: 1145
  - id: "pf83620f3cb"
    position: "B:W14,18,22,23,26,27,28,29:B2,3,5,7,9,11,12,20"
    goal: gain
    solution: 11-15 18x11 9x18x25 29x22 7x16
    themes: [three-for-two, shot]
    rating: 1145
  - id: "p4182e4bd47"
    position: "B:WK17:BK23"
    goal: win
    solution: 23-18 17-13 18-14 13-9 14x5
    themes: [opposition, endgame]
    rating: 1147
  - id: "p83de105a9a"
    position: "W:WK19:BK7"
    goal: win
    solution: 19-15 7-2 15-10 2-6 10x1
    themes: [opposition, endgame]
    rating: 1147
  - id: "p140a0a4e7b"
    position: "W:WK8,K11,19,20,29:B13,14,21,K24,K30"
    goal: gain
    solution: 20-16 24x15 11x18x9
    themes: [two-for-one, shot]
    rating: 1147
  - id: "p6cca9cb706"
    position: "W:WK6,K25,29:B14,K18,K27"
    goal: gain
    solution: 25-22 18x25 29x22 27-31 6-10 31-26 10x17
    themes: [pinch, endgame]
    rating: 1147
  - id: "p8c2d14a574"
    position: "W:W18,19,21,22,23,25,26,27,28,29,31:B1,2,3,5,6,7,9,10,11,12,20"
    goal: gain
    solution: 18-14 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1149
  - id: "p5403c801fa"
    position: "B:W18,19,20,21,22,24,25,27,28,29,31:B1,2,3,6,8,9,10,11,12,13,15"
    goal: gain
    solution: 10-14 19x10 14x23x32
    themes: [slip, two-for-one, shot]
    rating: 1149
  - id: "pee13447783"
    position: "B:WK3,K11,14,18:B13,16,K19,20"
    goal: gain
    solution: 19-15 14-9 15x22
    themes: [pinch]
    rating: 1149
  - id: "p996c15295c"
    position: "W:W19,21,22,23,24,26,27,30:B4,6,9,10,12,13,15,20"
    goal: gain
    solution: 23-18 10-14 18x11
    themes: [pinch]
    rating: 1149
  - id: "pba4e2dd6d3"
    position: "B:W16,20,21,22,24,25,26,27,29,30,31:B2,3,4,5,7,8,9,11,13,14,15"
    goal: gain
    solution: 8-12 24-19 15x24
    themes: [pinch]
    rating: 1149
  - id: "pfd03fdb2d2"
    position: "B:W17,18,22,23,25,26,28,29,30,31:B1,3,4,5,7,8,9,10,11,19"
    goal: gain
    solution: 9-14 18x9 5x14x21 23x16 11x20
    themes: [three-for-two, shot]
    rating: 1149
  - id: "p76275f5f9b"
    position: "W:W16,17,19,21,22,23,26,31:B1,7,8,9,10,12,13,14"
    goal: gain
    solution: 19-15 12x19 23x16 10x19 17x10x3
    themes: [slip, three-for-two, shot]
    rating: 1151
  - id: "p8edf5115ba"
    position: "W:W21,22,24,26,28,29,30,31,32:B1,2,3,4,5,7,11,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8 4x11 26x17
    themes: [three-for-two, shot]
    rating: 1151
  - id: "p414c342d5a"
    position: "W:WK8,15,21,23,27,28,31:B3,5,6,7,16,20,K29"
    goal: gain
    solution: 8-12 16-19 23x16
    themes: [pinch]
    rating: 1151
  - id: "p90f25fae37"
    position: "B:W8,15,17,22,25,26,30,31,32:B1,2,3,5,6,12,13,18,19"
    goal: gain
    solution: 6-10 15x6 2x9 22x15 13x22x29
    themes: [three-for-two, shot]
    rating: 1151
  - id: "ped58db4042"
    position: "W:W14,20,22,23,25,26,27,28,29,31:B1,2,3,5,7,9,11,12,13,16"
    goal: gain
    solution: 28-24 9x18 22x15x8
    themes: [two-for-one, shot]
    rating: 1151
  - id: "pda548c4b63"
    position: "W:W15,19,23,25,26,27,28,29,30,31:B1,3,4,5,6,7,8,12,13,16"
    goal: gain
    solution: 15-11 8x15x24 27x20x11x2
    themes: [three-for-two, shot]
    rating: 1151
  - id: "p333eb6cfff"
    position: "W:W14,19,22,23,24,25,26,27,32:B3,4,5,7,8,9,12,13,16"
    goal: gain
    solution: 24-20 9x18 20x11x2
    themes: [two-for-one, shot]
    rating: 1153
  - id: "pbca0a17dcb"
    position: "W:W19,21,22,23,24,25:B2,4,10,12,13,16"
    goal: gain
    solution: 24-20 10-15 19x10
    themes: [pinch]
    rating: 1153
  - id: "pb8b74b1239"
    position: "W:W13,17,19,21,23,24,25,27,28,29,30:B1,2,5,6,7,8,10,12,14,15,20"
    goal: gain
    solution: 13-9 6x13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1155
  - id: "p3177e01c93"
    position: "B:W18,20,21,22,23,25,26,27,28,29,30,31:B1,2,3,4,5,7,9,10,11,12,14,15"
    goal: gain
    solution: 15-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1155
  - id: "p27d4a4032b"
    position: "B:W18,19,21,22,24,25,26,27,28,29,30,31:B1,2,3,4,5,7,8,9,10,12,13,20"
    goal: gain
    solution: 10-15 18x11 7x16x23x32
    themes: [three-for-one, shot]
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
  - id: "p4b2861a236"
    position: "B:W13,18,21,23,24,26,28,29,31:B5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x30
    themes: [rebound, three-for-two, shot]
    rating: 1157
  - id: "p1db2c66c02"
    position: "W:W16,20,22,23,24,28,30:B2,4,5,7,13,15,17"
    goal: gain
    solution: 23-19 17x26 19x10x3
    themes: [two-for-one, shot]
    rating: 1157
  - id: "pbfcc7c89ba"
    position: "W:W13,23,26,27,29,30,32:B1,2,4,6,10,14,16"
    goal: gain
    solution: 23-18 14x23 26x19x12
    themes: [two-for-one, shot]
    rating: 1157
  - id: "pdbdb89b73b"
    position: "W:W18,19,22,24,27,32:B5,7,8,10,11,15,26"
    goal: gain
    solution: 18-14 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1157
  - id: "p2b1aac38b5"
    position: "W:W17,19,20,21,24,27,28,31:B2,4,6,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 24x15x8 4x11 17x10x1
    themes: [rebound, shot]
    rating: 1159
  - id: "p070f1cb310"
    position: "B:W13,17,20,22,23,24,26,27,28,30:B1,5,6,8,9,10,11,15,16,19"
    goal: gain
    solution: 9-14 13-9 6x13
    themes: [pinch]
    rating: 1159
  - id: "pad976fde80"
    position: "B:W14,18,20,22,23,26,28,30:B2,3,5,7,9,11,13,16"
    goal: gain
    solution: 11-15 20x11 7x16 18x11 9x18x27
    themes: [slip, three-for-two, shot]
    rating: 1159
  - id: "p55e7bba2ca"
    position: "B:W6,K10,19,20:B5,12,K18,K25"
    goal: gain
    solution: 18-15 6-1 15x24
    themes: [pinch]
    rating: 1159
  - id: "peecc42d247"
    position: "B:W11,18,21,27,28,29,31:B2,5,7,12,13,16,20"
    goal: gain
    solution: 2-6 11x2 16-19 2x9 5x14x23x32
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1161
  - id: "pbfd10815a0"
    position: "B:W15,17,19,21,25,28,30,31,32:B1,2,5,7,8,9,10,12,20"
    goal: gain
    solution: 9-13 15x6 13x22x29
    themes: [two-for-one, shot]
    rating: 1161
  - id: "p2027379f31"
    position: "B:W9,19,20,23,30:B4,11,12,16,26"
    goal: gain
    solution: 26-31 9-6 31-27 23-18 16x23
    themes: [pinch]
    rating: 1161
  - id: "pc9db06e094"
    position: "B:W6,22,25,26,27,28,32:B7,8,10,11,15,18,19"
    goal: gain
    solution: 19-23 26x19 15x24x31 22x15 10x19
    themes: [three-for-two, shot]
    rating: 1161
  - id: "pdf2fc3f356"
    position: "W:WK4,17,21,25,27,28,29:B2,3,10,13,16,19,K30"
    goal: gain
    solution: 27-24 13x22 24x15x6 2x9 25x18
    themes: [three-for-two, shot]
    rating: 1161
  - id: "p347a7b6770"
    position: "W:W18,19,20,22,23,25,27,28:B5,7,8,9,10,11,12,13"
    goal: gain
    solution: 18-15 11x18 22x15x6
    themes: [two-for-one, shot]
    rating: 1163
  - id: "p83074785f8"
    position: "W:W14,21,24,25,26,27,29,32:B1,4,5,7,8,10,16,18"
    goal: gain
    solution: 24-20 10x17 20x11x2
    themes: [two-for-one, shot]
    rating: 1163
  - id: "p2f3d4687e3"
    position: "B:W18,19,21,23,25,26,27,28,30,31,32:B1,3,4,6,8,9,10,11,12,13,14"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 30-25 29x22 26x17x10
    themes: [three-for-one, shot]
    rating: 1164
  - id: "pd34d1d4526"
    position: "B:W18,19,21,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,10,11,12,13"
    goal: gain
    solution: 10-15 19x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1165
  - id: "p8e504018cd"
    position: "W:W17,18,20,22,23,25,27,29,30,31,32:B1,2,4,5,6,8,9,10,11,12,24"
    goal: gain
    solution: 18-14 9x18 23x14x7
    themes: [two-for-one, shot]
    rating: 1165
  - id: "pf6fec0abcb"
    position: "W:W20,22,24,25,27,28,29,30,31:B1,3,5,8,10,11,12,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 1x10 25x18
    themes: [three-for-two, shot]
    rating: 1165
  - id: "p90465ddebd"
    position: "B:W14,19,23,24,25,27,28,29,30:B2,3,4,5,7,8,12,16,18"
    goal: gain
    solution: 7-10 14x7 2x11 23x14 16x23x32
    themes: [three-for-two, shot]
    rating: 1165
  - id: "pc39bd975eb"
    position: "B:W17,20,21,22,23,24,26,32:B4,5,6,8,9,11,15,16"
    goal: gain
    solution: 15-19 24x15 11x18x25 20x11 8x15
    themes: [three-for-two, shot]
    rating: 1167
  - id: "p570c748c24"
    position: "W:W14,20,22,24,25,28,29,30,31,32:B1,2,3,5,6,7,11,12,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8
    themes: [two-for-one, shot]
    rating: 1167
  - id: "p2f59d4ff32"
    position: "B:W13,17,19,24,27,28,29,30,31,32:B1,2,3,4,6,8,9,10,12,18"
    goal: gain
    solution: 9-14 31-26 14x21
    themes: [pinch]
    rating: 1167
  - id: "p1e3620648f"
    position: "W:W11,16,21,22,23,31:B3,5,6,13,14,19"
    goal: gain
    solution: 22-18 19x26 18x9x2
    themes: [two-for-one, shot]
    rating: 1167
  - id: "pbd53f56d42"
    position: "W:W16,18,20,21,22,23,26,30,31:B2,4,5,7,9,11,12,13,14"
    goal: gain
    solution: 22-17 12x19 17x10x3
    themes: [two-for-one, shot]
    rating: 1167
  - id: "pfdf27ee745"
    position: "W:W18,21,22,23,24,28,30,31,32:B1,2,4,7,9,11,12,14,20"
    goal: gain
    solution: 22-17 20x27 17x10x3
    themes: [two-for-one, shot]
    rating: 1169
  - id: "p17fdada02b"
    position: "B:W7,15,18,22,26,28,30:B5,8,9,11,13,19,20"
    goal: gain
    solution: 9-14 18x9 11x18x25 30x21 5x14
    themes: [three-for-two, shot]
    rating: 1169
  - id: "pe35fe82dc6"
    position: "B:W15,18,19,21,25,26,27,28,30,32:B1,3,4,6,7,8,9,11,13,20"
    goal: gain
    solution: 9-14 18x9x2 11x18 2x11 8x15x24x31
    themes: [in-and-out, shot]
    rating: 1171
  - id: "pd80d0dff9e"
    position: "B:W15,18,21,22,27,28,29,30,31,32:B1,2,3,4,5,8,9,11,12,13"
    goal: gain
    solution: 9-14 18x9 11x18x25 29x22 5x14
    themes: [three-for-two, shot]
    rating: 1171
  - id: "pf6e285c957"
    position: "W:W18,20,21,23,24,26,27,28,29,30,31:B1,2,4,5,6,7,8,9,11,15,16"
    goal: gain
    solution: 24-19 15x22 19x12x3
    themes: [two-for-one, shot]
    rating: 1171
  - id: "p2ae6b3260c"
    position: "B:W13,18,21,23,26,27,28,29,30,31:B2,4,5,7,8,9,10,14,16,20"
    goal: gain
    solution: 16-19 13x6 2x9 23x16 14x23x32
    themes: [three-for-two, shot]
    rating: 1171
  - id: "p60003ba0b8"
    position: "W:W15,20,25,27,28,32:B5,6,8,12,18,23"
    goal: gain
    solution: 15-10 6x15 25-22 18x25 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1171
  - id: "pbcd81046e4"
    position: "W:W20,21,22,24,25,28,29,30,31,32:B1,2,4,5,6,7,9,11,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8 4x11 25x18
    themes: [three-for-two, shot]
    rating: 1171
  - id: "p091e6239bf"
    position: "W:W9,19,23,24,29,30,31:B2,7,11,12,14,20,22"
    goal: gain
    solution: 30-26 20x27 26x17x10x3
    themes: [three-for-one, shot]
    rating: 1173
  - id: "p503bf4562e"
    position: "W:W13,22,24,25,28,29,30,31,32:B2,3,4,6,7,9,11,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x8 4x11 25x18
    themes: [three-for-two, shot]
    rating: 1173
  - id: "pfa147b2c3b"
    position: "B:W17,20,21,23,24,28:B9,10,11,12,14,16"
    goal: gain
    solution: 9-13 23-18 14x23
    themes: [pinch]
    rating: 1175
  - id: "pc358960376"
    position: "W:W16,18,19,21,22,23:B8,9,10,12,13,14"
    goal: gain
    solution: 18-15 8-11 16x7
    themes: [pinch]
    rating: 1175
  - id: "p754bd2bed8"
    position: "B:W14,17,22,26,27,28,29,31,32:B1,3,4,5,6,7,12,15,19"
    goal: gain
    solution: 6-9 29-25 9x18
    themes: [pinch]
    rating: 1177
  - id: "p956fbf8593"
    position: "B:W9,23,26,28,30:B5,14,15,16,19"
    goal: gain
    solution: 15-18 28-24 19x28
    themes: [pinch]
    rating: 1177
  - id: "p67bac1a1e0"
    position: "W:WK1,27,28,31:B5,8,16,22"
    goal: win
    solution: 31-26 22x31 1-6 31x24 28x19x12x3 5-9 6x13
    themes: [in-and-out, three-for-two, shot]
    rating: 1179
  - id: "pad85ad8694"
    position: "W:W21,22,23,24,25,26,27,29,30,31,32:B1,2,3,5,6,7,8,9,12,14,15"
    goal: gain
    solution: 23-18 14x23 27x18x11x4
    themes: [three-for-one, shot]
    rating: 1179
  - id: "paca4da171a"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,3,4,5,7,8,9,10,12,14"
    goal: gain
    solution: 12-16 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1179
  - id: "pfca3bea66c"
    position: "W:W20,21,23,25,26,27,28,29,30,31,32:B2,3,4,5,6,7,8,11,12,14,15"
    goal: gain
    solution: 23-18 14x23 26x19x10x1
    themes: [three-for-one, shot]
    rating: 1179
  - id: "p46b6734cd6"
    position: "W:W18,19,20,23,24,26,27,28,29:B4,5,6,8,10,11,12,16,21"
    goal: gain
    solution: 18-15 11x18 20x11 8x15 23x14x7
    themes: [three-for-two, shot]
    rating: 1179
  - id: "pbbce7ea15f"
    position: "W:W7,13,19,28:B2,11,23,K31"
    goal: gain
    solution: 7-3 31-26 3-8 23-27 8x15
    themes: [pinch]
    rating: 1179
  - id: "pf5edcf969a"
    position: "B:W15,17,21,23,25,26,28,29,30,31:B1,2,3,4,5,7,8,9,14,20"
    goal: gain
    solution: 7-11 17x10 11x18x27 31x24 20x27
    themes: [three-for-two, shot]
    rating: 1179
  - id: "pc209b23283"
    position: "W:W18,21,27,28,29,31:B5,6,9,11,12,19"
    goal: gain
    solution: 18-14 9x18 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1179
  - id: "pb77dda4bb7"
    position: "B:W18,20,21,22,24,25,26,27,28,29,30:B1,2,3,5,6,7,8,11,13,15,19"
    goal: gain
    solution: 19-23 26x19x10 7x14x23x32
    themes: [three-for-two, shot]
    rating: 1179
  - id: "p29ff7e260e"
    position: "B:W15,16,19,22,23,27,29,30:B1,2,3,7,8,12,13,21"
    goal: gain
    solution: 7-11 16x7 2x11x18x25 29x22
    themes: [three-for-two, shot]
    rating: 1180
  - id: "paef69a1b65"
    position: "W:WK2,K7,22,26,30:B9,13,15,21,K24"
    goal: gain
    solution: 30-25 21x30 7-11 30x23 11x18x27x20
    themes: [in-and-out, three-for-two, shot]
    rating: 1181
  - id: "pca4f04ebaa"
    position: "W:W15,17,25,26,27,28,30,32:B1,2,3,4,6,13,16,18"
    goal: hold
    solution: 17-14
    themes: [defence]
    rating: 1181
  - id: "p9a7a0be519"
    position: "B:W18,19,20,21,23,24,25:B8,9,10,11,12,14,17"
    goal: gain
    solution: 17-22 20-16 11x20x27
    themes: [pinch]
    rating: 1181
  - id: "pcdfc393a25"
    position: "W:W5,25,27,28,30,32:B1,4,7,15,16,21"
    goal: gain
    solution: 30-26 21x30 28-24 30x23 27x18x11x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1185
  - id: "p2a737fd58c"
    position: "W:W15,22,23,26,27,28,29,30:B2,6,8,9,12,14,16,20,21"
    goal: gain
    solution: 22-17 6-10 15x6
    themes: [pinch]
    rating: 1185
  - id: "pcd615b3e02"
    position: "B:W14,18,20,21,22,23,24,26,29,31:B4,5,6,7,8,9,11,13,15,16"
    goal: gain
    solution: 13-17 22x13 15x22 26x17 9x18x27
    themes: [three-for-two, shot]
    rating: 1185
  - id: "p325e833efe"
    position: "W:W5,6,K7,10,25:B1,8,15,K18,K28"
    goal: gain
    solution: 6-2 18-23 7-11 15-19 11x4
    themes: [breeches]
    rating: 1185
  - id: "pb849bba532"
    position: "B:W11,17,25,26,28,29:B1,2,4,5,15,16"
    goal: gain
    solution: 2-7 11x2 1-6 2x9 5x14x21x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1187
  - id: "p0d4a887d04"
    position: "W:W17,19,20,21,23,24,27,28,31:B2,4,5,7,9,10,11,12,15"
    goal: gain
    solution: 17-14 9x18 23x14 10x17 19x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1187
  - id: "p45e7b30f57"
    position: "W:W17,19,21,22,23,25,26,27,29:B2,4,5,6,8,10,12,14,20"
    goal: gain
    solution: 19-15 10x19 23x16 12x19 17x10x1
    themes: [rebound, three-for-two, shot]
    rating: 1187
  - id: "pd623b62081"
    position: "B:W17,19,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,11,12,15"
    goal: gain
    solution: 9-13 19x10 13x22x31
    themes: [two-for-one, shot]
    rating: 1187
  - id: "p6182c46aba"
    position: "B:W15,18,21,22,23,26,27,28,29,30,31:B1,2,3,4,6,8,9,12,14,16,20"
    goal: gain
    solution: 16-19 23x16 14x23x32
    themes: [two-for-one, shot]
    rating: 1187
  - id: "pa76f27222b"
    position: "W:W13,18,20,21,25,27,28,29,30,31,32:B1,2,3,4,5,7,9,10,12,15,16"
    goal: gain
    solution: 13x6 15x22 25x18 2x9 20x11x2
    themes: [back-row]
    rating: 1189
  - id: "pc9f6843d62"
    position: "W:W19,21,22,23,24,26,28,29,31,32:B1,2,4,5,7,8,9,12,14,20"
    goal: gain
    solution: 22-17 20x27 17x10x3
    themes: [two-for-one, shot]
    rating: 1189
  - id: "pd790697cf0"
    position: "W:W23,24,30:B12,15,22"
    goal: gain
    solution: 23-18 22-26 18x11
    themes: [pinch, endgame]
    rating: 1189
  - id: "pd98412c5d6"
    position: "W:W17,20,21,23,27,28,29,30,31:B1,2,3,5,7,10,12,13,15"
    goal: gain
    solution: 30-25 13x22 25x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1189
  - id: "p50772472fe"
    position: "B:W5,23:BK6,7"
    goal: win
    solution: 6-1 23-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1191
  - id: "pb04727f93e"
    position: "B:W5,24:BK6,7"
    goal: win
    solution: 6-1 24-19 7-11 19-15 11x18
    themes: [block, endgame]
    rating: 1191
  - id: "pc761a894b7"
    position: "W:W14,23,24,25,27,28,30,31,32:B1,2,3,5,7,8,9,12,16"
    goal: gain
    solution: 24-20 9x18 20x11x4
    themes: [two-for-one, shot]
    rating: 1191
  - id: "p1b5160c131"
    position: "B:W7,K9,K11,19:B13,K18,K26,K31"
    goal: gain
    solution: 18-14 9x18 26-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1191
  - id: "p54c1a2f04c"
    position: "B:W19,21,23,24,25,27,28,29,30:B3,5,6,7,9,11,12,13,18"
    goal: gain
    solution: 11-16 23x14 16x23x32
    themes: [two-for-one, shot]
    rating: 1191
  - id: "pc28a188753"
    position: "B:W13,18,20,23,25,27,28,31,32:B1,2,3,4,5,7,10,12,16"
    goal: gain
    solution: 3-8 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1191
  - id: "p4eb47f0b22"
    position: "B:WK10,14:B17,K23"
    goal: gain
    solution: 23-18 14-9 18-14 10-15 14x5
    themes: [fork, endgame]
    rating: 1191
  - id: "p6ba8a236d7"
    position: "W:W17,21,22,24,25,26,28,29,31,32:B1,2,3,4,5,8,9,10,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 1x10 25x18
    themes: [three-for-two, shot]
    rating: 1193
  - id: "pfd8a231a97"
    position: "B:W17,18,19,21,23,29,30,31:B1,2,3,5,9,11,12,14"
    goal: gain
    solution: 2-6 17x10 6x15x24
    themes: [two-for-one, shot]
    rating: 1193
  - id: "p2883692a6b"
    position: "W:W9,18,21,23,24,27,31,32:B2,5,7,8,10,11,13,16"
    goal: gain
    solution: 24-19 5x14 19x12x3
    themes: [two-for-one, shot]
    rating: 1193
  - id: "p416f10d251"
    position: "B:W17,18,20,21,22,26,27,28,29,30,31:B1,2,3,5,7,8,9,10,11,12,15"
    goal: gain
    solution: 10-14 17x10 7x14x23x32 31-27 32x23 26x19x10
    themes: [three-for-one, shot]
    rating: 1194
  - id: "pa9f68a0196"
    position: "W:W20,21,22,23,25,27,28,29,31:B1,3,4,6,10,11,14,15,18"
    goal: gain
    solution: 23-19 15x24 22x15x8 4x11 28x19
    themes: [three-for-two, shot]
    rating: 1195
  - id: "p1ef5d198e8"
    position: "B:W5,K14,15,23:B8,12,20,K22"
    goal: gain
    solution: 22-18 15-11 8x15
    themes: [breeches]
    rating: 1195
  - id: "pd866ca66be"
    position: "W:W18,19,20,21,23,26,28,30:B2,7,9,10,11,12,14,17"
    goal: gain
    solution: 19-16 12x19 23x16 14x23 21x14x5
    themes: [three-for-two, shot]
    rating: 1197
  - id: "p636aee26ea"
    position: "W:W12,21,22,24,25,28,30,32:B1,2,3,9,10,13,15,18"
    goal: gain
    solution: 24-19 15x24 22x15x6 1x10 28x19
    themes: [three-for-two, shot]
    rating: 1197
  - id: "pe5a4bb07e4"
    position: "W:W17,19,21,23,24,25,27,28,29,30,31,32:B1,2,4,5,6,7,8,10,11,12,13,15"
    goal: gain
    solution: 17-14 10x17 19x10x3
    themes: [two-for-one, shot]
    rating: 1199
  - id: "p4c68c403e5"
    position: "B:W19,20,21,22,23,24,32:B2,4,11,12,13,16,K30"
    goal: gain
    solution: 11-15 19x10 30-25 20x11 25x18x27x20
    themes: [three-for-two, shot]
    rating: 1199
  - id: "p37717e7eb9"
    position: "W:W12,13,17,20,21,26,29,30,31,32:B1,2,3,6,8,9,10,14,15,24"
    goal: gain
    solution: 31-27 24x31 30-25 31x22 25x18x11x4
    themes: [in-and-out, three-for-two, shot]
    rating: 1201
  - id: "p1379cd3657"
    position: "W:W13,17,20,21,24,28,30,31:B2,6,10,11,14,16,23,25"
    goal: gain
    solution: 24-19 23-27 19x12
    themes: [pinch]
    rating: 1201
  - id: "p36e4d4e79b"
    position: "B:W9,14,15,16,22:B2,5,7,K31"
    goal: gain
    solution: 2-6 9x2 31-26 2x11 26x17x10x19x12
    themes: [in-and-out, shot]
    rating: 1203
  - id: "pab8cd2671d"
    position: "W:W17,19,21,24,26,27,28,29,32:B3,4,6,7,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 24x15x8 4x11 17x10x1
    themes: [rebound, shot]
    rating: 1203
  - id: "pf74e2d4757"
    position: "W:W17,19,21,22,23,24,27,28,29,31,32:B1,2,3,7,8,10,12,13,14,15,20"
    goal: gain
    solution: 23-18 14x23 27x18x11x4 20x27 32x23
    themes: [shot]
    rating: 1205
  - id: "p7fe5d7feea"
    position: "W:W13,17,22,24,25,27,29,30,31:B1,4,6,7,8,9,10,15,18"
    goal: gain
    solution: 17-14 10x17x26 30x23x14x5
    themes: [three-for-two, shot]
    rating: 1205
  - id: "paa1547d734"
    position: "W:WK7,26,29:B14,18,21"
    goal: gain
    solution: 26-22 18x25 29x22 21-25 7-10 14-17 22x13
    themes: [pinch, endgame]
    rating: 1207
  - id: "p09f78547b3"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B1,2,3,4,5,6,7,9,10,12,16"
    goal: gain
    solution: 3-8 20x11 8x15x22x29
    themes: [three-for-one, shot]
    rating: 1209
  - id: "p0b363bdad4"
    position: "B:W17,18,19,21,23,25,26,27,30,31,32:B1,2,3,4,5,7,10,11,12,14,16"
    goal: gain
    solution: 1-6 18x9 6x13x22x29
    themes: [three-for-one, shot]
    rating: 1209
  - id: "pc9bb66614c"
    position: "W:W16,17,18,24,28,32:B1,4,7,9,12,K31"
    goal: gain
    solution: 17-13 12x19 13x6 1x10 24x15x6
    themes: [three-for-two, shot]
    rating: 1209
  - id: "p5007281eea"
    position: "W:WK1,13,17,20,26,30:B4,8,10,11,19,K27"
    goal: gain
    solution: 17-14 10x17 26-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1209
  - id: "pf574de4870"
    position: "W:W13,19,20,21,23,24,27,29,30,31,32:B1,2,3,5,7,8,10,12,14,15,22"
    goal: gain
    solution: 23-18 14x23 27x18x11x4 3-8 4x11 7x16x23
    themes: [three-for-one, shot]
    rating: 1210
  - id: "pc4d8c5ac08"
    position: "W:W20,21,22,23,25,26,29,31,32:B1,2,4,5,6,7,12,13,15"
    goal: gain
    solution: 22-17 13x22 25x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1211
  - id: "p8954b177f3"
    position: "W:W21,22,24,26,28,29,30,31,32:B1,2,3,4,5,8,10,15,19"
    goal: gain
    solution: 22-18 15x22 24x15x6 1x10 26x17
    themes: [three-for-two, shot]
    rating: 1211
  - id: "p70acb0adfe"
    position: "W:W17,19,20,21,22,24,25,27,28:B7,8,9,10,11,12,14,15,18"
    goal: gain
    solution: 17-13 18-23 27x18 14x23 13x6
    themes: [pinch]
    rating: 1211
  - id: "p0bb6a629bf"
    position: "W:W5,11,12,K15,20:B3,K25,K26,K27,K30"
    goal: gain
    solution: 12-8 3x12 20-16 12x19 15x24x31x22x29
    themes: [shot]
    rating: 1211
  - id: "pa5624c97bc"
    position: "B:W11,17,18,21,22,24,26,29:B1,3,5,6,9,10,12"
    goal: gain
    solution: 3-7 11x2 9-13 2x9 5x14x23x30
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1213
  - id: "pbcc1776587"
    position: "B:W16,19:BK18,K29"
    goal: gain
    solution: 18-23 19-15 23-19 15-10 19x12
    themes: [fork, endgame]
    rating: 1213
  - id: "pf68828ee61"
    position: "W:W17,19,21,24,25,26,30,31,32:B2,3,4,8,10,12,14,15,16"
    goal: gain
    solution: 31-27 16x23 27x18x9
    themes: [two-for-one, shot]
    rating: 1213
  - id: "p93607796e5"
    position: "B:WK11,15,19,21,24,27:B4,12,18,20,K26"
    goal: gain
    solution: 26-23 11-7 23x16
    themes: [fork]
    rating: 1215
  - id: "pd017b17a61"
    position: "B:W13,19,21,22,23,26,28,29,31:B5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 14-17 21x14 9x18x27 31x24 16x23x30
    themes: [rebound, shot]
    rating: 1217
  - id: "p673dde9d2f"
    position: "W:WK2,K9,K10,13,17:B11,K18,19,K20,K32"
    goal: gain
    solution: 10-15 18-23 15x8
    themes: [breeches]
    rating: 1217
  - id: "pb5560b406d"
    position: "B:WK1,6,10,17,20:B3,5,8,K18,26"
    goal: gain
    solution: 18-14 6-2 14x21
    themes: [breeches]
    rating: 1217
  - id: "p4d98028885"
    position: "W:WK1,18,19,27,28,32:B4,8,11,12,20,K29"
    goal: gain
    solution: 19-16 12x19 27-24 20x27 32x23x16x7
    themes: [three-for-two, shot]
    rating: 1217
  - id: "pb1cb127589"
    position: "B:W13,18,21,22,24,26,27,28,29,31,32:B1,2,3,5,8,9,10,11,15,16,20"
    goal: gain
    solution: 10-14 13x6 14x23x30
    themes: [two-for-one, shot]
    rating: 1217
  - id: "pa0b2a19028"
    position: "B:W17,19,21,24,25,26,27,28,30,31,32:B1,2,3,4,5,6,8,10,12,14,18"
    goal: gain
    solution: 18-23 27x18x9 6x13x22x29
    themes: [three-for-two, shot]
    rating: 1217
  - id: "p84f3d32592"
    position: "B:WK5,18,23,27:B9,13,20,K30"
    goal: gain
    solution: 30-26 5x14 26x19 14-10 19-23 18-14 23x32
    themes: [breeches]
    rating: 1219
  - id: "p7be88e6bae"
    position: "B:W14,20,21,22,24,28,30,31,32:B2,3,5,6,7,12,13,15,19"
    goal: gain
    solution: 6-9 22-18 15x22 24x15 9x18
    themes: [pinch]
    rating: 1219
  - id: "p73d57a7174"
    position: "W:W10,19,26,31,32:B4,9,12,17,25"
    goal: gain
    solution: 19-16 12x19 26-23 19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1219
  - id: "p0170180be2"
    position: "B:W13,18,22,25,26,27,28,29,30,31:B1,3,4,5,7,8,9,10,11,19"
    goal: gain
    solution: 10-14 13x6 14x23x32
    themes: [two-for-one, shot]
    rating: 1219
  - id: "paa3b7f3bb9"
    position: "W:W15,16,17,21,26,27,29,30,31,32:B1,3,4,6,8,10,12,13,14,19"
    goal: gain
    solution: 30-25 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 1219
  - id: "pdddedcec73"
    position: "B:W17,19,20,21,24,25,26,28,29,31:B1,2,4,5,7,8,10,12,15,18"
    goal: gain
    solution: 18-22 25x18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1219
  - id: "p5592e35fff"
    position: "W:W18,19,21,28,31:B5,9,11,13,20"
    goal: gain
    solution: 19-16 9-14 18x9 5x14 16x7
    themes: [pinch]
    rating: 1221
  - id: "p35425d0028"
    position: "W:W16,17,18,21,22,25,27,28,29,31,32:B1,3,4,6,7,9,10,11,13,15,20"
    goal: gain
    solution: 27-24 20x27 32x23 11x20 18x11x2
    themes: [three-for-two, shot]
    rating: 1221
  - id: "pc28968b75c"
    position: "B:W21,22,24,25,26,28:B5,7,13,15,16,19"
    goal: gain
    solution: 16-20 26-23 19x26
    themes: [pinch]
    rating: 1221
  - id: "p511ddbefd8"
    position: "B:W12,18,21,23,25,26,28,32:B3,4,6,9,11,13,14,19"
    goal: gain
    solution: 3-7 23x16 14x23x30
    themes: [two-for-one, shot]
    rating: 1223
  - id: "p94c75dd51a"
    position: "W:W18,20,21,22,26,27,28,31:B2,3,5,6,9,11,13,19"
    goal: gain
    solution: 27-23 2-7 23x16
    themes: [pinch]
    rating: 1223
  - id: "pb3369580c6"
    position: "B:WK7,13,15,18,32:B5,6,9,21,K26"
    goal: gain
    solution: 26-23 32-27 23x14
    themes: [pinch]
    rating: 1223
  - id: "pa47c546934"
    position: "W:W20,21,22,23,25,27,28,29,31,32:B1,2,3,4,5,11,12,14,15,18"
    goal: gain
    solution: 23-19 15x24 22x15x8 4x11 28x19
    themes: [three-for-two, shot]
    rating: 1223
  - id: "p7598ba0729"
    position: "B:W18,19,20,21,23,25,26,28,30,31,32:B1,2,3,5,6,8,9,10,11,12,14"
    goal: gain
    solution: 10-15 19x10 6x15x22x29 30-25 29x22 26x17x10
    themes: [three-for-one, shot]
    rating: 1224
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
  - id: "p1242a4ec27"
    position: "B:WK10,14,16,30,32:B12,18,19,21,24"
    goal: gain
    solution: 24-27 32x23 19x26 30x23 12x19x26
    themes: [rebound, three-for-two, shot]
    rating: 1225
  - id: "pe4479f6353"
    position: "B:W18,20,21,25,26,27,28,30,31,32:B1,2,3,4,5,7,9,10,13,16"
    goal: gain
    solution: 3-8 20x11 8x15x22x29
    themes: [three-for-one, shot]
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
  - id: "p2a7ae59034"
    position: "B:WK10,K14,15,30:B4,K19,21,K27"
    goal: gain
    solution: 19-23 14-17 23-26 30x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1231
  - id: "pd2e5f2042b"
    position: "W:WK2,18,19,25,26,29,31:B3,4,5,9,12,17,K28"
    goal: gain
    solution: 19-16 12x19 26-23 19x26 31x22x13x6
    themes: [three-for-two, shot]
    rating: 1231
  - id: "pc569f3ec9c"
    position: "W:W13,18,19,20,23,27,29,30,32:B2,3,4,6,9,10,11,12,16"
    goal: gain
    solution: 18-15 11x18 23x14x5 16x23 27x18
    themes: [three-for-two, shot]
    rating: 1233
  - id: "p8ed060c434"
    position: "B:W14,18,21,22,28,29,30,31,32:B2,4,5,6,8,9,11,12,19"
    goal: gain
    solution: 11-15 18x11 9x18x25 29x22 8x15
    themes: [three-for-two, shot]
    rating: 1233
  - id: "p6667063613"
    position: "W:WK6,K22,30,31:BK20,21,23,K32"
    goal: gain
    solution: 31-27 23-26 30x23
    themes: [pinch]
    rating: 1235
  - id: "p91a9e1abd8"
    position: "W:W17,19,20,21,22,26,29,30,31:B1,3,5,6,7,9,12,14,15"
    goal: gain
    solution: 19x10 6x15 17x10 7x14 22-18 14x23 26x19x10
    themes: [two-for-one, shot]
    rating: 1235
  - id: "pf663a08e80"
    position: "W:W18,19,21,23,25,27,30,32:B2,3,9,10,11,12,13,16"
    goal: gain
    solution: 18-15 11x18 23x14x5 16x23 27x18
    themes: [three-for-two, shot]
    rating: 1235
  - id: "pee2b638f46"
    position: "W:W12,20,21,22,25,27,28,29:B2,4,5,7,10,13,14,15"
    goal: gain
    solution: 22-17 13x22 25x18x11 7x16 20x11
    themes: [three-for-two, shot]
    rating: 1235
  - id: "pf0c41d3cba"
    position: "B:W13,14,20,23,25,28,29,30,32:B2,3,4,5,6,7,11,18,19"
    goal: gain
    solution: 19x26 30x23 18x27 32x23 6-9 13x6 2x9x18x27
    themes: [three-for-one, shot]
    rating: 1235
  - id: "pcdfeacda66"
    position: "W:W17,20,21,26,27,28,29,31:B1,2,3,5,7,11,13,19"
    goal: gain
    solution: 27-24 13x22 24x15x8 3x12 26x17
    themes: [three-for-two, shot]
    rating: 1235
  - id: "pba51daa04e"
    position: "W:W14,19,20,22,23,26,27,29:B3,5,7,8,9,11,12,25"
    goal: gain
    solution: 22-17 9x18 29x22x15 11x18 23x14
    themes: [three-for-two, shot]
    rating: 1235
  - id: "pf77e89c8a4"
    position: "W:W13,17,21,25,27,28,29,30,31,32:B1,2,3,4,5,7,8,10,18,19"
    goal: gain
    solution: 27-23 18x27 31x24x15x6 1x10
    themes: [three-for-two, shot]
    rating: 1236
  - id: "p603b55d388"
    position: "B:W14,15,19,22,23,27,28,29,31,32:B1,2,3,5,7,8,12,13,16,20"
    goal: gain
    solution: 7-10 14x7 2x11x18x25 29x22
    themes: [three-for-two, shot]
    rating: 1236
  - id: "p7eb7d7a551"
    position: "B:W5,K25:BK6,K26"
    goal: win
    solution: 6-1 25-21 26-22 21-17 22x13
    themes: [block, endgame]
    rating: 1237
  - id: "pd769af0aee"
    position: "W:W17,21,25,26,27,28,29,31,32:B1,2,3,4,6,8,11,18,19"
    goal: gain
    solution: 27-23 18x27 32x23x16x7 2x11
    themes: [three-for-two, shot]
    rating: 1238
  - id: "p41294e2155"
    position: "W:W13,21,22,23,25,26,27,29,32:B1,2,6,8,9,10,14,15,18"
    goal: gain
    solution: 21-17 14x21x30 23x14x5 30x23 27x18x11x4
    themes: [in-and-out, shot]
    rating: 1239
  - id: "p45b74183a4"
    position: "W:W17,20,25,26,29,31:B3,5,7,10,15,24"
    goal: gain
    solution: 31-27 24x31 17-13 31x22 25x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1239
  - id: "pacf860c671"
    position: "B:W18,19,20,21,22,24,26,27,28,30,31:B2,3,4,5,7,9,10,11,12,13,15"
    goal: gain
    solution: 10-14 19x10 14x23x32
    themes: [slip, two-for-one, shot]
    rating: 1239
  - id: "pe416fa3d28"
    position: "B:W15,19,21,22,23,26,27,28,30,31,32:B1,2,3,5,6,8,9,10,12,14,20"
    goal: gain
    solution: 14-18 23x14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1239
  - id: "pfec88ae4ef"
    position: "B:W15,22,24,25,26,29,32:B1,4,6,8,13,17,18"
    goal: gain
    solution: 17-21 26-23 18x27 32x23 21x30
    themes: [pinch]
    rating: 1239
  - id: "p6af7ae3013"
    position: "B:W13,18,19,23,30,32:B1,2,6,8,10,12"
    goal: gain
    solution: 8-11 32-27 10-15 19x10 6x15x22
    themes: [two-for-one, shot]
    rating: 1241
  - id: "p972545ff9d"
    position: "W:W18,20,22,23,24,26,30:B4,9,11,12,13,15,21"
    goal: gain
    solution: 23-19 13-17 19x10
    themes: [pinch]
    rating: 1241
  - id: "p7ae83c5a98"
    position: "B:W21,26,28:B10,14,19"
    goal: gain
    solution: 14-18 21-17 18-22 26-23 19x26
    themes: [pinch, endgame]
    rating: 1241
  - id: "p1393f92ca8"
    position: "W:W18,19,20,21,22,23,25,26,27,29,31:B2,3,5,6,7,9,10,11,12,13,16"
    goal: gain
    solution: 18-14 10x17 21x14 9x18 22x15x8
    themes: [rebound, three-for-two, shot]
    rating: 1243
  - id: "p7060fde761"
    position: "B:WK8,K10,K11,19,21:B1,9,K26,K27,K30"
    goal: gain
    solution: 9-14 10x17 26-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1243
  - id: "pb24705e3c5"
    position: "W:WK4,K7,13,24,28:B10,12,K14,27,K29"
    goal: gain
    solution: 7-11 27-32 11-16 12x19 24x15x6
    themes: [two-for-one, shot]
    rating: 1243
  - id: "p2cec2001c9"
    position: "B:WK11,K17,21,28:B2,K18,K27,K30"
    goal: gain
    solution: 27-24 28x19 18-22 17x26 30x23x16x7
    themes: [three-for-two, shot]
    rating: 1245
  - id: "p0a3867368c"
    position: "B:WK7,13,18,19,27,30:B5,6,9,20,21,K25"
    goal: gain
    solution: 6-10 7x14 25-22 13x6 22x15x24x31
    themes: [three-for-two, shot]
    rating: 1245
  - id: "p37f0434eb5"
    position: "B:W15,19,22,23,24,26,27,30,32:B3,5,7,8,9,12,14,16,20"
    goal: gain
    solution: 14-18 23x14 9x18x25 30x21 16x23x30
    themes: [rebound, shot, back-row]
    rating: 1247
  - id: "p793ec643cf"
    position: "W:W17,20,21,23,24,27,28,29,31:B1,2,4,6,7,10,12,14,18"
    goal: gain
    solution: 20-16 12x19x26 31x22x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1247
  - id: "pec138ced21"
    position: "B:W18,21,22,23,24,26,27,30,31:B1,2,5,6,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1247
  - id: "p335fc95656"
    position: "W:W17,19,21,22,23,25,26,27,29:B1,2,6,7,8,10,12,14,20"
    goal: gain
    solution: 19-15 10x19 23x16 12x19 17x10x3
    themes: [rebound, three-for-two, shot]
    rating: 1247
  - id: "pcf5e865ce4"
    position: "B:W13,K26:B5,15"
    goal: win
    solution: 15-18 26-30 18-22 13-9 5x14 30-25 22x29
    themes: [opposition, endgame]
    rating: 1247
  - id: "pea8a965ecb"
    position: "B:W12,31:B4,10"
    goal: win
    solution: 10-15 31-27 15-19 12-8 4x11 27-23 19x26
    themes: [opposition, endgame]
    rating: 1247
  - id: "p2940dc4c3e"
    position: "W:W22,29:B2,21"
    goal: win
    solution: 22-18 2-6 18-14 21-25 29x22 6-9 14x5
    themes: [opposition, endgame]
    rating: 1247
  - id: "p9276ee3ed0"
    position: "W:W15,17,20,24,25,27,29,30,31,32:B1,2,3,5,6,7,8,11,16,18"
    goal: gain
    solution: 25-22 18x25 30x21 11x18 20x11x4
    themes: [three-for-two, shot]
    rating: 1247
  - id: "p947554319c"
    position: "B:W13,15,22,24,25,27,29,30,31,32:B1,2,3,4,6,8,11,14,16,18"
    goal: gain
    solution: 6-9 13x6 1x10x19x28 22x15 11x18
    themes: [shot]
    rating: 1247
  - id: "p5a338d3b9e"
    position: "W:W12,17,21,22,25,26,28,29,31,32:B3,4,5,6,8,9,10,13,15,18,20"
    goal: gain
    solution: 28-24 20x27 32x23x14x7 3x10 12x3
    themes: [shot, back-row]
    rating: 1251
  - id: "p3ba144c434"
    position: "W:W15,16,18,20,31,32:B2,5,7,8,9,11"
    goal: gain
    solution: 16-12 7-10 15x6
    themes: [pinch]
    rating: 1251
  - id: "pe44b0d1af4"
    position: "W:W12,18,22,23,28,30:B4,5,9,14,20,21"
    goal: gain
    solution: 22-17 9-13 17x10
    themes: [pinch]
    rating: 1251
  - id: "pcebcf03783"
    position: "W:W20,23,24,28:B7,11,12,25"
    goal: gain
    solution: 23-19 25-30 19-16 12x19 24x15x8
    themes: [two-for-one, shot]
    rating: 1251
  - id: "pc723927c3e"
    position: "B:W18,19,20,21,23,24,26,30,31,32:B2,4,7,8,9,10,11,12,13,14"
    goal: gain
    solution: 11-16 20x11 8x15x22 26x17 13x22
    themes: [three-for-two, shot]
    rating: 1253
  - id: "pdcc0d29796"
    position: "W:W16,21,25,26,29:B7,13,15,18,20"
    goal: gain
    solution: 26-23 18x27 21-17 13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1255
  - id: "pa0ffe6a6ea"
    position: "B:W12,31:B3,10"
    goal: win
    solution: 10-15 31-27 15-19 12-8 3x12 27-23 19x26
    themes: [opposition, endgame]
    rating: 1255
  - id: "p74abcad355"
    position: "B:WK15,18,27,29:B9,13,20,K26"
    goal: gain
    solution: 26-23 29-25 23x32
    themes: [breeches]
    rating: 1255
  - id: "pd22a210f90"
    position: "B:WK8,19,21,22,25,26,28,29,30,31:B1,2,3,5,6,7,10,12,13,K27"
    goal: gain
    solution: 27-23 28-24 23x16
    themes: [pinch]
    rating: 1257
  - id: "ped1646982f"
    position: "B:W17,21,24,25,27,28,30,31,32:B1,2,3,6,7,9,11,12,18"
    goal: gain
    solution: 18-23 27x18 9-14 18x9 6x13x22x29
    themes: [three-for-two, shot]
    rating: 1257
  - id: "p78800ba119"
    position: "W:W13,17,21,25,26,27,28,30,31,32:B1,4,5,6,7,8,9,10,14,19,20"
    goal: gain
    solution: 27-24 20x27 31x24x15 10x19 17x10x3
    themes: [rebound, shot]
    rating: 1259
  - id: "paa2154c321"
    position: "B:W15,19,21,22,23,26,27,28,29,31,32:B1,2,3,5,6,7,8,9,12,14,16"
    goal: gain
    solution: 14-18 23x14 9x18x25 29x22 16x23x30
    themes: [rebound, shot]
    rating: 1259
  - id: "peb8cee9627"
    position: "B:W14,19,21,23,24,25,26,27,28,29,31:B1,2,4,5,7,8,9,12,13,16,18"
    goal: gain
    solution: 7-10 14x7 2x11 23x14 16x23x30
    themes: [three-for-two, shot]
    rating: 1259
  - id: "p15e565837e"
    position: "W:W15,21,22,26,27,28,30:B5,6,7,9,10,16,19"
    goal: gain
    solution: 15-11 19-23 26x19x12 7x16
    themes: [pinch]
    rating: 1260
  - id: "p0612a067ef"
    position: "B:W17,20,24,25,26,29:B4,5,6,8,12,18"
    goal: gain
    solution: 18-22 25x18 12-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1261
  - id: "pa34fb5c5ba"
    position: "W:W19,21,23,24,25:B10,12,13,14,16"
    goal: gain
    solution: 24-20 14-18 23x14x7 16x23
    themes: [pinch]
    rating: 1262
  - id: "p94c15683f4"
    position: "W:WK6,9,K14,21:B12,15,K22,K26"
    goal: gain
    solution: 14-18 22-17 18x11
    themes: [breeches]
    rating: 1263
  - id: "pccc93e8a7f"
    position: "W:W11,K19,21,25:B4,13,18,K27"
    goal: gain
    solution: 19-23 13-17 23x14
    themes: [breeches]
    rating: 1263
  - id: "p6fae3d8382"
    position: "W:WK22,28:B8,21"
    goal: win
    solution: 28-24 8-11 24-19 21-25 22x29 11-15 19x10
    themes: [opposition, endgame]
    rating: 1263
  - id: "paaa7d4d84a"
    position: "B:W12,19:BK4,K14"
    goal: win
    solution: 14-10 19-16 10-7 16-11 7x16 12-8 4x11
    themes: [opposition, endgame]
    rating: 1263
  - id: "p7d972e2408"
    position: "B:W9,10,12:B1,3,K18"
    goal: gain
    solution: 18-14 10-7 14x5
    themes: [fork, endgame]
    rating: 1265
  - id: "pd42a849d00"
    position: "W:W18,20,21,23,24,26,27,28,29,30,31:B1,2,4,6,7,8,9,10,11,12,13"
    goal: gain
    solution: 18-15 10x19 24x15 11x18 23x14x5
    themes: [rebound, three-for-two, shot]
    rating: 1267
  - id: "p553fd47f6c"
    position: "W:WK15,K27:BK7,28"
    goal: win
    solution: 27-32 7-2 15-10 2-6 10x1
    themes: [block, endgame]
    rating: 1267
  - id: "p9bacfe94bd"
    position: "B:W5,K16:BK6,K15"
    goal: win
    solution: 6-1 16-20 15-19 20-16 19x12
    themes: [block, endgame]
    rating: 1267
  - id: "p55ddbcf970"
    position: "B:W17,20,25,26,28,30,32:B1,4,5,8,10,12,18"
    goal: gain
    solution: 18-22 25x18 12-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1267
  - id: "p070b21c646"
    position: "B:W17,19,20,21,22,23,24,25,26,31:B5,6,7,8,10,11,12,13,14,16"
    goal: gain
    solution: 14-18 22x15 11x18x27 20x11x4 13x22x29
    themes: [shot]
    rating: 1267
  - id: "pd3b468eefc"
    position: "B:W11,18,21,22,27,31:B2,3,5,6,13,15"
    goal: gain
    solution: 2-7 11x2 15-19 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1269
  - id: "p1e93e19783"
    position: "W:WK7,21,22,28,32:B13,14,15,20,23"
    goal: gain
    solution: 7-10 15-18 22x15
    themes: [fork]
    rating: 1269
  - id: "pd9a1468f0c"
    position: "B:W17,21,24,25,26,27,28,29,30,32:B1,2,3,4,5,6,8,9,12,18"
    goal: gain
    solution: 18-22 25x18 9-14 17x10 6x15x22x31
    themes: [three-for-two, shot]
    rating: 1269
  - id: "p8e62269717"
    position: "B:WK2,9,12,18,20,32:B3,7,11,17,24,K26"
    goal: gain
    solution: 3-8 12x3 26-22 3x10 22x15x6x13
    themes: [in-and-out, three-for-two, shot]
    rating: 1271
  - id: "pb2ba78776a"
    position: "B:WK7,11,K15,30,32:B9,21,K23,K26,28"
    goal: gain
    solution: 21-25 30x21 23-27 32x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1271
  - id: "p89dd6d230e"
    position: "W:W19,21,22,23,24,25,27:B5,6,10,12,13,14,16"
    goal: gain
    solution: 24-20 14-18 20x11
    themes: [pinch]
    rating: 1271
  - id: "p785f6a0d91"
    position: "W:W17,20,25,26,31:B1,10,11,12,18"
    goal: gain
    solution: 17-14 10x17 26-22 17x26 31x22x15x8
    themes: [three-for-two, shot]
    rating: 1271
  - id: "p428cb8f5e3"
    position: "W:W13,17,20,25,26,27,28,29,30,31,32:B2,3,4,5,6,8,9,10,12,18,19"
    goal: gain
    solution: 26-23 19x26 30x23x14x7 3x10
    themes: [three-for-two, shot]
    rating: 1272
  - id: "pf28061d918"
    position: "W:W19,20,21,23,24,25,29:B2,8,10,12,13,14,15"
    goal: gain
    solution: 23-18 14x23 21-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1273
  - id: "p2b7e9fc2f6"
    position: "W:W19,21,22,23,24,27:B4,5,12,13,14,16"
    goal: gain
    solution: 24-20 13-17 22x13
    themes: [pinch]
    rating: 1273
  - id: "p16e47950d5"
    position: "W:W19,20,21,22,24,25,26,28,29,30,31,32:B1,3,4,5,6,7,8,10,11,12,13,14"
    goal: gain
    solution: 22-17 13x22 25x18x9x2
    themes: [three-for-one, shot]
    rating: 1275
  - id: "p27ffb315dc"
    position: "B:W13,17,19,20,21,23,24,25,27,31:B5,6,7,8,10,11,12,14,15,18"
    goal: gain
    solution: 5-9 31-26 18-22 25x18 15x22x31
    themes: [two-for-one, shot, back-row]
    rating: 1277
  - id: "p0607ad6537"
    position: "W:W13,17,19,21,23,25,27,30,31:B1,3,6,7,9,10,11,14,18"
    goal: gain
    solution: 19-15 10x19x26 31x22x15x8 3x12 17x10x3
    themes: [rebound, shot, back-row]
    rating: 1277
  - id: "p7c259d76d3"
    position: "W:WK7,10,12,21:B1,3,K18,K26"
    goal: gain
    solution: 12-8 3x12 10-6 1x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1279
  - id: "p6da19a4a40"
    position: "B:W14,17,19,23,25,27,31,32:B1,3,6,7,10,11,12,16"
    goal: gain
    solution: 6-9 14x5 10-15 19x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1279
  - id: "p920750a3f4"
    position: "W:W17,18,19,20,22,24:B8,10,11,12,13,15"
    goal: gain
    solution: 18-14 15-18 22x15x6 13x22
    themes: [pinch]
    rating: 1282
  - id: "pe839ee1d7f"
    position: "B:W5,19,20,21,23,24,26,28,29,31:B2,6,7,8,10,11,12,13,15,K30"
    goal: gain
    solution: 15-18 23x14 10x17 21x14 30x23x16
    themes: [rebound, three-for-two, shot]
    rating: 1283
  - id: "p459efe3bbd"
    position: "W:W14,18,22,25,26,27,28,29,30,31:B1,2,4,5,7,8,9,10,12,19"
    goal: gain
    solution: 27-24 10x17 22x13x6 2x9 24x15
    themes: [three-for-two, shot]
    rating: 1283
  - id: "p6e9280eda1"
    position: "W:WK5,26,29,31:B6,15,21,28"
    goal: gain
    solution: 29-25 21x30 5-1 30x23 1x10x19x26
    themes: [in-and-out, three-for-two, shot]
    rating: 1287
  - id: "pab47eba0b8"
    position: "B:W18,21,22,23,24,25,26,27,28,29,30,31:B1,2,3,4,5,6,8,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 23x16 14x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1287
  - id: "p243bfcb646"
    position: "B:W12,K17:BK11,K23"
    goal: win
    solution: 23-18 17-13 18-14 12-8 11x4 13-9 14x5
    themes: [opposition, endgame]
    rating: 1287
  - id: "p1c43e3ee4e"
    position: "B:W15,19,21,22,23,26,27,28,30,31:B1,2,3,6,8,10,12,13,14,20"
    goal: gain
    solution: 14-18 23x14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1287
  - id: "pdef289fe1b"
    position: "B:W17,19,20,21,24,25,28,29,31:B2,4,6,7,8,10,12,14,15"
    goal: gain
    solution: 8-11 25-22 11-16 20x11 7x16x23
    themes: [two-for-one, shot]
    rating: 1287
  - id: "pa4b4d64fcf"
    position: "W:W13,17,18,22,27:B6,9,12,20,24"
    goal: gain
    solution: 27-23 24-27 17-14 12-16 14x5
    themes: [pinch]
    rating: 1289
  - id: "p8b2be74a5d"
    position: "W:WK4,20,24,29:B1,9,11,22"
    goal: gain
    solution: 24-19 9-14 4-8 22-26 8x15
    themes: [pinch]
    rating: 1291
  - id: "p58fa79e96c"
    position: "W:W17,18,20,22,23,24,25,27,28,29,30:B2,3,4,5,7,8,11,13,14,15,16"
    goal: gain
    solution: 17x10 7x14 18x9 5x14 22-18 15x22 25x18x9
    themes: [two-for-one, shot]
    rating: 1291
  - id: "p0bdc4668c0"
    position: "W:W14,18,22,24,25,26,27,28,29,30,32:B1,2,5,6,7,8,11,12,13,15,20"
    goal: gain
    solution: 14-9 5x14x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1291
  - id: "pfbc26faade"
    position: "W:WK14,21:B13,26"
    goal: win
    solution: 14-18 26-31 18-23 13-17 21x14 31-26 23x30
    themes: [opposition, endgame]
    rating: 1293
  - id: "p697a74dd05"
    position: "W:W17,19,21,23,24,27,28,31:B2,4,7,10,12,14,15,16"
    goal: gain
    solution: 24-20 15x24 20x11 7x16 27x20x11
    themes: [slip, three-for-two, shot]
    rating: 1293
  - id: "pf5db10fb34"
    position: "W:W15,21,22,24,26,27,28,29,31:B2,3,4,6,8,10,13,14,20"
    goal: gain
    solution: 22-17 13x22 26x17 10x19 17x10x1
    themes: [three-for-two, shot]
    rating: 1293
  - id: "pda3e718d85"
    position: "B:W17,18,21,25,26,27,28,29,30,32:B1,2,3,4,5,6,7,9,16,20"
    goal: gain
    solution: 9-14 17x10 6x15x22x31 25-22 31x24 28x19x12
    themes: [three-for-one, shot]
    rating: 1294
  - id: "pa8eb720f7f"
    position: "W:W13,15,22,25,26,27,28,32:B4,5,6,7,9,12,14,21"
    goal: gain
    solution: 22-17 21x30 17x10x3 30x23 27x18
    themes: [in-and-out, three-for-two, shot]
    rating: 1295
  - id: "p847b6da8dd"
    position: "B:W15,K16,21,29:B14,20,K26,K30"
    goal: win
    solution: 14-17 21x14 30-25 29x22 26x17x10x19x12
    themes: [shot]
    rating: 1295
  - id: "p34abe6e615"
    position: "B:W11,18,26,28,29,31,32:B1,2,4,6,10,12,16"
    goal: gain
    solution: 2-7 11x2 1-5 2x9 5x14x23x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1297
  - id: "p7acee23424"
    position: "W:W8,17,20,29,31,32:B2,4,5,7,11,K30"
    goal: gain
    solution: 8-3 7-10 3-7 10-15 7x16
    themes: [fork]
    rating: 1297
  - id: "p3307c1360e"
    position: "W:W14,21,23,24,25,28,30,31,32:B1,2,4,5,7,8,10,13,16"
    goal: gain
    solution: 24-19 10x17 19x12x3
    themes: [two-for-one, shot]
    rating: 1297
  - id: "pa81836c999"
    position: "W:W17,20,21,27,28,30,31:B1,2,9,11,12,16,19"
    goal: gain
    solution: 17-14 9x18 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1297
  - id: "p9f13c4dd28"
    position: "B:W15,21,22,23,27,30,32:B2,7,12,13,14,16,20"
    goal: gain
    solution: 14-18 23x14 7-10 14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1297
  - id: "p2f1d8ec16b"
    position: "W:W19,21,22,26,29,31:B1,7,8,10,13,14"
    goal: gain
    solution: 19-15 10x19 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot]
    rating: 1299
  - id: "p8daaa924af"
    position: "W:W11,K14:BK3,K26"
    goal: win
    solution: 14-18 26-31 18-23 31-26 23x30 3-7 11x2
    themes: [opposition, endgame]
    rating: 1301
  - id: "p57809e91c8"
    position: "W:WK1,18,21,27,32:B9,11,12,19,26"
    goal: gain
    solution: 18-14 9x18 27-23 18x27 32x23x16x7
    themes: [three-for-two, shot]
    rating: 1301
  - id: "pf8ff469513"
    position: "B:WK6,K7,11,20,21:B4,13,14,K18"
    goal: gain
    solution: 4-8 11x4 14-17 21x14 18x9x2x11
    themes: [three-for-two, shot]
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
  - id: "p44ac275f82"
    position: "W:W20,21,22,23,27:B4,9,12,14,15"
    goal: gain
    solution: 22-17 15-19 23x16 12x19 17x10
    themes: [pinch]
    rating: 1303
  - id: "p374a9b448f"
    position: "B:W11,18,21,23,28,29:B4,5,9,10,13,20"
    goal: gain
    solution: 10-15 23-19 15x22
    themes: [pinch]
    rating: 1303
  - id: "p2f9d7b3294"
    position: "B:W18,20,21,23,25,26,27,28,30,31,32:B2,4,5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 14-17 21x14 10x17 20x11 8x15x22x29
    themes: [shot]
    rating: 1303
  - id: "p58cade5b05"
    position: "W:W5,25,27,28,30,32:B1,2,8,15,16,21"
    goal: gain
    solution: 30-26 21x30 28-24 30x23 27x18x11x4
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1305
  - id: "pd9e9d1e3d9"
    position: "B:W19,20,21,23,25,26,28:B2,3,6,7,11,12,14"
    goal: gain
    solution: 14-18 23x14 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1305
  - id: "pc34aad789e"
    position: "W:W13,22,24,25,27,28,30,32:B1,5,6,8,9,15,16,21"
    goal: gain
    solution: 30-26 21x30 22-17 30x23 27x18x11x4
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1309
  - id: "pe12d7a9241"
    position: "W:W12,16,17,21,25,27,29,31:B3,5,6,7,10,13,14,19"
    goal: gain
    solution: 27-24 19x28 31-27 13x22 25x18x9x2
    themes: [three-for-two, shot]
    rating: 1309
  - id: "p062103ff37"
    position: "W:W17,25,27,29,30,31,32:B4,5,6,7,9,15,20,21"
    goal: gain
    solution: 30-26 21x30 17-13 30x23 27x18x11x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1311
  - id: "p74a395c9d0"
    position: "B:W13,15,16,17,30:B5,6,9,K23,K31"
    goal: gain
    solution: 23-19 15-10 6x15 13x6 19x12
    themes: [fork]
    rating: 1311
  - id: "paf84aeb83b"
    position: "B:W9,11,13,14,29,32:B2,4,5,6,18,K22"
    goal: gain
    solution: 22-17 14-10 6x15
    themes: [pinch]
    rating: 1311
  - id: "p1e725f210e"
    position: "B:W10,17,22,27,31,32:B2,4,9,12,13,19"
    goal: gain
    solution: 9-14 10-7 14x21
    themes: [pinch]
    rating: 1311
  - id: "pd02a82b04a"
    position: "W:W12,16,17,20,21,22,24,25,29:B2,5,7,9,10,11,13,14,15"
    goal: gain
    solution: 12-8 14-18 24-19 15x24 22x15x6 13x22 25x18
    themes: [three-for-two, shot]
    rating: 1313
  - id: "pf3733917b4"
    position: "W:W19,21,22,24,25,27,28,29,30,32:B1,2,3,5,6,8,9,12,14,16"
    goal: gain
    solution: 22-17 16x23 17x10 6x15 27x18x11x4
    themes: [shot]
    rating: 1313
  - id: "p71b75d62a9"
    position: "B:W17,20,25,27,28,29,31:B1,2,3,7,8,10,19"
    goal: gain
    solution: 19-24 28x19 10-15 19x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1313
  - id: "pbafff47b05"
    position: "B:W13,17,19,23,25,26,27,28,29,31:B1,3,4,5,6,7,9,12,16,20"
    goal: gain
    solution: 6-10 13x6 10-15 19x10 7x14x21x30
    themes: [slip, three-for-two, shot]
    rating: 1313
  - id: "p8ea88d5a65"
    position: "B:W13,14,15,23,27,29,30,31,32:B1,2,3,6,7,12,16,17,20"
    goal: gain
    solution: 7-10 14x7 3x10x19x26 30x23
    themes: [three-for-two, shot]
    rating: 1314
  - id: "p4704682d47"
    position: "W:WK11,13,20,29:B5,10,K19,22"
    goal: gain
    solution: 11-15 19-16 15x6
    themes: [breeches]
    rating: 1315
  - id: "p5ee2daaed2"
    position: "B:W19,21,22,23,24,25,26,27,28,29,30,31:B1,2,3,4,5,6,8,9,11,12,14,16"
    goal: gain
    solution: 14-18 22x15 11x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1317
  - id: "p70e189957a"
    position: "B:W13,17,18,21,26,27,28,30,32:B1,2,3,6,8,9,10,16,19"
    goal: gain
    solution: 10-14 17x10 6x15x22x31 13x6 31x24
    themes: [shot]
    rating: 1317
  - id: "pd1411c4d77"
    position: "B:W13,19,23,27,30,32:B4,6,11,12,26,K29"
    goal: gain
    solution: 26-31 27-24 31-27 23-18 27x20
    themes: [fork]
    rating: 1319
  - id: "p28a5d148a0"
    position: "B:W13,20,21,23,24,25,26,28,29,30,31:B1,2,3,5,7,8,9,10,11,12,14"
    goal: gain
    solution: 14-17 13x6 2x9 21x14 9x18x27
    themes: [three-for-two, shot]
    rating: 1319
  - id: "p8d4ff16493"
    position: "B:W18,25,26,27,28,29,32:B1,4,5,6,8,11,20"
    goal: gain
    solution: 20-24 27x20 11-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1319
  - id: "pef79c2479c"
    position: "W:W5,13,20,26,30:B6,8,9,12,K15,21"
    goal: gain
    solution: 30-25 21x30 5-1 30x23 1x10x19x26
    themes: [in-and-out, three-for-two, shot]
    rating: 1321
  - id: "p12b2824216"
    position: "B:W13,17,18,21,23,24,26,31:B1,6,8,9,11,12,14,16"
    goal: gain
    solution: 16-20 17x10 20x27 31x24 6x15x22x31 13x6 1x10
    themes: [shot, back-row]
    rating: 1321
  - id: "pa6d9ced44a"
    position: "W:WK3,17,21,23,31:B1,2,11,16,25"
    goal: gain
    solution: 3-8 11-15 8-11 16-20 11x18
    themes: [fork]
    rating: 1321
  - id: "pbe308d5412"
    position: "B:W19,20,21,22,23,24,26:B5,8,9,10,12,13,15"
    goal: gain
    solution: 8-11 23-18 10-14 19x10 14x23x30
    themes: [slip, two-for-one, shot]
    rating: 1321
  - id: "pe2de209a5a"
    position: "W:W13,17,21,23,27,28,29,31,32:B1,2,4,5,6,7,11,15,22"
    goal: gain
    solution: 31-26 22x31 29-25 31x24 28x19x10x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1323
  - id: "pa3d3172f8d"
    position: "B:W10,15,16,21,24:B3,5,8,9,K31"
    goal: gain
    solution: 3-7 10x3 31-27 3x12 27x20x11x18
    themes: [in-and-out, three-for-two, shot]
    rating: 1323
  - id: "pb51ef444d2"
    position: "B:WK7,15,K23,31,32:B5,16,20,K25,K30"
    goal: gain
    solution: 16-19 23x16 30-26 31x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1323
  - id: "pfa8b3b7d23"
    position: "B:W12,21,22:B9,13,15"
    goal: gain
    solution: 9-14 12-8 14-18 22-17 13x22
    themes: [pinch, endgame]
    rating: 1323
  - id: "p7003899ed7"
    position: "B:W11,21,22:B9,13,15"
    goal: gain
    solution: 9-14 11-7 14-18 22-17 13x22
    themes: [pinch, endgame]
    rating: 1323
  - id: "pa5d4964117"
    position: "W:W13,22,24,26,27,28,29,32:B1,3,4,5,6,12,14,21"
    goal: gain
    solution: 29-25 21x30 24-20 30x23 27x18x9x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1325
  - id: "p232525fd00"
    position: "W:W17,20,21,23,24,25,29,30,31,32:B2,3,4,5,6,8,11,12,13,15"
    goal: gain
    solution: 23-19 13x22 19x10x1
    themes: [two-for-one, shot]
    rating: 1325
  - id: "p2df944ed69"
    position: "B:W15,21,24,25,26,27,29,31:B3,4,5,6,7,8,12,13"
    goal: gain
    solution: 13-17 21x14 7-10 14x7 3x10x19x28
    themes: [three-for-two, shot]
    rating: 1325
  - id: "p55e36a4ab7"
    position: "B:WK4,K9,10,28:B3,19,K23,K32"
    goal: win
    solution: 3-8 4x11 19-24 28x19 23x16x7x14x5
    themes: [shot]
    rating: 1325
  - id: "p60240ab197"
    position: "B:W11,17,22,25,26,27,28,30:B2,4,5,10,13,15,18,19"
    goal: gain
    solution: 19-23 26x19 15x24x31 22x15x6 13x22x29
    themes: [shot]
    rating: 1325
  - id: "pd96257fe11"
    position: "W:W12,21,22,26,27,30,31:B2,3,5,7,13,14,15"
    goal: gain
    solution: 12-8 3x12 22-17 13x22 26x17x10x3
    themes: [three-for-two, shot, back-row]
    rating: 1327
  - id: "p182ecf2e26"
    position: "W:W12,21,24,26,31:B4,11,14,15,18"
    goal: gain
    solution: 24-20 15-19 26-23 18x27 31x24x15x8 4x11
    themes: [three-for-two, shot]
    rating: 1328
  - id: "p985f42c47f"
    position: "W:WK15,19,21,27:B12,13,20,25,26"
    goal: win
    solution: 27-24 20x27 19-16 12x19 15x24x31x22x29 13-17 21x14
    themes: [shot]
    rating: 1329
  - id: "p1e96349245"
    position: "B:WK7,K13:BK14,K18"
    goal: win
    solution: 18-15 7-2 15-10 2-7 10x3 13-9 14x5
    themes: [opposition, endgame]
    rating: 1331
  - id: "p05c28e5866"
    position: "B:W12,18,21,24,26,27,29,32:B1,2,3,4,7,13,16,20"
    goal: gain
    solution: 3-8 12x3 2-6 3x10 6x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1333
  - id: "p24c57f8a3a"
    position: "B:W12,18,21,24,25,27,31,32:B1,2,3,4,7,13,16,20"
    goal: gain
    solution: 3-8 12x3 2-6 3x10 6x15x22x29
    themes: [in-and-out, three-for-two, shot]
    rating: 1333
  - id: "pdda22dc42f"
    position: "W:W5,20,22,26,29,30,31,32:B1,2,8,9,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x4
    themes: [in-and-out, three-for-two, shot]
    rating: 1333
  - id: "peab5618680"
    position: "W:W14,23,24,25,27,28,31,32:B3,4,5,6,8,11,13,16"
    goal: gain
    solution: 14-9 5x14 23-19 16x23 27x18x9x2
    themes: [three-for-two, shot]
    rating: 1333
  - id: "p3bc1916df5"
    position: "W:WK7,K15,20,28:B8,12,K22,K25"
    goal: gain
    solution: 7-11 22-18 15x22x29 8x15
    themes: [pinch]
    rating: 1334
  - id: "p73e85cf34e"
    position: "B:W13,20,21,22,23,24,26,28,30,32:B1,3,4,5,6,9,11,12,16,19"
    goal: gain
    solution: 3-8 24x15 11x18x25 20x11 8x15
    themes: [three-for-two, shot]
    rating: 1335
  - id: "p6cdfc26b32"
    position: "W:WK8,15,18,21,23,31:B9,12,14,16,17,K28"
    goal: gain
    solution: 8-11 16-20 23-19 14x23 21x14x5
    themes: [slip, two-for-one, shot]
    rating: 1339
  - id: "p3b2f7fd21f"
    position: "B:W5,16,22:B3,14,27"
    goal: gain
    solution: 27-31 5-1 31-26 22-18 14x23
    themes: [pinch, endgame]
    rating: 1339
  - id: "pbaa20a918e"
    position: "B:WK14,20,21,22,K23:B2,K7,13,15,K31"
    goal: gain
    solution: 15-18 22x15 7-10 14x7 2x11x18x27
    themes: [three-for-two, shot]
    rating: 1339
  - id: "p8e87d8ba6c"
    position: "B:W19,21,25,26,27,28,31:B1,6,9,10,11,12,18"
    goal: gain
    solution: 18-23 27x18 10-15 19x10 6x15x22x29
    themes: [three-for-two, shot]
    rating: 1343
  - id: "p97cc1a71cc"
    position: "W:W17,22,23,25,26,27,28,29,30,31,32:B1,3,4,5,6,7,8,9,10,15,16"
    goal: gain
    solution: 23-19 15x24 27x20x11x2 9-13 2x9 5x14x21
    themes: [three-for-one, shot]
    rating: 1344
  - id: "pcac64befc0"
    position: "W:WK5,12,25,28,30:B6,15,18,21,27"
    goal: gain
    solution: 30-26 21x30 5-1 30x23 1x10x19x26
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1345
  - id: "pe3b2828841"
    position: "W:W17,20,22,23,25,27,28,32:B1,4,7,8,9,11,13,16"
    goal: gain
    solution: 17-14 9x18 22x15 11x18 20x11x2
    themes: [rebound, three-for-two, shot]
    rating: 1347
  - id: "peb1d9dbe8d"
    position: "W:W18,20,21,22,24,25,26,28,29,30,31,32:B1,2,3,5,6,7,8,10,11,12,13,16"
    goal: gain
    solution: 18-15 10x19 24x15 11x18 20x11x4
    themes: [rebound, three-for-two, shot]
    rating: 1347
  - id: "p6ad31577ec"
    position: "B:W12,14,22,23:B3,5,7,16"
    goal: gain
    solution: 16-19 23x16 7-11 16x7 3x10x17x26
    themes: [three-for-two, shot]
    rating: 1347
  - id: "pa8ab5b8cdd"
    position: "W:W15,21,22,25,26,29,30,31:B4,5,6,7,8,9,12,14"
    goal: gain
    solution: 15-10 6x15 22-18 14x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1347
  - id: "p53597d8727"
    position: "B:W17,20,21,26,27,28,29,31,32:B1,2,3,5,7,10,11,12,19"
    goal: gain
    solution: 19-24 28x19 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1347
  - id: "p6aeab39724"
    position: "B:W15,19,21,22,23,26,27,28,29,30,31:B1,4,5,6,7,8,9,12,14,16,20"
    goal: gain
    solution: 14-18 23x14 9x18x25 29x22 16x23x32
    themes: [rebound, shot]
    rating: 1349
  - id: "p48898881a3"
    position: "B:W16,18,21,23,25,27,28,29,30,31,32:B1,2,3,4,5,7,8,10,11,14,20"
    goal: gain
    solution: 8-12 18x9 12x19x26 30x23 5x14
    themes: [three-for-two, shot]
    rating: 1349
  - id: "pfa6a77d16e"
    position: "B:W12,20,21,22,23,25,26,27:B3,5,7,8,9,11,13,15"
    goal: gain
    solution: 9-14 27-24 15-18 22x15 11x18x27
    themes: [two-for-one, shot]
    rating: 1349
  - id: "p0c8e7e89ab"
    position: "W:W17,19,21,23,26,27,28,29,30,31:B1,3,4,5,8,9,10,12,15,16"
    goal: gain
    solution: 17-13 15x24 27x20x11 8x15 13x6
    themes: [three-for-two, shot]
    rating: 1351
  - id: "pcf0ad656fd"
    position: "W:W15,18,20,21,23,26,27,28,29,30:B1,4,6,8,9,10,11,12,13,14"
    goal: gain
    solution: 27-24 10x19 23x16x7 14x23 26x19
    themes: [three-for-two, shot]
    rating: 1351
  - id: "pd3b9b792dd"
    position: "W:WK8,14,20,21:B5,15,19,K30"
    goal: gain
    solution: 8-11 15-18 11-15 18-22 15x24
    themes: [fork]
    rating: 1353
  - id: "p52cba7d6f9"
    position: "B:W15,21,22,24,30:B1,5,8,13,14"
    goal: gain
    solution: 13-17 22x13 5-9 13x6 1x10x19x28
    themes: [three-for-two, shot]
    rating: 1353
  - id: "pb3a2e0a39e"
    position: "W:W18,20,21,22,23,24,25,26,28,29,31,32:B1,2,4,5,7,8,9,11,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 26x17x10x3 15x22 25x18 11-16 20x11 8x15x22
    themes: [shot]
    rating: 1354
  - id: "p90afedd13b"
    position: "W:W14,21,23,24,25,28,30,31,32:B1,2,4,5,6,8,11,13,16"
    goal: gain
    solution: 14-10 6x15 24-19 15x24 28x19x12x3
    themes: [three-for-two, shot]
    rating: 1355
  - id: "pb00f5f5181"
    position: "B:W17,20,21,23,25,28,29,30,31:B2,3,4,5,6,8,12,13,18"
    goal: gain
    solution: 18x27 31x24 13x22 25x18 12-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1355
  - id: "p55c3b81d13"
    position: "B:W17,20,24,27,31:B5,11,16,22,K29"
    goal: gain
    solution: 29-25 17-14 22-26 31x22 25x18x9
    themes: [two-for-one, shot]
    rating: 1355
  - id: "pc9fcbe4277"
    position: "W:W20,21,22,23,29,31:B4,8,10,11,12,14"
    goal: gain
    solution: 22-18 11-16 18x9
    themes: [pinch]
    rating: 1357
  - id: "p7488e3273c"
    position: "W:W5,20,22,24,26,27,29,30,31,32:B1,3,4,6,7,9,10,12,15,21"
    goal: gain
    solution: 30-25 21x30 22-17 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1359
  - id: "pcd2331e8ff"
    position: "B:W17,20,22,24,25,26,27,30,31:B3,6,7,8,10,11,12,13,16"
    goal: gain
    solution: 16-19 24x15 11x18 22x15 13x22x29
    themes: [rebound, three-for-two, shot]
    rating: 1359
  - id: "p132d244d30"
    position: "W:W14,23,25,26,28,30:B5,6,8,13,16,20"
    goal: gain
    solution: 14-9 5x14 23-18 14x23 26x19x12x3
    themes: [three-for-two, shot]
    rating: 1359
  - id: "pae82dbaba3"
    position: "B:W14,20,22,25,27,28,29,30,31,32:B1,2,4,5,6,7,8,12,15,16"
    goal: gain
    solution: 6-10 20x11 10x17x26 31x22 7x16
    themes: [three-for-two, shot]
    rating: 1359
  - id: "pe84fbb06fb"
    position: "B:WK3,K6,20,21,30:B5,11,13,23,K27"
    goal: gain
    solution: 13-17 21x14 23-26 30x23 27x18x9x2
    themes: [three-for-two, shot]
    rating: 1361
  - id: "p2d90b6f489"
    position: "B:W9,13,15,19,28:B1,6,12,20,K26"
    goal: gain
    solution: 6-10 15x6 1x10 9-6 26-23 6-1 23x16
    themes: [pinch]
    rating: 1361
  - id: "pb470703d8b"
    position: "B:W17,21,25,26,27,28,29,30,32:B1,2,3,4,5,6,8,9,19"
    goal: gain
    solution: 19-23 26x19 9-14 17x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1361
  - id: "p9551132d80"
    position: "B:W9,19,21,22,23,27,32:B2,4,6,8,12,13,16"
    goal: gain
    solution: 2-7 9x2 16-20 2x11 8x15x24x31
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1363
  - id: "p8f7bab02fb"
    position: "B:W14,18,19,22,26,27,28,29,30,32:B1,3,4,5,6,8,9,11,12,20"
    goal: gain
    solution: 11-15 19x10 6x15 18x11 9x18x25 29x22 8x15
    themes: [rebound, shot]
    rating: 1363
  - id: "p6ad251f18c"
    position: "B:W19,21,22,23,25,29,30,31:B1,2,6,7,10,11,12,14"
    goal: gain
    solution: 11-15 22-18 15x24 18x9 6x13
    themes: [pinch]
    rating: 1365
  - id: "pdc374fad00"
    position: "B:W9,18,20,22,25,26,28:B3,4,7,10,11,13,19"
    goal: gain
    solution: 19-24 28x19 10-15 19x10 7x14x23x30
    themes: [three-for-two, shot]
    rating: 1365
  - id: "p96b90bcb21"
    position: "W:WK6,13,20,27,28,31:B7,8,11,16,22,K25"
    goal: gain
    solution: 31-26 22x31 13-9 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1367
  - id: "pbd1d6535c1"
    position: "W:WK1,K5,K7,14,18,28:B12,16,19,K23,K24,K25"
    goal: gain
    solution: 14-10 23x14 7-2 14x7 2x11x20x27
    themes: [slip, three-for-two, shot]
    rating: 1367
  - id: "pb2d57c34c9"
    position: "B:W12,21,22,23,25,26,28:B3,11,13,14,15,16,19"
    goal: gain
    solution: 3-7 12-8 15-18 22x15 11x18x27
    themes: [two-for-one, shot]
    rating: 1367
  - id: "p4d888e63aa"
    position: "B:W14,19,25,26,27,28,29,31,32:B2,3,4,5,6,7,11,12,20"
    goal: gain
    solution: 20-24 27x20 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1369
  - id: "pd16bc446d0"
    position: "W:W21,22,23,27,28,31:B2,10,12,14,16,20"
    goal: gain
    solution: 22-18 16-19 18x9 19x26 31x22
    themes: [pinch]
    rating: 1369
  - id: "p79475df0c9"
    position: "B:W12,18,21,25,26,29,32:B1,2,4,5,6,13,28"
    goal: gain
    solution: 4-8 12x3 2-7 3x10 6x15x22x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1371
  - id: "pab589dda5e"
    position: "W:W13,15,17,20,21,26:B5,6,7,8,12,18"
    goal: gain
    solution: 17-14 7-11 14-10 12-16 10x1
    themes: [pinch]
    rating: 1371
  - id: "peb36ab3c45"
    position: "B:W13,17,21,23,26,28:B5,6,14,15,16,19"
    goal: gain
    solution: 6-10 13-9 15-18 9-6 18x27
    themes: [pinch]
    rating: 1371
  - id: "peec204d4ea"
    position: "W:W5,K11,18,22,25,30:B1,2,13,15,21,K24"
    goal: gain
    solution: 30-26 21x30 18-14 30x23 11x18x27x20
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1373
  - id: "pf062145db8"
    position: "W:WK8,21,22,25,26,27,29:B1,5,6,13,14,19,20"
    goal: gain
    solution: 26-23 19x26 22-17 13x22 25x18x9x2
    themes: [three-for-two, shot]
    rating: 1373
  - id: "p2fdb3c5947"
    position: "W:W16,20,21,25,26,29:B1,3,8,13,15,18"
    goal: gain
    solution: 26-23 18x27 21-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1373
  - id: "p97089aecaa"
    position: "B:W12,17,20,24,25,26,28,29,30,32:B1,2,3,4,6,7,8,9,18"
    goal: gain
    solution: 18-22 25x18 9-14 18x9 6x13x22x31
    themes: [three-for-two, shot]
    rating: 1375
  - id: "pd7d86112c0"
    position: "W:WK1,K6,13,21,29:B4,5,12,K15,22"
    goal: gain
    solution: 13-9 5x14 6-10 15x6 1x10x17x26
    themes: [three-for-two, shot]
    rating: 1375
  - id: "pcd60f1fd05"
    position: "W:W17,19,26,27,30,32:B4,9,11,12,18,K29"
    goal: gain
    solution: 19-16 11x20 27-24 20x27 32x23x14x5
    themes: [three-for-two, shot]
    rating: 1375
  - id: "pa8e11763fd"
    position: "W:WK6,16,29:B15,18,21"
    goal: gain
    solution: 6-10 15-19 10-15 19-24 15x22
    themes: [fork, endgame]
    rating: 1377
  - id: "pf66f8faa1b"
    position: "W:W16,18,20,23,25:B7,9,11,13,14"
    goal: gain
    solution: 25-21 13-17 23-19 14x23 21x14x5
    themes: [slip, two-for-one, shot]
    rating: 1377
  - id: "pa890ec5c0c"
    position: "W:W17,19,21,22,23,27,30:B6,7,8,10,11,12,14"
    goal: gain
    solution: 22-18 6-9 17-13 11-16 13x6
    themes: [pinch]
    rating: 1377
  - id: "p201e484593"
    position: "B:W15,18,19,21,22,23,24,29:B2,6,8,9,10,12,13,16"
    goal: gain
    solution: 16-20 15-11 8x15 18x11 20x27
    themes: [pinch]
    rating: 1379
  - id: "pc35b54d69d"
    position: "B:W11,18,26,27,28,29,30:B1,2,3,5,10,16,19"
    goal: gain
    solution: 2-7 11x2 1-6 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1381
  - id: "p17668b0bdb"
    position: "W:WK3,K7,K10,19,21:B8,12,K23,24,K25"
    goal: gain
    solution: 19-15 23-19 7-11 24-27 11x4
    themes: [pinch]
    rating: 1381
  - id: "pfb33b17517"
    position: "B:W17,18,21,23,24,25,26,27,28,30,31,32:B1,3,4,5,6,7,8,9,10,12,14,16"
    goal: gain
    solution: 16-19 24x15 10x19 17x10 6x15x22x29 23x16 12x19
    themes: [shot]
    rating: 1381
  - id: "p4e750e0f2d"
    position: "W:W20,21,22,23,24,28:B4,8,12,13,14,15"
    goal: gain
    solution: 24-19 15x24 28x19 8-11 22-18 14-17 21x14
    themes: [pinch]
    rating: 1381
  - id: "p7080293b5c"
    position: "W:WK11,19,20,30:B14,17,23,26"
    goal: gain
    solution: 11-15 26-31 15-18 31-27 18x9
    themes: [pinch]
    rating: 1383
  - id: "pf98fe60ebf"
    position: "B:W12,19,21,26,27,29,32:B1,4,6,7,9,14,28"
    goal: gain
    solution: 4-8 12x3 14-18 3x10 6x15x24x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1387
  - id: "pb219b7c943"
    position: "B:W13,14,21,23,24,25,27,32:B2,5,6,8,9,10,12,16"
    goal: gain
    solution: 10x17 21x14 9x18 23x14 6-9 13x6 2x9x18
    themes: [two-for-one, shot]
    rating: 1387
  - id: "pc31f06265d"
    position: "B:W11,17,22,31:B4,5,12,K30"
    goal: gain
    solution: 30-25 22-18 25-22 18-14 22x13
    themes: [fork]
    rating: 1389
  - id: "p344529863e"
    position: "W:WK2,13,20,29:B10,14,K26,K30"
    goal: gain
    solution: 2-6 10-15 6-10 15-18 10x17
    themes: [fork]
    rating: 1389
  - id: "p6d9b47672f"
    position: "W:W20,21,23,25,26,29,32:B6,8,10,11,14,15,17"
    goal: gain
    solution: 25-22 15-18 22x13 18x27 32x23
    themes: [pinch]
    rating: 1389
  - id: "p317d03373e"
    position: "B:W14,22,24,26,27,28:B2,6,12,13,15,16"
    goal: gain
    solution: 15-19 24x15 6-10 14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1389
  - id: "p022cd0a5d1"
    position: "B:WK1,21,23,25:B7,16,20,K30"
    goal: gain
    solution: 30-26 23-18 26-22 18-15 22x29
    themes: [breeches]
    rating: 1389
  - id: "p0b82093f28"
    position: "B:W12,19,21,25,26,27,28,30,32:B1,2,3,4,5,6,8,13,18"
    goal: gain
    solution: 3-7 12x3 5-9 3x10 6x15x24x31
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1391
  - id: "p10f382d017"
    position: "W:W13,21,23,24,27,28,29,30,32:B1,2,4,5,7,8,12,15,22"
    goal: gain
    solution: 30-26 22x31 24-20 31x24 28x19x10x3
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1391
  - id: "p254f76a850"
    position: "B:W5,17,19,23,27,29,30,31,32:B1,2,4,6,8,10,12,20,22"
    goal: gain
    solution: 22-26 31x22 10-14 17x10 6x15x24x31
    themes: [three-for-two, shot, back-row]
    rating: 1391
  - id: "p04ca76a1cf"
    position: "B:WK15,17,K18,20,31:B5,12,22,23,K30"
    goal: gain
    solution: 23-26 18x25 30x21x14 31x22 14-18 15-19 18x25
    themes: [breeches]
    rating: 1391
  - id: "p5086d0df5c"
    position: "W:WK1,20,22:B8,14,27"
    goal: gain
    solution: 1-6 27-31 6-10 8-11 10x17
    themes: [pinch, endgame]
    rating: 1391
  - id: "p9404bf8df5"
    position: "B:W18,22,23,24,25,26,27,28,29,31:B1,3,4,8,9,11,12,13,15,17"
    goal: gain
    solution: 17-21 24-19 15x24 28x19 21x30
    themes: [pinch]
    rating: 1391
  - id: "p4df3fcf849"
    position: "B:WK4,K5,10,28:B3,18,K19,24"
    goal: gain
    solution: 3-8 4x11 19-23 28x19 23x16x7x14
    themes: [slip, three-for-two, shot]
    rating: 1393
  - id: "pa3d91f5e7e"
    position: "B:W14,19,20,23,25,27,29,30,31,32:B2,4,5,6,7,8,9,11,12,18"
    goal: gain
    solution: 11-16 20x11 8x15x24 27x20 18x27 31x24 9x18
    themes: [shot]
    rating: 1393
  - id: "p75e1b95308"
    position: "B:W13,20,21,22,23,24,25,31:B2,5,6,7,8,11,14,16"
    goal: gain
    solution: 14-17 21x14 6-9 13x6 2x9x18x27
    themes: [three-for-two, shot]
    rating: 1393
  - id: "p7299eecf56"
    position: "B:W9,13,19,21,23,27:B5,7,10,12,14,20"
    goal: gain
    solution: 7-11 9-6 11-15 27-24 20x27
    themes: [pinch]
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
  - id: "p7eed1c6241"
    position: "W:W13,21,22,27:B1,14,16,20"
    goal: gain
    solution: 27-23 20-24 22-17 24-27 17x10
    themes: [pinch]
    rating: 1397
  - id: "pfc10d5384a"
    position: "W:WK11,20,21,25:B14,17,18,K26"
    goal: gain
    solution: 11-15 18-23 25-22 23-27 22x13
    themes: [pinch]
    rating: 1397
  - id: "p36344c83fe"
    position: "W:WK2,20,21,23:B12,13,14,24"
    goal: gain
    solution: 2-6 24-28 6-9 14-17 21x14
    themes: [pinch]
    rating: 1397
  - id: "p3e44aa713a"
    position: "B:W18,19,20,22,26,27,30,31,32:B2,3,4,5,6,7,11,12,21"
    goal: gain
    solution: 21-25 30x21 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot, back-row]
    rating: 1399
  - id: "pf62e7c66a9"
    position: "B:WK9,10,15:B12,K22,25"
    goal: gain
    solution: 22-18 15-11 18-15 9-6 15x8
    themes: [fork, endgame]
    rating: 1399
  - id: "p47ad595bd8"
    position: "B:WK1,20,24:B12,15,K27"
    goal: gain
    solution: 27-32 1-6 32-28 6-10 28x19
    themes: [pinch, endgame]
    rating: 1399
  - id: "p8647a4127d"
    position: "W:W12,15,21,22,25,26,28,29:B3,6,7,8,13,14,18,20"
    goal: gain
    solution: 26-23 18x27 22-17 13x22 25x18x9x2
    themes: [three-for-two, shot]
    rating: 1399
  - id: "p594f39db09"
    position: "W:WK9,10,15:B13,18,K22"
    goal: gain
    solution: 9-14 18-23 14-18 22-17 18x27
    themes: [fork, endgame]
    rating: 1399
  - id: "p81aa92533f"
    position: "B:W18,21,25,26,27,28,30,31:B2,4,5,7,10,11,13,19"
    goal: gain
    solution: 19-23 26x19 11-15 18x11 7x16x23x32
    themes: [three-for-two, shot]
    rating: 1401
  - id: "p03b4c58666"
    position: "W:W17,19,21,23,25,26,27,28,29:B1,5,6,9,10,11,12,14,18"
    goal: gain
    solution: 19-15 10x19 17x10 6x15 23x16x7
    themes: [three-for-two, shot]
    rating: 1405
  - id: "p11547d7819"
    position: "B:WK2,13,25,27,31:B1,5,18,20,28"
    goal: gain
    solution: 18-22 25x18 1-6 2x9 5x14x23x32
    themes: [three-for-two, shot]
    rating: 1405
  - id: "pb35b2e84c8"
    position: "B:WK6,15,K17,28:B3,19,K23,K29"
    goal: gain
    solution: 23-18 15-11 18-15 17-14 15x8
    themes: [pinch]
    rating: 1405
  - id: "p715153d90e"
    position: "W:W20,21,22,23,24,25,32:B5,9,11,12,13,14,15"
    goal: gain
    solution: 23-19 14-17 21x14 9x18 19x10
    themes: [pinch]
    rating: 1405
  - id: "p2b739f9af4"
    position: "B:WK3,16,21,26:B13,15,19,K25"
    goal: gain
    solution: 25-30 26-22 30-25 3-7 25x18
    themes: [pinch]
    rating: 1405
  - id: "paa132e94f5"
    position: "W:W12,15,16,22,25,30,31,32:B3,5,6,8,13,14,19,21,28"
    goal: gain
    solution: 30-26 21x30 31-27 30x23 27x18x9x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1407
  - id: "peb68c4fdb6"
    position: "B:W19,21,24,25,26,27,29,31,32:B1,2,3,4,5,7,11,12,18"
    goal: gain
    solution: 18-23 27x18 11-15 18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1407
  - id: "p2934dbdaca"
    position: "B:WK1,10,16:B2,5,K8"
    goal: gain
    solution: 8-3 16-11 2-6 10-7 3x10
    themes: [pinch, endgame]
    rating: 1407
  - id: "p08688170ac"
    position: "B:W13,16,17,19,21,22,23,25,29,31:B1,2,6,7,9,10,11,12,14,20"
    goal: gain
    solution: 11-15 22-18 15x24
    themes: [pinch]
    rating: 1407
  - id: "p857869b581"
    position: "W:WK7,26,28:B12,18,K29"
    goal: gain
    solution: 7-10 29-25 10-14 18-22 26x17
    themes: [pinch, endgame]
    rating: 1407
  - id: "p72e51a774c"
    position: "B:W19,20,22,23,25,29,30:B3,5,8,10,11,12,13"
    goal: gain
    solution: 11-15 22-18 15x24
    themes: [pinch]
    rating: 1407
  - id: "p0e40b7a32c"
    position: "B:WK3,15,18:B12,25,K26"
    goal: gain
    solution: 26-23 18-14 23-18 15-10 18x9
    themes: [fork, endgame]
    rating: 1407
  - id: "p6b6edcf953"
    position: "W:W5,18,20,28,29,30,32:B1,2,4,8,11,16,22"
    goal: gain
    solution: 30-26 22x31 32-27 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1409
  - id: "pc0aa7f3e5f"
    position: "W:W13,14,18,19:B5,6,9,K24"
    goal: gain
    solution: 19-15 24-19 14-10 19-16 10x1
    themes: [pinch]
    rating: 1411
  - id: "pdc6e201735"
    position: "B:W15,19,21,22,23,24,26,27,30,31,32:B2,3,4,5,6,8,9,10,12,13,14"
    goal: gain
    solution: 14-18 23x14x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1411
  - id: "pa34545661a"
    position: "B:W15,18,19,20,25,27,29,31,32:B1,3,5,6,7,8,12,17,22"
    goal: gain
    solution: 17-21 19-16 12x19
    themes: [pinch]
    rating: 1411
  - id: "p442a9e09e1"
    position: "B:W13,16,21,24,25,26,29:B1,2,3,4,7,14"
    goal: gain
    solution: 14-17 21x14 7-10 14x7 2x11x20x27
    themes: [three-for-two, shot]
    rating: 1411
  - id: "p16486b358c"
    position: "W:W13,14,18,19:B5,6,9,K23"
    goal: gain
    solution: 19-15 23-19 14-10 19-16 10x1
    themes: [pinch]
    rating: 1411
  - id: "pa1d75da832"
    position: "W:WK2,13,16,21,30:B1,5,8,10,K24"
    goal: gain
    solution: 16-12 8-11 2-7 10-14 7x16
    themes: [fork]
    rating: 1411
  - id: "p939da2f2d5"
    position: "B:W19,21,23,25,26,27,28,30,31:B3,4,5,7,9,10,12,13,16"
    goal: gain
    solution: 13-17 21x14 9x18 23x14 16x23x32
    themes: [rebound, three-for-two, shot]
    rating: 1413
  - id: "p7f091107dc"
    position: "B:WK2,10,15,29:B3,5,12,K23"
    goal: gain
    solution: 23-18 15-11 18-15 10-6 15x8
    themes: [fork]
    rating: 1413
  - id: "p604f7e3a08"
    position: "B:W10,15,28,K32:B5,19,20,K22"
    goal: gain
    solution: 22-18 15-11 18-15 11-7 15x6
    themes: [fork]
    rating: 1413
  - id: "p71da829cbb"
    position: "W:WK18,21,29,32:B13,16,20,K30"
    goal: gain
    solution: 18-23 20-24 32-28 16-19 23x16
    themes: [pinch]
    rating: 1413
  - id: "p8849f5f52d"
    position: "B:W19,20,21,25,26,27,28,29,31,32:B1,2,3,4,7,8,10,11,12,14"
    goal: gain
    solution: 11-16 20x11 7x16x23x30 31-26 30x23 27x18x9
    themes: [three-for-one, shot]
    rating: 1414
  - id: "pa3ce6a9bea"
    position: "W:W18,20,21,22,23,24,25,26,28,29,31,32:B2,3,4,5,6,8,9,11,12,13,14,15"
    goal: gain
    solution: 22-17 13x22 26x17x10x1 15x22 25x18 11-16 20x11 8x15x22
    themes: [shot]
    rating: 1414
  - id: "p3010fdbee9"
    position: "B:WK1,16,25,30:B4,15,21,K23"
    goal: gain
    solution: 23-26 30x23 21x30 16-11 30-26 23-18 15x22
    themes: [pinch, back-row]
    rating: 1415
  - id: "pf8bad08490"
    position: "B:W17,21,26,27,28,29,30,32:B1,4,5,6,9,10,12,18"
    goal: gain
    solution: 18-23 26x19 10-14 17x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1415
  - id: "p9210d6b97c"
    position: "B:W13,K15,21,32:B9,16,20,K26"
    goal: gain
    solution: 20-24 13x6 24-27 32x23 26x19x10x1
    themes: [three-for-two, shot]
    rating: 1415
  - id: "p2c60aedac6"
    position: "B:W9,14,19,25,26,27,28,29,32:B1,2,3,7,11,12,13,20"
    goal: gain
    solution: 20-24 27x20 11-16 20x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1415
  - id: "p9522bd16dc"
    position: "W:WK7,22,26,27,28:B12,13,14,15,19"
    goal: gain
    solution: 27-23 14-17 23x16 12x19 7-11 17-21 11x18
    themes: [pinch]
    rating: 1417
  - id: "pbc23ff2138"
    position: "W:WK2,5,11,19,21:B1,7,14,K22,K32"
    goal: gain
    solution: 11-8 7-11 2-7 14-18 7x16
    themes: [pinch]
    rating: 1417
  - id: "pbeeae2e97a"
    position: "B:W13,16,19,28,29:B3,8,10,12,21"
    goal: gain
    solution: 3-7 13-9 8-11 9-6 11x20
    themes: [pinch]
    rating: 1417
  - id: "p250c2dfd0f"
    position: "B:W11,13,18,21,26,31:B1,3,5,12,19,20"
    goal: gain
    solution: 3-7 11x2 1-6 2x9 5x14x23x30
    themes: [in-and-out, three-for-two, shot]
    rating: 1419
  - id: "pd91dc6f94a"
    position: "B:W21,24,25,32:B4,18,28,K31"
    goal: gain
    solution: 31-26 21-17 26-22 17-14 22x29
    themes: [fork]
    rating: 1419
  - id: "pfe30667aef"
    position: "B:W13,19,21,22,26,28:B2,4,5,6,12,14"
    goal: gain
    solution: 14-17 21x14 6-9 13x6 2x9x18x25
    themes: [three-for-two, shot]
    rating: 1419
  - id: "p3931e9129a"
    position: "B:WK10,14,15,19:B8,12,20,K30"
    goal: gain
    solution: 30-26 14-9 26-23 10-14 23x16
    themes: [pinch]
    rating: 1419
  - id: "p4bb225e777"
    position: "W:W17,19,23,29,31,32:B8,12,13,16,22,24"
    goal: gain
    solution: 29-25 22x29 32-27 13x22 27x20x11x4
    themes: [three-for-two, shot]
    rating: 1419
  - id: "p4582639794"
    position: "B:W13,16,19,K25:B6,9,K14,18"
    goal: gain
    solution: 18-22 25x18 14x23 19-15 23-19 15-10 6x15 13x6 19x12
    themes: [fork]
    rating: 1419
  - id: "p149a5ac185"
    position: "W:W18,20,24,30:B4,11,21,25"
    goal: gain
    solution: 24-19 25-29 19-16 29-25 16x7
    themes: [pinch]
    rating: 1419
  - id: "p902312127b"
    position: "W:W17,20,21,25,26,27,28,29,31,32:B2,3,4,5,7,8,9,10,12,18"
    goal: gain
    solution: 20-16 12x19 26-23 19x26 31x22x15x6
    themes: [three-for-two, shot]
    rating: 1419
  - id: "p1684c909f8"
    position: "W:WK11,16,26,28,30:B9,17,18,19,21"
    goal: gain
    solution: 30-25 21x30 11-15 30x23 15x22x13x6
    themes: [in-and-out, three-for-two, shot]
    rating: 1421
  - id: "p70dce32309"
    position: "B:W17,19,20,21,22,23,26,31:B2,6,8,9,10,12,13,16"
    goal: gain
    solution: 8-11 22-18 13x22 26x17 9-14 18x9 6x13x22
    themes: [two-for-one, shot]
    rating: 1421
  - id: "p736b2a109b"
    position: "B:W12,13,20,22,23,24,25,26,29,31,32:B1,2,3,4,6,7,10,11,15,17"
    goal: gain
    solution: 17-21 22-18 21x30
    themes: [pinch]
    rating: 1423
  - id: "pb7bc69db05"
    position: "B:WK6,14,19,K20,30:B5,13,K29,K31,K32"
    goal: gain
    solution: 32-27 14-10 27-24 20x27 31x24x15
    themes: [two-for-one, shot]
    rating: 1423
  - id: "p19fa6fe338"
    position: "W:W12,16,22,26,30,31,32:B3,4,7,13,15,20,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1425
  - id: "p23827490df"
    position: "B:W15,18,20,21,23,25,26,27,30:B2,3,5,6,7,8,9,12,14"
    goal: gain
    solution: 7-10 21-17 14x21
    themes: [pinch]
    rating: 1425
  - id: "pa681ebe8c9"
    position: "W:W14,19,20,23,25,29,30:B3,5,6,7,8,13,K31"
    goal: gain
    solution: 14-9 5x14 30-26 31x22 25x18x9x2
    themes: [three-for-two, shot]
    rating: 1425
  - id: "p5929385b20"
    position: "W:W15,21,22,23,24,25,28:B1,2,4,6,8,9,16"
    goal: gain
    solution: 15-10 6x15 24-19 15x24 28x19x12x3
    themes: [three-for-two, shot]
    rating: 1425
  - id: "p7c18148d6c"
    position: "W:W20,25,26,27,30:B12,13,15,18,21"
    goal: gain
    solution: 26-23 15-19 23x14
    themes: [pinch]
    rating: 1425
  - id: "p1604746f63"
    position: "B:W18,20,24,25,26,28,30:B2,5,6,9,10,11,17"
    goal: gain
    solution: 17-22 26x17 9-14 18x9 6x13x22x29
    themes: [three-for-two, shot]
    rating: 1425
  - id: "pbf796c1552"
    position: "W:W14,24,27,30,31,32:B3,4,5,7,15,21"
    goal: gain
    solution: 30-25 21x30 31-26 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1427
  - id: "pbd9b27cd47"
    position: "W:W14,18,27,28,29,30:B4,5,7,8,16,22"
    goal: gain
    solution: 30-26 22x31 18-15 31x24 28x19x12x3
    themes: [in-and-out, three-for-two, shot]
    rating: 1427
  - id: "pd6844973ab"
    position: "W:W10,19,25,26,27:B2,12,13,18,20"
    goal: gain
    solution: 26-22 20-24 27x20
    themes: [pinch]
    rating: 1427
  - id: "p2fa3b39bf1"
    position: "W:W5,15,17,20:B6,12,18,26"
    goal: gain
    solution: 17-13 18-23 5-1 23-27 1x10
    themes: [pinch]
    rating: 1427
  - id: "p5847c4e1e9"
    position: "B:W17,K22,28,32:B2,12,K29,K30"
    goal: gain
    solution: 30-25 22-26 25-22 26-23 22x13
    themes: [breeches]
    rating: 1427
  - id: "pdb319a0ad0"
    position: "W:WK7,16,18,24:B9,13,25,K29"
    goal: gain
    solution: 7-10 25-30 10-14 30-26 14x5
    themes: [pinch]
    rating: 1429
  - id: "pf10cdf63b5"
    position: "W:W18,19,21,22,23,24,26,27,28,31:B3,5,6,7,8,9,12,14,16,20"
    goal: gain
    solution: 22-17 6-10 17-13 8-11 13x6
    themes: [pinch]
    rating: 1429
  - id: "pdc3c3feefd"
    position: "B:W18,19,21,22,24,25,30,32:B2,5,7,9,10,11,12,15"
    goal: gain
    solution: 9-14 18x9 5x14 22-17 11-16 25-22 16x23
    themes: [pinch]
    rating: 1429
  - id: "p9617c4798b"
    position: "B:WK1,16,K19:BK22,K27,K28"
    goal: gain
    solution: 27-24 19-23 24-19 16-12 19x26
    themes: [breeches, endgame]
    rating: 1431
  - id: "p22aae5333d"
    position: "B:WK4,13,20,21,22,25,26,28,29:B1,2,3,5,7,10,12,K27"
    goal: gain
    solution: 27-24 28x19 3-8 4x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1431
  - id: "pc1dedbf4cb"
    position: "W:WK8,12,19,21,30,31:B3,7,10,14,17,K25"
    goal: gain
    solution: 19-16 10-15 8-11 15-19 11x2
    themes: [fork]
    rating: 1431
  - id: "p66fbe30dbd"
    position: "W:W14,21,24,27,30,31,32:B3,5,6,7,8,12,16"
    goal: gain
    solution: 14-10 7x14 24-19 16x23 27x18x9x2
    themes: [three-for-two, shot]
    rating: 1433
  - id: "p2bf457940e"
    position: "W:W11,14,21,22,27,28,32:B2,4,5,6,12,19,20"
    goal: gain
    solution: 11-7 2x11 27-24 20x27 32x23x16x7
    themes: [three-for-two, shot]
    rating: 1433
  - id: "p186f86dda1"
    position: "B:W17,18,21,23,24,26,27,28,29,30,32:B1,3,4,5,6,7,8,9,10,11,16"
    goal: gain
    solution: 10-14 17x10 6x15x22x31 24-20 31x24 28x19x12
    themes: [three-for-one, shot]
    rating: 1434
  - id: "p4b9284c802"
    position: "B:WK7,18,20,24:B9,12,13,K26"
    goal: gain
    solution: 26-23 18-15 23-19 15-10 19x28
    themes: [breeches]
    rating: 1435
  - id: "p00d80ceed3"
    position: "W:W7,17,18,28:B11,16,19,20"
    goal: gain
    solution: 7-3 19-23 3-8 23-26 8x15
    themes: [pinch]
    rating: 1435
  - id: "pc5644db952"
    position: "W:WK2,17,19,29:B9,11,20,K32"
    goal: gain
    solution: 17-13 9-14 2-7 20-24 7x16
    themes: [pinch]
    rating: 1435
  - id: "p7548d2a807"
    position: "B:W17,18,19,22,24,25,28,29,32:B2,3,5,6,8,11,12,13,15"
    goal: gain
    solution: 6-9 19x10 9-14 18x9 5x14x21x30
    themes: [three-for-two, shot]
    rating: 1435
  - id: "p6f5c88bb17"
    position: "B:WK1,19,21,23:B10,11,12,K31"
    goal: gain
    solution: 10-14 1-5 31-27 5-9 27x18
    themes: [pinch]
    rating: 1435
  - id: "p9f3f357971"
    position: "W:W14,22,24,26,28,29,30,31,32:B1,3,4,5,6,7,12,15,21"
    goal: gain
    solution: 30-25 21x30 31-27 30x23 27x18x11x2
    themes: [in-and-out, three-for-two, shot]
    rating: 1437
  - id: "p9e87205c8a"
    position: "W:WK6,K8,17,20:B5,15,19,K27"
    goal: gain
    solution: 8-11 15-18 11-15 19-24 15x22
    themes: [fork]
    rating: 1437
  - id: "p7652036792"
    position: "W:W18,19,21,23,24,26,28,31:B2,3,7,10,11,12,13,20"
    goal: gain
    solution: 19-15 20x27 31x24 10x19 24x15x8
    themes: [three-for-two, shot]
    rating: 1437
  - id: "p3437dd2c6f"
    position: "B:W15,21,23,24,25,28,29,31:B2,3,4,5,7,8,12,13"
    goal: gain
    solution: 13-17 21x14 7-10 15x6 2x9x18x27
    themes: [three-for-two, shot]
    rating: 1437
  - id: "p0c5303aa09"
    position: "W:W20,21,23,25,27,29,31:B1,4,7,8,11,13,15"
    goal: gain
    solution: 20-16 11x20 21-17 13x22 25x18x11x2
    themes: [three-for-two, shot]
    rating: 1439
  - id: "pf751946ff5"
    position: "B:WK7,18,20,31:B11,12,23,K25"
    goal: win
    solution: 25-22 7x16 22x15 16-11 15x8 20-16 12x19 31-26 23x30
    themes: [back-row]
    rating: 1441
  - id: "pffdcb315c6"
    position: "B:WK3,20,21,23,25,26,28,31:B1,5,9,11,12,13,16,19"
    goal: gain
    solution: 19-24 28x19 13-17 21x14 9x18x27 31x24 16x23x30
    themes: [rebound, shot]
    rating: 1441
  - id: "pd0cd29c48a"
    position: "B:W13,19,21,22,23,25,26,27:B5,6,9,10,11,12,14,16"
    goal: gain
    solution: 11-15 27-24 16-20 22-17 20x27
    themes: [pinch]
    rating: 1441
  - id: "pfe29cbcc98"
    position: "W:WK10,14,17,21,22:B3,5,13,16,K23,K32"
    goal: gain
    solution: 14-9 5x14 22-18 13x22 10x17x26x19x12
    themes: [slip, shot]
    rating: 1441
  - id: "p218071c134"
    position: "W:W17,19,21,22,23,25,26,27,28,29,31,32:B1,2,3,4,5,7,9,10,12,14,15,16"
    goal: gain
    solution: 17-13 15x24 13x6 2x9 27x20x11x2
    themes: [shot, back-row]
    rating: 1443
  - id: "p49ae781407"
    position: "W:W17,19,21,22,23,25,26,27,28,29,31,32:B1,2,3,4,5,8,10,11,12,13,14,16"
    goal: gain
    solution: 22-18 13x22 18x9 5x14 25x18x9
    themes: [slip, three-for-two, shot]
    rating: 1443
  - id: "pc2f4c6b693"
    position: "W:W17,18,20,23,27,28,29,30,31,32:B2,4,5,6,7,8,10,12,15,16"
    goal: gain
    solution: 18x11 8x15 20x11 7x16 23-19 16x23 27x18x11
    themes: [two-for-one, shot]
    rating: 1443
  - id: "pa4e96fe40c"
    position: "B:W11,17,20,22,25,26,27,28,29,30:B1,2,3,4,6,9,10,13,19"
    goal: gain
    solution: 19-24 28x19 10-14 17x10 6x15x24x31
    themes: [three-for-two, shot]
    rating: 1443
  - id: "pc4e50c81c8"
    position: "W:W10,11,12,K13,17:B3,4,18,K26,K27"
    goal: gain
    solution: 10-7 3x10 17-14 10x17 13x22x31x24
    themes: [three-for-two, shot]
    rating: 1443
  - id: "p5e0e3fa128"
    position: "B:WK2,9,27,28:B12,15,20,K26"
    goal: gain
    solution: 15-18 2-7 26-23 28-24 23x32
    themes: [pinch]
    rating: 1443
  - id: "p29f95ff043"
    position: "B:W18,19,21,24,25,26,27,28,30,32:B1,2,4,6,8,10,11,12,14,16"
    goal: gain
    solution: 14x23 27x18 16x23 26x19 10-15 19x10 6x15x22x29
    themes: [three-for-one, shot]
    rating: 1443
  - id: "pdaf7c9a216"
    position: "W:W9,17,21,26,27,28,29,30,31:B2,3,5,6,8,10,11,14,19"
    goal: gain
    solution: 27-24 6x13x22 24x15x6 2x9 26x17x10
    themes: [shot]
    rating: 1443
  - id: "p9cf5083d37"
    position: "B:WK2,K3,12,26:B4,K18,21,K32"
    goal: gain
    solution: 32-27 3-7 27-31 26-22 18x25
    themes: [pinch]
    rating: 1443
  - id: "p019c6cceaf"
    position: "W:W13,17,20,25,27,29,30,31:B1,3,4,5,7,12,15,24"
    goal: gain
    solution: 31-26 24x31 17-14 31x22 25x18x11x2
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1445
  - id: "p924f7089ca"
    position: "B:W17,18,20,21,23,24,26,28,30,31,32:B2,3,5,6,7,8,9,10,11,12,14"
    goal: gain
    solution: 9-13 18x9 13x22 26x17 6x13x22
    themes: [slip, three-for-two, shot]
    rating: 1445
  - id: "p641a1fa536"
    position: "W:W14,22,23,27,28,29,30,31,32:B1,3,5,6,7,8,12,15,20"
    goal: gain
    solution: 14-10 7x14 23-18 14x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1445
  - id: "p59f3b99705"
    position: "B:W11,18,19,22,26,27,30:B3,5,6,12,13,17,20"
    goal: gain
    solution: 3-7 11x2 17-21 2x9 5x14x23x32
    themes: [in-and-out, three-for-two, shot]
    rating: 1447
  - id: "p3ad47f3965"
    position: "W:W5,15,20,22,25,28,29:B2,6,8,12,13,19,K31"
    goal: gain
    solution: 15-10 6x15 22-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1447
  - id: "pbfe09328bc"
    position: "W:WK3,13,14,16,17:B5,7,10,K25,K31"
    goal: gain
    solution: 3-8 10-15 8-3 15-19 3x10
    themes: [pinch]
    rating: 1447
  - id: "p96618a8411"
    position: "B:W14,17,20,22,23,24,25,27,28,29:B2,5,7,8,9,10,12,13,15,18"
    goal: gain
    solution: 8-11 23-19 11-16 20x11 7x16x23x32 14x7 2x11
    themes: [shot]
    rating: 1447
  - id: "pa8cbdc7178"
    position: "B:WK2,20,22,28,30:B13,14,15,19,K27"
    goal: gain
    solution: 19-23 2-6 23-26 30x23 27x18x25
    themes: [two-for-one, shot]
    rating: 1447
  - id: "pcf31351faa"
    position: "B:WK11,18,22,32:B1,5,12,K30"
    goal: gain
    solution: 30-26 22-17 26-22 11-15 22x13
    themes: [fork]
    rating: 1449
  - id: "p12367c31d0"
    position: "W:W17,19,20,21,27,31:B1,3,10,11,12,18"
    goal: gain
    solution: 19-15 10x19 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1449
  - id: "p1b870c9d3a"
    position: "B:W14,19,20,21,23,25,26,27,29,30,31,32:B1,2,3,4,5,7,8,9,12,13,16,18"
    goal: gain
    solution: 1-6 20x11 8x15x24 27x20 18x27 31x24 9x18
    themes: [shot]
    rating: 1449
  - id: "p02e7d1d850"
    position: "W:W11,13,14,17:B1,6,15,K30"
    goal: gain
    solution: 11-7 30-25 7-2 25-21 2x9
    themes: [pinch]
    rating: 1449
  - id: "pb9e0d6c61e"
    position: "B:W17,19,20,21,23,24,27,28,30:B2,3,8,9,10,11,12,14,16"
    goal: gain
    solution: 9-13 19-15 10x19x26 17x10
    themes: [pinch]
    rating: 1450
  - id: "pe0709d9c1b"
    position: "W:W22,23,26,27,28,31,32:B1,4,5,6,9,12,15"
    goal: gain
    solution: 23-18 15-19 27-24 4-8 24x15
    themes: [pinch]
    rating: 1451
  - id: "p0fdafa789c"
    position: "B:WK9,10,15,20:B3,12,K22,K26"
    goal: gain
    solution: 22-18 15-11 18-15 10-6 15x8
    themes: [fork]
    rating: 1451
  - id: "p195a192011"
    position: "W:W17,19,21,22,23,25,27,28,29,31,32:B2,4,5,7,8,9,10,12,14,15,16"
    goal: gain
    solution: 17-13 15x24 13x6 2x9 27x20x11x2
    themes: [shot, back-row]
    rating: 1453
  - id: "pdabc0b493b"
    position: "W:W19,20,23,24,25,30:B4,5,10,12,15,17"
    goal: gain
    solution: 25-21 17-22 23-18 22-25 18x11
    themes: [pinch]
    rating: 1453
  - id: "p8499bd6806"
    position: "B:W15,20,21,22,24,25,26,27,29:B1,6,7,8,9,11,12,14,18"
    goal: gain
    solution: 7-10 24-19 18-23 27x18 14x23x30
    themes: [two-for-one, shot]
    rating: 1453
  - id: "pccdbe05b6b"
    position: "B:W14,18,21,26,27,28,30,32:B1,4,5,6,8,11,13,19"
    goal: gain
    solution: 19-24 27x20 11-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1453
  - id: "pacd0076fe1"
    position: "B:W15,18,19,21,22,28,29,30,32:B2,4,6,8,10,11,12,13,20"
    goal: gain
    solution: 11-16 28-24 16x23
    themes: [pinch]
    rating: 1455
  - id: "p4064821500"
    position: "B:WK2,20,22,27:B1,12,13,K30"
    goal: gain
    solution: 30-26 22-18 26-23 18-14 23x32
    themes: [breeches]
    rating: 1457
  - id: "pe79190e360"
    position: "B:W16,21,22,24,30,32:B1,3,5,7,14,23"
    goal: gain
    solution: 14-18 22x15 7-11 15x8 3x12x19x28
    themes: [three-for-two, shot]
    rating: 1457
  - id: "pfbcc7987db"
    position: "B:WK3,11,14,27:B5,18,19,22"
    goal: gain
    solution: 22-26 11-7 26-31 7-2 31x24
    themes: [pinch]
    rating: 1457
  - id: "pbb9633ebe7"
    position: "B:W14,16,17,21,28,31:B2,5,6,8,23,24"
    goal: gain
    solution: 24-27 31x24 6-10 14x7 2x11x20x27
    themes: [three-for-two, shot]
    rating: 1457
  - id: "p216b7f2c1c"
    position: "B:WK2,K10,15,17:B16,22,K23,K31"
    goal: gain
    solution: 23-18 15-11 18-14 10-15 14x21
    themes: [breeches]
    rating: 1459
  - id: "p37e346cf20"
    position: "W:W18,19,20,22,23,24,29:B6,7,8,10,11,12,21"
    goal: gain
    solution: 22-17 6-9 17-13 9-14 18x9
    themes: [pinch]
    rating: 1459
  - id: "p636af5f98f"
    position: "B:W12,18,25,26,27,28,30,31:B1,2,3,4,7,9,20,21"
    goal: gain
    solution: 3-8 12x3 2-6 3x10 6x15x22x29
    themes: [in-and-out, three-for-two, shot]
    rating: 1461
  - id: "pa7752ea558"
    position: "W:W15,22,26,28,29,30,31,32:B1,2,4,6,7,12,14,16"
    goal: gain
    solution: 15-10 6x15 22-18 14x23 26x19x10x3
    themes: [three-for-two, shot]
    rating: 1461
  - id: "pb0d3301865"
    position: "B:W13,21,22,23,24,26,27,28,31,32:B2,4,6,7,8,10,11,12,14,15"
    goal: gain
    solution: 15-19 23x16 12x19 24x15 11x18x25
    themes: [rebound, three-for-two, shot]
    rating: 1463
  - id: "p6ca8afc32d"
    position: "B:WK8,K15,18,29,32:B6,21,22,K26,28"
    goal: gain
    solution: 26-23 18-14 23-18 15-19 18x9
    themes: [fork]
    rating: 1463
  - id: "p8dbe282318"
    position: "W:WK1,K3,13,17,28:B10,16,K27,K30,K31"
    goal: gain
    solution: 3-7 10-15 7-11 15-18 11x20
    themes: [fork]
    rating: 1463
  - id: "p64aa8af87f"
    position: "W:W21,22,27,28,31:B1,2,4,12,19"
    goal: gain
    solution: 31-26 4-8 27-24 12-16 24x15
    themes: [pinch]
    rating: 1463
  - id: "p1ebee92dce"
    position: "W:W6,18,23,27,28:B9,12,13,16,17"
    goal: gain
    solution: 6-1 17-22 1-5 22-26 5x14
    themes: [pinch]
    rating: 1463
  - id: "pa210706b66"
    position: "B:W13,21,22,24,27,28,32:B2,3,5,6,12,14,16"
    goal: gain
    solution: 14-17 21x14 6-9 13x6 2x9x18x25
    themes: [three-for-two, shot]
    rating: 1463
  - id: "p57e44ea357"
    position: "W:W17,18,26,28,29,30,31:B2,5,6,9,11,12,19"
    goal: gain
    solution: 18-14 9x18 26-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1463
  - id: "p79e194e396"
    position: "B:W14,17,22,27,28:B5,6,7,11,12"
    goal: gain
    solution: 6-9 22-18 9-13 27-23 13x22
    themes: [pinch]
    rating: 1463
  - id: "p086e6d2ba6"
    position: "W:W18,20,21,26,29,31,32:B2,5,6,9,10,11,19"
    goal: gain
    solution: 18-14 9x18 26-23 19x26 31x22x15x8
    themes: [three-for-two, shot]
    rating: 1463
  - id: "p51d1ec1d15"
    position: "W:W12,21,22,25,26,28,29,30,31:B1,2,3,4,7,9,11,14,15"
    goal: gain
    solution: 12-8 3x12 22-18 14x23 26x19x10x3
    themes: [three-for-two, shot, back-row]
    rating: 1465
  - id: "p71e8fd55a1"
    position: "B:WK7,16,19,29:B5,13,21,K27"
    goal: gain
    solution: 27-24 19-15 24-19 15-10 19x12
    themes: [fork]
    rating: 1465
  - id: "pa77a51207c"
    position: "B:WK1,K2,21,27:B13,18,19,K30"
    goal: gain
    solution: 30-26 1-6 26-31 2-7 31x24
    themes: [pinch]
    rating: 1465
  - id: "pee3a99dfa4"
    position: "W:W17,19,20,21,22,24,26,29,31:B2,3,5,6,10,11,12,15,18"
    goal: gain
    solution: 17-14 18x25 29x22 10x17 19x10x1
    themes: [three-for-two, shot]
    rating: 1465
  - id: "pf84726d056"
    position: "B:W13,19,21,25,26,27,28,29,31,32:B2,3,4,5,6,7,10,11,12,18"
    goal: gain
    solution: 18-23 27x18 11-15 18x11 7x16x23x30
    themes: [three-for-two, shot]
    rating: 1465
  - id: "p490f36f4a8"
    position: "B:WK1,27,28,30:B14,19,20,22"
    goal: gain
    solution: 14-18 1-6 19-23 27-24 20x27
    themes: [pinch]
    rating: 1465
  - id: "p2df4331a17"
    position: "B:WK3,15,25,28:B14,18,K23,K31"
    goal: gain
    solution: 14-17 15-10 17-21 10-7 21x30
    themes: [pinch]
    rating: 1465
  - id: "p676f6e3c2c"
    position: "W:WK1,K3,K6,31:BK10,15,16,K24"
    goal: gain
    solution: 3-8 24-28 8-11 16-20 11x18
    themes: [fork]
    rating: 1465
  - id: "p629715acfd"
    position: "B:W9,19,21,25,26,27,29,30,32:B1,2,4,7,8,10,12,13,18"
    goal: gain
    solution: 2-6 9x2 1-5 2x11 8x15x24x31
    themes: [in-and-out, three-for-two, shot]
    rating: 1467
  - id: "p0da38deefa"
    position: "W:W14,22,23,26,28,29,31:B1,5,7,12,15,16,19"
    goal: gain
    solution: 14-9 5x14 22-18 15x22 26x17x10x3 19x26 31x22
    themes: [shot]
    rating: 1467
  - id: "p611b90dce0"
    position: "W:W14,22,23,26,28,29,31:B5,6,7,8,15,16,19"
    goal: gain
    solution: 14-10 7x14 22-18 15x22 26x17x10x1 19x26 31x22
    themes: [shot]
    rating: 1467
  - id: "p6e8d5ae85f"
    position: "W:WK4,20,21,25,26,29,31:B1,5,7,9,10,11,24"
    goal: gain
    solution: 31-27 24x31 4-8 31x22 8x15x6x13
    themes: [in-and-out, three-for-two, shot]
    rating: 1469
  - id: "pf261327a25"
    position: "W:W9,20,21,25,26,28,31:B1,5,8,11,14,17,18"
    goal: gain
    solution: 9-6 1x10 26-22 17x26 31x22x15x6
    themes: [three-for-two, shot]
    rating: 1469
  - id: "p645fb212b2"
    position: "B:W17,20,22,23,24,26,29,31,32:B1,2,3,6,8,9,10,12,15"
    goal: gain
    solution: 9-14 17-13 15-18 22x15 10x19x28
    themes: [two-for-one, shot]
    rating: 1469
  - id: "p54409a7806"
    position: "W:W17,19,27,28,29,30,31:B1,5,7,10,11,12,18"
    goal: gain
    solution: 19-15 10x19 27-23 18x27 31x24x15x8
    themes: [three-for-two, shot]
    rating: 1471
  - id: "pead18de6e3"
    position: "W:W13,20,21,25,27,28,29,30,31:B2,3,4,5,7,8,10,12,18"
    goal: gain
    solution: 20-16 12x19 27-23 18x27 31x24x15x6 2x9 13x6
    themes: [shot]
    rating: 1471
  - id: "p72a3a1b339"
    position: "W:W19,20,21,23,27,29,30,32:B3,6,9,10,11,12,14,22"
    goal: gain
    solution: 30-25 22-26 19-16 12x19 23x16x7
    themes: [two-for-one, shot]
    rating: 1471
  - id: "p5fec5cfcd2"
    position: "B:W14,19,21,23,26,28,29,31:B3,4,5,6,7,12,16,17"
    goal: gain
    solution: 5-9 14x5 6-9 21x14 9x18x27 31x24 16x23x30
    themes: [rebound, shot]
    rating: 1473
  - id: "p1716598048"
    position: "W:W18,19,21,22,23,25,26,30,31,32:B2,4,5,6,7,9,11,12,14,16"
    goal: gain
    solution: 22-17 7-10 19-15 10x19 17x10x1
    themes: [two-for-one, shot]
    rating: 1473
  - id: "p23f8e159aa"
    position: "W:WK8,11,14,30:B6,16,21,K24"
    goal: gain
    solution: 11-7 16-19 7-2 19-23 2x9
    themes: [pinch]
    rating: 1473
  - id: "pd77d5c02a1"
    position: "B:W17,18,20,24,25,26,29,30,31,32:B2,3,4,5,7,8,10,12,13,15"
    goal: gain
    solution: 15x22 25x18 13x22 26x17 12-16 20x11 8x15x22
    themes: [two-for-one, shot]
    rating: 1473
  - id: "p60314a3f97"
    position: "B:W10,14,17,18,26,28,30,32:B1,3,5,7,8,16,20,21"
    goal: gain
    solution: 21-25 30x21 5-9 14x5 7x14x23x30
    themes: [three-for-two, shot, back-row]
    rating: 1475
  - id: "pbf4131c458"
    position: "B:W14,17,21,25,26,27,28,30,31,32:B1,2,3,4,5,7,9,12,15,18"
    goal: gain
    solution: 9-13 26-22 15-19 22x15 13x22x29
    themes: [slip, two-for-one, shot]
    rating: 1475
  - id: "p1a14b82900"
    position: "B:WK4,9,10:B2,K23,24"
    goal: gain
    solution: 23-18 9-5 18-14 4-8 14x7
    themes: [pinch, endgame]
    rating: 1475
  - id: "p87c8734e30"
    position: "B:W17,20,22,25,27,28,29,32:B3,5,7,8,9,11,12,19"
    goal: gain
    solution: 19-24 28x19 11-15 19x10 7x14x21x30
    themes: [three-for-two, shot]
    rating: 1475
  - id: "p6e2954b2f4"
    position: "W:W17,20,21,25,26,27,28,29,30,31:B1,2,3,4,6,8,10,11,13,14,19"
    goal: gain
    solution: 27-23 13x22 23x16x7 2x11 25x18x9x2
    themes: [shot, back-row]
    rating: 1477
  - id: "p5d6a777898"
    position: "B:W18,20,22,24,26,27,30:B4,5,8,10,11,13,21"
    goal: gain
    solution: 13-17 22x13 11-16 20x11 8x15x22x31
    themes: [three-for-two, shot]
    rating: 1477
  - id: "p63f587717d"
    position: "B:W11,17,25,26,29,31:B3,5,6,9,12,15"
    goal: gain
    solution: 3-7 11x2 9-13 2x9 5x14x21x30
    themes: [in-and-out, slip, three-for-two, shot]
    rating: 1479
  - id: "p62a3e10911"
    position: "W:W13,18,20,26,28,31:B5,7,10,11,12,19"
    goal: gain
    solution: 18-15 11x18 26-23 18x27 31x24x15x6
    themes: [three-for-two, shot]
    rating: 1479
  - id: "p62c1c03fe4"
    position: "W:W5,13,19,21:B6,12,K31,K32"
    goal: gain
    solution: 19-15 12-16 5-1 16-19 1x10
    themes: [pinch]
    rating: 1479
  - id: "pc859fe558b"
    position: "B:W18,20,21,23,25,27,30,31,32:B2,4,5,6,8,11,12,13,14"
    goal: gain
    solution: 14-17 21x14 11-16 20x11 8x15x22x29
    themes: [three-for-two, shot]
    rating: 1481
  - id: "p6e22e55c1e"
    position: "B:WK8,14,18,20:B12,24,K25,26"
    goal: gain
    solution: 25-22 18-15 22-18 15-10 18x9
    themes: [fork]
    rating: 1481
  - id: "pdb5a571672"
    position: "W:W19,21,22,23,25,26,27,29,30,31,32:B1,2,4,5,6,8,9,10,12,15,16"
    goal: gain
    solution: 23-18 16x23 18x11 8x15 27x18x11
    themes: [slip, three-for-two, shot]
    rating: 1483
  - id: "p287bb3e26e"
    position: "W:W19,20,21,23,25,30:B3,7,10,12,14,17"
    goal: gain
    solution: 30-26 3-8 25-22 8-11 22x13
    themes: [pinch]
    rating: 1483
  - id: "pf231d738cb"
    position: "W:WK2,13,21,22,29,32:B6,9,14,K23,K26,28"
    goal: gain
    solution: 22-17 14-18 17-14 18-22 14x5
    themes: [pinch]
    rating: 1483
  - id: "p9b6189f1ed"
    position: "B:W15,21,23,24,25,28,29,30:B2,3,4,5,6,8,12,14"
    goal: gain
    solution: 14-17 21x14 6-10 15x6 2x9x18x27
    themes: [three-for-two, shot]
    rating: 1483
  - id: "p9fc6576c67"
    position: "B:W16,18,21,23,25,28,29,31:B1,2,4,6,7,8,13,14"
    goal: gain
    solution: 8-12 18x9 12x19x26 31x22 1-5 28-24 5x14
    themes: [pinch]
    rating: 1483
  - id: "p9962fc03d8"
    position: "B:W13,15,20,21,22,23,26,28:B1,2,6,7,8,9,14,16"
    goal: gain
    solution: 16-19 23x16 7-11 16x7 2x11x18x25
    themes: [three-for-two, shot]
    rating: 1483
  - id: "pbb3bbe2368"
    position: "W:W15,21,22,25,28,29,30,31,32:B1,2,3,5,6,8,12,13,16"
    goal: gain
    solution: 15-10 6x15 22-17 13x22 25x18x11x4
    themes: [three-for-two, shot]
    rating: 1489
  - id: "p090258cfdb"
    position: "B:W15,22,24,25,27,28,30:B4,7,8,12,13,14,21"
    goal: gain
    solution: 14-17 22-18 17-22 18-14 22x29
    themes: [pinch]
    rating: 1489
  - id: "pd6db79fafb"
    position: "B:WK10,20,21,25,26,27,29,30,32:B3,4,5,11,12,13,15,18,28"
    goal: gain
    solution: 3-8 10x19 11-16 20x11 8x15x24x31
    themes: [three-for-two, shot]
    rating: 1489
  - id: "p80508bc02b"
    position: "W:W15,21,24,25,27,29,30,31,32:B1,3,4,5,6,7,8,9,16"
    goal: gain
    solution: 15-11 8x15 24-19 15x24 27x20x11x2
    themes: [three-for-two, shot]
    rating: 1489
  - id: "p773bc5efdd"
    position: "B:W17,21,24,27,28,29,31:B2,4,5,6,7,9,12"
    goal: gain
    solution: 9-13 17-14 6-9 29-25 9x18
    themes: [pinch]
    rating: 1489
  - id: "p609b8692af"
    position: "W:W12,13,19,21,26,28,31,32:B3,5,6,7,10,11,14,K30"
    goal: gain
    solution: 19-16 11x20 31-27 30x23 27x18x9x2
    themes: [three-for-two, shot]
    rating: 1491
  - id: "p288700ebe4"
    position: "W:W14,20,21,25,26,27,29,31,32:B2,3,4,5,6,9,12,15,18"
    goal: gain
    solution: 14-10 18-23 26x19 15x24 10x1
    themes: [pinch]
    rating: 1491
  - id: "p37bd443076"
    position: "B:W10,14,18,21,22,28:B1,5,8,9,19,20"
    goal: gain
    solution: 8-11 22-17 9-13 10-7 13x22
    themes: [pinch]
    rating: 1491
  - id: "p39d15a3d96"
    position: "B:W13,22,23,24,25,27,31,32:B1,3,4,5,6,8,15,16"
    goal: gain
    solution: 15-19 24x15 6-9 13x6 1x10x19x26
    themes: [three-for-two, shot]
    rating: 1491
  - id: "pc81bbfff3b"
    position: "W:W14,19,20,21,24,25,26,28,30,31:B2,4,5,7,10,11,12,13,15,17"
    goal: gain
    solution: 26-22 17x26 30x23 10x17 19x10x3
    themes: [three-for-two, shot]
    rating: 1493
  - id: "p9086763049"
    position: "W:W14,20,22,24,25,26,27,28,29,31:B2,4,5,7,8,10,11,13,15,16"
    goal: gain
    solution: 27-23 10x17 24-19 15x24 28x19x12x3
    themes: [three-for-two, shot]
    rating: 1493
  - id: "p8a56f18980"
    position: "B:W15,21,22,23,24,25,28,29,31,32:B1,3,4,6,7,8,12,13,14,16"
    goal: gain
    solution: 14-17 21x14 7-10 14x7 3x10x19x26
    themes: [three-for-two, shot]
    rating: 1495
  - id: "pe59fc38df9"
    position: "W:W16,21,23,27,28,29,30,31,32:B1,3,5,6,7,8,9,10,15"
    goal: gain
    solution: 16-11 7x16 23-19 16x23 27x18x11x4
    themes: [three-for-two, shot]
    rating: 1497
  - id: "p4b04c1a4b3"
    position: "W:W15,19,21,22,23,26,27,30,31,32:B2,3,4,6,7,8,9,12,14,20"
    goal: gain
    solution: 22-17 7-10 19-16 10x19 17x10x1
    themes: [slip, two-for-one, shot]
    rating: 1497
  - id: "p022078b5e7"
    position: "W:W8,20,21,24,29,32:B1,7,9,11,22,K30"
    goal: gain
    solution: 8-3 7-10 3-7 10-14 7x16
    themes: [fork]
    rating: 1499
  - id: "pc184ee3877"
    position: "W:WK1,K6,13,20,22,28:B4,11,12,14,16,K27"
    goal: gain
    solution: 13-9 16-19 6-10 19-23 10x17
    themes: [pinch]
    rating: 1499
