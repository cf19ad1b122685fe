from babel.messages import Catalog

from tests import catalogs


def test_the_check_finds_missing_translations_and_changed_placeholders():
    catalog = Catalog("de")
    catalog.add("Good <b>%(win)s</b>", "<b>%(win)s</b> gut")
    catalog.add("Missing", "")
    catalog.add("Paid %(win)s", "%(gewinn)s gezahlt")
    catalog.add("Up %(step)s", "%(step)s % mehr")
    catalog.add("<b></b> waiting", "warten")
    catalog.add(("%(count)s row", "%(count)s rows"), ("%(count)s Reihe", ""))
    faults = list(catalogs.faults(catalog))
    named = ["Missing", "Paid", "Up", "waiting", "rows"]
    assert all(word in fault for word, fault in zip(named, faults, strict=True))
