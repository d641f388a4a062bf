import { defineConfig } from 'tsup';
import { flatLibrary } from '../../scripts/tsup.flat.ts';
import { copyFolder } from './src/system/copy-folder.ts';

export default defineConfig({
  ...flatLibrary({
    'child-supervisor': 'src/loading/child/child-supervisor.ts',
    'child-reaper': 'src/loading/child/child-reaper.ts',
  }),
  async onSuccess() {
    copyFolder('src/loading/child/python', 'dist/kits/python', '.py');
    copyFolder('src/loading/child/java', 'dist/kits/java');
    copyFolder('src/loading/child/cpp', 'dist/kits/cpp');
  },
});
