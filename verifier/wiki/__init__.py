"""A wiki and a change to it: pages and sources by name, links, citations and claims."""
