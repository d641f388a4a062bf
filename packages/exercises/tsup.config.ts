import { flatLibrary } from '../../scripts/tsup.flat.ts';

export default flatLibrary();
