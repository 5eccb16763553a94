"""Ask the rules of every page, and ask again only where something that a page looked at has changed."""
