"""Markdown to HTML, with maths and code set ahead of time."""

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound


def render_markdown(text: str, allow_html: bool = True) -> tuple[str, list[tuple[str, str]]]:
    """The HTML, and the anchor and heading of each section."""
    options = {
        "html": allow_html,
        "typographer": True,
        "highlight": lambda code, name, _: code_block(code, name),
    }
    markdown = (
        MarkdownIt("commonmark", options)
        .enable(["table", "smartquotes"])
        .use(anchors_plugin, max_level=3)
        .use(dollarmath_plugin, renderer=maths, allow_digits=False)
    )
    tokens = markdown.parse(text)
    sections = [
        (str(token.attrs["id"]), tokens[i + 1].content)
        for i, token in enumerate(tokens)
        if token.type == "heading_open" and token.tag == "h2"
    ]
    html = markdown.renderer.render(tokens, markdown.options, {})
    # A wide formula scrolls, and whatever scrolls must be reachable by keyboard.
    return html.replace('class="math block"', 'class="math block" tabindex="0"'), sections


def maths(latex: str, options: dict[str, bool]) -> str:
    return convert(latex, display="block" if options["display_mode"] else "inline")


def code_block(code: str, language: str) -> str:
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    coloured = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return f'<pre tabindex="0"><code>{coloured}</code></pre>'
