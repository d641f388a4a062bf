import type { OwnFiles } from '../../output/own-files.ts';
import { PLAYER_FILE, playerScript } from '../../reports/player.tsx';
import { ofStudents, type OnProgress, type Standing } from '../contest.ts';
import { playKnockout } from '../knockout.ts';
import { knockoutPage } from './knockout-page.tsx';
import { entrantPage, leaderboardPage, pageOf, type Site } from './pages.tsx';

/** Enough to keep the workers busy, without holding every replay in memory. */
const PAGES_AT_ONCE = 16;

export async function writeSite(
  files: OwnFiles,
  site: Site,
  onProgress: OnProgress,
): Promise<void> {
  const { ranking } = site;
  const write = (name: string, text: string): string => files.write(`public/${name}`, text);
  const students = ofStudents(ranking);
  const writePage = async (each: Standing): Promise<string> =>
    write(pageOf(each.entrant), entrantPage(site, each, await ranking.gamesOf(each.entrant)));
  for (let done = 0; done < students.length; done += PAGES_AT_ONCE) {
    onProgress('pages', done, students.length);
    await Promise.all(students.slice(done, done + PAGES_AT_ONCE).map(writePage));
  }
  write('knockout.html', knockoutPage(site, await playKnockout(ranking)));
  write(PLAYER_FILE, playerScript());
  write('index.html', leaderboardPage(site));
}
