import type { ReactNode } from 'react';
import { importFiles } from '../import/import';

function pickFiles(): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    hidden: true,
  });
  // Safari forgets an input that is not in the document.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    importFiles([...(input.files ?? [])]);
    input.remove();
  };
  input.click();
}

/** Does for the files that are picked what dropping them would. */
export function FileButton({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <button type="button" className={className} onClick={pickFiles}>
      {children}
    </button>
  );
}
