"""What follows from an edit to a page: its beliefs, its links, and its entries in the index, overview and log."""
