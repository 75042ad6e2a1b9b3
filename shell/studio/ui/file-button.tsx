import type { ReactNode } from 'react';
import type { Aim } from '../home/furnish';
import { importFiles } from '../import/import';

function pickFiles(aim?: Aim): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: aim?.gift === undefined,
    hidden: true,
  });
  // Safari forgets an input that is not in the document.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.onchange = () => {
    importFiles([...(input.files ?? [])], aim);
    input.remove();
  };
  input.click();
}

/** Does for the files that are picked what dropping them would. */
export function FileButton({
  className,
  aim,
  children,
}: {
  className?: string;
  aim?: Aim;
  children: ReactNode;
}) {
  return (
    <button type="button" className={className} onClick={() => pickFiles(aim)}>
      {children}
    </button>
  );
}
