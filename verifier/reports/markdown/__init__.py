"""The review as GitHub's markdown, for a step summary or a comment."""
