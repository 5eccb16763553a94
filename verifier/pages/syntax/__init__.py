"""The syntax that wikis add to markdown, as rules of markdown-it."""
