"""Logging in to a loopback server whose certificate is self-signed."""

import os
import shutil
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import truststore

from bot.hosting import running

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="there is no openssl on PATH")

# The store changes after aiohttp has loaded its own copy, so only a client that asks the system sees the change.
PROGRAM = """
import os, sys, discord
discord.http.Route.BASE = f"https://127.0.0.1:{sys.argv.pop(1)}"
os.environ["SSL_CERT_FILE"] = sys.argv.pop(1)
import getpass; getpass.getpass = input
from types import SimpleNamespace
from bot.hosting import running
running.sys = SimpleNamespace(platform="darwin")  # so that truststore is used
from bot.cli import main
main()
"""


class RefuseToken(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(401)


@pytest.fixture
def cardnight(tmp_path):
    key, certificate, config = (tmp_path / name for name in ("key.pem", "certificate.pem", "config.toml"))
    options = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *options.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    config.touch()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), RefuseToken) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()

        def run(command, trusted):
            store = certificate if trusted else config
            token = "" if command == "setup" else "a.token"
            done = subprocess.run(
                [sys.executable, "-c", PROGRAM, str(server.server_port), store, command, "--config", config],
                env=os.environ | {"DISCORD_TOKEN": token, "CARDNIGHT_DATABASE": str(tmp_path / "db")},
                input="a.token\n",
                capture_output=True,
                encoding="utf-8",
                timeout=60,
            )
            return done.returncode, done.stdout + done.stderr

        yield run
        server.shutdown()


@pytest.mark.parametrize("command", ["run", "doctor", "setup"])
def test_an_untrusted_certificate_is_named(cardnight, command):
    status, said = cardnight(command, trusted=False)
    assert status == 1
    assert "does not trust the certificate" in said
    assert "internet connection" not in said
    assert "Traceback" not in said


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's store is not a file")
@pytest.mark.parametrize("command", ["run", "doctor", "setup"])
def test_a_certificate_in_the_systems_store_is_trusted(cardnight, command):
    assert "Discord does not accept" in cardnight(command, trusted=True)[1]


@pytest.mark.parametrize(
    ("platform", "has_file", "asks_system"), [("linux", True, False), ("linux", False, True), ("win32", True, True)]
)
def test_only_linux_with_a_certificate_file_loads_it_once(monkeypatch, tmp_path, platform, has_file, asks_system):
    monkeypatch.setattr(running, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "store.pem"))
    if has_file:
        (tmp_path / "store.pem").touch()
    context = running.system_ssl_context()
    assert isinstance(context, truststore.SSLContext) == asks_system
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
