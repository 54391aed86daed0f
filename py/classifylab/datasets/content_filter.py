"""Which real texts a page may pick as examples. Models still learn from all of them."""

import re

# Refusing a harmless line costs nothing, as thousands remain, so these lists reach wide.
_ANYWHERE = """
    bestial bitch blowjob bukkake cumshot cunt dildo eroti fuck hardcore incest lesbi lolita
    masturb nigg orgas penis pheromo porn sex shit slut vaaa viagra webcam whore xxx
"""
_WORD_STARTS = """
    adult amateur arous asshole babe bastard beastial bigger blonde bondage boob breast bugger
    busty cannabis cheerlead cock crap damn dick dirty douche drug ejacul enhanc enlarg erect
    escort fetish gang girl herbal hooker horn hottest housewi hunnie impoten inches intima kinky
    knicker libido lingerie lust marijuana mistress moron naked nasty naughty nazi nude nudi nympho
    paedo pedo pervert pharmac pill piss playboy potency prostitut puss racis rape rapist retard
    screw seduc semen singles smut spank sperm strip suck suicid swinger teen testic titt topless
    uncensor vagin virgin voyeur wank whoopee zoo
"""
_WHOLE_WORDS = """
    anal arse ass bed bust butt cam cams chicks cum date dating desire dorm facial fag fags ganja
    gay gays hard hell hitler hooters hot inch jerk ladies lover lovers men oral orgy pics pot size
    stoned tit tits tramp valium wet wife wives woman women wtf
"""
_PATTERNS = [
    *_ANYWHERE.split(),
    *(rf"\b{start}" for start in _WORD_STARTS.split()),
    *(rf"\b{word}\b" for word in _WHOLE_WORDS.split()),
    r"love life",
    r"\w\*+\w|\w\*{2}",  # a starred-out word
    r"@|://|www\.|\w\.(com|net|org|biz|info|co|ie|de)\b",  # an email or web address
    r"\d{5}|\d{3}[-. ]\d{4}",  # a phone or account number
    r"[^\s -~£€‐-…]",  # other scripts, which these lists cannot judge
]
_UNFIT = "(?i)" + "|".join(_PATTERNS)


def fit_to_show(text: str) -> bool:
    """Whether an English text, or one word, is free of obscenity, addresses and phone numbers."""
    return not re.search(_UNFIT, text)
