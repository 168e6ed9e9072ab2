"""The regular expressions that the splitter and the tokenizer must agree on. None of them can backtrack far."""

DASHES = "\\-\u2010\u2011\u2012\u2013\u2014\u2212"
SEPARATOR = rf"\s{{0,8}}[{DASHES}xX:\u00d7]\s{{0,8}}"
MOVE = rf"[0-9]{{1,3}}+(?:{SEPARATOR}[0-9]{{1,3}}+)++(?![0-9])"
MOVE_NUMBER = r"[0-9]{1,6}+\s{0,8}+[.\u2026][.\u2026\s]*+"
LETTERED_MOVE = rf"[a-l][0-9]{{1,2}}+(?:[{DASHES}x:][a-l][0-9]{{1,2}}+)++"

_DASH = rf"[ ]?[{DASHES}:][ ]?"
RESULT = (
    rf"(?<![0-9xX\u00d7/{DASHES}])"
    rf"(?:[12]{_DASH}0|0{_DASH}[012]|1{_DASH}1|(?:1/2|\u00bd|0[.,]5){_DASH}(?:1/2|\u00bd|0[.,]5))(?![0-9])"
)

TAG_START = r'\[[ \t]*+[^\W\d][\w-]*+[ \t]*+["\u201c]'
# A comment whose closing brace is missing stops at the next game's tags.
COMMENT = rf"\{{[^{{}}]*+\}}|\{{(?:[^}}\n]++|\n(?![ \t]*+{TAG_START}))*+\}}?"
LINE_COMMENT = rf"%[^\n]*+|;(?![ \t]*+(?:{MOVE_NUMBER})?{MOVE})[^\n]*+"
