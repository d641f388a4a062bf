import { flatLibrary } from '../../scripts/tsup.flat.ts';

export default flatLibrary({ 'mark-worker': 'src/class/mark-worker.ts' });
