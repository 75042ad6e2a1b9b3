// A modal dialog, open for as long as it is rendered.
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './icon';

export function Dialog(props: {
  title: string;
  className: string;
  onClose: () => void;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} className={props.className} aria-labelledby={id} onClose={props.onClose}>
      <div className="heading">
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label="Close" onClick={props.onClose} />
      </div>
      {props.children}
    </dialog>
  );
}
