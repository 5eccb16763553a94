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
        ("", "The limit for a crate is 250 kg.", "Porters may lift 320 kg."),
        ("", "Der Bau kostete 3,6 Milliarden Euro.", "Der Bau kostete 3,6 Millionen Euro."),
        ("", "Выручка достигла 18 млрд рублей.", "Выручка достигла 18 млрд долларов."),
        (
            "The ferry sails twice daily in summer.",
            "In summer it sails twice daily.",
            "In summer it sails three times daily.",
        ),
        ("", "The margin rose from 8.1% to 9.4%.", "The margin fell from 9.4% to 8.1%."),
        ("The boat seats 8 and has a sail.", "It seats 8 people.", "It seats 12 people."),
        ("", "The kiosk is open 7 am-11 pm.", "The kiosk is open 7 am-11 am."),
        ("", "The hull is washed on Sundays at dawn.", "The hull is washed on Saturdays at dawn."),
        ("", "The pilot reports to the board every quarter.", "The pilot reports to the board every year."),
        ("", "The charts need Python 3.10 or later.", "The charts need Python 3.1 or later."),
        ("", "A berth costs $25 per boat per month.", "A berth costs $25 per boat per year."),
        ("", "The north pier sank 14 mm, the south pier 6 mm.", "The south pier sank 14 mm, the north pier 6 mm."),
        ("", "The kiosk is open 24 hours a day.", "The kiosk is open 8 hours a day."),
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
        ("", "Tolls were abolished in 2008.", "There have been no tolls since 2008."),
        (
            "",
            "Die Ladung kommt in drei Teilen: Kohle (1.5T) und Erz (2T).",
            "The cargo comes in three parts: coal (1.5T) and ore (2T).",
        ),
        ("", "Freight fell 1.8% last winter.", "Freight growth was -1.8% last winter."),
        ("", "Revenue was £96m.", "| Measure | £ million |\n|-|-|\n| Revenue | 96 |"),
        ("", "Hull is 344 km from Calais by sea.", "Calais is 344 km from Hull by sea."),
        ("", "Паром перевозит пассажиров через пролив.", "Перевозку пассажиров по проливу выполняют паромы."),
        ("", "페리는 승객을 섬으로 운송한다.", "페리가 섬까지 승객의 운송을 맡는다."),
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
        ("- **Norway:** 120,000 riders", "- **Brazil:** 95,000 riders"),
        ("The quay served 1,480 passengers a day.", "Daily ridership was roughly 1,500."),
        (
            "The dike cost $450 million, and its works displaced several villages and a fishery.",
            "The dike cost $450 million.",
        ),
        ("The ferry carries 450 cars.", "A shed holds 900 bicycles."),
        ("The old pier was demolished in 1851.", "A museum opened in 1990."),
    ],
)
def test_what_words_cannot_decide_is_no_error(bare, old, new):
    assert {severity for severity, _ in findings(bare, "", old, new)} == {"warning"}


def test_an_unlike_sentence_of_a_new_source_replaces_no_figure(bare):
    old, new = "Season tickets expire after 18 months.", "Engines are guaranteed for 24 months."
    findings(bare, "", old, new)
    bare.write("raw/yard.md", f"{new}\n")
    bare.replace("wiki/port.md", "port.md", "port.md, raw/yard.md")
    assert [finding.rule for finding in bare.verify(base="HEAD").findings] == ["statement-removed"]


def test_a_source_is_dropped_with_its_section(bare):
    trade = "The port handled 18,400 crates in 2024. The rail link was electrified in March 2022."
    quays = "The quay is built of granite. The kiosk sells hot soup. The pier has a green light."
    bare.write("raw/trade.md", f"{trade}\n")
    bare.write("raw/quays.md", f"{quays}\n")
    bare.write("wiki/port.md", f"---\nsources: [quays.md, trade.md]\n---\n# Port\n\n{quays}\n\n## Trade\n\n{trade}\n")
    base = bare.commit()
    bare.write("wiki/port.md", f"---\nsources: [quays.md]\n---\n# Port\n\n{quays}\n")
    assert [finding.rule for finding in bare.verify(base=base).findings] == ["page-overwritten"]
