"""CPU time and peak memory of `pipeline submit` on files of each format: python -m benchmarks.files [ROWS]"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

WORKFLOW = "workflow: files\nnodes: [{id: done, type: end}]\n"


def text(number):
    return f"Order {number} has not come, and I would like to know where it is, please."


def write_csv(path, rows):
    with path.open("w") as file:
        file.write("id,text,status\n")
        file.writelines(f'{n},"{text(n)}",open\n' for n in range(rows))


def write_bare(path, rows):
    with path.open("w") as file:
        file.write("text\n")
        file.writelines(f"{text(n)}\n" for n in range(rows))


def write_json(path, rows):
    with path.open("w") as file:
        file.write('{"tickets": [')
        file.writelines("," * bool(n) + json.dumps({"id": n, "description": text(n), "status": 2}) for n in range(rows))
        file.write("]}")


def write_xlsx(path, rows):
    from pipeline.client.tables import open_table

    with open_table(path, ["id", "text", "status"]) as write:
        for n in range(rows):
            write([n, text(n), "open"])


def write_mail(path, rows):
    path.mkdir()
    for n in range(rows):
        (path / f"{n}.eml").write_text(
            f"From: c{n}@example.com\nSubject: Late\nMessage-ID: <{n}@example.com>\n\n{text(n)}"
        )


# Each format's share of the rows.
FILES = {"t.csv": (write_csv, 1), "no_ids.csv": (write_bare, 1), "t.json": (write_json, 1)}
FILES |= {"t.xlsx": (write_xlsx, 0.1), "mail": (write_mail, 0.01)}


def measure(name, write, rows):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "workflow.yaml").write_text(WORKFLOW)
        write(folder / name, rows)
        line = [sys.executable, "-m", "pipeline", "submit", folder, folder / name, "--json"]
        process = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        submitted = json.load(process.stdout)["tickets"]
        usage = os.wait4(process.pid, 0)[2]
    assert submitted == rows
    print(f"{name:<12}{rows:>10,} rows{usage.ru_utime + usage.ru_stime:>7.1f} s{usage.ru_maxrss / 1024:>6.0f} MB")


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    for name, (write, share) in FILES.items():
        for rows in (10, int(most * share)):
            measure(name, write, rows)
