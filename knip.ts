import type { KnipConfig } from 'knip';
import { dependencies } from './apps/cli/package.json';

export default {
  ignoreBinaries: ['addr2line', 'bwrap', /^(c|clang)\+\+$/, 'mkfifo', 'parallel', 'xdotool'],
  // A type in an exported signature is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: ['bench/*.ts', 'checks/*.ts'],
      // The command's dependencies, for an install from git, and tools that a check starts.
      ignoreDependencies: [...Object.keys(dependencies), 'publint', '@arethetypeswrong/cli'],
    },
    // The command's build copies the page; the page's style sheet names the fonts.
    'apps/cli': { ignoreDependencies: ['@robotwar/web'], ignore: ['test/course-agents/*.ts'] },
    'packages/sandbox': {
      entry: ['src/guest/{robot,agent}.ts'],
      ignoreDependencies: ['embedded'],
    },
  },
} satisfies KnipConfig;
