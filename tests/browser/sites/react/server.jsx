import { renderToString } from 'react-dom/server.browser';
import { Page } from './page.jsx';

export const html = `<!doctype html>${renderToString(<Page />)}`;
