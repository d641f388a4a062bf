// What lets code that was written for another compiler build with this one.
import type { Files } from '../build/sources.ts';

const COMMON_HEADERS = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstddef
  cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits
  list map memory numeric queue random set sstream stack stdexcept string tuple unordered_map
  unordered_set utility vector`.split(/\s+/);
const ALL_COMMON = COMMON_HEADERS.map((name) => `#include <${name}>\n`).join('');

/** The standard headers that Windows and macOS find in any letter case. */
export const STANDARD_HEADERS: readonly string[] = COMMON_HEADERS.flatMap((name) =>
  /^c(?!hrono)/.test(name) ? [name, `${name.slice(1)}.h`] : [name],
);

/** Searched last, so each is used only where the system has none. */
export const SPARE_HEADERS: Files = new Map([
  ['spare/bits/stdc++.h', ALL_COMMON],
  ...['conio.h', 'windows.h', 'stdafx.h', 'pch.h'].map((name) => [`spare/${name}`, ''] as const),
]);

/** Those of them that are empty, so that code which only includes them builds. */
export const WINDOWS_HEADER = /^(conio|windows)\.h$/i;

/** One way to build a user's files. */
export interface Attempt {
  readonly standard: (typeof STANDARDS)[keyof typeof STANDARDS];
  /** Older compilers brought many headers in unasked. */
  readonly withCommonHeaders: boolean;
  readonly withStrayHelpers: boolean;
  /** A robot may have its own class of a name that robotwar.h has too, such as Terminator. */
  readonly withoutTypes: boolean;
}

export const STANDARDS = {
  usual: '-std=gnu++17',
  /** The shells' own. Under `using namespace std`, names such as `byte` clash in later ones. */
  old: '-std=gnu++11',
  /** C++20, by a name that older compilers know too. */
  new: '-std=gnu++2a',
} as const;

/** The first is the one to start with. */
export const ATTEMPTS: readonly Attempt[] = Object.values(STANDARDS)
  .flatMap((standard) =>
    [false, true].map((withCommonHeaders) => ({ standard, withCommonHeaders })),
  )
  .flatMap((attempt) => [false, true].map((withStrayHelpers) => ({ ...attempt, withStrayHelpers })))
  .flatMap((attempt) => [false, true].map((withoutTypes) => ({ ...attempt, withoutTypes })));

export function flagsOf({ standard, withCommonHeaders, withoutTypes }: Attempt): string[] {
  return [
    standard,
    ...['-idirafter', 'spare'],
    ...(withCommonHeaders ? ['-include', 'spare/bits/stdc++.h'] : []),
    ...(withoutTypes ? ['-DROBOTWAR_WITHOUT_TYPES'] : []),
    // Unlike GNU's library, libc++ hides these.
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION',
  ];
}

export const UNLINKED =
  /undefined reference|undefined symbol|multiple definition|duplicate symbol/i;
const NAME_CLASH =
  /error: (?=.*(ambiguous|redefinition))(reference to|call|redefinition of).*\b(RoboCop|Terminator(RoboCop)?|BlueThunder|Madbot|RoboTank|UltimateRobot|fireAtRandom|shotsLeft)\b/;
const TOO_NEW = /ambiguous|C\+\+17 does not allow|as const/;
export const UNDECLARED =
  /not (been )?declared|undeclared|not a member|no (member|template|type) named|not name a|unknown type|incomplete type|undefined template/;

/** What may cure the errors that a compiler wrote. No attempt comes twice. */
export function nextAttempt(failed: Attempt, output: string): Attempt | undefined {
  if (UNLINKED.test(output)) {
    return failed.withStrayHelpers ? undefined : { ...failed, withStrayHelpers: true };
  }
  if (/fatal error: .*(No such file|not found)/.test(output)) return undefined;
  if (!failed.withoutTypes && NAME_CLASH.test(output)) return { ...failed, withoutTypes: true };
  const isUsual = failed.standard === STANDARDS.usual;
  if (isUsual && /c\+\+2[0a]/i.test(output)) return { ...failed, standard: STANDARDS.new };
  if (isUsual && TOO_NEW.test(output)) return { ...failed, standard: STANDARDS.old };
  if (!failed.withCommonHeaders && UNDECLARED.test(output)) {
    return { ...failed, withCommonHeaders: true };
  }
  return isUsual ? { ...failed, standard: STANDARDS.new } : undefined;
}
