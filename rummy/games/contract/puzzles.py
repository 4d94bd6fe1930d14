"""Puzzles, as `python -m tools.puzzles` wrote them. docs/puzzles.md gives the format."""

BANK = """\
puzzles 1
contract-23 | discard 7D | discard TS | 16.4 | 96 | rummy 1; game contract; players 2; option contracts sss,ssr,srr,rrr; seed p23; draw discard; discard QH; draw stock; discard AD; draw stock; discard 6H; draw stock; discard 6H; draw stock; discard 9D; draw stock; discard 9C; draw stock; discard 8S; draw stock; discard 8S; draw stock; discard JH; draw stock; discard JC; draw stock; discard QD; draw stock; discard 8H; draw stock; meld TH TD TC / AH AD AC / 2S 2D 2C; discard 5C; draw discard; discard KH; draw stock; discard QD; draw stock; discard 3S; draw stock; discard 8C; draw stock; discard 6C; draw stock; discard QS; draw stock; discard 7C; draw stock; discard JS; draw stock
"""
