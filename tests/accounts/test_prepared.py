"""These use Django's private compiler, so an upgrade must show that they still equal the ORM."""

import uuid

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.transaction import TransactionManagementError
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import prepared
from accounts.models import Wallet
from accounts.prepared import insert, update
from games.models import Game, Round

NOBODY = uuid.UUID(int=0)


def columns(row):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return {name: (value, type(value)) for name, value in values.items()}


def test_a_lookup_makes_the_orms_statement_and_row(player):
    player.win()
    player.play("S")
    for method, nothing, value in [
        (Wallet.objects.locked, NOBODY, player.guest.id),
        (Wallet.objects.of_guest, NOBODY, player.guest.id),
        (Round.objects.latest_of, NOBODY, player.guest.id),
        (Round.objects.latest_with_wallet, NOBODY, player.guest.id),
        (Game.objects.for_table, "nothing", "mines"),
    ]:
        with transaction.atomic():
            with CaptureQueriesContext(connection) as statements:
                method(value)
                [theirs] = method.__wrapped__(method.__self__, value)[:1]
            our_sql, their_sql = (each["sql"].replace("::uuid", "") for each in statements)
            assert our_sql == their_sql
            assert method(nothing) is None
            ours = [method(value) for _ in range(3)][-1]  # unlogged, and so prepared
        assert columns(ours) == columns(theirs)
        assert (ours._state.adding, ours._state.db) == (theirs._state.adding, theirs._state.db)


def test_a_lookup_brings_the_row_that_it_joins(player, django_assert_num_queries):
    player.win()
    with django_assert_num_queries(1):
        round = Round.objects.latest_with_wallet(player.guest.id)
        ours = columns(round), columns(round.wallet)
    assert ours == (columns(Round.objects.get()), columns(Wallet.objects.get()))


def test_a_lookup_follows_its_thread_to_a_new_connection(transactional_db, mines):
    for _ in range(2):
        assert Game.objects.for_table("mines") == mines
        connection.close()


def test_errors_are_djangos_and_a_doomed_transaction_takes_no_more(player):
    player.win()
    round = Round.objects.get()
    with pytest.raises(IntegrityError), transaction.atomic():
        insert(round)
    with transaction.atomic():
        transaction.set_rollback(True)
        with pytest.raises(TransactionManagementError):
            update(round, ("payout",))


def test_a_lookup_refuses_a_filter_that_it_would_drop(db):
    with pytest.raises(ValueError, match="one parameter"):
        prepared.first(lambda games, slug: games.filter(title="Mines", slug=slug))(
            Game.objects, "x"
        )


def test_an_update_stores_what_save_would(player):
    player.win()
    player.win()
    player.win()
    ours, theirs, other = Round.objects.order_by("number")
    changes = {"pick_log": {"é": [1, None]}, "big_win": True, "payout": 2**62}
    changes["ended_at"] = timezone.now()
    for round in (ours, theirs):
        vars(round).update(changes, client_seed="not among the names")
    update(ours, tuple(changes))
    theirs.save(update_fields=changes)
    assert list(Round.objects.filter(**changes).order_by("number")) == [ours, theirs]
    assert not Round.objects.filter(client_seed="not among the names").exists()
    assert columns(Round.objects.get(pk=other.pk)) == columns(other)


def test_an_insert_stores_what_save_would(player):
    player.win()
    values = Round.objects.values().get() | {"id": None, "client_seed": "é'%s"}
    ours, theirs = (Round(**values | {"number": number}) for number in (2, 3))
    insert(ours)
    theirs.save()
    assert (ours.pk + 1, vars(ours._state)) == (theirs.pk, vars(theirs._state))
    stored = [columns(row) | {"id": 0, "number": 0} for row in Round.objects.filter(number__gt=1)]
    assert stored[0] == stored[1]
