import type { Command } from 'commander';
import { print } from '../io/stdout.ts';
import { examplesHelp, wholeBetween } from '../io/options.ts';

// Always the same, because a browser keeps drafts by address.
const DEFAULT_PORT = 4280;

async function web({ port }: { port: number }): Promise<void> {
  const { servePage } = await import('../io/serve-page.ts');
  await print(`${await servePage(port)}\n`);
  console.error('Open this address in a browser on this computer. Ctrl-C stops serving it.');
}

export function addWeb(program: Command): void {
  program
    .command('web')
    .description('serve the web page, with both games and an editor, on this computer')
    .option('--port <n>', 'the port; 0 takes any free one', wholeBetween(0, 65_535), DEFAULT_PORT)
    .addHelpText(
      'after',
      examplesHelp({
        web: `serve it at http://127.0.0.1:${DEFAULT_PORT}/`,
        'web --port 8000': 'on another port',
      }),
    )
    .action(web);
}
