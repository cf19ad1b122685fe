"""Reviewing wallets and the ledger."""

from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from accounts import money
from accounts.models import LedgerEntry, Wallet
from games.models import Round
from games.office.base import column, office_page
from games.office.records import erasures
from games.office.records.base import RecordAdmin, guest_link
from games.office.records.references import guest_ids

ROWS_SHOWN = 25


def with_round_ids(entries: QuerySet[LedgerEntry]) -> QuerySet[LedgerEntry]:
    its_round = Round.objects.filter(wallet=OuterRef("wallet"), number=OuterRef("round_number"))
    return entries.annotate(round_id=Subquery(its_round.values("pk")))


class WalletAdmin(RecordAdmin[Wallet]):
    list_display = (
        *("id", "created_at", column("balance", "Balance", money.exact)),
        *("rounds_played", column("net", "Net", money.exact)),
    )
    ordering = ("-created_at", "-id")
    search_fields = ("id",)
    search_help_text = "A guest id, as the player sees it in History, or its first 8 characters."
    change_list_template = "admin/office/wallet_list.html"

    def get_urls(self) -> list[URLPattern]:
        protect, own = self.admin_site.admin_view, {"model_admin": self}
        return [
            path("erasures/", protect(erasures.log), own, "accounts_wallet_erasures"),
            path("<uuid:guest_id>/erase/", protect(erasures.erase), own, "accounts_wallet_erase"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Wallet]:
        return super().get_queryset(request).defer("server_seed")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return queryset.filter(pk__in=guest_ids(search_term)) if search_term else queryset, False

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kw: Any
    ) -> HttpResponse:
        wallet = self.get_viewable_or_404(request, object_id)
        entries = list(with_round_ids(wallet.ledger.order_by("-id"))[:ROWS_SHOWN])
        self.get_viewable_or_404(request, object_id)  # it may have been erased meanwhile
        context = {"wallet": wallet, "entries": entries}
        return office_page(self, request, "wallet", f"Guest {wallet.pk}", context)


def _round_link(pk: int) -> str:
    return format_html('<a href="{}">#{}</a>', reverse("admin:games_round_change", args=[pk]), pk)


class LedgerEntryAdmin(RecordAdmin[LedgerEntry]):
    list_display = fields = readonly_fields = (
        *("id", "created_at", column("wallet_id", "Guest", guest_link), "kind"),
        column("round_id", "Round", _round_link),
        column("amount", "Amount", money.exact),
        column("balance_after", "Balance after", money.exact),
    )
    ordering = ("-id",)
    search_fields = ("wallet",)
    search_help_text = WalletAdmin.search_help_text

    def get_queryset(self, request: HttpRequest) -> QuerySet[LedgerEntry]:
        return with_round_ids(super().get_queryset(request))

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        if search_term:
            queryset = queryset.filter(wallet_id__in=guest_ids(search_term))
        return queryset, False
