"""The API, the gateway and the file store, on one loopback port."""

from contextlib import asynccontextmanager

from aiohttp import web

from tests.standin.api import Api
from tests.standin.gateway import Gateway
from tests.standin.world import World


class StandIn:
    def __init__(self):
        self.world = World()
        self.api, self.gateway = Api(self.world), Gateway(self.world)
        self.port = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @asynccontextmanager
    async def listening(self):
        app = web.Application(client_max_size=10 * 1024**2)
        app.add_routes(self.api.routes())
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/attachments/{id}", self._download)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            [(_, self.port)] = runner.addresses
            yield self
        finally:
            await runner.cleanup()

    async def _download(self, request):
        return web.Response(body=self.world.uploads[request.match_info["id"]])
