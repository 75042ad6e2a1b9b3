// The studio: a page on which anyone can make a pet file. docs/studio.md describes it.
import '@xyflow/react/base.css';
import { createRoot } from 'react-dom/client';
import { guardDoubleClicks } from '../../web/internal/base/double-click';
import { followSystemScheme } from '../../web/internal/page/scheme';
import theme from '../../web/internal/view/theme.css';
import { startCore } from './check/core';
import { startChecking } from './check/report';
import { startShelf } from './model/shelf';
import './styles/base.css';
import './styles/canvas.css';
import './styles/dialogs.css';
import './styles/page.css';
import './styles/home.css';
import './styles/pad.css';
import { Studio } from './ui/studio';

// The bundler gives the embed's style sheets as text.
const sheet = new CSSStyleSheet();
sheet.replaceSync(theme);
document.adoptedStyleSheets = [sheet];
followSystemScheme(document.body);

guardDoubleClicks(document, new AbortController().signal);

const root = createRoot(document.getElementById('studio') ?? document.body);
try {
  await Promise.all([startCore(), startShelf()]);
  await startChecking();
  root.render(<Studio />);
} catch (error) {
  root.render(<p className="loading">The studio could not start. It needs WebAssembly. {String(error)}</p>);
}
