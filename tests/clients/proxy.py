"""A bad line to the server: it loses the answer to every fourth POST to a path, from the first, and cuts streams."""

import contextlib
import selectors
import socket
import socketserver
import threading

SOCKET_BYTES = 12_000
# More than one short match's record, and less than three.
RECORDS_BYTES = 6000


class BadLine(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, url, is_faulty=True):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target, self.is_faulty = ("127.0.0.1", int(url.rpartition(":")[2])), is_faulty
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.posts, self.lost_answers, self.cut_sockets, self.askings_for_records = [], 0, 0, 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        line, client, is_doomed, allowance = self.server, self.request, False, float("inf")
        with (
            contextlib.suppress(OSError),
            socket.create_connection(line.target) as server,
            selectors.DefaultSelector() as selector,
        ):
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                selector.register(end, selectors.EVENT_READ)
            while data := (end := selector.select()[0][0].fileobj).recv(2048):
                if end is client:
                    if data.startswith(b"POST "):
                        line.posts.append(data.split()[1].decode())
                        is_doomed = line.is_faulty and line.posts.count(line.posts[-1]) % 4 == 1
                    elif data.startswith(b"GET /v1/socket") and line.is_faulty:
                        # It grows, so that even the longest message gets through in the end.
                        allowance = SOCKET_BYTES + 1000 * line.cut_sockets
                    elif data.startswith(b"GET /v1/records") and line.is_faulty:
                        allowance = RECORDS_BYTES + 1000 * line.askings_for_records
                        line.askings_for_records += 1
                    server.sendall(data)
                elif is_doomed:
                    line.lost_answers += 1
                    return
                elif (allowance := allowance - len(data)) < 0:
                    line.cut_sockets += 1
                    return
                else:
                    client.sendall(data)
