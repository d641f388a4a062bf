import { defineConfig } from 'tsup';
import { flatLibrary } from '../../scripts/tsup.flat.ts';
import { copyFolder } from './src/system/copy-folder.ts';

export default defineConfig({
  ...flatLibrary({
    'child-supervisor': 'src/process/child-supervisor.ts',
    'child-reaper': 'src/process/child-reaper.ts',
  }),
  async onSuccess() {
    copyFolder('src/languages/python/kit', 'dist/kits/python', '.py');
    copyFolder('src/languages/java/kit', 'dist/kits/java');
    copyFolder('src/languages/cpp/kit', 'dist/kits/cpp');
  },
});
