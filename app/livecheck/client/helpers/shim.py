#!/usr/bin/env python3
"""Stands in for the server: it joins its stdin and stdout to the real one, which runs in another sandbox."""

import os
import socket
import threading


def main() -> None:
    wire = socket.socket(socket.AF_UNIX)
    wire.connect("WIRE_PATH")

    def forward_input() -> None:
        while chunk := os.read(0, 65536):
            wire.sendall(chunk)
        wire.shutdown(socket.SHUT_WR)

    threading.Thread(target=forward_input, daemon=True).start()
    with open(1, "wb", closefd=False) as output:
        while chunk := wire.recv(65536):
            output.write(chunk)
            output.flush()


if __name__ == "__main__":
    main()
