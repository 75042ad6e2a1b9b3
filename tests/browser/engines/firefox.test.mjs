import { launchFirefox } from './drivers/firefox.mjs';
import { testMainFlow } from './main-flow.mjs';

testMainFlow('firefox', () => launchFirefox({ width: 1280, height: 720 }));
