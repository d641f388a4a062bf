import { defineConfig } from 'tsup';
import { flatLibrary } from '../../scripts/tsup.flat.ts';
import { copyFolder } from '../programs/src/system/copy-folder.ts';

export default defineConfig({
  ...flatLibrary({ 'mark-worker': 'src/class/mark-worker.ts' }),
  // turbo.json has the web app built first.
  onSuccess: async () => copyFolder('../../apps/web/dist', 'dist', 'player.js'),
});
