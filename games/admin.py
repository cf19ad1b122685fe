from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group

from accounts.models import LedgerEntry, User, Wallet
from games.models import DemoLink, Game, Image, Note, Round, Studio
from games.office import users
from games.office.editor.admin import GameAdmin
from games.office.editor.images import ImageAdmin
from games.office.editor.studio import StudioAdmin
from games.office.notes.admin import NoteAdmin
from games.office.records.rounds import RoundAdmin
from games.office.records.wallets import LedgerEntryAdmin, WalletAdmin
from games.office.sharing.demo_links import DemoLinkAdmin

# It would get round the checks that a game, a link, an image or a user is deleted with.
admin.site.disable_action("delete_selected")
admin.site.register(Game, GameAdmin)
admin.site.register(Image, ImageAdmin)
admin.site.register(DemoLink, DemoLinkAdmin)
admin.site.register(Note, NoteAdmin)
admin.site.register(Studio, StudioAdmin)
admin.site.register(Round, RoundAdmin)
admin.site.register(Wallet, WalletAdmin)
admin.site.register(LedgerEntry, LedgerEntryAdmin)
admin.site.register(User, users.UserAdmin)

# Django and django-axes have registered these already. Nothing writes the last one.
admin.site.unregister([Group, AccessAttempt, AccessLog, AccessFailureLog])
admin.site.register(Group, users.GroupAdmin)
admin.site.register(AccessAttempt, users.AccessAttemptAdmin)
admin.site.register(AccessLog, users.AccessLogAdmin)

# Their own names, such as "Axes" and "Access attempts", mean nothing to staff.
apps.get_app_config("auth").verbose_name = "Roles"
apps.get_app_config("axes").verbose_name = "Sign-ins"
for model, name in ((AccessLog, "successful sign-in"), (AccessAttempt, "failed sign-in")):
    model._meta.verbose_name, model._meta.verbose_name_plural = name, f"{name}s"
