import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { flatLibrary } from '../../scripts/tsup.flat.ts';
import { copyFolder } from './src/system/copy-folder.ts';

export default defineConfig({
  ...flatLibrary({
    'child-supervisor': 'src/process/child-supervisor.ts',
  }),
  async onSuccess() {
    for (const language of readdirSync('src/languages')) {
      const kit = `src/languages/${language}/kit`;
      if (existsSync(kit)) copyFolder(kit, `dist/kits/${language}`);
    }
  },
});
