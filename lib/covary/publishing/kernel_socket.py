"""The line from JupyterLab to a kernel, made quick enough for dragging a figure."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class Prompt(ZMQChannelsWebsocketConnection):
    """Sends each message at once.

    A kernel says that it is busy just before it answers. Left to itself, TCP holds the answer until
    that first message is acknowledged, which in a steady drag takes 40 ms a frame.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
