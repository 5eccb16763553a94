"""Bounds on input, set well above real use. Past one, the file gets a finding."""

MIB = 1 << 20

PAGE_BYTES = 4 * MIB
SIDECAR_BYTES = 8 * MIB
SOURCE_BYTES = 200 * MIB
SOURCE_CHARACTERS = 50 * MIB
ARCHIVE_BYTES = 200 * MIB
NESTING = 60
YAML_NODES = 100_000
QUOTE_FRAGMENTS = 20
SEARCH_BYTES = 4 * MIB  # read in one run, to look for misattributed quotes in other sources
INDEX_BYTES = 256 * MIB  # of each kind of thing that the index keeps
FOLDER_SOURCES = 25  # a cited folder with more sources than this names none of them
