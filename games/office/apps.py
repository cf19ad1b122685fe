from django.contrib.admin import apps


class OfficeConfig(apps.AdminConfig):
    default_site = "games.office.site.OfficeSite"
