from io import StringIO

import pytest
from django.core.management import CommandError, call_command

# At 99%, two picks among three mines pay 0.99 × 300 / 231 = 1.2857. There is no pick 23.
TABLE = "mines,picks,multiplier\n3,1,1.13\n3,2,1.39\n3,3,1.48\n3,4,1.71\n3,23,999\n"


def check(path, *flags, status):
    out, err = StringIO(), StringIO()
    with pytest.raises(CommandError) as stopped:
        call_command("checktable", path, *flags, stdout=out, stderr=err)
    assert stopped.value.returncode == status
    return out.getvalue(), err.getvalue(), str(stopped.value)


def test_it_lists_the_wrong_cells_as_a_table_or_as_csv(tmp_path):
    (path := tmp_path / "table.csv").write_text(TABLE)
    out, _, _ = check(path, status=1)
    rows = [" ".join(line.split()) for line in out.strip().splitlines()]
    assert rows[-2:] == ["3 3 2 1.39 1.2857", "6 3 23 999 no such rung"]

    out, notes, _ = check(path, "--format=csv", status=1)
    assert out.split() == ["mines,picks,published,expected", "3,2,1.39,1.2857", "3,23,999,"]
    assert "RTP 99.00% (inferred)" in notes


def test_a_spreadsheets_own_file_is_refused_with_the_remedy(tmp_path):
    (path := tmp_path / "table.xlsx").write_bytes(b"PK\x03\x04" + bytes(30))
    assert "Save it as CSV first" in check(path, status=2)[2]
