"""Random markdown on which all renderers agree."""

WORDS = ["pump", "café", "snake_case", "42", "a * b", "it's", "&amp;", r"\*", r"\_x", "x < y", "水"]
WRAPPERS = ["*{}*", "**{}**", "_{}_", "__{}__", "~~{}~~", "`{}`", "<b>{}</b>"]
LINKS = ["[{}](u)", '[{}](u\n"t")', "![{}](u)"]


def inline(chance, depth=0, in_link=False):
    word = chance.choice(WORDS)
    if depth > 2 or chance.random() < 0.4:
        return word
    form = chance.choice(WRAPPERS if in_link else WRAPPERS + LINKS)
    if form == "`{}`":
        return f"`x *{word}* y`"
    return form.format(f"one {inline(chance, depth + 1, in_link or form in LINKS)}{chance.choice([' ', chr(10)])}two")
