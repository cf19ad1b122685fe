from django.utils.autoreload import file_changed

from games.lib.partials import render_cached


def test_an_edited_template_is_rendered_afresh(settings, tmp_path):
    settings.TEMPLATES = [{**settings.TEMPLATES[0], "DIRS": [tmp_path]}]
    template, seen = tmp_path / "part.html", []
    for text in ("old {{ figure }}", "new {{ figure }}"):
        template.write_text(text)
        file_changed.send(sender=None, file_path=template)
        seen += [render_cached("part.html", figure=figure) for figure in (0, False, "<b>")]
    assert seen == ["old 0", "old False", "old &lt;b&gt;", "new 0", "new False", "new &lt;b&gt;"]
