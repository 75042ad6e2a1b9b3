// A whole document, as a server-rendering framework has it. It is imported in Node and in the browser.
import { StrictMode, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
// The test writes the manual's example there.
import { Pet } from './manual.tsx';

const noteGift = (gift) => (window.gift = gift);

export function Document() {
  useEffect(() => void (window.hydrated = true), []);
  return (
    <StrictMode>
      <html lang="en">
        <body>
          <Pet onGift={noteGift} />
          <script type="module" src="/document.jsx" />
        </body>
      </html>
    </StrictMode>
  );
}

if (globalThis.document) {
  // The worst case: the pet has already added its layer to the document.
  await document.querySelector('garden-pet').ready;
  hydrateRoot(document, <Document />);
}
