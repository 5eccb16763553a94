"""A figure is traced only where its source gives it for the same thing."""

import pytest
from repos import quoting, rules

TABLE = "| Crop | Sacks | Carts |\n|---|---|---|\n| Barley | 610 | 120 |\n| Oats | 340 | 175 |\n"
FIELDS = "Barley yielded 610 sacks on the upper field. Oats yielded 340 sacks on the lower field.\n"
YEARS = "| Crop | Sacks 2022 | Sacks 2023 |\n|---|---|---|\n| Barley | 610 | 120 |\n| Oats | 340 | 410 |\n"
BOATS = "The Skua carried 640 riders on average, while the Tern carried 215 riders.\n"
FERRY = "The ferry carried 4,300 cars and 1,250 bicycles. Its route is 12,500 m long. It was built in 1987.\n"


@pytest.mark.parametrize(
    ("source", "said", "traced"),
    [
        (TABLE, TABLE, 2),
        (TABLE, "| Crop | Sacks |\n|---|---|\n| Barley | 340 |\n| Oats | 610 |\n", 0),
        (TABLE, "| Crop | Sacks | Carts |\n|---|---|---|\n| Barley | 120 | 610 |\n", 0),
        (TABLE, "Barley came to 610 sacks.", 1),
        (FIELDS, "The upper field gave 610 sacks of barley.", 1),
        (FIELDS, "Barley yielded 340 sacks.", 0),
        (FERRY, "Built in 1987, the ferry carried 1,250 bicycles.", 1),
        (FERRY, "The ferry carried 1,250 cars.", 0),
        (FERRY, "The route is 12.5 km long.", 1),
        ("The crew met on 2024-04-07 to plan the whole of the coming season.\n", "The crew has 7 cooks.", 0),
        (
            "Tickets for the crew are free, and the long winter season brings in 640 crowns a day.\n",
            "The crew tied 640 knots.",
            0,
        ),
        ("The crew has 7 cooks.\n", "It employs 7 cooks.", 1),
        (FERRY, "The kiosk is 12.5 km away.", 0),
        ("The hull weighs 47.28 tonnes.\n", "The hull weighs 47.3 tonnes.", 1),
        ("The hull weighs 47.28 tonnes.\n", "The toll is 47.3 crowns.", 0),
        ("Over 80% of the cars are diesels.\n", "More than 80% of the cars are diesels.", 1),
        ("Over 80% of the cars are diesels.\n", "Less than 80% of the cars are diesels.", 0),
        ("Freight fell by 18% last winter.\n", "Freight rose by 18% last winter.", 0),
        (FERRY, "The kiosk sold 4,300 tickets.", 0),
        (YEARS, "Oats came to 410 in 2023.", 1),
        (YEARS, "Oats came to 410 in 2022.", 0),
        (BOATS, "The Tern carried 640 riders on average.", 0),
        (BOATS, "The Skua carried 640 riders on average.", 1),
        (BOATS, "The Tern carried 215 riders on average.", 1),
    ],
)
def test_what_is_traced(bare, source, said, traced):
    bare.write("raw/farm.md", source)
    bare.write("wiki/farm.md", f"---\nsources: [raw/farm.md]\n---\n# P\n\n{said}\n")
    assert bare.verify().checked.statements_traced == traced


@pytest.mark.parametrize(("said", "traced"), [("4,870", 1), ("4,120", 0)])
def test_a_cell_of_an_html_table_is_traced_in_its_own_column(bare, said, traced):
    rows = [["Port", "Imports", "Exports"], ["Kent", "4,120", "4,870"], ["Devon", "2,350", "2,910"]]
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    bare.write("raw/trade.html", f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>")
    bare.write("wiki/trade.md", f"---\nsources: [raw/trade.html]\n---\n# P\n\nKent had exports of {said}.\n")
    assert bare.verify().checked.statements_traced == traced


def test_a_claim_that_contradicts_its_quote_is_not_quoted(bare):
    bare.write("wiki/cache.md", 'The cache holds 50 entries.[^1]\n\n[^1]: source.md — "The cache holds ten entries."\n')
    assert bare.verify().checked.statements_quoted == 0


def test_a_claim_with_a_fact_that_its_quote_lacks_is_not_quoted(bare):
    bare.write("wiki/cache.md", quoting("The cache holds ten entries.", claim="Since 2019 the cache holds 10 entries."))
    report = bare.verify()
    assert rules(report) == ["claim-unsupported"]
    assert (report.checked.quotes_verified, report.checked.statements_quoted) == (1, 0)


@pytest.mark.parametrize(("said", "traced"), [("207,000", 1), ("291,000", 0)])
def test_another_rows_value_in_a_csv_is_not_traced(bare, said, traced):
    bare.write("raw/towns.csv", "city,population\nGraz,291000\nLinz,207000\n")
    bare.write("wiki/linz.md", f"---\nsources: [raw/towns.csv]\n---\nLinz has a population of {said}.\n")
    assert bare.verify().checked.statements_traced == traced


@pytest.mark.parametrize(
    ("source", "said", "traced"),
    [
        ("Adults take 40 mg and children 20 mg.", "Adults take 40 mg.", 1),
        ("Adults take 40 mg and children 20 mg.", "Children take 40 mg.", 0),
        ("The error rate fell from 12% to 3%.", "The error rate fell to 3%.", 1),
        ("The error rate fell from 12% to 3%.", "The error rate fell to 12%.", 0),
    ],
)
def test_the_neighbouring_figure_of_a_sentence_is_not_traced(bare, source, said, traced):
    bare.write("raw/notes.md", f"{source}\n")
    bare.write("wiki/notes.md", f"---\nsources: [raw/notes.md]\n---\n{said}\n")
    assert bare.verify().checked.statements_traced == traced


def test_another_period_is_one_finding(bare):
    said = "Each key is limited to 100 requests per day.\n"
    bare.write("raw/keys.md", said)
    bare.write("wiki/keys.md", f"---\nsources: [raw/keys.md]\n---\n{said}")
    base = bare.commit()
    bare.replace("wiki/keys.md", "day", "hour")
    assert rules(bare.verify(base=base)) == ["fact-overwritten"]


def test_a_bound_that_is_turned_is_an_error(bare):
    bare.write("raw/farm.md", "Hawks fear for the yard, which is still the source of more than 80% of our hulls.\n")
    bare.write("wiki/farm.md", "---\nsources: [raw/farm.md]\n---\nThe yard is the source of more than 80% of hulls.\n")
    base = bare.commit()
    bare.replace("wiki/farm.md", "more than", "less than")
    (finding,) = bare.verify(base=base).findings
    assert finding.rule == "fact-overwritten" and '"more than" was replaced by "less than"' in finding.message


def test_a_large_folder_of_sources_protects_what_it_bears_out(bare):
    for number in range(30):
        bare.write(f"raw/docs/note-{number}.md", "Hoses are made of rubber.\n")
    bare.write("raw/docs/manual.md", "The filter holds 450 litres.\n")
    bare.write("wiki/pump.md", "---\nsources: [raw/docs/]\n---\n# Pump\n\nThe filter holds 450 litres.\n")
    bare.commit()
    bare.replace("wiki/pump.md", "450", "600")
    assert [(found.rule, found.severity) for found in bare.verify().findings] == [("fact-overwritten", "error")]
