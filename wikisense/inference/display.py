"""Render mentions in their text as HTML, for notebooks and for `--html`."""

from collections.abc import Iterable, Sequence
from html import escape

from wikisense.inference.mention import Mention
from wikisense.nlp.mapped_text import Span
from wikisense.runtime.text import escape_terminal_text

# Styles are inline, because notebooks remove style elements.
TEXT_START = '<div dir="auto" style="white-space: pre-wrap; line-height: 2; margin: 1em 0">'
TEXT_END = "</div>"
_ANSWER_STYLE = "background: #d7ebff; color: #111; border-radius: .25em; padding: .1em .25em"
_ABSTENTION_STYLE = "border-bottom: 1px dotted"
_SENSE_STYLE = "font-size: .75em; margin-inline-start: .4em; color: #0b4f9e"


class MentionList(list[Mention]):
    """A list of mentions that a notebook displays in their text."""

    def __init__(
        self, mentions: Iterable[Mention] = (), text: str = "", spans: Iterable[Span] = ()
    ) -> None:
        """`text` is the visible text, and `spans` are the offsets of `mentions` in it."""
        super().__init__(mentions)
        self._text = text
        self._highlights = list(zip(spans, self, strict=False))

    @classmethod
    def concatenate(cls, parts: Sequence[MentionList]) -> MentionList:
        """Join the results for consecutive parts of one document."""
        if len(parts) == 1:
            return parts[0]
        spans, offset = [], 0
        for part in parts:
            spans += [(offset + start, offset + end) for (start, end), _ in part._highlights]
            offset += len(part._text)
        mentions = (mention for part in parts for _, mention in part._highlights)
        return cls(mentions, "".join(part._text for part in parts), spans)

    def to_html(self) -> str:
        """Return an HTML element with the text, in which each answer links to its article."""
        return f"{TEXT_START}{self.render_content()}{TEXT_END}"

    def render_content(self) -> str:
        """Return the content of `to_html`. Of mentions that overlap, only the first is marked."""
        pieces, position = [], 0
        for (start, end), mention in sorted(self._highlights, key=lambda pair: pair[0]):
            if start >= position:
                pieces.append(escape_html(self._text[position:start]))
                pieces.append(_render_mention(mention, self._text[start:end]))
                position = end
        return "".join(pieces) + escape_html(self._text[position:])

    def _repr_html_(self) -> str:
        return self.to_html()


def escape_html(text: str) -> str:
    """Escape markup and control characters, and the delimiters of a notebook's MathJax."""
    text = escape(escape_terminal_text(text.replace("\r\n", "\n").replace("\r", "\n")))
    return text.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _render_mention(mention: Mention, text: str) -> str:
    details = [
        mention.best_sense or "No candidate",
        mention.description,
        f"{mention.confidence:.2f}",
    ]
    title = escape(escape_terminal_text(" · ".join(filter(None, details))))
    if mention.sense is None:
        attributes = f'style="{_ABSTENTION_STYLE}" title="No answer: {title}"'
        return f"<span {attributes}>{escape_html(text)}</span>"
    label = f'<span style="{_SENSE_STYLE}">{escape_html(mention.sense)}</span>'
    # A model file is untrusted input, so its URLs may have any scheme.
    if mention.url and mention.url.startswith(("https://", "http://")):
        label = (
            f'<a href="{escape(escape_terminal_text(mention.url))}" rel="noreferrer">{label}</a>'
        )
    return f'<mark style="{_ANSWER_STYLE}" title="{title}">{escape_html(text)}{label}</mark>'
