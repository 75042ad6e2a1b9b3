// A modal dialog, open for as long as it is rendered.
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { IconButton } from './icon';

export function Dialog(props: {
  title: string;
  className: string;
  /** What closing would lose, in which case it asks first. */
  unsaved?: string | false;
  onClose: () => void;
  children: ReactNode;
}) {
  const { unsaved, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function ask(isOn: boolean) {
    // Keys must go on reaching the dialog when the question's buttons are gone.
    if (!isOn) dialog.current?.querySelector('button')?.focus();
    setAsking(isOn);
  }
  // Cancelling the `cancel` event would hold off only the first Escape.
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !unsaved) return;
    event.preventDefault();
    ask(!isAsking);
  }

  return (
    <dialog
      ref={dialog}
      className={props.className}
      aria-labelledby={id}
      onKeyDown={onKeyDown}
      onCancel={(event) => {
        if (!unsaved) return;
        event.preventDefault();
        ask(true);
      }}
      onClose={onClose}
    >
      <div className="heading">
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label="Close" onClick={() => (unsaved ? ask(true) : onClose())} />
      </div>
      {isAsking && (
        <div className="actions finding warning" role="alert">
          Discard {unsaved}?
          <button type="button" autoFocus onClick={() => ask(false)}>
            Keep working
          </button>
          <button type="button" onClick={onClose}>
            Discard
          </button>
        </div>
      )}
      {props.children}
    </dialog>
  );
}
