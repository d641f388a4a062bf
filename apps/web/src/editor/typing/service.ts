import { wrap, type Remote } from 'comlink';
import type { LanguageService } from './language-service.ts';

let started: Remote<LanguageService> | undefined;

/** The worker is large, so it is fetched when an editor first asks. Until it is there, answers wait. */
export function languageService(): Remote<LanguageService> {
  return (started ??= wrap(
    new Worker(new URL('./typing-worker.ts', import.meta.url), { type: 'module' }),
  ));
}
