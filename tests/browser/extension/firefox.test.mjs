// The built extension in Firefox.
import { testEveryday } from './everyday.mjs';
import { testPrivacy } from './privacy.mjs';
import { useExtension } from './scenes.mjs';

const web = useExtension('firefox');

testPrivacy(web);
testEveryday(web, 'firefox');
