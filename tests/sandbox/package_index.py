"""A package index for pip and npm on the loopback, with small packages that a test makes. It records each request."""

import base64
import hashlib
import io
import json
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from app.sandbox import RUNTIME_NAMES, prepare_runtime
from app.sandbox.runtimes.installers import own_npm
from tests.sandbox.support import CACHE


def cache_with_standard_runtimes(folder):
    """Return a cache of a test's own, which borrows what is already downloaded."""
    runtimes = {name: prepare_runtime(name, CACHE) for name in RUNTIME_NAMES}
    npm = own_npm(runtimes["node"].interpreter, CACHE).parents[3]
    (folder / "runtimes").mkdir()
    for borrowed in (npm, *(runtime.folder for runtime in runtimes.values()), *CACHE.glob("runtimes/nodejs-*/")):
        (folder / "runtimes" / borrowed.name).symlink_to(borrowed)
    return folder


def tarball(folder, files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"{folder}/{name}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


class PackageIndex:
    def __init__(self, monkeypatch):
        self.pages, self.asked = pages, asked = {}, []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked.append(path := unquote(self.path))
                body = pages.get(path, b"{}")
                self.send_response(200 if path in pages else 404)
                self.send_header("Content-Type", "text/html" if path.startswith("/simple") else "application/json")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                if self.command == "GET":
                    self.wfile.write(body)

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"{self.url}/simple")
        monkeypatch.setenv("UV_NO_CONFIG", "1")
        monkeypatch.setenv("PIP_INDEX_URL", f"{self.url}/simple")
        monkeypatch.setenv("npm_config_registry", self.url)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add_file(self, name, file, content):
        self.pages[f"/files/{file}"] = content
        link = f'<a href="/files/{file}">{file}</a>'.encode()
        self.pages[f"/simple/{name}/"] = self.pages.get(f"/simple/{name}/", b"<!DOCTYPE html>") + link

    def add_wheel(self, name, version="1.0", requires=(), files=None):
        info = f"{name}-{version}.dist-info"
        needs = "".join(f"Requires-Dist: {line}\n" for line in requires)
        files = {
            f"{name}.py": f"VERSION = {version!r}",
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            **(files or {}),
        }
        files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as wheel:
            for path, text in files.items():
                wheel.writestr(path, text)
        self.add_file(name, f"{name}-{version}-py3-none-any.whl", buffer.getvalue())

    def add_npm(self, name, version="1.0.0", files=None, **fields):
        manifest = {"name": name, "version": version, **fields}
        files = {"package.json": json.dumps(manifest), "index.js": f"module.exports = '{version}'", **(files or {})}
        self.pages[path := f"/{name}/-/{name}-{version}.tgz"] = content = tarball("package", files)
        integrity = "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()
        versions = json.loads(self.pages.get(f"/{name}", "{}")).get("versions", {})
        versions[version] = manifest | {"dist": {"tarball": self.url + path, "integrity": integrity}}
        self.pages[f"/{name}"] = json.dumps(
            {"name": name, "dist-tags": {"latest": version}, "versions": versions}
        ).encode()
