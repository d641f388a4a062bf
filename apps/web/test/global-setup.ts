// One browser and one server for all the page's tests, and none for a run without them.
import type { TestProject } from 'vitest/node';

export default async function setUp(project: TestProject) {
  const { config, state } = project.vitest;
  if (!config.watch && !state.getPaths().some((path) => path.includes('/apps/web/test/'))) return;
  const { chromiumPath, startSite } = await import('./browser.ts');
  if (chromiumPath === undefined) return;
  const { site, close } = await startSite();
  project.provide('site', site);
  return close;
}
