from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt, AccessLog
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

SIGN_IN_LOGS_KEPT = timedelta(days=90)


def clear_old_sign_ins(**kwargs: Any) -> None:
    SessionStore.clear_expired()
    for log in (AccessLog, AccessAttempt):
        log.objects.filter(attempt_time__lt=timezone.now() - SIGN_IN_LOGS_KEPT).delete()
