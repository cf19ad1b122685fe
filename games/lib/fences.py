"""Markdown's fenced code blocks, for code that reads a text line by line."""

import re

_FENCE = re.compile(r"\s*(`{3,}+(?!.*`)|~{3,})(.*)")


def open_after(line: str, fence: str) -> str:
    """The fence that is open after this line, given the one that was open before it, or "".

    >>> open_after("```js", ""), open_after("~~~", "```"), open_after("````", "```")
    ('```', '```', '')
    """
    if not (found := _FENCE.match(line)):
        return fence
    if not fence:
        return found[1]
    return "" if found[1].startswith(fence) and not found[2].strip() else fence
