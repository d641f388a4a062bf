import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { fileErrorCause } from '@robotwar/programs/internal/system';
import { print } from '../io/output.ts';
import type { CommandDefinition } from './definition.ts';
import { wholeNumber } from './options.ts';

const LOOPBACK = '127.0.0.1';
// Always the same, because a browser keeps drafts by address.
const DEFAULT_PORT = 4280;
/** The build copies the page beside the program. */
const PAGE_FOLDER = fileURLToPath(new URL('web', import.meta.url));

async function servePage({ port = DEFAULT_PORT }: { port?: number }): Promise<void> {
  const { default: sirv } = await import('sirv');
  // With these the browser asks each time, so it never shows the page of an older release.
  const serve = sirv(PAGE_FOLDER, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    // sirv leaves a file open when its download is cancelled.
    response.on('pipe', (file) => finished(response, () => file.destroy()));
    serve(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const isTaken = error.code === 'EADDRINUSE';
    const cause = isTaken ? 'it is in use, perhaps by another robotwar web' : fileErrorCause(error);
    throw new Error(`cannot serve on port ${port}: ${cause}; choose another with --port`);
  });
  await print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
  console.error(
    'Open this address in a browser on this computer. Press Ctrl-C to stop the server.',
  );
}

export const web: CommandDefinition = {
  description: 'Serve the web page on this computer. It has both games and a code editor.',
  options: {
    '--port <n>': wholeNumber([0, 65_535], 'Use port n. With 0, any free port is used.'),
  },
  examples: {
    web: `Serve the page at http://${LOOPBACK}:${DEFAULT_PORT}/.`,
    'web --port 8000': 'Use another port.',
  },
  action: servePage,
};
