"""This session's figures and chart, for templates/table/results.html."""

from typing import Any

from django.utils.safestring import SafeString

from games.history import share_links
from games.lib.partials import render_cached
from games.models import Round
from games.models.session import Session
from games.rules.rounds import ONE_TIMES

WIDTH, HEIGHT = 240, 80  # the chart's viewBox


def context(session: Session, is_framed: bool) -> dict[str, Any]:
    urls = {pk: f"/rounds/{pk}/" for pk, _ in session.recent}
    if is_framed:  # a new tab has another guest's cookie, so it needs the round's public address
        urls |= {each.pk: share_links.path(each) for each in Round.objects.filter(pk__in=urls)}
    recent = (
        render_cached(
            "table/recent.html",
            url=urls[pk],
            multiplier=multiplier,
            is_won=multiplier > ONE_TIMES,
            is_last=place == 0,
        )
        for place, (pk, multiplier) in enumerate(session.recent)
    )
    last_id, last_url = next(iter(urls.items()), (None, ""))
    return {
        **vars(session),
        **_chart(session),
        "tone": "loss" if session.net < 0 else "gain" if session.net else "",
        "recent": SafeString("".join(recent)),
        "last_id": last_id,
        "last_url": last_url,
    }


def _chart(session: Session) -> dict[str, Any]:
    low, high = min(session.net, *session.nets), max(session.net, *session.nets)

    def y(net: int) -> int:
        return (high - net) * HEIGHT // (high - low) if high > low else HEIGHT // 2

    rounds = max(1, session.rounds)
    line = " ".join(f"{played * WIDTH // rounds},{y(net)}" for played, net in session.points)
    return {"low": low, "high": high, "zero": str(y(0)), "line": line}
