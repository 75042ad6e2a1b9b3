// The oneko preset has no dock and no button, but whatever moves by itself must have a way to stop it.
import { setText } from '../base/dom';
import type { Engine } from '../engine/contract';
import { dockButton } from './buttons';

/** It is seen only while it has the focus. */
export class PauseButton {
  readonly element: HTMLElement;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.element = dockButton('pause', engine.signal, () =>
      engine.choose({ paused: !engine.choices.paused }),
    );
  }

  show(): void {
    const { site, choices, label } = this.#engine;
    this.element.hidden = site.preset !== 'oneko' || site.controls === 'on';
    this.element.ariaPressed = `${choices.paused}`;
    setText(this.element, label('dock.pause'));
  }
}
