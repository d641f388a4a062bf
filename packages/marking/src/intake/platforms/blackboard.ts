// Blackboard puts the assignment's title before each user name, and both may hold a "_".
import { decodeText } from '@robotwar/core/internal/support';
import type { ListedFile } from '../listed-file.ts';
import type { Claim } from './claim.ts';

const BLACKBOARD = /^(.+?_[^_]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const MOST_RECEIPT_BYTES = 1_000_000;

/** Its `student` still starts with the title. */
export function blackboardClaim(top: string): Claim | undefined {
  const [, head, time = '', name] = BLACKBOARD.exec(top) ?? [];
  if (head === undefined) return undefined;
  const order = Number(time.replaceAll('-', ''));
  return { layout: 'Blackboard', key: `Blackboard ${head}`, student: head, id: null, name, order };
}

/** A receipt starts with a line such as "Name: Ann Lee (cs_ann)", in the site's language. */
async function titleInReceipt(file: ListedFile): Promise<string | undefined> {
  const claim = blackboardClaim(file.path[0]!);
  if (!claim || claim.name !== undefined || file.size > MOST_RECEIPT_BYTES) return undefined;
  const text = await file.read().then(decodeText, () => '');
  const user = /^.*\(([^()\n]+)\)/.exec(text)?.[1];
  const isNamed = user !== undefined && claim.student.endsWith(`_${user}`);
  return isNamed ? claim.student.slice(0, -user.length) : undefined;
}

function commonStart(heads: readonly string[]): string {
  let title = heads[0]?.replace(/[^_]+$/, '') ?? '';
  while (!heads.every((head) => head.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return title;
}

/** What stands before every user name: as a receipt says, or else all that the names share. */
export async function blackboardTitle(
  heads: readonly string[],
  files: readonly ListedFile[],
): Promise<string> {
  const shared = commonStart(heads);
  for (const file of shared === '' ? [] : files) {
    const title = await titleInReceipt(file);
    if (title !== undefined && shared.startsWith(title)) return title;
  }
  return shared;
}
