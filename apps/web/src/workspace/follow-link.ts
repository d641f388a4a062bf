import { notices } from '../platform/notices.svelte.ts';
import { route } from '../platform/route.svelte.ts';
import { decodeLink } from '../documents/link.ts';
import { workspace } from './workspace.svelte.ts';

/** Opens what the address's link holds or, without one, the user's own draft. */
export async function followLink(link: string | undefined): Promise<void> {
  if (link === undefined) return workspace.open();
  try {
    const shared = await decodeLink(link);
    if (link !== route.link) return;
    if (shared.kind === 'battle') {
      const { scenario, lives, robot } = shared;
      workspace.open(link, { scenario, lives, robot });
      workspace.seed = shared.seed;
    } else {
      const { sharedCave } = await import('../documents/cave.ts');
      workspace.cave = sharedCave(shared);
      workspace.open(link, { agent: shared.agent });
    }
  } catch (problem) {
    notices.complain(problem);
    route.dropLink();
  }
}
