"""A fact is the same however it is spelt, and no other is."""

import pytest

from verifier.text.facts import facts_in, in_unit_of
from verifier.text.occurrences import Occurrences

SAME = [
    ("1,500,000", "1.5 million"),
    ("$1.5M", "1,500,000 dollars"),
    ("3.25%", "3,25 %"),
    ("24,350", "24.350"),
    ("24,350", "24 350"),
    ("1234.5", "1.234,5"),
    ("1.3 billion", "13亿"),
    ("2 million", "2 milhões"),
    ("250", "two hundred and fifty"),
    ("3300", "três mil e trezentos"),
    ("350", "dreihundertfünfzig"),
    ("297", "deux cent quatre-vingt-dix-sept"),
    ("582", "cinquecentottantadue"),
    ("2345", "tweeduizend driehonderdvijfenveertig"),
    ("721", "setecientas veintiuna"),
    ("0.04 g", "40 mg"),
    ("0.04 g", "forty milligrams"),
    ("12.5 km", "12,500 m"),
    ("€240", "240 euros"),
    ("300", "三百"),
    ("24", "two dozen"),
    ("8,192", "8{,}192"),
    ("$300 million", "$300-400M"),
    ("2 GWh", "2 gigawatt-hours"),
    ("1e-4", "0.0001"),
    ("10⁻⁵", "0.00001"),
    ("1,000,000", "10^6"),
    ("0.00025", "2.5E-04"),
    ("3e-4", "3 × 10⁻⁴"),
    ("3e-4", "3 x 10-4"),
    ("4,200", "4.2×10^3"),
    ("128K", "131,072"),
    ("212 °F", "100 °C"),
    ("20 °C", "68 °F"),
    ("50 mph", "80 km/h"),
    ("100 Mbps", "100 Mb/s"),
    ("100 Mbps", "12.5 MB/s"),
    ("0.25%", "25 basis points"),
    ("1998", "一九九八年"),
    ("2024-03-05", "5 de março de 2024"),
    ("March 5, 2024", "2024年3月5日"),
    ("5 March 2024", "5. März 2024"),
    ("2024-03-05", "05/03/2024"),
    ("2024.03", "2024 年 3 月"),
    ("March 2024", "2024년 3월 5일"),
]
DIFFERENT = [
    ("40 billion", "40 million"),
    ("3.25%", "3.52%"),
    ("2016", "2019"),
    ("v2.6.0", "v2.4.1"),
    ("v3.10", "v3.1"),
    ("2024-03-05", "6 March 2024"),
    ("450", "4500"),
    ("40 g", "40 mg"),
    ("1e-4", "1e-5"),
    ("100 °F", "100 °C"),
    ("50 mph", "50 km/h"),
    ("100 Mbps", "100 MB/s"),
    ("$240", "€240"),
    ("105", "a hundred and two three"),
]
ROUGHLY = [
    ("2026-07-28", "07-28"),
    ("1.2 million", "1,234,567"),
    ("85%", "0.85"),
    ("v2.4", "2.4.1"),
    ("47.3%", "47.28%"),
    ("2^14", "2**14"),
]


def fact(text):
    return facts_in(f"It was {text} then.").stated[0]


@pytest.mark.parametrize("ours, theirs", SAME)
def test_another_spelling_is_found_in_a_quote_and_in_a_source(ours, theirs):
    assert facts_in(f"So: {theirs}!").has(fact(ours)) and Occurrences(f"So: {theirs}!").has(fact(ours))


@pytest.mark.parametrize("ours, theirs", DIFFERENT)
def test_another_value_is_not(ours, theirs):
    assert not facts_in(f"So: {theirs}!").has(fact(ours)) and not Occurrences(f"So: {theirs}!").has(fact(ours))


@pytest.mark.parametrize("ours, theirs", ROUGHLY)
def test_a_source_may_be_more_exact_than_the_page(ours, theirs):
    assert Occurrences(f"So: {theirs}!").has(fact(ours))


@pytest.mark.parametrize(
    ("label", "written"),
    [
        ("Fares ($ million)", "$367 million"),
        ("Fares ($bn)", "$367bn"),
        ("Share (%)", "367%"),
        ("Wait (hours)", "367 hours"),
    ],
)
def test_a_cell_is_shown_with_the_unit_of_its_label(label, written):
    assert in_unit_of(label, "367").written == written
