"""What the common commands of LaTeX and its packages print, where pylatexenc does not say, or says otherwise."""

_CITING = ("cite", "citep", "citealp", "parencite", "autocite", "footcite", "supercite", "nocite")
# The reader sees a number or a name that the file does not have, so the label stands in for it.
_REFERRING = ("ref", "eqref", "pageref", "autoref", "cref", "Cref", "citet", "textcite", "citeauthor", "citeyear")
_SILENT_WITH_ARGUMENTS = {
    **dict.fromkeys(_CITING, "*[[{"),
    **dict.fromkeys(("label", "index", "input", "include", "bibliographystyle", "bibliography", "phantom"), "{"),
    **dict.fromkeys(("pagestyle", "thispagestyle", "cline", "hyphenation", "graphicspath", "hypersetup"), "{"),
    **dict.fromkeys(("documentclass", "usepackage", "color", "bibitem"), "[{"),
    **dict.fromkeys(("setlength", "addtolength", "setcounter", "addtocounter", "markboth"), "{{"),
    **dict.fromkeys(("hspace", "vspace"), "*{"),
    "includegraphics": "*[{",
    "addcontentsline": "{{{",
    "footnotemark": "[",
}
_SWITCHES = """bf it em tt rm sf sc sl bfseries itshape ttfamily rmfamily sffamily scshape upshape normalfont tiny
    scriptsize footnotesize small normalsize large Large LARGE huge Huge centering raggedright noindent indent
    newpage clearpage pagebreak nopagebreak nobreak allowbreak smallskip medskip bigskip vfill hfill hline toprule
    midrule bottomrule maketitle tableofcontents appendix protect relax xspace unskip ignorespaces sloppy fi - / @"""
SILENT = frozenset([*_SILENT_WITH_ARGUMENTS, *_SWITCHES.split()])

_STYLES = ("emph", "textbf", "textit", "texttt", "textsc", "textsf", "textrm", "textsl", "textup", "textnormal", "text")
# Which argument is printed as it is.
SHOWN_ARGUMENT = {
    **dict.fromkeys((*_STYLES, "mbox", "underline", "caption", "author", "date", "multicolumn", "multirow"), -1),
    **dict.fromkeys(("textcolor", "colorbox", "hyperref", "added", "resizebox", "textsubscript"), -1),
    **dict.fromkeys(("hyperlink", "hypertarget"), -1),
    "texorpdfstring": 0,
    "replaced": 1,
}
STRUCK = ("sout", "st", "xout", "cancel", "deleted", "DIFdel", "DIFdelFL", "todo")
NOTES = ("footnote", "footnotetext", "thanks", "marginpar")
LEVELS = {"title": 0, "part": 1, "chapter": 2, "section": 3, "subsection": 4, "subsubsection": 5, "paragraph": 6}
NEVER_EXPANDED = frozenset((*LEVELS, *NOTES, *_CITING, "deleted", "DIFdel", "DIFdelFL", "todo", "caption", "item"))
# By the text of each argument.
PATTERNS = {
    **dict.fromkeys(_REFERRING, "[{3}]"),
    **dict.fromkeys(("SI", "qty"), "{1} {2}"),
    **dict.fromkeys(("si", "unit", "num"), "{1}"),
    "textsuperscript": "{0}",
    "enquote": "“{0}”",
    "item": "- {0} ",
}
WORDS = {
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "par": " ",
    "newline": " ",
    "and": " ",
    "today": "\\today ",
    "percent": "%",
    "ldots": "…",
    "dots": "…",
    "textless": "<",
    "textgreater": ">",
    "textunderscore": "_",
}
LEFT_TO_TYPESET = frozenset(("frac", "cdot", "circ", "mu", "{", "}", "%", "_", "&", "#", "$"))

# As pylatexenc writes them: a star, an optional argument and a required one.
ARGUMENTS = {
    **_SILENT_WITH_ARGUMENTS,
    **dict.fromkeys(_REFERRING, "*[[{"),
    **dict.fromkeys((*STRUCK, *NOTES, "caption", "author", "hyperref", "added", "si", "unit", "num"), "[{"),
    **dict.fromkeys(("textnormal", "textsuperscript", "textsubscript", "enquote"), "{"),
    **dict.fromkeys(("SI", "qty", "replaced"), "[{{"),
    **dict.fromkeys(("multicolumn", "multirow", "resizebox"), "{{{"),
    **dict.fromkeys(("hyperlink", "hypertarget"), "{{"),
    **dict.fromkeys(LEVELS, "*[{"),
}
TABLES = ("tabular", "tabularx", "longtable")
EQUATIONS = ("equation", "align", "gather", "multline", "eqnarray", "displaymath", "math")
ENVIRONMENTS = {"tabular": "[{", "longtable": "[{", "minipage": "[{", "thebibliography": "{", "multicols": "{"}
