from django.contrib import admin

from accounts.models import LedgerEntry, Wallet
from games.models import Game, Round
from games.office.game_pages import GameAdmin
from games.office.rounds import RoundAdmin
from games.office.staff import SignInForm
from games.office.wallets import LedgerEntryAdmin, WalletAdmin

admin.site.site_header = admin.site.site_title = "97 Plus back office"
admin.site.index_title = "Home"
admin.site.enable_nav_sidebar = False  # the round list needs the width
admin.site.login_form = SignInForm

admin.site.register(Game, GameAdmin)
admin.site.register(Round, RoundAdmin)
admin.site.register(Wallet, WalletAdmin)
admin.site.register(LedgerEntry, LedgerEntryAdmin)
