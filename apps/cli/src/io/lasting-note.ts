import { printable } from '@robotwar/core/internal/support';
import { isScript } from '@robotwar/programs/internal/loading';

/** Tells why many games of trusted files may score otherwise than in the page or in marking. */
export async function noteLastingVariables(sources: Iterable<[string, string]>): Promise<void> {
  for (const [path, text] of sources) {
    const found = isScript(path) && (await import('@robotwar/sandbox')).lastingVariable(text);
    if (!found) continue;
    console.error(
      `${printable(path)}:${found.line}: note: ${found.name} lasts from game to game here. ` +
        'In the web page and in marking, each game starts afresh. For their result, add --sandbox.',
    );
  }
}
