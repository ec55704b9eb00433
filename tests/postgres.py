"""A real PostgreSQL of the tests' own, reached through a socket in a temporary folder."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from app.settings import Settings
from app.storage.opening import open_database
from tests.running_viva import wait_until

on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


def _programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    assert found, "PostgreSQL is not installed. scripts/test installs it on Debian and Ubuntu"
    return Path(found).resolve().parent


class Postgres:
    def __enter__(self):
        # Not under pytest's folder: a socket's path must be short, and PostgreSQL refuses to run as root.
        self.folder = Path(tempfile.mkdtemp(prefix="viva-pg-", dir="/tmp"))
        self._as_user = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self._as_user |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        create = [_programs() / "initdb", "data", "--username=postgres", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(create, check=True, capture_output=True, **self._as_user)
        self._numbers = count()
        self.start()
        # Viva gets no more rights than the recipe gives it.
        self.execute("CREATE ROLE viva LOGIN")
        self.execute("CREATE DATABASE migrated OWNER viva")
        open_database(Settings(database_url=self._url("migrated"))).dispose()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        # The zone is not UTC, so that nothing can lean on the server's.
        options = ["--listen_addresses=", "--fsync=off", "--timezone=Asia/Tokyo"]
        with (self.folder / "log").open("ab") as log:
            command = [_programs() / "postgres", "-D", "data", "-k", self.folder, *options]
            self._process = subprocess.Popen(command, stderr=log, **self._as_user)
        wait_until(self._is_ready)

    def _is_ready(self):
        assert self._process.poll() is None, (self.folder / "log").read_text(encoding="utf-8")
        return subprocess.run([_programs() / "pg_isready", "--quiet", "--host", self.folder]).returncode == 0

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    def execute(self, statement):
        with psycopg.connect(host=str(self.folder), user="postgres", autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, *, migrated=False):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} OWNER viva TEMPLATE {'migrated' if migrated else 'template1'}")
        return self._url(name)

    def new_database_in(self, folder):
        """Its tables are in this empty folder. PostgreSQL's own log is not, since it stops when that cannot grow."""
        os.chown(folder, self.folder.stat().st_uid, -1)
        self.execute(f"CREATE TABLESPACE elsewhere OWNER viva LOCATION '{folder}'")
        self.execute("CREATE DATABASE elsewhere OWNER viva TABLESPACE elsewhere")
        return self._url("elsewhere")

    def _url(self, name):
        return f"postgresql://viva@/{name}?host={self.folder}"
