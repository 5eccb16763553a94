import random

from verifier.text.finding import Texts


def test_the_index_finds_what_a_scan_finds():
    chance = random.Random(7)
    texts = {f"raw/{n}.md": bytes(chance.choices(b"abcd", k=chance.randrange(300))) for n in range(100)}
    texts["raw/copy.md"] = b"x" + texts["raw/1.md"] + texts["raw/2.md"]
    searched, found = Texts(texts), 0
    for _ in range(3000):  # the index takes over after the first few hundred
        text, size = chance.choice(list(texts.values())), chance.randrange(1, 60)
        start = chance.choice([0, max(len(text) - size, 0), chance.randrange(len(text) + 1)])
        part = text[start : start + size] + chance.choice([b"", b"", b"a"])
        holders = [name for name in texts if part in texts[name]]
        assert sorted(searched.holders(part)) == sorted(holders)
        found += bool(holders) and len(part) > 22
    assert found > 500
