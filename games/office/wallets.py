"""Reviewing wallets and the ledger."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts import money
from accounts.models import LedgerEntry, Wallet
from games.office.pages import RecordAdmin, guest_id, guest_link, office_page

LATEST = 25


class WalletAdmin(RecordAdmin[Wallet]):
    list_display = ("id", "created_at", "balance_shown", "rounds_played", "net_shown")
    ordering = ("-created_at", "-id")
    search_fields = ("id",)
    search_help_text = "A guest id, as the player sees it in History."

    @admin.display(description="Balance")
    def balance_shown(self, wallet: Wallet) -> str:
        return money.exact(wallet.balance)

    @admin.display(description="Net")
    def net_shown(self, wallet: Wallet) -> str:
        return money.exact(wallet.net)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Wallet]:
        return super().get_queryset(request).defer("server_seed")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return queryset.filter(pk=guest_id(search_term)) if search_term else queryset, False

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kw: Any
    ) -> HttpResponse:
        wallet = self.viewed(request, object_id)
        context = {
            "wallet": wallet,
            "entries": wallet.ledger.order_by("-id")[:LATEST],
            "rounds": wallet.rounds.order_by("-number").prefetch_related("game")[:LATEST],
        }
        return office_page(self, request, "wallet", f"Guest {wallet.pk}", context)


class LedgerEntryAdmin(RecordAdmin[LedgerEntry]):
    list_display = fields = ("id", "created_at", "guest", "kind", "round_number", "change", "after")
    ordering = ("-id",)
    search_fields = ("wallet",)
    search_help_text = WalletAdmin.search_help_text

    @admin.display(description="Guest")
    def guest(self, entry: LedgerEntry) -> str:
        return guest_link(entry.wallet_id)

    @admin.display(description="Amount")
    def change(self, entry: LedgerEntry) -> str:
        return money.exact(entry.amount)

    @admin.display(description="Balance after")
    def after(self, entry: LedgerEntry) -> str:
        return money.exact(entry.balance_after)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        return queryset.filter(wallet_id=guest_id(search_term)) if search_term else queryset, False
