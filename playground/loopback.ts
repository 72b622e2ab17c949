import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';

const MAX_BODY_BYTES = 25 * 2 ** 20;

/** An HTTP server that only this machine can reach. */
export interface Loopback {
  readonly server: Server;
  /** Such as `127.0.0.1:4000`. */
  readonly host: string;
  close(): Promise<void>;
}

/** Any website that the user has open can send requests to loopback. Its Origin or its Host gives it away. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

/** Serves on `port`, or on a free one for 0. A handler that throws has answered 400. */
export async function listen(
  port: number,
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): Promise<Loopback> {
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    if (!isLocal(request)) return sendJson(response, 403, { message: 'Only this machine is served' });
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { message: error instanceof Error ? error.message : 'Bad request' });
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = server.address();
  return {
    server,
    host: `127.0.0.1:${typeof address === 'object' ? address?.port : port}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Rejects a body that is larger than Discord would take. */
export async function readBody(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Error('The request is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** With no body it sends no content type, as Discord does for a 204. A string is a page, such as Cloudflare's. */
export function sendJson(
  response: ServerResponse,
  status: number,
  body?: unknown,
  headers: object = {},
): void {
  const isPage = typeof body === 'string';
  const type = body === undefined ? {} : { 'content-type': isPage ? 'text/html' : 'application/json' };
  response.writeHead(status, { ...type, ...headers }).end(isPage ? body : JSON.stringify(body));
}
