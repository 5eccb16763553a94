"""An uncited sentence is put in other words, on a page whose other sentences stay."""

import pytest

AROUND = "The quay is built of granite.\n\n{}\n\nThe kiosk sells hot soup.\n"
BOATS = "The Skua has 2 decks and reaches 14.5 knots. The Tern has 3 decks and reaches 18.5 knots."


def findings(repo, source, old, new):
    repo.write("raw/port.md", AROUND.format(source or old))
    repo.write("wiki/port.md", "---\nsources: [raw/port.md]\n---\n# Port\n\n" + AROUND.format(old))
    base = repo.commit()
    repo.replace("wiki/port.md", old, new)
    found = repo.verify(base=base).findings
    return [(finding.severity, finding.rule) for finding in found]


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        ("", "The yard has 1,850 workers in 14 sheds.", "After the merger, headcount in its 14 sheds stands at 2,130."),
        ("", "The old pier was demolished in 1951.", "In 1957 the council had that structure razed."),
        ("A crowd of 6,482 came.", "The attendance was 6,482.", "Onlookers numbered 5,900."),
        ("", "The limit for a crate is 250 kg.", "Porters may lift up to 300 kg."),
        ("", "Der Bau kostete 3,6 Milliarden Euro.", "Der Bau kostete 3,6 Millionen Euro."),
        ("", "Выручка достигла 18 млрд рублей.", "Выручка достигла 18 млрд долларов."),
        (
            "The ferry sails twice daily in summer.",
            "In summer it sails twice daily.",
            "In summer it sails three times daily.",
        ),
        ("", "The margin rose from 8.1% to 9.4%.", "The margin fell from 9.4% to 8.1%."),
        ("The boat seats 8 and has a sail.", "It seats 8 people.", "It seats 12 people."),
        ("", "港区不允许游泳和钓鱼。", "港区允许游泳和钓鱼。"),
        ("", "船内でカードは使えない。", "船内でカードは使える。"),
    ],
)
def test_a_replaced_fact_is_an_error(bare, source, old, new):
    assert ("error", "fact-overwritten") in findings(bare, source, old, new)


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        ("", "The lease runs for 10 years.", "The lease runs for a decade."),
        ("", "The crossing takes 90 minutes.", "The crossing takes an hour and a half."),
        ("", "La traversée dure 90 minutes.", "La traversée dure 1 h 30."),
        ("", "Hay que esperar 21 días para el permiso.", "Hay que esperar tres semanas para el permiso."),
        ("", "The toll went up by 50 basis points.", "The toll went up by 0.5 percentage points."),
        ("", "Порт грузит 120 тысяч тонн угля.", "Порт грузит 120 000 т угля."),
        ("", "Building it cost €330 million.", "The construction budget came to EUR 330m."),
        ("", "Tolls ended in 2008.", "There have been no tolls since 2008."),
        (
            "Ladung in drei Teilen, davon 1.5T Kohle.",
            "Ladung in drei Teilen: Kohle (1.5T).",
            "Cargo in three parts: coal (1.5T).",
        ),
        ("", "The paint does not cause rust.", "Rust is not an effect of the paint."),
        ("", "The toll does not apply to rowing boats.", "Rowing boats are exempt from the toll."),
        ("", "The board does not plan to buy a tug.", "No tug purchase is planned by the board."),
        ("", "Its margin rose from 8.1% to 9.4%.", "Its margin reached 9.4%, compared with 8.1% a year earlier."),
        (BOATS, "| Boat | Speed |\n|-|-|\n| Tern | 14.5 knots |", "| Boat | Speed |\n|-|-|\n| Tern | 18.5 knots |"),
    ],
)
def test_the_same_in_other_words_is_nothing(bare, source, old, new):
    assert findings(bare, source, old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Dogs are not admitted after sunset.", "The quay is closed to dogs after sunset."),
        ("The ferry carries 450 cars.", "A shed holds 900 bicycles."),
        ("The old pier was demolished in 1851.", "A museum opened in 1990."),
    ],
)
def test_what_words_cannot_decide_is_no_error(bare, old, new):
    assert {severity for severity, _ in findings(bare, "", old, new)} == {"warning"}
