import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';
/** The build copies the page beside the program. */
const PAGE_FOLDER = fileURLToPath(new URL('web', import.meta.url));

/** Serves the page to this computer alone, and returns its address. */
export async function servePage(port: number): Promise<string> {
  // With these the browser asks each time, so it never shows the page of an older release.
  const serve = sirv(PAGE_FOLDER, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    // sirv leaves a file open when its download is cancelled.
    response.on('pipe', (file) => finished(response, () => file.destroy()));
    serve(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? 'it is in use, perhaps by another robotwar web' : fileErrorCause(error);
    throw new Error(`cannot serve on port ${port}: ${cause}; choose another with --port`, {
      cause: error,
    });
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
