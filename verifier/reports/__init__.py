"""A report in each format. Text from pages, sources and file names stays text in all of them."""
