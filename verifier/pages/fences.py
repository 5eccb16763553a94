"""Code fences that take in more than code. Nothing in code is checked, so they would hide a page from the gate."""

from collections.abc import Iterator

from verifier.classes import value_class
from verifier.pages.blocks import Block
from verifier.pages.page import Page
from verifier.text.patterns import regex

_FENCE_LINE = regex(r"[\s>]*+(?P<marks>`{3,}+|~{3,}+)[ \t]*+(?P<language>[^\s`]*+)[^`]*")
_MOST_INDENT = 3  # further in, a line of backticks is only code
_MARKDOWN = ("markdown", "md", "mdx")
_MAY_BE_MARKDOWN = (*_MARKDOWN, "", "yaml", "yml", "text")
_PAGE_START = regex(r"\s*+(?:---\n[\w-]+:|#{1,2} .*\n\n)")  # frontmatter, or a title
_MARKDOWN_LINE = regex(r"(?m)^[ \t]*+(?:\[\^[^\s\[\]]{1,100}\]:|#{2,3} |sources?:)")
_CITATION = regex(r"\[\^[^\s\[\]]{1,100}\]")


@value_class
class CodeFence:
    block: Block
    language: str
    content: str
    is_closed: bool  # by a line of its own, before the next fence opens
    holds_another: bool


def _code_fence(page: Page, block: Block) -> CodeFence | None:
    first, *lines = block.text.split("\n")
    opening = _FENCE_LINE.fullmatch(first)
    if opening is None:  # code by indentation
        return None
    marks, prefix = opening["marks"], " \t" if block.quote is None else " \t>"
    deepest = block.start - page.line_start(block.start) + _MOST_INDENT
    like_it = (line for line in lines if line.lstrip(prefix).startswith(marks) and line.index(marks) <= deepest)
    languages = [found["language"] for found in map(_FENCE_LINE.fullmatch, like_it) if found]
    # A line that names a language closes nothing, so the fence runs on to the end of the code that this was to open.
    # One that comes first has nothing but its own code after it.
    opens_another_at_once = bool(languages and languages[0]) and lines[0].lstrip(prefix).startswith(marks)
    later = languages[1:] if opens_another_at_once else languages
    is_closed = bool(later) and not any(later)
    return CodeFence(block, opening["language"].lower(), "\n".join(lines), is_closed, any(languages))


def _wraps_the_page(page: Page, fence: CodeFence) -> bool:
    """An example stands under a title of the page's own, or after the words that bring it in."""
    if fence.language not in _MAY_BE_MARKDOWN:
        return False
    starts_as_a_page = bool(_PAGE_START.match(fence.content))
    if fence.block is not page.blocks[0]:
        return starts_as_a_page and not page.headings and not page.frontmatter.end
    if page.frontmatter.is_fenced:
        return False
    if fence.language in _MARKDOWN:
        return starts_as_a_page or not page.headings
    return not page.headings and (starts_as_a_page or bool(_CITATION.search(fence.content)))


def _code_fences(page: Page) -> Iterator[CodeFence]:
    return filter(None, (_code_fence(page, block) for block in page.blocks if block.kind == "code"))


def wrapping_fence(page: Page) -> CodeFence | None:
    """The fence around a page that was saved as a chat shows it."""
    first = next(_code_fences(page), None)
    return first if first and _wraps_the_page(page, first) else None


def indented_body(page: Page) -> Block | None:
    """The text of a page that was saved with the indentation of the program that wrote it, and so is all code."""
    body = [block for block in page.blocks if block.kind != "heading"]
    if len(body) != 1 or body[0].kind != "code" or _code_fence(page, body[0]):
        return None
    return body[0] if _MARKDOWN_LINE.search(body[0].text) else None


def unclosed_fences(page: Page) -> list[CodeFence]:
    """Those that hide something. A stray fence on the last line does not."""
    return [fence for fence in _code_fences(page) if not fence.is_closed and fence.content.strip()]
