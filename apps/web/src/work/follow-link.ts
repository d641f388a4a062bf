import { notices } from '../shell/notices.svelte.ts';
import { route } from '../shell/route.svelte.ts';
import { decodeLink } from './link.ts';
import { work } from './work.svelte.ts';

/** Opens what the address's link holds or, without one, the user's own draft. */
export async function followLink(link: string | undefined): Promise<void> {
  if (link === undefined) return work.open();
  try {
    const shared = await decodeLink(link);
    if (link !== route.link) return;
    if (shared.kind === 'battle') {
      const { scenario, lives, robot } = shared;
      work.open(link, { scenario, lives, robot });
      work.seed = shared.seed;
    } else {
      const { sharedCave } = await import('../cave/cave.ts');
      work.cave = sharedCave(shared);
      work.open(link, { agent: shared.agent });
    }
  } catch (problem) {
    notices.complain(problem);
    route.dropLink();
  }
}
