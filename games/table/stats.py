"""This session's figures and chart, for templates/table/results.html."""

from typing import Any

from django.utils.safestring import SafeString

from games.catalog import languages
from games.history import share_links
from games.lib.partials import render_cached
from games.models import Round
from games.models.session import Session
from games.rules.rounds import ONE_TIMES
from games.table.result import Result

WIDTH, HEIGHT = 240, 80  # the chart's viewBox
LOOK_BACK = 5000  # rounds searched for this game's last one, when its session is empty


def context(result: Result) -> dict[str, Any]:
    session, is_framed = result.options.session(result.game.pk), result.game.visit.is_framed
    urls = {pk: f"/rounds/{pk}/" for pk, _ in session.recent}
    if is_framed:  # a new tab has another guest's cookie, so it needs the round's public address
        found = Round.objects.filter(pk__in=urls)
        urls |= {each.pk: languages.carried(share_links.path(each)) for each in found}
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
    context = {
        **vars(session),
        **_chart(session),
        "tone": "loss" if session.net < 0 else "gain" if session.net else "",
        "recent": SafeString("".join(recent)),
    }
    if last := _last_round(result, session):
        share_path = share_links.path(last)
        last_url = languages.carried(share_path) if is_framed else f"/rounds/{last.pk}/"
        context |= {"last_id": last.pk, "last_url": last_url, "share_path": share_path}
    return context


def _last_round(result: Result, session: Session) -> Round | None:
    """The guest's last finished round of this game, even from before a Reset."""
    latest = result.seat.round
    if not latest or (latest.game_id == result.game.pk and not latest.is_open):
        return latest
    if session.recent:
        return Round.objects.filter(pk=session.recent[0][0]).first()
    earlier = Round.objects.filter(
        wallet_id=latest.wallet_id,
        game_id=result.game.pk,
        number__range=(latest.number - LOOK_BACK, latest.number - 1),
    )
    return earlier.order_by("-number").first()


def _chart(session: Session) -> dict[str, Any]:
    points = session.points
    low, high = min(net for _, net in points), max(net for _, net in points)

    def y(net: int) -> int:
        return (high - net) * HEIGHT // (high - low) if high > low else HEIGHT // 2

    rounds = max(1, session.rounds)
    line = " ".join(f"{played * WIDTH // rounds},{y(net)}" for played, net in points)
    return {"low": low, "high": high, "zero": str(y(0)), "line": line}
