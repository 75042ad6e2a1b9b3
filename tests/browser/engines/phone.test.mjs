import { launchPhone } from './drivers/chromium.mjs';
import { testMainFlow } from './main-flow.mjs';

testMainFlow('phone', () => launchPhone({ width: 360, height: 740 }));
