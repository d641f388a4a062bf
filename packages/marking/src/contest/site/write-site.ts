import type { OutputFolder } from '../../output/output-folder.ts';
import { PLAYER_FILE, playerScript } from '../../reports/player.tsx';
import { playKnockout } from '../knockout.ts';
import { knockoutPage } from './knockout-page.tsx';
import { entrantPage, leaderboardPage, pageOf, type Site } from './pages.tsx';

/** Enough to keep the workers busy, without holding every replay in memory. */
const PAGES_AT_ONCE = 16;

export async function writeSite(
  { files }: OutputFolder,
  site: Site,
  onProgress: (unit: string, done: number, total: number) => void,
): Promise<void> {
  const { ranking } = site;
  const write = (name: string, text: string): string => files.write(`public/${name}`, text);
  const students = ranking.standings.filter(({ entrant }) => entrant.owner);
  for (let done = 0; done < students.length; done += PAGES_AT_ONCE) {
    onProgress('pages', done, students.length);
    await Promise.all(
      students.slice(done, done + PAGES_AT_ONCE).map(async (standing) => {
        const games = await ranking.gamesOf(standing.entrant);
        write(pageOf(standing.entrant), entrantPage(site, standing, games));
      }),
    );
  }
  write('knockout.html', knockoutPage(site, await playKnockout(ranking)));
  write(PLAYER_FILE, playerScript());
  write('index.html', leaderboardPage(site));
}
