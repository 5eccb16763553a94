"""What a passage says of a statement's facts: the same, something else, or nothing."""

import pytest

from verifier.text.comparison import differences, figures
from verifier.text.facts import facts_in
from verifier.text.reversal import is_reversed

SAME = [
    ("The dose is 40 mg.", "The dose is 0.04 g."),
    ("The dose is 40 mg.", "The dose is forty milligrams."),
    ("It holds 250 litres.", "It holds two hundred and fifty litres."),
    ("The path is 8 km long.", "The path is 5 miles long."),
    ("The lease runs for 2 years.", "The lease runs for 24 months."),
    ("A ticket costs €240.", "A ticket costs 240 euros."),
    ("It bears 180 t.", "It bears 180 tonnes."),
    ("It allows 6,000 calls an hour.", "It allows 100 calls per minute."),
    ("剂量是40毫克。", "剂量是0.04克。"),
    ("It took 1,250 bicycles and 4,300 cars.", "It took 4,300 cars and 1,250 bicycles."),
    ("Landings reached 480 tonnes, up from 120.", "Landings rose from 120 to 480 tonnes."),
    ("The Heron scored 80, the Tern 70.", "It was 70 for the Tern and 80 for the Heron."),
    ("It took over 4,000 cars.", "It took 4,300 cars."),
    ("It scored 47.3%.", "It scored 47.28%."),
    ("It opened in March 2024.", "It opened on 5 March 2024."),
    ("The boat has no engine.", "The boat lacks an engine."),
    ("The boat needs no key.", "The boat does not need a key."),
    ('They say "nobody reads the log".', "They say the log is never read."),
    ("It has 30 cabins, and takes any car.", "It has 30 cabins."),
    ("The crew didn't object to the plan.", "It was a crew-didn't-object plan."),
    ("It dates from the 1950s–60s.", "It dates from 1950–60s."),
    ("The boat is fast, not cheap.", "The boat is fast."),
    ("Small pumps fail less [45:42].", "Small pumps fail less [45:47]."),
    ("Its key is Q7XF432I.", "Its key is 5BRH37ME."),
    ("The Heron came 3rd in the race.", "The Heron came third in the race."),
    ("50% of the boats are red.", "Half of the boats are red."),
    ("Half of the boats are red.", "48% of the boats are red."),
    ("20% of the boats are red.", "One in five boats is red."),
    ("75% of the boats are red.", "3 of 4 boats are red."),
    ("It sails 2 times a day.", "It sails twice a day."),
    ("It leaks 1e-5 a day.", "It leaks 10^-5 a day."),
    ("It takes 1,000 cars.", "It takes one thousand cars."),
    ("It has more than one ramp.", "It has 3 ramps."),
    ("One boat sank in the storm.", "Three boats sank in the storm."),
    ("The Tern left after the Heron.", "The Heron left before the Tern."),
]
CONTRADICTED = [
    ("The dose is 40 g.", "The dose is 40 mg."),
    ("A ticket costs $240.", "A ticket costs €240."),
    ("The lease runs for 18 years.", "The lease runs for 18 months."),
    ("The link carries 5 Mb.", "The link carries 5 MB."),
    ("It allows 100 calls per hour.", "It allows 100 calls per minute."),
    ("It went from 470 to 130.", "It went from 130 to 470."),
    ("It took 1,250 cars and 4,300 bicycles.", "It took 4,300 cars and 1,250 bicycles."),
    ("It took 1,250 cars.", "It took 4,300 cars and 1,250 bicycles."),
    ("The Heron weighs 600 kg, the Tern 450 kg.", "The Heron weighs 450 kg, the Tern 600 kg."),
    ("Landings fell by 18%.", "Landings rose by 18%."),
    ("Keep at most 3 spares.", "Keep at least 3 spares."),
    ("The gate opens at 11:30.", "The gate opens at 10:30."),
    ("Dogs may not travel on deck.", "Dogs may travel on deck."),
    ("It is no longer true that dogs may travel on deck.", "Dogs may travel on deck."),
    ("It never closes, and is heated.", "It closes, and is not heated."),
    ("It runs Pilot 2.0.", "It runs Pilot 2.1."),
    ("It is worth $100 million.", "It is worth $80 million."),
    ("| 15 | Hull | 4 |", "| 10 | Hull | 4 |"),
    ("船舱不供暖。", "船舱供暖。"),
    ("The Heron came first in the race.", "The Heron came third in the race."),
    ("The Heron came second in the race.", "The Heron came 3rd in the race."),
    ("Half of the boats are red.", "A third of the boats are red."),
    ("80% of the boats are red.", "Half of the boats are red."),
    ("It sails twice a day.", "It sails once a day."),
    ("The new ramp halved the wait.", "The new ramp doubled the wait."),
    ("The boat has one ramp.", "The boat has five ramps."),
    ("The hull is washed weekly.", "The hull is washed daily, by hand."),
    ("The office closes on Friday.", "The office closes on Monday."),
    ("The pier was built in 300 AD.", "The pier was built in 300 BC."),
    ("The pier was built after the war.", "The pier was built before the war."),
    ("这艘船共有五个船舱。", "这艘船共有三个船舱。"),
    ("Das Boot hat drei Rampen.", "Das Boot hat zwei Rampen."),
    ("It allows 2 calls per second.", "It allows 100 calls per second."),
]
SILENT = [
    ("The Heron won the race in 1994.", "The Heron won the race on July 28."),
    ("The ramp bears 180 tonnes.", "The ramp is made of steel."),
    ("The ramp bears 180 tonnes.", "The ramp is 12 metres long."),
    ("The kit, with 9,000 users, fits any boat.", "The kit fits 30 boats."),
    ("Part 2 of the talk (2026-04-17)", "Parts 2 and 3 of the talk"),
    ("It took 4,300 cars.", "It took over 4,000 cars."),
]
ALL = [
    *((*pair, "same") for pair in SAME),
    *((*pair, "contradicts") for pair in CONTRADICTED),
    *((*pair, "silent") for pair in SILENT),
]


def compare(said, passage):
    found = list(differences(figures(said), figures(passage), [passage]))
    if is_reversed(said, passage) or any(difference.instead for difference in found):
        return "contradicts"
    return "silent" if found else "same"


@pytest.mark.parametrize("statement, passage, verdict", ALL)
def test_a_fact_is_a_value_with_its_unit_and_what_it_counts(statement, passage, verdict):
    assert compare(facts_in(statement), facts_in(passage)) == verdict


@pytest.mark.parametrize("text", ["Key Q7XF432I", "Key 5BRH37ME", "So he said (12:05).", "At 1:02:33 he stops."])
def test_a_key_and_a_timestamp_hold_no_number(text):
    assert facts_in(text).stated == ()
