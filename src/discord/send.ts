import { STATUS_CODES } from 'node:http';
import type { RESTOptions } from 'discord.js';
import { Headers, type HeadersInit, request } from 'undici';

/**
 * Makes a request as discord.js would, but for `bodyUsed`, which nothing reads. There it is an object literal's
 * getter, which V8 holds in the old generation, and with it each picture that was sent, until a full collection.
 */
export const send: RESTOptions['makeRequest'] = async (url, init) => {
  const { statusCode: status, headers, body } = await request(url, init as Parameters<typeof request>[1]);
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: new Headers(headers as HeadersInit),
    body,
    bodyUsed: false,
    arrayBuffer: () => body.arrayBuffer(),
    json: () => body.json(),
    text: () => body.text(),
  };
};
