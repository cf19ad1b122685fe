"""Gathers the messages, and brings each language's catalog up to date. It needs no gettext.

`make translations` runs it. With --check it changes nothing, and lists what is wrong.
"""

import io
import re
import sys
from pathlib import Path

import django
from babel.messages import Catalog, extract, mofile, pofile
from django.conf import settings
from django.utils.translation import templatize

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "minesite" / "locale"
SOURCES = ("accounts", "games", "minesite", "templates")
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy", "gettext_noop", "phrase"]),
    **dict.fromkeys(["ngettext", "ngettext_lazy", "nphrase"], (1, 2)),
    **dict.fromkeys(["pgettext", "pgettext_lazy", "pphrase"], ((1, "c"), 2)),
    **dict.fromkeys(["npgettext", "npgettext_lazy"], ((1, "c"), 2, 3)),
}
# What a translation must keep: placeholders, tags and entities, and any stray per cent sign.
_FIXED = re.compile(r"%\(\w+\)[sd]|\{\w+\}|%%|%|<[^>]*>")


class _Catalog(Catalog):
    """With no dates or addresses in its header, so that the same words give the same files."""

    @Catalog.mime_headers.getter
    def mime_headers(self):
        kept = ("Language", "Plural-Forms", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]


def messages():
    found = Catalog()
    for path in sorted(path for folder in SOURCES for path in (ROOT / folder).rglob("*")):
        if path.suffix not in (".py", ".html"):
            continue
        code = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            code = re.sub(r"(?m)^\s+", "", templatize(code))
        calls = extract.extract("python", io.BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _, message, comments, context in calls:
            place = [(path.relative_to(ROOT).as_posix(), None)]
            found.add(message, locations=place, auto_comments=comments, context=context)
    return found


def updated(path, source):
    """The catalog at `path`, with exactly the source's messages."""
    with path.open("rb") as file:
        old = pofile.read_po(file, locale=path.parts[-3])
    comment = old.header_comment if len(old) else ""
    catalog = _Catalog(path.parts[-3], header_comment=comment, fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, source):
        was = old.get(message.id, message.context)
        is_kept = was and not was.fuzzy and was.id == message.id
        blank = ("",) * catalog.num_plurals if message.pluralizable else ""
        catalog.add(
            message.id,
            was.string if is_kept else blank,
            message.locations,
            auto_comments=message.auto_comments,
            user_comments=was.user_comments if was else (),
            context=message.context,
        )
    return catalog


def faults(catalog):
    for message in filter(lambda message: message.id, catalog):
        english = message.id[-1] if message.pluralizable else message.id
        for text in message.string if message.pluralizable else [message.string]:
            if not text:
                yield f"no translation of {english!r}"
            elif sorted(_FIXED.findall(text)) != sorted(_FIXED.findall(english)):
                yield f"{text!r} has other placeholders or tags than {english!r}"


def compiled(catalog):
    mofile.write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def main(check):
    source, wrong = messages(), []
    for path in sorted(LOCALES.glob("*/LC_MESSAGES/django.po")):
        catalog, binary = updated(path, source), path.with_suffix(".mo")
        if not check:
            with path.open("wb") as file:
                pofile.write_po(file, catalog, width=100, include_lineno=False)
            binary.write_bytes(compiled(catalog))
        found = list(dict.fromkeys(faults(catalog)))
        if not binary.exists() or binary.read_bytes() != compiled(catalog):
            found.append("django.mo is out of date: run make translations")
        wrong += [f"{path.relative_to(ROOT)}: {fault}" for fault in found]
    return "\n".join(wrong) or None


if __name__ == "__main__":
    settings.configure()
    django.setup()
    sys.exit(main(check="--check" in sys.argv))
