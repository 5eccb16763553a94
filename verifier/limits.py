"""Bounds on input, set well above real use. Past one, the file gets a finding."""

MIB = 1 << 20

PAGE_BYTES = 4 * MIB
PAGE_LINES = 200_000
PAGE_TOKENS = 500_000  # of markdown-it: three for a paragraph or a table's cell
PAGE_READ_AHEAD = 500_000  # lines, in search of the ends of blockquotes
PAGE_CITATIONS = 50_000
BLOCK_CITATIONS = 500  # in one paragraph or row, and quotes in one footnote
PAGE_DISPUTES = 200
PAGE_MARKERS = 500
PAGE_SECTIONS = 1000
FRONTMATTER_CHARACTERS = 250_000
SIDECAR_BYTES = 8 * MIB
SIDECAR_BELIEFS = 5000
SOURCE_BYTES = 200 * MIB
SOURCE_CHARACTERS = 50 * MIB
ARCHIVE_BYTES = 200 * MIB
DOCUMENT_PAGES = 20_000  # of a PDF; chapters of an EPUB, slides of a PPTX, cells of a notebook
TABLE_ROWS = 1_000_000  # of CSV and XLSX
MAIL_PARTS = 100_000  # messages and their parts, in one file
READER_SECONDS = 20  # of CPU, for one file in PDF, XLSX, reStructuredText or LaTeX
READER_SECONDS_PER_MIB = 2  # more, for each whole MiB of the file
READER_BYTES = 1024 * MIB  # of memory, for the same
XML_NODES = 5_000_000  # tags and attributes in one part of an archive
HTML_TAGS = 2_000_000
HTML_NESTING = 10_000  # tags that are never closed count too
NESTING = 60
YAML_NODES = 100_000
QUOTE_FRAGMENTS = 20
QUOTE_LETTERS = 2_000_000  # compared for one fragment, over all the places that have its letters
SUGGESTIONS = 500  # of a page's own names, among which the nearest is looked for
SEARCH_CHARACTERS = 16 * MIB  # of the sources in which a quote is looked for when its page's own lack it
RANKED_CHARACTERS = 8 * MIB  # of the sources among which a statement's likeliest passages are looked for
REVIEW_PASSAGES = 500  # new statements that a review shows beside their likeliest passage
CACHE_BYTES = 256 * MIB  # of each kind of thing that the cache keeps
FOLDER_SOURCES = 25  # a cited folder with more sources than this names none of them
