// `npm run build`, which every install in a clone also runs.
import '../src/boot/check-node.js';
import { hasSources } from './sources.js';

if (hasSources()) await (await import('./build-dist.js')).buildDist();
