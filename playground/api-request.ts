import type { IncomingMessage } from 'node:http';
import { getMultipartBoundary, parseMultipart } from '@remix-run/multipart-parser';
import { readBody } from './loopback.ts';
import type { Upload } from './messages.ts';

/** A request to the REST API, decoded. */
export interface ApiRequest {
  readonly method: string;
  /** Without `/api/v10` and the query. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly authorization: string | undefined;
  /** The JSON, or a multipart request's `payload_json`. */
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** What Discord answers. */
export interface ApiResponse {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Reads a JSON or multipart request. `Response.formData` would take as long as the bot does to draw the picture. */
export async function decode(request: IncomingMessage): Promise<ApiRequest> {
  const { method = 'GET', url = '', headers } = request;
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const [bytes, boundary] = [await readBody(request), getMultipartBoundary(headers['content-type'] ?? '')];
  const parts = boundary ? [...parseMultipart(bytes, { boundary, maxFileSize: bytes.length })] : [];
  const json = parts.find(({ name }) => name === 'payload_json')?.text ?? bytes.toString();
  return {
    method,
    path: decodeURIComponent(pathname.replace(/^\/api\/v10/, '')),
    query: searchParams,
    authorization: headers.authorization,
    body: json ? JSON.parse(json) : undefined,
    uploads: parts.flatMap((part) =>
      part.filename ? { name: part.filename, bytes: Buffer.from(part.arrayBuffer) } : [],
    ),
  };
}
