import { launchWebKit } from './drivers/webkit.mjs';
import { testMainFlow } from './main-flow.mjs';

testMainFlow('webkit', () => launchWebKit({ width: 1280, height: 720 }));
