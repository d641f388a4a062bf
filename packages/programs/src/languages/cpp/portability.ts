// What lets code that was written for another compiler build with this one.
import type { Files } from '../build/sources.ts';

const COMMON_HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstddef
  cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits
  list map memory numeric queue random set sstream stack stdexcept string tuple unordered_map
  unordered_set utility vector`.split(/\s+/);

/** The standard headers that Windows and macOS find in any letter case. */
export const STANDARD_HEADERS: readonly string[] = COMMON_HEADERS.flatMap((name) =>
  /^c(?!hrono)/.test(name) ? [name, `${name.slice(1)}.h`] : [name],
);

/** Searched last, so each is used only where the system has none. */
export const SPARE_HEADERS: Files = new Map([
  ['spare/bits/stdc++.h', COMMON_HEADERS.map((name) => `#include <${name}>\n`).join('')],
  // Empty, so that code which only includes them builds.
  ...['conio.h', 'windows.h', 'stdafx.h', 'pch.h'].map((name) => [`spare/${name}`, ''] as const),
]);

export const PORTABLE_FLAGS = [
  ...['-idirafter', 'spare'],
  // Unlike GNU's library, libc++ hides these.
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  '-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION',
];

export const UNLINKED =
  /undefined reference|undefined symbol|multiple definition|duplicate symbol/i;
export const UNDECLARED =
  /not (been )?declared|undeclared|not a member|no (member|template|type) named|not name a|unknown type|incomplete type|undefined template/;
const NAME_CLASH =
  /error: (?=.*(ambiguous|redefinition))(reference to|call|redefinition of).*\b(RoboCop|Terminator(RoboCop)?|BlueThunder|Madbot|RoboTank|UltimateRobot|fireAtRandom|shotsLeft)\b/;

/** One way to build a user's files. */
export interface Attempt {
  readonly standard?: string;
  readonly headers?: string;
  readonly types?: string;
  readonly withStrayHelpers?: true;
}

/** What may cure the errors that a compiler writes, the likeliest first. */
const REMEDIES: readonly (readonly [errors: RegExp, remedy: Attempt])[] = [
  [UNLINKED, { withStrayHelpers: true }],
  // A robot may have its own class of a name that robotwar.h has too, such as Terminator.
  [NAME_CLASH, { types: '-DROBOTWAR_WITHOUT_TYPES' }],
  // C++20, by a name that older compilers know too.
  [/c\+\+2[0a]/i, { standard: '-std=gnu++2a' }],
  // The shells' own. Under `using namespace std`, names such as `byte` clash in later ones.
  [/ambiguous|C\+\+17 does not allow|as const/, { standard: '-std=gnu++11' }],
  // Older compilers brought many headers in unasked.
  [UNDECLARED, { headers: '-includespare/bits/stdc++.h' }],
  [/./, { standard: '-std=gnu++2a' }],
];

const isOpen = (attempt: Attempt, remedy: Attempt): boolean =>
  Object.keys(remedy).every((key) => !(key in attempt));

/** Every mix of remedies. The first has none. */
export const ATTEMPTS = REMEDIES.slice(0, -1).reduce<Attempt[]>(
  (all, [, remedy]) =>
    all.flatMap((each) => (isOpen(each, remedy) ? [each, { ...each, ...remedy }] : [each])),
  [{}],
);

export function nextAttempt(failed: Attempt, output: string): Attempt | undefined {
  if (/fatal error: .*(No such file|not found)/.test(output)) return undefined;
  const useful = UNLINKED.test(output) ? REMEDIES.slice(0, 1) : REMEDIES;
  const found = useful.find(([errors, remedy]) => isOpen(failed, remedy) && errors.test(output));
  return found && { ...failed, ...found[1] };
}
