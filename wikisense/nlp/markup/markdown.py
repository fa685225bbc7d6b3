"""Extract the visible text of CommonMark, with GitHub's tables and strikethrough.

markdown-it reports only the lines of each block. Inline offsets are recorded by wrapping its
rules. Markdown syntax is edited out, and the remaining HTML is left to `extract_html_text`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from wikisense.nlp.mapped_text import Edit, MappedText
from wikisense.nlp.markup.html import extract_html_text

_FRONT_MATTER = re.compile(
    r"(?s)(---|\+\+\+)[ \t]*\r?\n[\w\"'-]+ ?[:=].*?\n(?:\1|\.\.\.)[ \t]*(?=\r?\n|\Z)"
)
_LINE_END = re.compile(r"\r\n?|\n")
# A block's content differs from its source only in indentation, line prefixes and escaped pipes.
_VERBATIM_RUN = re.compile(r"[^\s|](?:[^\n|]*[^\s|])?")
_RECORDER = "wikisense_recorder"


class _Block(NamedTuple):
    """The range of a block's content in the concatenation of all blocks' contents."""

    start: int
    end: int
    token_type: str


@dataclass
class _Recorder:
    """Collects the edits for one block's inline syntax."""

    tokens: list[Token] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)
    # Emphasis markers are known to be syntax only after all pairs are matched.
    delimiters: list[tuple[Token, Edit]] = field(default_factory=list)

    def record_rule(self, name: str, state: StateInline, start: int, tokens: list[Token]) -> None:
        """The rule `name` consumed `state.src[start:state.pos]` and produced `tokens`."""
        source, end = state.src, state.pos
        match name:
            case "escape" if source[start + 1] == "\n":
                self.edits.append(Edit(start, end, "<br>"))
            case "escape" if len(tokens[-1].content) == 1:
                self.edits.append(Edit(start, end, f"&#{ord(source[start + 1])};"))
            case "newline" if tokens[-1].type == "hardbreak":
                self.edits.append(Edit(start, end, "<br>"))
            case "backticks" if tokens and tokens[-1].type == "code_inline":
                self.edits.append(Edit(start, end, "<img>"))
            case "image" | "autolink":
                self.edits.append(Edit(start, end, "<img>"))
            case "html_inline":
                self.edits.append(Edit(start, end, source[start:end]))
            case "link":
                state_copy = StateInline(source[start:end], state.md, {}, [])
                label_end = start + state.md.helpers.parseLinkLabel(state_copy, 0, False)
                self.edits += Edit(start, start + 1, ""), Edit(max(label_end, start + 1), end, "")
            case "emphasis" | "strikethrough":
                for token in reversed(tokens):
                    if end > start:
                        edit = Edit(end - len(token.content), end, "")
                        self.delimiters.append((token, edit))
                        end = edit.start

    def get_edits(self, content: str) -> Iterator[Edit]:
        """Yield sorted edits, including those that escape a literal `<`."""
        edits = self.edits + [
            edit for token, edit in self.delimiters if token.type != "text" or not token.content
        ]
        edits += _escape_less_than(content)
        position = 0
        for edit in sorted(edits, key=lambda edit: edit.start):
            if edit.start >= position:
                yield edit
                position = edit.end


def extract_markdown_text(source: str) -> MappedText:
    """Return the visible text of `source`, without code spans, fenced code or front matter."""
    text = MappedText(source)
    if front_matter := _FRONT_MATTER.match(source):
        text = text.apply_edits([Edit(*front_matter.span(), "")])
    environment: dict[str, Any] = {}
    tokens = _create_parser().parse(text.text, environment)
    edits, blocks = _extract_blocks(text.text, tokens)
    text = text.apply_edits(edits)
    text = text.apply_edits(_find_inline_edits(text.text, blocks, environment))
    return extract_html_text(text, keeps_line_breaks=True)


@cache
def _create_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.core.ruler.disable(["inline", "text_join"])
    parser.inline.ruler2.disable("fragments_join")
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name not in ("text", "entity"):
            ruler.at(name, partial(_run_rule, name, rule))
    return parser


def _run_rule(
    name: str, rule: Callable[[StateInline, bool], bool], state: StateInline, is_silent: bool
) -> bool:
    start, token_count = state.pos, len(state.tokens)
    if not rule(state, is_silent):
        return False
    recorder = state.env.get(_RECORDER)
    # An image's description is parsed into another list of tokens, with other offsets.
    if not is_silent and recorder and recorder.tokens is state.tokens:
        recorder.record_rule(name, state, start, state.tokens[token_count:])
    return True


def _extract_blocks(source: str, tokens: list[Token]) -> tuple[list[Edit], list[_Block]]:
    """Return the edits that leave only the blocks' contents, and the contents' new ranges."""
    line_starts = [0, *(match.end() for match in _LINE_END.finditer(source)), len(source)]
    edits, blocks = [], []
    position = length = 0
    for token in tokens:
        if token.type not in ("inline", "html_block", "code_block") or not token.map:
            continue
        pending, consumed = "\n\n" if token.type == "html_block" else "<hr>", 0
        start = length + len(pending)
        cursor, limit = max(position, line_starts[token.map[0]]), line_starts[token.map[1]]
        for run in _VERBATIM_RUN.finditer(token.content):
            if (offset := source.find(run[0], cursor, limit)) < 0:
                break
            pending += token.content[consumed : run.start()]
            if source[position:offset] != pending:
                edits.append(Edit(position, offset, pending))
            length += len(pending) + len(run[0])
            position = cursor = offset + len(run[0])
            pending, consumed = "", run.end()
        if consumed:
            blocks.append(_Block(start, length, token.type))
    return [*edits, Edit(position, len(source), "")], blocks


def _find_inline_edits(
    text: str, blocks: list[_Block], environment: dict[str, Any]
) -> Iterator[Edit]:
    parser = _create_parser()
    for start, end, token_type in blocks:
        if token_type == "html_block":
            continue
        recorder = _Recorder()
        if token_type == "inline":
            block_environment = environment | {_RECORDER: recorder}
            parser.inline.parse(text[start:end], parser, block_environment, recorder.tokens)
        for edit in recorder.get_edits(text[start:end]):
            yield Edit(start + edit.start, start + edit.end, edit.replacement)


def _escape_less_than(content: str) -> Iterator[Edit]:
    return (Edit(*match.span(), "&lt;") for match in re.finditer("<", content))
