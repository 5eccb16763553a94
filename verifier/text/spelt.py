"""Numbers that are written in words, in Chinese and in seven languages of Europe."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from verifier.text.patterns import regex

# For each language: 0 to 19, the tens from 20, and the hundreds from 200 where they are words of their own.
_COUNTING = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
        seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety""",
    "pt": """zero um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze
        dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte trinta quarenta cinquenta sessenta setenta
        oitenta noventa duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos""",
    "es": """cero un/uno/una/ún dos/dós tres/trés cuatro cinco seis/séis siete ocho nueve diez/dieci once doce trece catorce
        quince dieciséis diecisiete dieciocho diecinueve veinte/veinti treinta cuarenta cincuenta sesenta setenta ochenta
        noventa doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos""",
    "fr": """zéro un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept
        dix-huit dix-neuf vingt trente quarante cinquante soixante septante quatre-vingt/quatre-vingts/huitante nonante""",
    "de": """null ein/eine/eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
        sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig""",
    "it": """zero un/uno/una due tre/tré quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
        sedici diciassette diciotto diciannove venti/vent trenta/trent quaranta/quarant cinquanta/cinquant sessanta/sessant
        settanta/settant ottanta/ottant novanta/novant""",
    "nl": """nul een/één twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien
        zeventien achttien negentien twintig dertig veertig vijftig zestig zeventig tachtig negentig""",
}
LANGUAGES = tuple(_COUNTING)
_COUNTED = [*range(20), *range(20, 100, 10), *range(200, 1000, 100)]
_MULTIPLIERS = {
    12: "dozen",
    10**2: "hundred cem cento cien ciento cent cents hundert honderd",
    10**3: "thousand mil mille mila tausend duizend",
    10**6: "million millions millionen milhão milhões millón millones milione milioni miljoen",
    10**9: "billion bilhão bilhões milliard milliards milliarde milliarden miliardo miliardi miljard",
    10**12: "trillion trilhão trilhões",
}
_MULTIPLIER_OF = {word: value for value, words in _MULTIPLIERS.items() for word in words.split()}
_AND = {"en": "and", "pt": "e", "es": "y", "fr": "et", "de": "und", "it": "e", "nl": "en|ën"}
_ENGLISH = regex(r"\b(?:the|and|to|are|may|each|with|from|it|this|that|by|for)\b")  # where "due" is not 2
_PERCENT = regex(r"\b(?:per|por|pour) c(?:ent|ento|iento)\b")
HAN_NUMBER = "[〇零一二两兩三四五六七八九十百千万萬亿億]{1,20}"
_HAN_NUMBER = regex(HAN_NUMBER)


@cache
def counting_words(language: str) -> dict[str, int]:
    spellings = zip(_COUNTING[language].split(), _COUNTED, strict=False)
    values = {word: value for words, value in spellings for word in words.split("/")}
    return values | {word[:-2] + "as": value for word, value in values.items() if value > 100}


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For one part of a number, and for a run of them."""
    names = sorted({*counting_words(language), *_MULTIPLIER_OF}, key=lambda name: (-len(name), name))
    part = "|".join(names)
    gap = "[ -]" if language in ("en", "pt", "fr") else "[ -]?"
    run = rf"\b(?:{part})(?:{gap}(?:(?:{_AND[language]}){gap})?(?:{part})){{0,20}}\b"
    return re.compile(part), re.compile(run)


def _can_follow(group: int, value: int, language: str) -> bool:
    """Whether a word adds to the number so far, as five does to forty, or starts another."""
    if language in ("de", "nl") and group % 100 < 10 and 20 <= value < 100:  # fünf-und-vierzig
        return True
    if language == "fr" and group % 100 in (60, 80) and value < 20:  # soixante-douze
        return True
    if value < 10 and group % 100 != 10:
        return group % 10 == 0
    return group % (100 if value < 100 else 1000) == 0


def _values_of(parts: list[str], language: str) -> Iterator[int]:
    total = group = 0  # what a thousand or more has multiplied, and what came after that
    for part in parts:
        multiplier = _MULTIPLIER_OF.get(part)
        if multiplier == 100:
            group = (group or 1) * 100
        elif multiplier and 0 < total < multiplier:
            total, group = (total + group) * multiplier, 0
        elif multiplier:
            total, group = total + (group or 1) * multiplier, 0
        elif _can_follow(group, value := counting_words(language)[part], language):
            group += value
        else:
            yield total + group
            total, group = 0, value
    yield total + group


def han_value(numerals: str) -> int:
    digits = [2 if numeral in "两兩" else int(unicodedata.numeric(numeral)) for numeral in numerals]
    if max(digits) < 10:  # as in a year
        return int("".join(map(str, digits)))
    unit = max(digits)
    before, _, after = numerals.partition(numerals[digits.index(unit)])
    return (han_value(before) if before else 1) * unit + (han_value(after) if after else 0)


def spelt_values(text: str) -> set[str]:
    """What its words may stand for in any language. Good for finding a number, and too eager for stating one."""
    values = set(map(han_value, _HAN_NUMBER.findall(text)))
    text = _PERCENT.sub("%", " ".join(text.lower().split())).replace("centott", "centoott")  # 108 drops an o
    languages = ("en",) if _ENGLISH.search(text) else LANGUAGES
    for language in languages:
        part, run = _patterns(language)
        for found in run.findall(text):
            values.update(_values_of(part.findall(found), language))
    return set(map(str, values))
