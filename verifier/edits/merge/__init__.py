"""The three-way merge of two lines of work, statement by statement."""
